import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { eventually, inChromium } from './harness.mjs';
import { lessonOpener } from './lesson-helpers.mjs';

// For N = 5: a step, what it says, and something that only this method draws.
const samples = {
  backtracking: [4, /Row 2, column 2 is attacked by the queen in row 1 along a diagonal\./],
  permutations: [7, /Swap rows 4 and 5: multiply from the left/, /swap 4 and 5/],
  'attack-matrix': [3, /Row 2, column 1 holds 1: it is attacked by 1 queen\./],
  diagonals: [4, /falling\[5\] is set/, /rising\[column \+ row\]/],
  mirror: [1, /left half of row 1/, /for free/],
  bitmask: [4, /leave 3 free bits in row 2/, /↓10000↘01000↙00000✓00111/],
  'min-conflicts': [6, /Pick an attacked queen/],
  'forward-checking': [2, /Strike the 8 options/, /Options left/],
  mrv: [1, /Choose row 1/, /Options left/],
  'arc-consistency': [2, /Arc 1→2/, /queue of arcs/],
};

inChromium('Learn', ({ open, name }) => {
  const learn = lessonOpener(open);

  test('every method steps by mouse and by keyboard', async () => {
    const { page, press, reaches, says, text, scene, set } = await learn('n=5');
    const everything = async () => [await scene(), await text('.sentence, .structure, .panel')];
    for (const [method, [step, sentence, structure]] of Object.entries(samples)) {
      await set({ method, step: step - 1 });
      await reaches(step - 1);
      await press('Step forward');
      await says(sentence);
      if (structure) assert.match(await text('.structure'), structure);
      await eventually(() => assert.match(page.url(), new RegExp(`step=${step}\\b`)));
      const forwards = await everything();

      await page.keyboard.press('ArrowRight');
      await page.keyboard.press('ArrowRight');
      await reaches(step + 2);
      await page.keyboard.press('ArrowLeft');
      await press('Step back');
      await reaches(step);
      assert.deepEqual(await everything(), forwards, method);

      await page.keyboard.press('s');
      await says(/solution/);
      await page.keyboard.press('End');
      await says(method === 'min-conflicts' ? /stops at one solution/ : /has 10 solutions/);
      const result = await page.evaluate(() => globalThis.result);
      assert.deepEqual([result.method, result.solutions], [method, method === 'min-conflicts' ? 1 : 10]);
    }
  });

  test('the jumps, the scrubber and the step field all move the lesson', async () => {
    const { page, more, reaches, says, sees, find, enter, scene } = await learn('n=4');
    await sees(/of 95\b/);
    await more('Next backtrack');
    await says(/Row 3 has nothing left to try: take back the queen on row 2, column 3/);
    await more('Skip subtree');
    await says(/take back the queen on row 1, column 1/);
    await more('Next solution');
    await says(/solution 1/);
    assert.deepEqual((await scene()).solution, [1, 3, 0, 2]);
    assert.equal(await (await find('.scrubber path')).evaluate((path) => path.getAttribute('d').match(/M/g).length), 2);
    await (await find('[type="range"]')).focus();
    await page.keyboard.press('End');
    await reaches(95);
    await enter('Step', '17');
    await reaches(17);
  });

  test('it plays quietly, and only while it is visible', async () => {
    const { page, press, passes, text, sees, assertStill, step } = await learn('n=12&speed=100&autoplay');
    await passes(10);
    assert.equal(await text('.frame > [role="status"]'), '');
    await page.$eval('n-queens', (element) => element.toggleAttribute('hidden'));
    await eventually(assertStill);
    await page.$eval('n-queens', (element) => element.toggleAttribute('hidden'));
    await passes(await step());
    await press('Pause');
    await assertStill();
    await sees(new RegExp(`^Step ${(await step()).toLocaleString('en-US')}\\. `), '.frame > [role="status"]');
  });

  test('a step can be typed while it plays', async () => {
    const { page, find, passes, reaches } = await learn('n=12&speed=100&autoplay');
    await passes(10);
    await (await find('[aria-label="Step"]')).focus();
    await page.keyboard.type('50000\n', { delay: 50 });
    await reaches(50_000);
  });

  test('pause() leaves the step on show in the settings at once, for Share to read', async () => {
    const { page, passes } = await learn('n=12&speed=1000&autoplay');
    await passes(10);
    const [linked, shown] = await page.$eval('n-queens', (element) => {
      element.pause();
      return [element.settings.step, `${globalThis.steps.at(-1)}`];
    });
    assert.equal(linked, shown);
  });

  test('a fast autoplay stops by itself, unless a person chose the speed', async () => {
    const { page, find, more, passes, sees, step, set } = await learn('n=20&speed=max&autoplay');
    await passes(10);
    await sees(/^Play$/, '.transport .primary');
    await set({ n: 21, step: 0, speed: 10 });
    await sees(/^Pause$/, '.transport .primary');
    await more();
    await (await find('.jumps select')).select('1000000');
    await setTimeout(3500);
    assert.match(page.url(), /speed=1000000/);
    await passes(await step());
  });

  // Puppeteer cannot set media features in Firefox.
  test('autoplay waits for those who ask for reduced motion', { skip: name !== 'chromium' }, async () => {
    const { page, reaches, set, assertStill, press, passes } = await learn('n=8&speed=100');
    await reaches(0);
    await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
    await set({ autoplay: true });
    await assertStill();
    await press('Play');
    await passes(0);
  });

  test('on the page, the arrows step without the focus, but not behind the Share dialog', async () => {
    const { page, reaches } = await learn('n=4');
    await reaches(0);
    await page.keyboard.press('ArrowRight');
    await reaches(1);
    await page.click('#open-share');
    await page.keyboard.press('ArrowRight');
    await page.keyboard.press('Escape');
    await page.keyboard.press('ArrowRight');
    await reaches(2);
  });

  test('bitmask says when a row has closed squares', async () => {
    const { says } = await learn('n=5&method=bitmask&queens=r3c2&step=1');
    await says(/leave 3 free bits in row 1, which has 3 open squares\./);
  });

  test("the element's methods and attributes drive a bare board", async () => {
    const { page, reaches, set, text } = await learn('n=6&hide=all&speed=max');
    await reaches(0);
    assert.equal(await text('button, .sentence, .panel'), '');
    await page.$eval('n-queens', (element) => element.seek(40));
    await reaches(40);
    await set({ step: 7 });
    await reaches(7);
    await page.$eval('n-queens', (element) => element.play());
    await reaches(1203);
  });

  test('a far link waits for a click, and its seek can be stopped', async () => {
    const { press, sees, reaches } = await learn('n=32&method=permutations&step=1000000000');
    await press('Go on');
    await sees(/Reaching step 1,000,000,000….*At step [1-9]/);
    await press('Stop');
    await press('Step forward');
    await reaches(1);
  });

  test('what cannot be shown gets a message', async () => {
    const { sees, set, reaches } = await learn('n=4&step=500');
    await sees(/Step 500 is past the end: this search finishes at step 95\./, '.error');
    await set({ n: 33, step: 0 });
    await sees(/N ≤ 32, not 33/, '.error');
    await set({ n: 5, step: 3 });
    await reaches(3);
    await set({ method: 'magic' });
    await sees(/method must be one of .*“magic”/, '.error');
  });

  test('mirror says when a board is not symmetric, and fits a narrow phone', async () => {
    const { says, page } = await learn('n=16&method=mirror&blocked=r1c1', { width: 320 });
    await says(/not symmetric/);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  });

  test('a panel can be hidden', async () => {
    const { page, press, find, text, reaches } = await learn('n=4&method=attack-matrix&step=2');
    await reaches(2);
    await press('Options');
    await (await find('.switches [name="code"]')).press(' ');
    await eventually(() => assert.match(page.url(), /hide=code/));
    assert.equal(await text('.listing'), '');
  });
});
