import assert from 'node:assert/strict';
import { test } from 'node:test';
import { count } from '../../dist/n-queens.mjs';
import { eventually, inChromium } from './harness.mjs';

const nauck = 'n=8&queens=b4,d5';

inChromium('Puzzle', ({ open }) => {
  async function puzzle(settings, options) {
    const view = await open(`#mode=puzzle&${settings}`, options);
    const { page, squareAt } = view;
    await view.sees(/queen|solution|Dead end/, '[part="results"]');
    const attribute = (name) => page.$eval('n-queens', (element, name) => element.getAttribute(name), name);
    return {
      ...view,
      attribute,
      has: (name, value) => eventually(async () => assert.equal(await attribute(name), value), 10),
      says: (pattern) => view.sees(pattern, '[part="results"]'),
      click: async (row, column) => page.mouse.click(...(await squareAt(row, column))),
      async drag(from, to) {
        await page.mouse.move(...(await squareAt(...from)));
        await page.mouse.down();
        await page.mouse.move(...(await squareAt(...to)), { steps: 3 });
        await page.mouse.up();
      },
    };
  }
  const recordResults = () => {
    globalThis.results = [];
    addEventListener('nq-result', ({ detail }) => globalThis.results.push({ ...detail }));
  };

  test('queens are placed, dragged and removed, and a conflict is named and drawn', async () => {
    const { click, drag, has, says, scene, assertAccessible } = await puzzle('n=4');
    await click(0, 0);
    await click(2, 2);
    await has('moves', 'r1c1,r3c3');
    await says(/row 1, column 1 and row 3, column 3 attack each other along a diagonal/);
    assert.deepEqual((await scene()).lines, [{ from: [0, 0], to: [2, 2], tone: 'danger' }]);
    await assertAccessible();
    await drag([2, 2], [1, 2]);
    await has('moves', 'r1c1,r2c3');
    await says(/Dead end There is no open square in row 3/);
    await drag([1, 2], [0, 0]);
    await says(/already holds a queen/);
    await drag([1, 2], [1, 4]);
    await has('moves', 'r1c1');
    await click(0, 0);
    await has('moves', null);
  });

  test('a bare board of 200 pixels can be finished from the keyboard, and says so', async () => {
    const { page, find, says, text } = await puzzle('n=4&hide=all', { width: 232, prepare: recordResults });
    assert.equal(await text('button, summary'), '');
    await (await find('canvas')).focus();
    const keys = 'Up Left Right ! Down Right Right ! Down Left Left Left ! Down Right Right !'.split(' ');
    for (const key of keys) await page.keyboard.press(key === '!' ? 'Enter' : `Arrow${key}`);
    await says(/Solved/);
    assert.deepEqual(await page.evaluate('results'), [{ mode: 'puzzle', n: 4, solution: [1, 3, 0, 2], by: 'player' }]);
  });

  test('givens stay, Reset returns to them, and every step can be undone', async () => {
    const { page, click, drag, has, says, press } = await puzzle(`${nauck}&blocked=r1c1`);
    await click(3, 3);
    await says(/puzzle’s own queens/);
    await click(0, 4);
    await press('Block');
    await drag([0, 1], [1, 0]);
    await has('crosses', 'r1c2,r2c1,r2c2');
    await press('Reset');
    await has('crosses', null);
    await has('blocked', 'r1c1');
    await has('moves', null);
    await has('queens', 'b4,d5');
    await press('Solve');
    await press('Puzzle');
    await press('Undo');
    await has('crosses', 'r1c2,r2c1,r2c2');
    await page.keyboard.down('Control');
    await page.keyboard.press('z');
    await has('crosses', null);
    await has('moves', 'r1c5');
    await page.keyboard.press('y');
    await has('crosses', 'r1c2,r2c1,r2c2');
  });

  test('the overlay follows the moves, and each of its rows adds up to the count', async () => {
    const { click, scene, press, find, has } = await puzzle('n=8');
    const rowSums = (expected) =>
      eventually(async () => {
        const sums = Array(8).fill(0);
        for (const { square, text } of (await scene()).labels ?? []) sums[square[0]] += Number(text);
        assert.deepEqual(sums, expected);
      });
    await press('Options');
    await (await find('[part="options"] label:nth-of-type(2) input')).click();
    await has('overlay', '1');
    await rowSums(Array(8).fill(92));
    await click(4, 1);
    await click(3, 3);
    await rowSums([2, 2, 2, 0, 0, 2, 2, 2]);
  });

  test('hints lead out of a dead end and on to a solution', async () => {
    const { page, press, says, has } = await puzzle('n=4&moves=r1c1', { prepare: recordResults });
    await press('Complete');
    await says(/No solution from here/);
    await press('Hint');
    await says(/Take back the queen at row 1, column 1/);
    await press('Play it');
    await has('moves', null);
    for (let placed = 0; placed < 4; placed++) {
      await says(new RegExp(`${placed} of 4`));
      await press('Hint');
      await press('Play it');
    }
    await says(/Solved/);
    assert.equal(await page.evaluate('results[0].by'), 'solver');
  });

  test('a block on the only solution is the player’s mistake, and stays out of the bare puzzle', async () => {
    const { press, says, find, has } = await puzzle('n=4&queens=r1c2&crosses=r4c3');
    await press('Import and export');
    await (await find('nq-export [type="checkbox"]')).click();
    assert.equal(await (await find('nq-export textarea')).evaluate(({ value }) => value), '.Q..\n....\n....\n....\n');
    await press('Complete');
    await says(/No solution from here/);
    await press('Hint');
    await says(/Unblock row 4, column 3/);
    await press('Play it');
    await has('crosses', null);
    await press('Complete');
    await says(/Solved/);
  });

  test('a wrong cross is blamed, and not the right queen beside it', async () => {
    const { press, says, has } = await puzzle('n=4&moves=r1c2&crosses=r2c4');
    await press('Hint');
    await says(/Unblock row 2, column 4\. There is no open square in row 2/);
    await press('Play it');
    await has('crosses', null);
    await has('moves', 'r1c2');
  });

  test('a double click on Hint plays no move', async () => {
    const { page, button, says, attribute } = await puzzle(nauck, { width: 375, height: 667 });
    await (await button('Hint')).hover();
    for (const clickCount of [1, 2]) {
      await page.mouse.down({ clickCount });
      await page.mouse.up({ clickCount });
      await says(/Put a queen/);
    }
    assert.equal(await attribute('moves'), null);
  });

  for (const [width, height] of [
    [375, 667],
    [1280, 720],
  ]) {
    test(`at ${width} × ${height} the board and its actions are in view, and one of them leads`, async () => {
      const { press, says, sees, assertInSight, assertAccessible } = await puzzle('n=8&seed=1', { width, height });
      for (const [leader, outcome] of [
        ['New puzzle', /[1-7] of 8/],
        ['Hint', /Put a queen/],
        ['Play it', /Press a square/],
      ]) {
        await sees(new RegExp(`^${leader}$`), 'button.primary');
        for (const part of ['board', 'results', 'controls']) await assertInSight(`[part="${part}"]`);
        if (leader !== 'Hint') await assertAccessible();
        await press(leader);
        await says(outcome);
      }
    });
  }

  test('a puzzle that a script sets has nothing to undo, and the solved one is not reported again', async () => {
    const { page, click, says, press, button } = await puzzle('n=4&queens=r1c2,r2c4,r3c1', { prepare: recordResults });
    await click(3, 2);
    await says(/Well done/);
    await page.$eval('n-queens', (element) => Object.assign(element, { theme: 'dark' }) && element.updateComplete);
    assert.equal(
      await (await button('Undo')).evaluate((undo) => undo.matches(':disabled, [aria-disabled="true"]')),
      false,
    );
    await page.$eval('n-queens', (element) => void Object.assign(element, { queens: 'r1c3', moves: undefined }));
    await says(/1 of 4/);
    await press('Undo');
    await click(1, 0);
    await says(/2 of 4/);
    assert.equal(await page.evaluate('results.length'), 1);
  });

  test('Solve offers to take over the moves', async () => {
    const { press, sees } = await puzzle('n=8&moves=b4,d5');
    await press('Solve');
    await press('Add my moves from Puzzle');
    await sees(/\b2 solutions/);
  });

  test('New puzzle has one completion, follows the seed, and can be undone', async () => {
    const { press, says, scene, has, attribute } = await puzzle(`${nauck}&seed=7`);
    await press('New puzzle');
    await has('seed', '8');
    const queens = await attribute('queens');
    assert.equal(await count({ n: 8, queens: (await scene()).fixed }), 1n);
    await press('Complete');
    await says(/Solved/);
    await has('queens', queens);
    await press('Undo');
    await press('Undo');
    await has('queens', 'r5c2,r4c4');
    const other = await puzzle('n=8&seed=7');
    await other.press('New puzzle');
    await other.has('queens', queens);
  });

  test('locked queens carry over to Solve, which gives the reason for no solution', async () => {
    const { press, sees, has, click } = await puzzle('n=8&moves=b4,d5');
    await press('Make your own puzzle');
    await press('Lock');
    await press('Solve');
    await sees(/2 solutions/);
    await press('Puzzle');
    await press('Make your own puzzle');
    await press('Unlock');
    await has('queens', null);
    await click(3, 7);
    await press('Lock');
    await press('Solve');
    await sees(/No solution.*row 4, column 4 and row 4, column 8 attack each other along a row/);
  });

  test('a finger places and drags a queen, and elsewhere scrolls the page', async () => {
    const { page, squareAt, has } = await puzzle('n=6', { width: 375, height: 560, hasTouch: true });
    const swipe = async (from, to) => {
      const [start, end] = [await squareAt(...from), await squareAt(...to)];
      const before = await page.evaluate('scrollY');
      const finger = await page.touchscreen.touchStart(...start);
      for (const part of [0.3, 0.6, 1]) await finger.move(...start.map((at, axis) => at + (end[axis] - at) * part));
      await finger.end();
      return async () => (await page.evaluate('scrollY')) - before;
    };
    await page.touchscreen.tap(...(await squareAt(4, 1)));
    await has('moves', 'r5c2');
    const held = await swipe([4, 1], [1, 1]);
    await has('moves', 'r2c2');
    assert.equal(await held(), 0);
    const scrolled = await swipe([4, 4], [1, 4]);
    await eventually(async () => assert.ok((await scrolled()) > 0));
    await has('moves', 'r2c2');
  });
});
