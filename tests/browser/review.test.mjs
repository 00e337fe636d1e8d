import assert from 'node:assert/strict';
import { test } from 'node:test';
import { faultyPrograms, solutionsOf } from '../engine/faulty-programs.mjs';
import { eventually, inChromium } from './harness.mjs';
import { useHosts } from './hosts.mjs';
import { dropFile } from './transfer.mjs';

const lines = (boards) => boards.map((columns) => columns.join(' ')).join('\n');

inChromium('Check my program', (context) => {
  const { open } = context;
  const host = useHosts(context);

  test('from Learn to the mistake, and on to the step that finds the missing solution', async () => {
    const { page, press, sees, scene, find, assertAccessible } = await open('#mode=learn&n=5');
    await press('Check my program');
    await find('nq-review textarea');
    const output = lines(faultyPrograms['absolute-difference']({ n: 5 }));
    await dropFile(page, `My solutions\n${output}`);
    await sees(/4 valid, 6 missing.*Two diagonals share one number.*1 line skipped as a title/);
    await assertAccessible();
    const { solution } = await scene();
    assert.ok(!output.includes(solution.join(' ')));
    await press('Watch it in Learn');
    await sees(/this is solution 1/, '.sentence');
    assert.match(await page.evaluate('location.hash'), /mode=learn.*step=\d+/);
    await press('Check my program');
    await sees(/4 valid, 6 missing/);
  });

  test('on a phone: a total, another size, source code, and an invalid board', async () => {
    const { page, press, sees, scene, find, assertInSight } = await open('#n=5&open=review', {
      width: 375,
      height: 667,
    });
    await assertInSight('nq-review textarea');
    await dropFile(page, '2113 for N = 8');
    await press('Check it for N = 8');
    await sees(/The total is 92 solutions, not 2,113.*rising diagonals.*falling diagonals/);
    await dropFile(page, 'def solve(n):\n    return []');
    await sees(/paste what it prints/, '.error');
    await assertInSight('.error');
    await dropFile(page, '0 4 7 5 2 6 1 3\n2 4 6 0 3 1 7 0');
    await sees(/on line 2\. The queens in row 3, column 0 and row 7, column 0 share a column/);
    assert.deepEqual((await scene()).lines[0], { from: [3, 0], to: [7, 0], tone: 'danger' });
    await press('Show the line');
    const selected = (area) => area.value.slice(area.selectionStart, area.selectionEnd);
    assert.equal(await (await find('textarea')).evaluate(selected), '2 4 6 0 3 1 7 0');
  });

  test('an embedded exercise tells its page', async () => {
    const { page, find, sees, press } = await host(
      '<n-queens n="4" open="review" hide="header" blocked="r1c2"></n-queens>',
    );
    await page.evaluate(() => addEventListener('nq-result', ({ detail }) => Object.assign(globalThis, { detail })));
    await press('It prints nothing');
    await sees(/No boards/);
    await (await find('textarea')).type('3 1 4 2');
    await sees(/Correct: 1 solution/);
    const review = { valid: 1, repeated: 0, invalid: 0, missing: 0, mistakes: [], correct: true };
    assert.deepEqual(await page.evaluate('detail'), { mode: 'review', n: 4, review });
  });

  test('the import panel sums up several boards, reaches the bad one, and hands them on', async () => {
    const { page, press, sees, assertInSight } = await open('#n=6', { width: 375, height: 667 });
    await sees(/4 solutions/, '.count');
    await dropFile(page, lines(solutionsOf({ n: 8 }).with(40, [2, 4, 6, 0, 3, 1, 7, 0])));
    await sees(/^91 valid, 1 not a solution/, '.summary');
    await assertInSight('.summary');
    await press('Show the bad one');
    await sees(/Board 41: Not a solution/, '.preview');
    await press('Check my program');
    await sees(/91 valid, 1 invalid, 1 missing/);
  });

  test('the import panel asks about a lone 0, names a picture, and forgets old errors', async () => {
    const { page, press, sees, text, assertInSight } = await open('#n=6', { width: 375, height: 667 });
    await sees(/4 solutions/, '.count');
    await page.evaluate(() => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File(['\x89PNG'], 'board.png', { type: 'image/png' }));
      document.querySelector('n-queens').dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    });
    await sees(/board.png is a picture/, '.error');
    await assertInSight('.error');
    await dropFile(page, '[2, 4, 6, 0, 3, 1, 7, 0]');
    await press('From 0');
    await sees(/Not a solution/, '.preview');
    await eventually(async () => assert.equal(await text('.error'), ''));
  });
});
