import assert from 'node:assert/strict';
import { test } from 'node:test';
import { trace } from '../../dist/n-queens.mjs';
import { eventually, inChromium } from './harness.mjs';

const descriptionIn = (page) => page.$eval('n-queens >>> nq-comparison nq-figure svg', ({ ariaLabel }) => ariaLabel);
const charts = (page, titles) =>
  eventually(async () =>
    assert.deepEqual((await descriptionIn(page)).match(/(?<=[:;] )[^:;]+(?= [\d,]+ at N)/g), titles),
  );

inChromium('the comparison', ({ open, name }) => {
  test('is computed, marks the least of each column, and states the trade', async () => {
    const { page, sees, text, assertAccessible } = await open('#n=8&mode=learn&hide=all,board&open=compare');
    await sees(/\(AC-3\) places fewer queens than Bitmask, 768 against 2,056, .* each, [\d.]+ against 1\.0/, '.trade');
    assert.match(await text('[data-method="diagonals"] td'), /^15,720\n2,056\n[\d.]+\n[\d,]+\n92$/);
    assert.match(await text('[data-method="diagonals"] th'), /at most three reads/);
    assert.match(await text('[data-method="arc-consistency"] mark'), /\b768$/);
    assert.equal(await text('[data-method="bitmask"] mark'), '1.0\n1,965');
    // It would have the lowest figures, but it only finds one solution.
    assert.match(await text('[data-method="min-conflicts"] td'), /^Compared under/);
    await charts(page, ['Backtracking', 'Bitmask', 'Fewest options (MRV)', 'Arc consistency (AC-3)']);
    if (name === 'chromium') await assertAccessible();
  });

  test('gives the cost to the first solution, with min-conflicts, and charts the methods that are ticked', async () => {
    const { page, press, sees, find } = await open('#n=8&mode=learn&hide=all,board&open=compare');
    await press('The first solution');
    // Backtracking tries 876 squares and places 113 queens on its way to the first solution.
    await sees(/^876\n113\n/, '[data-method="backtracking"] td');
    for await (const { event, checks } of trace(8, { method: 'min-conflicts' })) {
      if (event === 'solution')
        await sees(new RegExp(`\n${checks.toLocaleString('en-US')}\\b`), '[data-method="min-conflicts"] td');
    }
    await charts(page, ['Backtracking', 'Bitmask', 'Min-conflicts', 'Fewest options (MRV)']);
    for (const title of ['Bitmask', 'Mirror']) await (await find(`[aria-label="Chart ${title}"]`)).click();
    await charts(page, ['Backtracking', 'Min-conflicts', 'Fewest options (MRV)', 'Mirror']);
    let last;
    for await (last of trace(32, { method: 'min-conflicts' })) if (last.event === 'solution') break;
    const end = `Min-conflicts ${last.checks.toLocaleString('en-US')} at N = 32`;
    await eventually(async () => assert.ok((await descriptionIn(page)).includes(end)));
  });

  test('fits a phone, where a run that was cut off has no figures and can go on', async () => {
    const { page, press, sees, text, find } = await open('#n=10&mode=learn', { width: 375, height: 667 });
    await press('Compare the methods');
    await find('tbody mark');
    assert.match(await text('[data-method="permutations"] td'), /^Unfinished after [\d,]+ steps\. Keep running$/);
    await sees(/Arc consistency/, 'nq-comparison nq-figure');
    const overflows = await (await find('nq-comparison')).evaluate((comparison) =>
      [...comparison.querySelectorAll('th, td, button, text')]
        .filter((part) => part.getBoundingClientRect().right > innerWidth || part.getBoundingClientRect().left < 0)
        .map((part) => part.textContent),
    );
    assert.deepEqual(overflows, []);
    await press('Keep running Permutations');
    await sees(/\n724$/, '[data-method="permutations"] td');

    await page.$eval('n-queens', (element) => element.setAttribute('n', '20'));
    await press('Keep running Backtracking');
    await sees(/Now Backtracking, at step [1-9]/);
    await press('Stop');
    await sees(/takes a while/);
  });
});
