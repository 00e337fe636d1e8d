import assert from 'node:assert/strict';
import { it } from 'node:test';
import { eventually, inChromium } from './harness.mjs';

const windows = [
  { width: 375, height: 667, hasTouch: true },
  { width: 1280, height: 720 },
];

function assertNear(box, wanted, what) {
  for (const side of ['x', 'y', 'width'])
    assert.ok(Math.abs(box[side] - wanted[side]) < 2, `${what}: ${side} is ${box[side]}, not ${wanted[side]}`);
}

inChromium('arriving', ({ open }) => {
  it("keeps Solve's buttons on one row on a touch screen, so that the count moves nothing", async () => {
    const { sees, button } = await open('', windows[0]);
    await sees(/92 solutions/);
    const [next, random] = await Promise.all(
      ['Next solution', 'Random'].map(async (name) => (await button(name)).boundingBox()),
    );
    assert.equal(random.y, next.y);
  });

  for (const size of windows) {
    it(`paints an empty board before the script comes, where every mode puts its own, at ${size.width} px`, async () => {
      const { page, find, press } = await open('icon.svg', size);
      await page.setRequestInterception(true);
      const script = new Promise((resolve) =>
        page.on('request', (request) => (request.url().endsWith('page.js') ? resolve(request) : request.continue())),
      );
      const loaded = page.goto(page.url().replace('icon.svg', 'index.html'));
      const held = await script;
      const outline = await eventually(() =>
        page.evaluate(() => {
          const box = document.querySelector('.empty-board').getBoundingClientRect();
          if (box.height === 0) throw new Error('The styles have not come.');
          return box.toJSON();
        }),
      );
      await held.continue();
      await loaded;
      for (const mode of ['Solve', 'Puzzle', 'Learn']) {
        await press(mode);
        const board = await find(`nq-${mode.toLowerCase()} nq-board canvas`);
        assertNear(await board.boundingBox(), outline, mode);
      }
    });
  }
});
