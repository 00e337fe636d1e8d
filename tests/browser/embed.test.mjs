import assert from 'node:assert/strict';
import { it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { load } from '../load.mjs';
import { dist, eventually, helpersFor, inEachBrowser } from './harness.mjs';
import { frames, useHosts } from './hosts.mjs';

const { iframeSnippet } = await load('page/share/snippets.ts');

inEachBrowser('embedding', (context) => {
  const host = useHosts(context);
  // img-src is for the host's own icon.
  const policy = (script, rest) =>
    `default-src 'none'; img-src 'self'; script-src ${context.site.url} ${script}; ${rest}`;
  const strict = (more = '') => policy("'wasm-unsafe-eval'", `worker-src blob:; ${more}`);

  async function framed(hash, attributes, { rest = '', sandbox = 'allow-scripts' } = {}) {
    const source = `${context.site.url}embed.html#${hash}`;
    const opened = await host(`<iframe src="${source}" sandbox="${sandbox}" ${attributes}></iframe>${rest}`, {
      script: false,
    });
    const frame = await (await opened.page.$('iframe')).contentFrame();
    const post = (message) => opened.page.evaluate((message) => globalThis[0].postMessage(message, '*'), message);
    return { ...opened, ...helpersFor(frame), frame, post };
  }

  it('works from another origin without CORS under the strict policy, in every mode', async () => {
    const { page, sees, press, seen, events } = await host('<n-queens n="6"></n-queens>', { policy: strict() });
    await sees(/4 solutions/);
    await press('Gallery of solutions');
    await sees(/4/, '.tile');
    await press('Learn');
    await eventually(async () => assert.ok((await events('nq-step')).length));
    await press('Compare the methods');
    await sees(/Backtracking/, 'nq-comparison');
    await press('Puzzle');
    await press('Complete');
    await eventually(async () => assert.equal((await events('nq-result')).at(-1).by, 'solver'));
    assert.equal(await page.$eval('n-queens', (element) => getComputedStyle(element).display), 'block');
    assert.deepEqual((await seen()).violations, []);
  });

  it('works under Trusted Types', async () => {
    const trusted = strict("require-trusted-types-for 'script'; trusted-types lit-html n-queens");
    await (await host('<n-queens></n-queens>', { policy: trusted })).sees(/92 solutions/);
  });

  it('names the directive that a policy lacks', async () => {
    const cases = [
      [policy("'wasm-unsafe-eval'", ''), /needs worker-src blob:/],
      [policy('', 'worker-src blob:'), /needs script-src 'wasm-unsafe-eval'/],
      [strict("require-trusted-types-for 'script'; trusted-types lit-html"), /needs trusted-types lit-html n-queens/],
    ];
    for (const [policy, message] of cases) {
      const { page, sees, events } = await host('<n-queens hidden></n-queens>', { policy });
      // Firefox reports each violation as an error of the page.
      page.removeAllListeners('pageerror');
      await page.$eval('n-queens', (element) => element.removeAttribute('hidden'));
      await sees(message, '[role="alert"]');
      assert.equal((await events('nq-error'))[0].code, 'unsupported');
    }
  });

  it('works in a page on file://, with another charset', async () => {
    const body = `<meta charset="windows-1252"><script src="${pathToFileURL(dist)}v1/n-queens.js"></script>
      <n-queens mode="learn" method="diagonals" step="3"></n-queens>`;
    await (await host(body, { whole: true, fromFile: true })).sees(/↘ falling\[column − row \+ n\]/);
  });

  it('fits a sandboxed frame of fixed height, and reports the height that it would like', async () => {
    const { page, frame, sees, events } = await framed(
      'n=6&hide=controls,symmetries,gallery',
      'width="400" height="420"',
    );
    const spill = () => frame.evaluate(() => document.documentElement.scrollHeight - innerHeight);
    const board = () => frame.$eval('n-queens >>> canvas', (canvas) => canvas.clientWidth);
    await sees(/4 solutions.*1 up to symmetry/);
    await eventually(async () => assert.equal(await spill(), 0));
    await frames(frame);
    assert.ok((await board()) < 340);
    const { height } = (await events('nq-height')).at(-1);
    assert.equal((await events('lti.frameResize')).at(-1).height, height);
    await page.$eval('iframe', (iframe, height) => iframe.setAttribute('height', height), height);
    await eventually(async () => assert.deepEqual([await board(), await spill()], [384, 0]));
    await frames(frame);
    assert.equal((await events('nq-height')).at(-1).height, height);
  });

  it('links to the full page, and shows the address where the sandbox opens no tabs', async () => {
    const sandbox = 'allow-scripts allow-same-origin';
    const { frame, sees, press } = await framed('n=6&hide=gallery', 'width="900" height="700"', { sandbox });
    await sees(/4 solutions/);
    await press('Next solution');
    await frame.click('footer a');
    const selected = () =>
      frame.evaluate(() => {
        const { value, selectionStart, selectionEnd } = document.activeElement;
        return value?.slice(selectionStart, selectionEnd);
      });
    await eventually(async () => assert.equal(await selected(), `${context.site.url}index.html#n=6&solution=2`), 10);
    await press('Next solution');
    assert.match(await frame.$eval('footer input', (field) => field.value), /#n=6&solution=3$/);
  });

  it('obeys its parent alone, and checks messages as it checks links', async () => {
    const sibling = '<iframe srcdoc="" id="sibling"></iframe>';
    const { page, frame, sees, post, events } = await framed('n=6', 'width="900" height="600"', { rest: sibling });
    await sees(/4 solutions/);
    const other = await (await page.$('#sibling')).contentFrame();
    await other.evaluate(() => parent[0].postMessage({ subject: 'nq-set', settings: { theme: 'dark' } }, '*'));
    for (const noise of [null, 'text', { subject: 'nq-set' }]) await post(noise);
    await post({ subject: 'nq-set', settings: { n: 5, onclick: 'x', style: 'display:none' } });
    await eventually(async () => assert.equal((await events('nq-result')).at(-1).count, '10n'));
    const names = await frame.$eval('n-queens', (element) => element.getAttributeNames());
    assert.deepEqual(
      names.filter((name) => name !== 'style'),
      ['n'],
    );
    await post({ subject: 'nq-set', settings: { n: '<img src=x>' } });
    await sees(/N must be a whole number .* not “<img src=x>”/);
    await post({ subject: 'nq-set', settings: { n: 4, mode: 'learn', step: 90, speed: 'max' } });
    await post({ subject: 'nq-play' });
    await eventually(async () => assert.equal((await events('nq-step')).at(-1).event, 'done'));
  });

  it('takes in nq-set whatever the properties take', async () => {
    const { sees, post, events } = await framed('n=8&unique', 'width="900" height="600"');
    await sees(/92 solutions/);
    await post({ subject: 'nq-set', settings: { queens: [[4, 1]], hide: ['gallery'], unique: false } });
    await sees(/8 solutions/);
    assert.deepEqual((await events('nq-change')).at(-1).settings, { n: '8', queens: 'r5c2', hide: 'gallery' });
  });

  // Canvas answers every message at its sender's origin, with an error unless it knows the subject.
  const canvas = `<script>addEventListener('message', ({ source, origin, data: { subject } }) => {
    const error = subject === 'lti.frameResize' ? undefined : { code: 'unsupported_subject' };
    source.postMessage({ subject: subject + '.response', error }, origin);
  })</script>`;
  const subjects = async (seen) => [...new Set((await seen()).events.map(({ type }) => type))];

  it("sends Canvas LMS nothing but its height once that has answered Share's frame", async () => {
    const iframe = iframeSnippet(new URL(context.site.url), { n: '6' }, 600);
    const { page, seen } = await host(canvas + iframe, { script: false });
    const inside = helpersFor(await (await page.$('iframe')).contentFrame());
    await inside.sees(/4 solutions/);
    await inside.press('Next solution');
    await inside.sees(/^3 6 2 5 1 4$/, '.columns');
    await page.evaluate(() => globalThis.seen.events.splice(0));
    await inside.press('Learn');
    await eventually(async () => assert.ok((await seen()).events.length));
    assert.deepEqual(await subjects(seen), ['lti.frameResize']);
  });

  it('sends its events to a host whose name starts with canvas', async () => {
    const iframe = `<iframe src="${context.site.url}embed.html#n=6" sandbox="allow-scripts"></iframe>`;
    const { page, seen } = await host(iframe, { script: false, hostname: 'canvas.localhost' });
    await helpersFor(await (await page.$('iframe')).contentFrame()).sees(/4 solutions/);
    await eventually(async () => assert.ok((await subjects(seen)).includes('nq-result')), 20);
  });

  it('reaches its step unasked, however long it has waited for a worker', async () => {
    // The workers hear nothing until the time that a link may compute for has passed.
    const late = `<script>
      const awake = new Promise((resolve) => addEventListener('nq-ready', () => setTimeout(resolve, 3100)));
      Worker = class extends Worker {
        postMessage(...message) { awake.then(() => super.postMessage(...message)) }
      }
    </script>`;
    const { events } = await host(`${late}<n-queens n="4" mode="learn" step="95"></n-queens>`);
    await eventually(async () => assert.equal((await events('nq-step')).at(-1).step, 95), 30);
  });

  it('is accessible, and follows its own address without writing to it', async () => {
    const { page, sees, press, assertAccessible } = await context.open('embed.html?n=5&theme=dark');
    await sees(/10 solutions/);
    await press('Next solution');
    assert.match(await page.evaluate(() => location.href), /embed\.html\?n=5&theme=dark$/);
    await page.evaluate(() => location.assign('#n=7'));
    await sees(/40 solutions/);
    await assertAccessible();
  });
});
