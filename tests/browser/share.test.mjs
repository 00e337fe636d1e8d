import assert from 'node:assert/strict';
import { it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { load } from '../load.mjs';
import { dist, eventually, helpersFor, inEachBrowser } from './harness.mjs';
import { useHosts } from './hosts.mjs';

const { elementSnippet, iframeSnippet, isLocal, offlinePage } = await load('page/share/snippets.ts');
const { panels } = await load('formats/view.ts');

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
  <a href="https://example.org/queens/#n=6&amp;mode=learn">6 queens: backtracking, step by step</a>
</n-queens>`,
  );
  const markup = { n: '"><img>', theme: '"><img>' };
  for (const text of [elementSnippet(site, markup), iframeSnippet(site, markup, 500), offlinePage(markup, '')])
    assert.doesNotMatch(text, /<img/);
  assert.match(offlinePage({ n: '4' }, '"<!--<script></SCRIPT>"'), /"\\x3C!--\\x3Cscript>\\x3C\/SCRIPT>"/);
});

inEachBrowser('sharing', (context) => {
  const host = useHosts(context);
  const text = (page) => page.$eval('#share-text', (field) => field.value);
  async function snippet(page, form) {
    await page.click(`#share-forms [value="${form}"]`);
    return text(page);
  }

  it('carries the view and the chosen panels into a link and two snippets that work elsewhere', async () => {
    const { page, assertAccessible, sees } = await context.open('#n=6&solution=3');
    await page.click('#open-share');
    const previewHasGallery = (expected) =>
      eventually(async () => assert.equal(Boolean(await page.$('#share n-queens >>> [part="gallery"]')), expected));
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
      await page.waitForSelector(`#share-panels[data-mode="${mode}"]`);
      return page.$$eval('#share-panels input', (boxes) => boxes.map((box) => box.name));
    };
    await page.click('#open-share');
    await snippet(page, 'link');
    await link('#n=4&mode=puzzle&moves=r1c2&crosses=r2c2');
    await page.click('#share-moves');
    await link('#n=4&mode=puzzle');
    const offered = [...(await setMode('puzzle')), ...(await setMode('solve'))];
    const learn = await setMode('learn');
    assert.deepEqual(new Set(['all', ...offered, ...learn]), new Set(panels));
    for (const name of learn.filter((name) => name !== 'coordinates')) await page.click(`#share [name="${name}"]`);
    await page.click('#share-autoplay');
    await link('#n=4&mode=learn&hide=all&autoplay=1');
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
    assert.equal(await page.$eval('#share-forms > button', (first) => first.value), 'file');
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
    // Firefox lets a sandbox copy.
    if (context.name === 'firefox') await frame.evaluate(() => delete Navigator.prototype.clipboard);
    await frame.click('#copy-link');
    const selected = () =>
      frame.$eval('#share-text', (field) =>
        field === document.activeElement ? field.value.slice(field.selectionStart, field.selectionEnd) : '',
      );
    await eventually(async () => assert.equal(await selected(), source), 10);
  });

  it("keeps the page's header on one row on a small phone", async () => {
    const { page, sees } = await context.open('#n=8', { width: 320 });
    await sees(/92 solutions/);
    const middles = await page.$$eval('h1, nav > *', (items) =>
      items.map((item) => item.offsetTop + item.offsetHeight / 2),
    );
    assert.ok(Math.max(...middles) - Math.min(...middles) < 3, `${middles}`);
  });
});
