import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { asServed } from '../../scripts/lib/write-site.mjs';
import { load } from '../load.mjs';
import { dist, eventually, helpersFor, inChromium } from './harness.mjs';
import { frames, useHosts } from './hosts.mjs';

const { elementSnippet, iframeSnippet, isLocal, markdownSnippet, offlinePage } = await load('page/share/snippets.ts');
const { panelNames } = await load('formats/panels.ts');

it('tells addresses that readers can reach from those that they cannot', () => {
  const local = ['file:///a/', 'http://localhost:8000/', 'http://a.localhost/', 'http://127.1.2.3/', 'http://[::1]/'];
  for (const address of local) assert.equal(isLocal(new URL(address)), true, address);
  for (const address of ['https://example.org/', 'https://localhost.example.org/', 'http://127.0.0.1.example.org/'])
    assert.equal(isLocal(new URL(address)), false, address);
});

it("writes snippets with the site's address and the versioned script, and keeps settings as text", () => {
  const site = new URL('https://example.org/queens/');
  assert.equal(
    elementSnippet(site, { n: '6', mode: 'learn' }),
    `<script defer src="https://example.org/queens/v1/n-queens.js"></script>
<n-queens n="6" mode="learn">
  <a href="https://example.org/queens/#n=6&amp;mode=learn&amp;language=pseudocode">6 queens: backtracking, step by step</a>
</n-queens>`,
  );
  const markup = { n: '4', queens: '"><img>' };
  for (const text of [elementSnippet(site, markup), iframeSnippet(site, markup, 500), offlinePage(markup, '')])
    assert.doesNotMatch(text, /<img/);
  assert.equal(
    markdownSnippet('https://example.org/a(1)/', { n: '4', hide: 'all' }, 'q.gif', 'rising[3]'),
    '[![rising\\[3\\]](q.gif)](https://example.org/a\\(1\\)/#n=4)',
  );
  assert.match(offlinePage({ n: '4' }, '"<!--<script></SCRIPT>"'), /"\\x3C!--\\x3Cscript>\\x3C\/SCRIPT>"/);
});

it('asks for an eager start where a view is not cheap, but takes only a few seconds', () => {
  const site = new URL('https://example.org/');
  const eager = ['n=15', 'n=1000', 'n=20&hide=all&solution=2', 'n=12&mode=learn&step=5000000', 'n=5000&mode=puzzle'];
  for (const link of [...eager, 'n=8', 'n=20', 'n=14&mode=learn&step=900000000']) {
    const settings = Object.fromEntries(new URLSearchParams(link));
    assert.equal(elementSnippet(site, settings).includes('loading="eager"'), eager.includes(link), link);
    assert.equal(iframeSnippet(site, settings, 500).includes('?loading=eager#'), eager.includes(link), link);
  }
});

it('gives every page Open Graph tags, with the whole address of the picture where that is known', () => {
  for (const name of ['index', 'embed', 'tutorial']) {
    const html = asServed(readFileSync(`${dist}${name}.html`, 'utf8'), 'https://example.org/queens');
    for (const tag of ['type', 'title', 'description']) assert.match(html, RegExp(`property="og:${tag}" content="\\w`));
    assert.match(html, /property="og:image" content="https:\/\/example\.org\/queens\/preview\.png"/);
  }
  assert.ok(existsSync(`${dist}preview.png`));
});

inChromium('sharing', (context) => {
  const host = useHosts(context);
  const text = (page) => page.$eval('#share-text', (field) => field.value);
  async function snippet(page, form) {
    await page.click(`#share [value="${form}"]`);
    return text(page);
  }

  it('carries the view and the chosen panels into a link and two snippets that work elsewhere', async () => {
    const { page, assertAccessible, sees } = await context.open('#n=6&solution=3');
    await page.click('#open-share');
    const previewHasGallery = (expected) =>
      eventually(async () => assert.equal(Boolean(await page.$('#share n-queens >>> [part~="gallery"]')), expected));
    await previewHasGallery(true);
    await assertAccessible();
    await page.click('#share [name="gallery"]');
    await previewHasGallery(false);
    assert.equal(await snippet(page, 'link'), `${context.site.url}index.html#n=6&solution=3&hide=gallery`);
    const [tag, iframe] = [await snippet(page, 'element'), await snippet(page, 'iframe')];
    await page.keyboard.press('Escape');
    await eventually(async () => assert.equal(await page.$('#share n-queens'), null));
    await sees(/Gallery/);

    const withTag = await host(tag, { script: false });
    const third = [3, 0, 4, 1, 5, 2];
    await eventually(async () => assert.deepEqual((await withTag.scene()).solution, third));
    assert.doesNotMatch(await withTag.text(), /Gallery/);
    const withFrame = await host(iframe, { script: false });
    const inside = helpersFor(await (await withFrame.page.$('iframe')).contentFrame());
    await eventually(async () => assert.deepEqual((await inside.scene()).solution, third));
  });

  it('offers every panel, a bare board, playing, and a puzzle without its moves', async () => {
    const { page } = await context.open('#n=4&mode=puzzle&moves=r1c2&crosses=r2c2');
    const link = (hash) => eventually(async () => assert.equal(new URL(await text(page)).hash, hash), 10);
    const setMode = async (mode) => {
      await page.$eval('#share n-queens', (preview, mode) => preview.setAttribute('mode', mode), mode);
      await frames(page, 2);
      return page.$$eval('#share-panels input', (boxes) => boxes.map((box) => box.name));
    };
    await page.click('#open-share');
    await snippet(page, 'link');
    await link('#n=4&mode=puzzle&moves=r1c2&crosses=r2c2');
    await page.click('#share [name="moves"]');
    await link('#n=4&mode=puzzle');
    const offered = [...(await setMode('puzzle')), ...(await setMode('solve'))];
    const learn = await setMode('learn');
    assert.deepEqual(new Set(['all', ...offered, ...learn]), new Set(panelNames));
    const bareBoard = ['board', 'coordinates'];
    for (const name of [...learn.filter((name) => !bareBoard.includes(name)), 'autoplay']) {
      // Not by its place on the screen, which may still be moving after the change of mode.
      await page.$eval(`#share [name="${name}"]`, (box) => box.click());
      await frames(page, 2);
    }
    await link('#n=4&mode=learn&hide=all&autoplay=1&language=pseudocode');
  });

  async function openShare(hash, options) {
    const opened = await context.open(hash, options);
    const { page } = opened;
    await opened.find('nq-board');
    await page.click('#open-share');
    await snippet(page, 'link');
    const link = (expected) => eventually(async () => assert.equal(new URL(await text(page)).hash, expected), 20);
    const inPreview = (selector) =>
      eventually(async () => (await page.$(`#share n-queens >>> ${selector}`)) ?? assert.fail(selector));
    return { ...opened, link, inPreview };
  }

  it('keeps what was chosen in another mode, and the figures that are unfolded', async () => {
    const { page, link, inPreview } = await openShare('#n=6&hide=code');
    await page.click('#share [name="export"]');
    await link('#n=6&hide=code,export');
    await (await inPreview('[part~="gallery"] summary')).click();
    await link('#n=6&hide=code,export&open=gallery');
    await page.select('#share [name="purpose"]', 'board');
    await page.click('#share [name="results"]');
    await link('#n=6&hide=all&open=results');
    await inPreview('[part="results"]');
  });

  it('writes figures and exercises in one choice', async () => {
    const { page, link, assertAccessible } = await openShare('#n=4&mode=learn&step=5');
    await page.select('#share [name="purpose"]', 'tree');
    await link('#n=4&mode=learn&step=5&hide=all,board&open=tree&language=pseudocode');
    await page.select('#share [name="purpose"]', 'practice');
    await eventually(async () => assert.match(await text(page), /&step=5&until=\d+&practice=1/), 20);
    await page.$eval('#share [name="until"]', (field) => field.select());
    await page.type('#share [name="until"]', '40\n');
    await page.click('#share-more summary');
    await page.select('#share [name="language"]', 'python');
    await page.select('#share [name="labels"]', 'sum');
    await link(
      '#n=4&mode=learn&step=5&until=40&practice=1&labels=sum&hide=header,method,options,compare,review&language=python',
    );
    await assertAccessible();
    await page.select('#share [name="purpose"]', 'review');
    await eventually(async () => assert.match(await snippet(page, 'element'), /open="review".*check your program/s));
  });

  it('gives a practice moves to make, even from the end of a bounded lesson', async () => {
    const { page } = await openShare('#n=4&mode=learn&step=5&until=5');
    await page.select('#share [name="purpose"]', 'practice');
    await eventually(async () => assert.match(await text(page), /&step=5&until=\d\d&practice=1/), 20);
  });

  it("sets a puzzle as an exercise without its author's moves, unless they are asked for", async () => {
    const { page, link } = await openShare('#n=4&mode=puzzle&queens=r2c4&moves=r1c2&overlay=1');
    await page.select('#share [name="purpose"]', 'puzzle');
    await link('#n=4&mode=puzzle&hide=header,hints,edit,import,export&queens=r2c4');
    await page.click('#share [name="moves"]');
    await link('#n=4&mode=puzzle&moves=r1c2&hide=header,hints,edit,import,export&queens=r2c4');
  });

  it('takes what its author has put on an empty board as the puzzle', async () => {
    const { page, link } = await openShare('#n=5&mode=puzzle&moves=r1c2&crosses=r3c3');
    await page.select('#share [name="purpose"]', 'puzzle');
    await link('#n=5&mode=puzzle&hide=header,hints,edit,import,export&queens=r1c2&blocked=r3c3');
  });

  it('keeps a range while the preview plays, and never ends one before it starts', async () => {
    const { page, link } = await openShare('#n=6&mode=learn&step=20&until=30&speed=max');
    await page.$eval('#share n-queens', (preview) => preview.play());
    await link('#n=6&mode=learn&step=30&until=30&from=20&speed=max&language=pseudocode');
    await page.$eval('#share [name="from"]', (field) => field.select());
    await page.type('#share [name="from"]', '100\n');
    await link('#n=6&mode=learn&step=100&from=100&speed=max&language=pseudocode');
  });

  it('writes a height for an iframe within which its controls are in view at any width', async () => {
    for (const [hash, purpose] of [
      ['#n=6&mode=learn&method=diagonals&step=9', 'steps'],
      ['#n=6&mode=learn', 'practice'],
      ['#n=8&mode=puzzle&queens=b4', 'puzzle'],
      ['#n=8', 'whole'],
    ]) {
      const { page, inPreview } = await openShare(hash);
      await page.select('#share [name="purpose"]', purpose);
      if (purpose === 'practice') await eventually(async () => assert.match(await text(page), /until=/));
      await inPreview('[part~="controls"]');
      await frames(page);
      const framed = await host(await snippet(page, 'iframe'), { script: false });
      const frame = await (await framed.page.$('iframe')).contentFrame();
      const controls = await helpersFor(frame).find('[part~="controls"]');
      for (const width of [336, 640, 700, 1280]) {
        await framed.page.setViewport({ width, height: 900 });
        await frames(frame);
        const covered = () =>
          controls.evaluate(
            (controls) =>
              controls.getBoundingClientRect().bottom - document.querySelector('footer').getBoundingClientRect().top,
          );
        await eventually(async () => assert.ok((await covered()) <= 0, `${purpose} at ${width} px`), 10);
      }
    }
  });

  it('pictures what the preview was changed to, under tabs that stay where they are', async () => {
    const { page } = await openShare('#n=4&mode=learn&step=5');
    const tabs = () => page.$eval('.share-tabs', ({ offsetTop }) => offsetTop);
    const before = await tabs();
    await page.$eval('#share [name="from"]', (field) => field.select());
    await page.type('#share [name="from"]', '7');
    await page.click('#share [value="picture"]');
    const described = () => page.$eval('#share-image', ({ alt }) => alt);
    await eventually(async () => assert.match(await described(), /Row 3, column 1 is attacked/), 20);
    assert.equal(await tabs(), before);
    assert.match(await snippet(page, 'iframe'), /height="\d{3}"/);
  });

  it('has no switch that leaves the preview as it is', async () => {
    const { page } = await openShare('#n=4');
    const looks = () =>
      page.$eval('#share n-queens', ({ shadowRoot }) => {
        const scene = shadowRoot.querySelector('nq-board')?.scene;
        const parts = [...shadowRoot.querySelectorAll('[part]')].map((each) => each.getAttribute('part'));
        return JSON.stringify([
          parts,
          [...shadowRoot.querySelectorAll('summary')].map(({ textContent }) => textContent),
          scene && Object.entries(scene).map(([name, value]) => [name, value?.length ?? value]),
        ]);
      });
    for (const hash of [
      'n=5',
      'mode=learn&method=diagonals',
      'mode=learn&practice&until=9',
      'mode=puzzle&moves=r1c1',
    ]) {
      await page.keyboard.press('Escape');
      await page.evaluate((hash) => location.assign(`#${hash}`), hash);
      await page.click('#open-share');
      for (const box of await page.$$('#share-panels input')) {
        const toggle = () => box.evaluate((box) => box.click() ?? box.name);
        await eventually(async () => {
          const before = await looks();
          const name = await toggle();
          await frames(page, 2);
          const after = await looks();
          await toggle();
          assert.notEqual(after, before, `${name} in ${hash}`);
        }, 10);
      }
    }
  });

  it('starts its preview afresh, with nothing to undo', async () => {
    const { page, link, inPreview } = await openShare('#n=4&mode=puzzle&moves=r1c2');
    await inPreview('[aria-label="Undo"]');
    await page.keyboard.press('Escape');
    await page.evaluate(() => location.assign('#n=5&mode=puzzle'));
    await page.click('#open-share');
    await (await inPreview('[aria-label="Undo"][aria-disabled="true"]')).click();
    await link('#n=5&mode=puzzle');
  });

  it("says that a huge board's completion is left out", async () => {
    const { page, press, sees } = await context.open('#n=10001&mode=puzzle');
    await press('Complete');
    await sees(/Solved|Completed/i, '[part="results"]');
    await page.click('#copy-link');
    await page.waitForSelector('#share-loss', { visible: true });
  });

  it("offers the system's share sheet first on a phone", async () => {
    const prepare = () => {
      navigator.share = async (shared) => Object.assign(globalThis, { shared });
    };
    const { page } = await context.open('#n=6&solution=2', { width: 375, height: 667, prepare });
    await page.click('#open-share');
    await page.keyboard.press('Enter');
    const url = `${context.site.url}index.html#n=6&solution=2`;
    assert.deepEqual(await page.evaluate('shared'), { title: '6 queens', url });
  });

  it('warns on file://, and saves one file that works alone', async () => {
    const prepare = () => {
      const create = URL.createObjectURL;
      URL.createObjectURL = (blob) => create(Object.assign(globalThis, { lastBlob: blob }).lastBlob);
      HTMLAnchorElement.prototype.click = function () {
        globalThis.saved = { name: this.download, blob: globalThis.lastBlob };
      };
    };
    const { page } = await context.open(`${pathToFileURL(dist)}../index.html#n=8&queens=b4,d5`, { prepare });
    await page.click('#open-share');
    const warning = await page.waitForSelector('#share-local', { visible: true });
    assert.match(await warning.evaluate((warning) => warning.textContent), /readers cannot reach that address/);
    assert.equal(await page.$eval('.share-tabs > button', (first) => first.value), 'file');
    await page.click('#share-action');
    const [name, html] = await page.evaluate(async () => [globalThis.saved.name, await globalThis.saved.blob.text()]);
    assert.equal(name, '8-queens.html');
    assert.match(await snippet(page, 'element'), /dist\/v1\/n-queens\.js/);

    const saved = await host(html, { whole: true, fromFile: true });
    await saved.sees(/2 solutions/);
    await saved.press('Learn');
    await eventually(async () => assert.ok((await saved.events('nq-step')).length));
    assert.deepEqual(
      await saved.page.evaluate(
        () => performance.getEntriesByType('resource').filter(({ name }) => !name.startsWith('blob:')).length,
      ),
      0,
    );
  });

  it('selects the link where the clipboard is refused', async () => {
    const source = `${context.site.url}index.html#n=5`;
    const { page } = await host(`<iframe src="${source}" sandbox="allow-scripts" width="1000" height="700"></iframe>`, {
      script: false,
    });
    const frame = await (await page.$('iframe')).contentFrame();
    await helpersFor(frame).sees(/10 solutions/);
    await frame.click('#copy-link');
    const selected = () =>
      frame.$eval('#share-text', (field) =>
        field === document.activeElement ? field.value.slice(field.selectionStart, field.selectionEnd) : '',
      );
    await eventually(async () => assert.equal(await selected(), source), 10);
  });
});
