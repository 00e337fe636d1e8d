import assert from 'node:assert/strict';
import { test } from 'node:test';
import { trace } from '../../dist/n-queens.mjs';
import { eventually, inChromium } from './harness.mjs';
import { lessonOpener } from './lesson-helpers.mjs';

const practised = [
  'backtracking',
  'attack-matrix',
  'diagonals',
  'mirror',
  'bitmask',
  'forward-checking',
  'mrv',
  'arc-consistency',
];

async function firstMoves(problem, method, count) {
  const moves = [];
  for await (const frame of trace(problem, { method })) {
    if ((frame.event === 'place' || frame.event === 'remove') && moves.push(frame) === count) break;
  }
  return moves;
}

inChromium('Practice', ({ open, name }) => {
  async function practise(settings, options) {
    const view = await lessonOpener(open)(settings, options);
    const { page } = view;
    return {
      ...view,
      click: async (row, column) => page.mouse.click(...(await view.squareAt(row, column))),
      isAt: (move) => view.sees(new RegExp(`^Move ${move}\\b`), '.score'),
      scores: (practice) =>
        eventually(async () => assert.deepEqual(await page.evaluate(() => globalThis.result?.practice), practice)),
    };
  }

  test('it is one click away, explains wrong moves, and scores first tries', async () => {
    const { press, says, click, isAt, scores, settings, scene, reaches, assertAccessible } = await practise('n=4');
    await press('Practice');
    await isAt('1 of 12');
    const exercise = await settings();
    await click(0, 2);
    await says(/Try again\..*column 1 first/);
    await click(0, 0);
    await says(/Right\. The queen goes on row 1, column 1/);
    await click(1, 1);
    await says(/attacked by the queen in row 1/);
    assert.deepEqual((await scene()).lines, [{ from: [0, 0], to: [1, 1], tone: 'danger' }]);
    if (name === 'chromium') await assertAccessible();
    await click(1, 2);
    await isAt(3);
    await press('Show me');
    await says(/comes off row 2, column 3/);
    for (const { row, column } of (await firstMoves(4, 'backtracking', 12)).slice(3)) await click(row, column);
    await says(/9 of 12 moves right at the first try\. The last one gives a solution\./);
    await scores({ moves: 12, right: 9 });
    assert.deepEqual(await settings(), exercise);

    await press('Start again');
    await isAt(1);
    await press('Practice');
    await reaches(0);
    const { language: _, ...lesson } = await settings();
    assert.deepEqual(lesson, { n: '4', mode: 'learn' });
  });

  test("every method's moves can be made by touch", async () => {
    const phone = { width: 375, height: 667, hasTouch: true };
    const { page, set, isAt, scores, squareAt, assertInSight } = await practise('n=6', phone);
    for (const method of practised) {
      const moves = await firstMoves(6, method, 7);
      await page.evaluate(() => delete globalThis.result);
      await set({ method, practice: true, until: moves.at(-1).step });
      await isAt('1 of 7');
      await assertInSight('.exercise-buttons');
      for (const { row, column } of moves) await page.touchscreen.tap(...(await squareAt(row, column)));
      await scores({ moves: 7, right: 7 });
    }
  });

  test('the keyboard makes moves, and the keys of a lesson tell nothing', async () => {
    const { page, find, isAt, says, scores, settings } = await practise('n=4&practice&until=6&language=python');
    await isAt('1 of 2');
    for (const key of ['s', 'End', 'ArrowRight']) await page.keyboard.press(key);
    await (await find('.header > :last-child > :last-child')).focus();
    for (const key of ['Tab', 'Enter', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
    await says(/Row 1, column 0 is attacked by the queen in row 0/);
    for (const key of ['ArrowRight', 'ArrowRight', ' ']) await page.keyboard.press(key);
    await scores({ moves: 2, right: 1 });
    assert.equal((await settings()).step, undefined);
  });

  test('the screen is the same at every step between two moves, so it cannot tell the next', async () => {
    for (const method of ['backtracking', 'bitmask', 'mrv']) {
      const { set, isAt, scene, text } = await practise(`n=6&method=${method}&practice&hide=header`);
      const [, , last, next] = await firstMoves(6, method, 4);
      const screens = [];
      for (const step of [last.step, next.step - 1]) {
        await set({ from: step, until: next.step });
        await isAt('1 of 1');
        screens.push([await scene(), await text('nq-learn')]);
      }
      assert.deepEqual(screens[1], screens[0], method);
      assert.equal(await text('[aria-current="step"], .structure, .variables, .tree, .timeline'), '');
    }
  });

  test('an exercise from the middle shows where the method has been, and can go on', async () => {
    const { press, isAt, scene, says, settings } = await practise('n=4&practice&step=11&until=13');
    await says(/Dots mark/);
    assert.deepEqual(
      (await scene()).labels.map(({ square }) => square),
      [[1, 2]],
    );
    await isAt('1 of 1');
    await press('Show me');
    await says(/0 of 1 move right/);
    await press('More moves');
    await isAt('1 of 8');
    assert.equal((await settings()).step, '13');
  });

  test("AC-3's reason for a dead end is drawn on the board", async () => {
    const { isAt, click, says, scene, find } = await practise('n=4&method=arc-consistency&practice', { width: 375 });
    await isAt('1 of');
    await click(0, 0);
    await isAt(2);
    await click(1, 2);
    await says(/Try again.*→/);
    assert.ok((await scene()).labels.some(({ text }) => text.startsWith('→')));
    assert.ok(await (await find('.sentence')).evaluate((box) => box.scrollHeight <= box.clientHeight));
  });

  test('it survives a reload of the page, and a new N keeps it on and short', async () => {
    const { page, press, click, isAt, says, sees, enter } = await practise('n=4');
    await press('Practice');
    await isAt('1 of 12');
    await click(0, 0);
    await isAt(2);
    await click(1, 1);
    await says(/Try again/);
    await page.reload();
    await isAt('2 of 12');
    await click(1, 2);
    await sees(/^Move 3 of 12 1 right/, '.score');
    await press('Start again');
    await isAt(1);
    await page.reload();
    await isAt('1 of 12');
    await enter('N, the size of the board', 6);
    await eventually(() => assert.match(page.url(), /n=6.*until=\d+.*practice/));
    await isAt('1 of 12');
  });

  test('an embedded practice stores nothing', async () => {
    const { page, click, isAt } = await practise('n=4&practice&until=13', { file: 'embed.html' });
    await isAt('1 of');
    await click(0, 0);
    await isAt(2);
    assert.equal(await page.evaluate(() => sessionStorage.length + localStorage.length), 0);
  });

  test('a double click costs no point, and on Show me makes one move', async () => {
    const { page, button, isAt, click, squareAt, scores } = await practise('n=4&practice&until=13');
    await isAt('1 of 4');
    await page.mouse.click(...(await squareAt(0, 0)), { count: 2 });
    await click(1, 2);
    await isAt(3);
    await (await button('Show me')).click({ count: 2 });
    await click(1, 3);
    await scores({ moves: 4, right: 3 });
  });

  test('what cannot be practised gets a message', async () => {
    const { sees, says, set, text } = await practise('n=4&practice&method=permutations');
    await sees(/Permutations cannot be practised/, '.error');
    await set({ method: 'backtracking', step: 3, until: 4 });
    await says(/no move between these steps\. Its next is at step 6\./);
    assert.equal(await text('.score'), '');
    await set({ step: 500, until: null });
    await sees(/finishes at step 95/, '.error');
  });
});
