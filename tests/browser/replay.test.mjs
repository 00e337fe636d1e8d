import assert from 'node:assert/strict';
import { test } from 'node:test';
import { backtracking, outputOf, slips, withMoves } from '../programs/slips.mjs';
import { eventually, inChromium } from './harness.mjs';
import { dropFile } from './transfer.mjs';

inChromium('The replay', ({ open }) => {
  test('from a program that prints nothing, to its wrong move and back through its search', async () => {
    const { page, press, sees, scene, find, assertInSight, assertAccessible } = await open('#n=4&open=review');
    await press('It prints nothing');
    await sees(
      /before the recursive call.*Python.*print\("place", row, column\).*C\+\+.*Java/,
      'nq-review details[open]',
    );
    await assertAccessible();

    await dropFile(page, `N = 4\n${outputOf(withMoves(slips['no undo']), 4)}`);
    await sees(/wrong at line 4.*never tries row 2, column 1.*undo seems to be missing/);
    const atFault = async () => {
      await sees(/leaves row 2 without trying column 1/, '.sentence');
      const { solution, queens, lines } = await scene();
      assert.deepEqual(
        [solution, queens[0].square, lines[0].from, lines[0].to],
        [
          [0, 3, -1, -1],
          [1, 2],
          [1, 2],
          [2, 1],
        ],
      );
    };
    await atFault();
    await assertInSight('.transport');
    await assertAccessible();

    await press('Step back');
    await sees(/queen on row 1, column 2 is taken back/, '.sentence');
    await page.keyboard.press('ArrowLeft');
    await sees(/Line 3: a queen goes on row 1, column 2/, '.sentence');
    await eventually(async () =>
      assert.match(await (await find('nq-tree canvas')).evaluate((tree) => tree.ariaLabel), /2 nodes/),
    );
    await press('Play');
    await sees(/replay ends at line 4/, '.sentence');
    await press('Go to the wrong move');
    await atFault();
    await press('Show line 4');
    const selected = (area) => area.value.slice(area.selectionStart, area.selectionEnd);
    assert.equal(await (await find('nq-review textarea')).evaluate(selected), 'place 1 3');
    assert.doesNotMatch(await page.evaluate('location.hash'), /step/);
  });

  test('on a phone: an attacker, a right search, and a function to call', async () => {
    const { page, press, sees, scene } = await open('#n=6&open=review', { width: 375, height: 667 });
    await sees(/Check my program/);
    await dropFile(page, outputOf(withMoves(slips['the previous row skipped']), 6));
    await sees(/Line 2: the wrong move, to row 1, column 0/, '.sentence');
    assert.deepEqual((await scene()).lines, [{ from: [0, 0], to: [1, 0], tone: 'danger' }]);

    await dropFile(page, outputOf(withMoves(backtracking), 6));
    await sees(/search is right, and reaches 4 solutions.*base case.*makes 152 moves/);
    await press('More');
    await press('Next solution');
    await sees(/this is solution 1/, '.sentence');
    assert.deepEqual((await scene()).solution, [1, 3, 5, 0, 2, 4]);
    assert.ok(await page.evaluate('document.documentElement.scrollWidth <= innerWidth'));

    await dropFile(page, 'class Solution:\n    def solveNQueens(self, n: int):\n        return []\n');
    await sees(/source code.*print\(Solution\(\)\.solveNQueens\(6\)\)/);
  });
});
