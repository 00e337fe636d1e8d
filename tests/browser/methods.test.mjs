import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertThemed, diagramColours, flagsAreSet } from './diagram-colours.mjs';
import { eventually, inChromium } from './harness.mjs';
import { lessonOpener } from './lesson-helpers.mjs';

// For N = 4: a step, what it says, the line that it lights, and what its diagram reads.
const samples = {
  'forward-checking': [5, /^Row 3 has no option left/, /is empty/, /row 4●––01/],
  mrv: [4, /^Choose row 2: 3 rows tie for the smallest domain, with 2 options each/, /smallest domain/, /row 4●–222/],
  'arc-consistency': [
    17,
    /^Arc 2→3: strike column 3 from row 2, as it attacks every option of row 3/,
    /remove c from/,
    /◂2→32→43→2/,
  ],
};

inChromium('The methods', ({ open, name }) => {
  const learn = lessonOpener(open);

  for (const [method, [step, sentence, line, diagram]] of Object.entries(samples)) {
    test(`${method} shows the same step from a link, and after going on and back`, async () => {
      const { press, reaches, says, sees, text, scene, assertAccessible } = await learn(
        `n=4&method=${method}&step=${step}`,
      );
      const everything = async () => [await scene(), await text('.sentence, .structure, .variables')];
      await says(sentence);
      await sees(line, '.listing [aria-current="step"]');
      await sees(diagram, '.structure');
      const linked = await everything();
      await press('Step forward');
      await reaches(step + 1);
      await press('Step back');
      await says(sentence);
      assert.deepEqual(await everything(), linked);
      if (name === 'chromium') await assertAccessible();
    });
  }

  test('a diagram is painted in the colours of each theme', async () => {
    for (const theme of ['light', 'dark']) {
      const { find, says } = await learn(`${flagsAreSet}&theme=${theme}`);
      await says(/set her three flags/);
      const frame = await find('.frame');
      await eventually(async () => assertThemed(await frame.evaluate(diagramColours)));
    }
  });

  test('the attack counters can be copied', async () => {
    const { page, press, says } = await learn('n=4&method=attack-matrix&step=2');
    await says(/^Place/);
    await page.evaluate(() => {
      navigator.clipboard.writeText = async (text) => {
        globalThis.copied = text;
      };
    });
    await press('Copy the counters');
    await eventually(async () =>
      assert.equal(await page.evaluate(() => globalThis.copied), '0 0 0 0\n1 1 0 0\n1 0 1 0\n1 0 0 1\n'),
    );
  });
});
