import assert from 'node:assert/strict';
import { test } from 'node:test';
import { eventually, inChromium } from './harness.mjs';
import { dropFile } from './transfer.mjs';

const phone = { width: 375, height: 667 };

inChromium('Puzzle as an exercise', ({ open }) => {
  async function puzzle(settings, options) {
    const prepare = () => addEventListener('nq-result', ({ detail }) => Object.assign(globalThis, { by: detail.by }));
    const view = await open(`#mode=puzzle&${settings}`, { prepare, ...options });
    const { page, squareAt } = view;
    const says = (pattern) => view.sees(pattern, '[part="results"]');
    await says(/queen|solution/);
    const attribute = (name) => page.$eval('n-queens', (element, name) => element.getAttribute(name), name);
    return {
      ...view,
      says,
      has: (name, value) => eventually(async () => assert.equal(await attribute(name), value), 10),
      click: async (row, column) => page.mouse.click(...(await squareAt(row, column))),
    };
  }

  test('only the player who placed the last queen is praised', async () => {
    const { page, press, says, click, has } = await puzzle('n=4&queens=r1c2');
    await press('Complete');
    await says(/^Solved 4 queens/);
    await click(0, 0);
    await says(/attack each other along a row/);
    await click(0, 0);
    await says(/^Solved 4 queens/);
    await page.evaluate('by = undefined');
    await press('Block');
    await click(0, 0);
    await has('crosses', 'r1c1');
    await eventually(async () => assert.equal(await page.evaluate('by'), 'solver'));
    await press('Queen');
    await click(1, 3);
    await says(/3 of 4/);
    await click(1, 3);
    await says(/Well done/);
    assert.equal(await page.evaluate('by'), 'player');
  });

  test('a hint marks the squares that it rules out, and a solved board offers the next puzzle', async () => {
    const { press, says, sees, scene, assertInSight, assertAccessible, page, find } = await puzzle(
      'n=8&queens=r1c3,r7c5,r4c1',
      phone,
    );
    await press('Hint');
    await says(/Put a queen at .* empties (row|column) \d/);
    assert.match((await scene()).labels[0].text, /^(row|col) \d$/);
    await press('Complete');
    await says(/Solved/);
    assert.equal((await scene()).attacked, undefined);
    await page.evaluate('scrollTo(0, 0)');
    await sees(/^New puzzle$/, 'button.primary');
    await assertInSight('button.primary');
    await assertAccessible();
    await press('New puzzle');
    await says(/\d of 8 queens/);
    await find('button:focus');
  });

  test('hide=hints leaves Undo and Reset, and the dots can be switched off', async () => {
    const { text, scene, press, find, has } = await puzzle('n=6&moves=r1c2&hide=hints,edit&overlay=1');
    assert.doesNotMatch(await text('nq-puzzle'), /Hint|Complete|Solutions through|Watch|New puzzle/);
    assert.ok((await scene()).attacked);
    assert.equal((await scene()).labels, undefined);
    await press('Options');
    await (await find('[part="options"] [type="checkbox"]')).click();
    await has('hide', 'hints,edit,attacks');
    await eventually(async () => assert.equal((await scene()).attacked, undefined));
    await (await find('[part="options"] select')).select('sum');
    await has('labels', 'sum');
    await press('Reset');
    await has('moves', null);
    await press('Undo');
    await has('moves', 'r1c2');
  });

  test('the pointer picks out the squares that share its number', async () => {
    const { page, find, squareAt } = await puzzle('n=4&labels=sum&hide=all,coordinates');
    const canvas = await find('canvas');
    const coloursOfTopRow = () =>
      canvas.evaluate((canvas) =>
        [0, 1, 2, 3].map((column) => {
          const [x, y] = [column + 0.2, 0.2].map((squares) => (squares * canvas.width) / 4);
          return `${canvas.getContext('2d').getImageData(x, y, 1, 1).data}`;
        }),
      );
    await eventually(async () => assert.equal(new Set(await coloursOfTopRow()).size, 2), 10);
    const before = await coloursOfTopRow();
    await page.mouse.move(...(await squareAt(2, 0)));
    await eventually(async () => {
      const changed = (await coloursOfTopRow()).map((colour, column) => colour !== before[column]);
      assert.deepEqual(changed, [false, false, true, false]);
    }, 10);
  });

  test('the pointer on a queen draws her lines of attack', async () => {
    const { page, find, squareAt } = await puzzle('n=4&moves=r1c1&hide=all,coordinates,attacks');
    const colours = async () =>
      (await find('canvas')).evaluate((canvas) =>
        [0.375, 0.625].map(
          (x) => `${canvas.getContext('2d').getImageData(x * canvas.width, 0.625 * canvas.width, 1, 1).data}`,
        ),
      );
    await eventually(async () => assert.equal(new Set(await colours()).size, 2), 10);
    const [beside, onDiagonal] = await colours();
    await page.mouse.move(...(await squareAt(0, 0)));
    await eventually(async () => assert.notEqual((await colours())[1], onDiagonal), 10);
    assert.equal((await colours())[0], beside);
  });

  test('Lock warns of a puzzle without a solution, and Watch the search takes the givens to Learn', async () => {
    const { press, says, sees, has, click, text } = await puzzle('n=6&moves=r1c1');
    await press('Make your own puzzle');
    await press('Lock');
    await sees(/This puzzle has no solution/, '[part="edit"] [role="alert"]');
    await says(/^No solution/);
    await press('Clear the board');
    await click(0, 1);
    await press('Lock');
    await has('queens', 'r1c2');
    await says(/1 of 6/);
    assert.equal(await text('[role="alert"]'), '');
    await press('Watch the search');
    await has('mode', 'learn');
    await has('queens', 'r1c2');
  });

  test('Watch the search keeps the focus in the element, and plays in sight on a phone, even with reduced motion', async () => {
    const { page, button, find, assertInSight } = await puzzle('n=6&queens=r1c2', phone);
    await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
    await (await button('Watch the search')).focus();
    await page.keyboard.press('Enter');
    await find('[part="sentence"]');
    await assertInSight('nq-board');
    assert.equal(await page.$eval('n-queens', ({ shadowRoot }) => shadowRoot.activeElement?.textContent), 'Learn');
    await eventually(async () => assert.ok(await page.$eval('n-queens', ({ step }) => step > 0)), 20);
  });

  test('New puzzle passes over the seeds that give the same puzzle again', async () => {
    const { press, has, scene } = await puzzle('n=6&seed=1');
    await press('New puzzle');
    await has('seed', '2');
    await has('queens', 'r5c3');
    await press('New puzzle');
    await has('seed', '5');
    assert.notDeepEqual((await scene()).fixed, [[4, 2]]);
  });

  test('Ctrl+Z brings back the board after a change of size, by button or by typing', async () => {
    const { page, press, enter, has } = await puzzle('n=6&moves=r1c2');
    for (const resize of [() => press('Larger board'), () => enter('N, the size of the board', 7)]) {
      await resize();
      await has('n', '7');
      await page.keyboard.down('Control');
      await page.keyboard.press('z');
      await page.keyboard.up('Control');
      await has('n', '6');
      await has('moves', 'r1c2');
    }
  });

  async function clicksUntilPlayable({ page, squareAt, text }, row, column, missBy = 0) {
    const point = (await squareAt(row, column)).map((at) => at + missBy);
    const span = async () => Number((await text('.zoom .note')).replaceAll(',', '').split(' ')[0] || Infinity);
    for (let before = await span(); before > 40; before = await span()) {
      await page.mouse.click(...point);
      await eventually(async () => assert.ok((await span()) < before), 10);
    }
    return () => page.mouse.click(...point);
  }

  test('clicks on a huge board close in on the place that is pointed at, until an import', async () => {
    const view = await puzzle('n=1000&moves=r500c500&hide=attacks');
    await (await clicksUntilPlayable(view, 99, 899))();
    await eventually(async () => assert.equal((await view.scene()).queens.length, 2), 10);
    const [kept, [row, column]] = (await view.scene()).queens.map(({ square }) => square);
    assert.deepEqual(kept, [499, 499]);
    assert.ok(Math.abs(row - 99) < 4 && Math.abs(column - 899) < 4, `${row}, ${column}`);
    await dropFile(view.page, JSON.stringify({ n: 1000, queens: [[4, 4]] }));
    await view.press('Use this board');
    await view.has('queens', 'r5c5');
    await view.sees(/^$/, '.zoom .note');
  });

  test('after Complete, clicks beside a given end on her, however many queens are nearer', async () => {
    const view = await puzzle('n=5000&queens=r1200c3100&moves=r4000c700');
    await view.press('Complete');
    await view.says(/Solved/);
    const own = (await view.scene()).queens.filter(({ filledIn }) => !filledIn);
    assert.deepEqual(
      own.map(({ square }) => square),
      [[3999, 699]],
    );
    await (await clicksUntilPlayable(view, 1199, 3099, 4))();
    await view.sees(/row 1,200, column 3,100: fixed queen/, 'nq-board > .unseen');
  });

  test('after Complete and a reload the player’s queen stands out, and clicks that zoom in on her spare her', async () => {
    const view = await puzzle('n=1000&moves=r1c1,r400c700');
    await view.press('Complete');
    await view.says(/Solved/);
    await eventually(() => assert.ok(view.page.url().length > 1000), 10);
    await view.page.reload();
    await view.says(/Solved/);
    const marked = (await view.scene()).queens.filter(({ diamond }) => diamond);
    assert.equal(marked.map(({ square }) => square).join(' '), '0,0 399,699');
    const clickAgain = await clicksUntilPlayable(view, 399, 699);
    for (let extra = 0; extra < 3; extra++) await clickAgain();
    await view.says(/Solved This is your queen/);
    await view.page.keyboard.press('Delete');
    await view.says(/999 of 1,000/);
  });

  test('Enter closes in on a queen of a huge board, and the cursor starts on her even in a corner', async () => {
    const { page, find, sees, text, has } = await puzzle('n=2000&moves=r2c1999');
    await (await find('canvas')).focus();
    await eventually(async () => {
      if (!(await text('nq-board > .unseen'))) await page.keyboard.press('Enter');
      assert.equal(await text('nq-board > .unseen'), 'row 2, column 1,999: queen');
    }, 10);
    await page.keyboard.press('Enter');
    await has('moves', null);
    await sees(/0 of 2,000/);
  });

  test('a completed huge board has its next action on the first screen of a phone', async () => {
    const { page, press, says, assertInSight } = await puzzle('n=20000&queens=r5c9', phone);
    await press('Complete');
    await says(/Solved .* too many to edit/);
    await page.evaluate('scrollTo(0, 0)');
    await assertInSight('.verdict button.primary');
  });
});
