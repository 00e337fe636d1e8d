import assert from 'node:assert/strict';
import { test } from 'node:test';
import { eventually, inEachBrowser } from './harness.mjs';

const offered = (page) => page.$$eval('#share-picture input', (boxes) => boxes.map(({ name }) => name));
const toggle = (page, part) => page.click(`#share-picture [name=${part}]`);

async function openPictures(page) {
  await page.click('#open-share');
  await page.click('#share-forms [value=picture]');
}

/** Presses Save, and tells what the browser makes of the file. */
async function saved(page, format) {
  await page.evaluate(() => {
    globalThis.download = new Promise((resolve) => {
      HTMLAnchorElement.prototype.click = function () {
        resolve(this);
      };
    });
  });
  await page.click(`#share-picture [value=${format}]`);
  return page.evaluate(async () => {
    const { href, download: name } = await globalThis.download;
    const image = Object.assign(new Image(), { src: href });
    await image.decode();
    const { width, height } = image;
    const canvas = Object.assign(document.createElement('canvas'), { width: 40, height: 40 }).getContext('2d');
    // By way of pixels, since Firefox would not stretch an SVG.
    const pixels = Object.assign(document.createElement('canvas'), { width: 1000, height: (1000 * height) / width });
    pixels.getContext('2d').drawImage(image, 0, 0, pixels.width, pixels.height);
    canvas.drawImage(pixels, 0, 0, 40, 40);
    const file = await (await fetch(href)).blob();
    const svg = file.type === 'image/svg+xml' && new DOMParser().parseFromString(await file.text(), file.type);
    const figures = [...(svg ? svg.querySelectorAll('svg > g') : [])].map((figure) =>
      [...figure.querySelectorAll('text')].map(({ textContent }) => textContent).join(' '),
    );
    return { name, type: file.type, width, height, figures, thumbnail: [...canvas.getImageData(0, 0, 40, 40).data] };
  });
}

inEachBrowser('Pictures', ({ open }) => {
  test("Share saves a lesson's step with its diagram, sentence and tree, alike as SVG and PNG", async () => {
    const { page, sees, text, assertAccessible } = await open('#n=6&mode=learn&method=diagonals&step=60&theme=light');
    await sees(/row 4/i, '.sentence');
    await openPictures(page);
    assert.deepEqual(await offered(page), ['board', 'diagram', 'sentence', 'tree']);
    const board = await saved(page, 'svg');
    assert.deepEqual([board.name, board.width, board.height], ['6-queens-diagonals-step-60.svg', 640, 640]);

    for (const part of ['diagram', 'sentence', 'tree']) await toggle(page, part);
    const [svg, png] = [await saved(page, 'svg'), await saved(page, 'png')];
    assert.equal(svg.figures.length, 4);
    assert.match(svg.figures[1], /falling/);
    assert.equal(svg.figures[2], await text('.sentence'));
    assert.deepEqual([png.type, png.width, png.height], ['image/png', 2 * svg.width, 2 * svg.height]);
    const apart = png.thumbnail.reduce((sum, value, at) => sum + Math.abs(value - svg.thumbnail[at]), 0);
    assert.ok(apart / png.thumbnail.length < 4, `the two differ by ${apart / png.thumbnail.length} of 255`);
    await assertAccessible();

    for (const part of ['board', 'diagram', 'sentence']) await toggle(page, part);
    assert.deepEqual((await saved(page, 'svg')).figures, [svg.figures[3]]);
    await eventually(async () =>
      assert.equal(await page.$eval('#share-image', ({ alt }) => alt), 'The search tree so far.'),
    );
  });

  test('other views offer their board, with its labels, and an exercise gives nothing away', async () => {
    const { page, sees, find } = await open('#n=4&labels=difference');
    await sees(/^2 4 1 3$/, '.columns');
    await openPictures(page);
    assert.deepEqual(await offered(page), []);
    const { name, figures } = await saved(page, 'svg');
    assert.equal(name, 'queens-4.svg');
    assert.match(figures[0], /−3/);
    await page.click('#share-close');
    await page.evaluate(() => location.assign('#n=4&mode=learn&practice'));
    await find('nq-learn nq-board');
    await openPictures(page);
    assert.deepEqual(await offered(page), []);
    assert.equal((await saved(page, 'png')).type, 'image/png');
  });

  test('a refused export reports beside its button, until the next choice', async () => {
    const { sees, press, text, assertInSight } = await open('#n=1000001&open=export', { width: 375, height: 667 });
    await sees(/Solved and checked/);
    await press('Chess');
    await press('Download Text');
    await sees(/only a list of columns can be written/, 'nq-export .error');
    await assertInSight('nq-export .error');
    await press('Columns');
    assert.equal(await text('.error'), '');
  });
});
