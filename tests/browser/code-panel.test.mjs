import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { dist, eventually, inChromium } from './harness.mjs';

const running = '.listing [aria-current="step"]';

function catchCopiesAndFiles() {
  navigator.clipboard.writeText = async (text) => {
    globalThis.copied = text;
  };
  HTMLAnchorElement.prototype.click = async function () {
    globalThis.saved = [this.download, await (await fetch(this.href)).text()];
  };
}

inChromium('the code panel', ({ open, name }) => {
  test('lights the very line in each language, and keeps the board', async () => {
    const { page, find, sees, scene, assertAccessible } = await open('#n=5&mode=learn&step=4');
    await sees(/^if apart = row − above then return false$/, running);
    await sees(/Counts from 1/, 'nq-code');
    const { solution } = await scene();
    const lines = {
      cpp: /^if \(apart == row - above\) return false;$/,
      python: /^if apart == row - above:$/,
      java: /^if \(apart == row - above\) return false;$/,
      javascript: /^if \(apart === row - above\) return false;$/,
    };
    for (const [language, line] of Object.entries(lines)) {
      await (await find('[aria-label="Language"]')).select(language);
      await eventually(() => assert.ok(page.url().includes(`language=${language}&`)));
      await sees(line, running);
      await sees(/Counts from 0/, 'nq-code');
      await sees(/Row 1, column 1 is attacked by the queen in row 0/, '.sentence');
      assert.deepEqual((await scene()).solution, solution);
    }
    if (name === 'chromium') await assertAccessible();
  });

  test('scrolls to the running line by itself, and leaves the page still', async () => {
    const { page, find, sees } = await open('#n=4&mode=learn&method=mirror&language=java&blocked=r1c1,r1c4');
    for (const [step, line] of [
      [1, /solve\(0, 0, half - 1\)/],
      [2, /!isOpen/],
      [4, /queen\[row] = column;\nsetFlags\(row, column, true\)/],
    ]) {
      await page.$eval('n-queens', (element, step) => element.setAttribute('step', step), step);
      await sees(line, running);
      await eventually(async () => assert.ok(await (await find(running)).isIntersectingViewport({ threshold: 0.9 })));
    }
    assert.equal(await page.evaluate('scrollY'), 0);
  });

  test('copies and downloads a whole program, with the board in it', async () => {
    const address = '#n=8&mode=learn&method=bitmask&language=python';
    const { page, press, sees } = await open(address, { prepare: catchCopiesAndFiles });
    await press('Download bitmask.py');
    const shipped = readFileSync(`${dist}code/bitmask.py`, 'utf8');
    await eventually(async () => assert.deepEqual(await page.evaluate('globalThis.saved'), ['bitmask.py', shipped]));
    await page.$eval('n-queens', (element) => {
      element.setAttribute('n', '6');
      element.setAttribute('queens', 'r4c1');
    });
    await sees(/fixed = \[\(3, 0\)]/, '.listing');
    await press('Copy');
    await eventually(async () =>
      assert.match(await page.evaluate('globalThis.copied'), /else 6\n.*fixed = \[\(3, 0\)]\nblocked = \[]/s),
    );
  });
});
