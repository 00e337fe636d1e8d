import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inChromium } from './harness.mjs';

inChromium('the comparison', ({ open, name }) => {
  test('is computed, marks the least of each column, and states the trade', async () => {
    const { sees, text, assertAccessible } = await open('#n=8&mode=learn&hide=all,board&open=compare');
    await sees(/Arc consistency \(AC-3\) places 768 at [\d,.]+ checks each\. Bitmask places 2,056 at 1\.0/, '.trade');
    assert.match(await text('[data-method="diagonals"] td'), /^15,720\n2,056\n[\d.]+\n[\d,]+\n92$/);
    assert.match(await text('[data-method="diagonals"] th'), /at most three reads/);
    assert.match(await text('[data-method="arc-consistency"] mark'), /\b768$/);
    assert.equal(await text('[data-method="bitmask"] mark'), '1.0\n1,965');
    // It has the lowest figures, but it only finds one solution.
    assert.equal(await text('[data-method="min-conflicts"] mark'), '');
    await sees(/Bitmask, N = 8: 1,965/, '.growth');
    if (name === 'chromium') await assertAccessible();
  });

  test('fits a phone, where a run that was cut off has no figures and can go on', async () => {
    const { page, press, sees, text, find } = await open('#n=10&mode=learn', { width: 375, height: 667 });
    await press('Compare the methods');
    await find('tbody mark');
    assert.match(await text('[data-method="permutations"] td'), /^Unfinished after [\d,]+ steps\. Keep running$/);
    await sees(/Arc consistency \(AC-3\), N = 5/, '.growth');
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
