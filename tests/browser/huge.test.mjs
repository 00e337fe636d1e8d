import assert from 'node:assert/strict';
import { test } from 'node:test';
import { eventually, inChromium } from './harness.mjs';
import { catchOutput, downloaded, dropFile } from './transfer.mjs';

inChromium('Huge boards', ({ open }) => {
  async function solved(settings, options) {
    const view = await open(`#${settings}`, { prepare: catchOutput, ...options });
    await view.sees(/\d|Go on/, '.columns, button.primary');
    // A link alone may compute for only a few seconds, which a busy machine can need.
    if (!(await view.text('.columns'))) await view.press('Go on');
    await view.sees(/\d/, '.columns');
    const span = async () => Number((await view.text('.zoom .note')).replaceAll(',', '').split(' ')[0]);
    return { ...view, span };
  }

  for (const settings of ['n=10000000', 'n=1000000&seed=1']) {
    test(`${settings} zooms from the pattern to a single queen, by button and key`, async () => {
      const { page, press, find, sees, span, text } = await solved(settings);
      await press('Zoom in');
      await (await find('canvas')).focus();
      for (let step = 0; step < 16; step++) await page.keyboard.press('+');
      assert.equal(await span(), 8);
      await page.keyboard.press('ArrowLeft');
      await sees(/row [\d,]+, column [\d,]+: queen/, 'nq-board > .unseen');
      const [row, column] = (await text('nq-board > .unseen')).replaceAll(',', '').match(/\d+/g).map(Number);
      assert.equal(
        await (await find('nq-board')).evaluate(({ scene }, row) => scene.solution[row - 1] + 1, row),
        column,
      );
      await page.keyboard.press('0');
      assert.equal(await span(), 0);
    });
  }

  test('a drag pans, and the wheel scrolls the page', async () => {
    const { page, press, find, span, sees } = await solved('n=100', { height: 700, width: 600 });
    for (let step = 0; step < 4; step++) await press('Zoom in');
    await page.evaluate('scrollTo(0, 0)');
    const { x, y, width } = await (await find('canvas')).boundingBox();
    for (let drag = 0; drag < 16; drag++) {
      await page.mouse.move(x + 40, y + 40);
      await page.mouse.down();
      await page.mouse.move(x + 0.8 * width, y + 0.8 * width);
      await page.mouse.up();
    }
    await page.mouse.click(x + 40, y + 40);
    await sees(/^row 1, column 1:/, 'nq-board > .unseen');
    const before = await page.evaluate('scrollY');
    await page.mouse.wheel({ deltaY: 100 });
    await eventually(async () => assert.ok((await page.evaluate('scrollY')) > before));
    assert.equal(await span(), 8);
  });

  test('a downloaded solution is read back, checked, and kept out of the address', async () => {
    const view = await solved('n=200000&seed=2');
    const { page, press, sees, scene } = view;
    const { solution } = await scene();
    await press('Import and export');
    await dropFile(page, await downloaded(view, 'Download Text'));
    await sees(/A valid solution.*200,000 queens/, '.preview');
    await press('Use this board');
    await sees(/A valid solution/, '.verdict');
    assert.deepEqual((await scene()).solution, solution);
    assert.equal(new URL(page.url()).hash, '#n=200000&mode=puzzle');
    await dropFile(page, Array.from({ length: 200_000 }, (_, row) => row + 1).join(' '));
    await sees(/Not a solution.*diagonal/, '.preview');
  });

  test('a hint brings its square into view, and Complete fills a board too large to list', async () => {
    const { press, sees } = await open('#mode=puzzle&n=20000&queens=r1c1');
    await press('Hint');
    await sees(/Put a queen at/);
    await sees(/^\d\d × \d\d squares in view/, '.zoom');
    await press('Complete');
    await sees(/Solved 20,000 queens/);
    await press('Undo');
    await sees(/1 of 20,000 queens/);
  });

  test('two fingers zoom the board and not the page', async () => {
    const { page, find, span } = await solved('n=1000', { width: 375, hasTouch: true });
    const { x, y, width } = await (await find('canvas')).boundingBox();
    const [middle, level] = [x + width / 2, y + width / 2];
    const left = await page.touchscreen.touchStart(middle - 30, level);
    const right = await page.touchscreen.touchStart(middle + 30, level);
    for (const reach of [60, 90, 120]) {
      await left.move(middle - reach, level);
      await right.move(middle + reach, level);
    }
    await left.end();
    await right.end();
    await eventually(async () => assert.ok(Math.abs((await span()) - 250) < 10));
    assert.equal(await page.evaluate('visualViewport.scale'), 1);
  });
});
