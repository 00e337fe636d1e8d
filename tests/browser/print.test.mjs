import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { it } from 'node:test';
import { load } from '../load.mjs';
import { eventually, inEachBrowser } from './harness.mjs';
import { useHosts } from './hosts.mjs';

const { elementSnippet, iframeSnippet } = await load('page/share/snippets.ts');

/** The text of each sheet of the printed page, and how many of its pixels are as dark as a queen. */
async function printed(page) {
  const input = await page.pdf({ format: 'a4' });
  const texts = execFileSync('pdftotext', ['-', '-'], { input, encoding: 'utf8' }).split('\f').slice(0, -1);
  // At this resolution, text and lines are too thin to stay dark.
  const pictures = execFileSync('pdftoppm', ['-gray', '-r', '20', '-'], { input, encoding: 'latin1' });
  const sheets = pictures.split(/P5\n\d+ \d+\n255\n/).slice(1);
  return texts.map((text, index) => ({
    text: text.replace(/\s+/g, ' '),
    ink: [...sheets[index]].filter((grey) => grey.charCodeAt(0) < 64).length,
  }));
}

// Each with a text that it must print.
const figures = [
  [{ n: '6' }, /4 solutions/],
  [{ n: '8', solution: '92', theme: 'dark' }, /92 solutions.* 92 .*of 92/],
  [{ n: '4', mode: 'learn', step: '7', hide: 'all', open: 'sentence' }, /Row 3, column 1 is attacked/],
  [{ n: '5', mode: 'puzzle', moves: 'r1c1,r2c3' }, /2 of 5 queens/],
  [{ n: '7', hide: 'all' }, /Figure/],
  [{ n: '6', mode: 'learn', step: '20', language: 'python' }, /Place a queen/],
];

const sheet = (snippet) => `<section style="break-after: page"><h2>Figure</h2>${snippet}</section>`;
const farBelow = '<style>@media screen { body { padding-top: 20000px } }</style>';

function assertFigures(sheets) {
  const printedFigures = [];
  for (const { text, ink } of sheets) {
    if (text.includes('Figure')) printedFigures.push({ text: '', ink: 0 });
    const figure = printedFigures.at(-1);
    if (figure) Object.assign(figure, { text: figure.text + text, ink: figure.ink + ink });
  }
  assert.equal(printedFigures.length, figures.length);
  for (const [index, { text, ink }] of printedFigures.entries()) {
    assert.match(text, figures[index][1]);
    assert.ok(ink > 10 && ink < 2000, `Figure ${index + 1} has ${ink} dark pixels.`);
  }
}

inEachBrowser('printing', (context) => {
  const host = useHosts(context);

  it('shows cheap tags that were never scrolled to, which start after the load even without idle callbacks', async () => {
    const tags = figures.map(([settings]) => sheet(elementSnippet(new URL(context.site.url), settings)));
    const costly = '<n-queens id="costly" n="18"></n-queens>';
    const asSafari = `<script>
      delete window.requestIdleCallback;
      addEventListener('nq-ready', () => { globalThis.startedAt ??= performance.now() });
    </script>`;
    const { page, events } = await host(asSafari + farBelow + costly + tags.join(''), { script: false });
    await eventually(async () => assert.equal((await events('nq-ready')).length, figures.length));
    await eventually(async () => assertFigures(await printed(page)), 30);
    assert.ok((await events('nq-ready')).every(({ id }) => id !== 'costly'));
    assert.ok(await page.evaluate('startedAt > performance.getEntriesByType("navigation")[0].loadEventEnd'));
  });

  it('shows frames that were never scrolled to', async () => {
    const iframes = figures.map(([settings]) => sheet(iframeSnippet(new URL(context.site.url), settings, 600)));
    const { page, events } = await host(farBelow + iframes.join(''), { script: false });
    await eventually(async () => assert.equal((await events('nq-ready')).length, figures.length));
    await eventually(async () => {
      const sheets = await printed(page);
      assertFigures(sheets);
      // Only Chromium lets a frame measure itself on paper. The lesson is too tall for its frame, and its tree comes last.
      if (context.name === 'chromium') assert.match(sheets.at(-1).text, /leads to a solution/);
    }, 30);
  });

  const skip = context.name !== 'chromium' && 'Only Chromium lets a page measure itself on paper.';
  it('draws the figures of a wide page anew for the width of the paper', { skip }, async () => {
    const tree = '<n-queens n="4" mode="learn" step="95" hide="all,board" open="tree"></n-queens>';
    const gallery = '<n-queens n="8" hide="all,board" open="gallery"></n-queens>';
    const { page } = await host(tree + gallery, { width: 1900 });
    await eventually(async () => assert.ok((await page.$('>>> nq-tree canvas')) && (await page.$('>>> .tile canvas'))));
    await page.$$eval('>>> :is(nq-tree, .tile) canvas', (canvases) => {
      matchMedia('print').onchange = ({ matches }) => {
        if (matches) globalThis.onPaper = canvases.map(({ width, clientWidth }) => ({ width, clientWidth }));
      };
    });
    await page.pdf({ format: 'a4' });
    for (const { width, clientWidth } of await page.evaluate('onPaper')) {
      assert.ok(clientWidth > 70 && clientWidth < 800, `A figure is ${clientWidth} px wide.`);
      assert.equal(width, 2 * clientWidth);
    }
  });
});
