// Playing, keys, bounds and seeking.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { trace } from '../../dist/n-queens.mjs';
import { load } from '../load.mjs';
import { eventually, inChromium } from './harness.mjs';
import { lessonOpener } from './lesson-helpers.mjs';

const { methods, Pace } = await load('engine/lessons/methods.ts', 'element/learn/pace.ts');

test("by the pace's own clock, every method rests on a backtrack and a solution of N = 8 within half a minute", async () => {
  for (const method of methods) {
    const pace = new Pace();
    const rests = [];
    let [seconds, due] = [0, 1];
    for await (const { event } of trace(8, { method })) {
      for (; due < 1; seconds += 1 / 60) due += pace.stepsIn(1 / 60);
      due--;
      const wasMoving = pace.stepsIn(1e-9) > 0;
      pace.notice(event);
      if (wasMoving && pace.stepsIn(1e-9) === 0) rests.push(event);
      if (event === 'solution') break;
    }
    const backtrack = { permutations: ['swap-back'], 'min-conflicts': [] }[method] ?? ['remove'];
    assert.deepEqual(rests, [...backtrack, 'solution'], method);
    assert.ok(seconds < 30, `${method} takes ${seconds} s`);
  }
});

inChromium("Learn's player", ({ open }) => {
  const learn = lessonOpener(open);

  test("a reader's Play speeds up and stops by a solution, while a link's keeps four steps a second", async () => {
    const { page, press, more, find, passes, set, reaches, settings } = await learn('n=8&autoplay');
    const speed = async () => (await find('.jumps select')).evaluate((list) => list.selectedOptions[0].text);
    await passes(0);
    await more();
    assert.equal(await speed(), '4/s');
    await press('Pause');
    await set({ step: 1088 });
    await reaches(1088);
    await press('Play');
    await eventually(async () => assert.ok(await page.evaluate(() => globalThis.events.includes('solution'))));
    assert.equal(await speed(), 'Auto');
    assert.equal((await settings()).speed, undefined);
  });

  test('pausing or stepping drops autoplay, so the link stays on its step', async () => {
    const { page, press, passes, step, set, settings, assertStill } = await learn('n=12&autoplay');
    await passes(1);
    await press('Pause');
    await eventually(async () => assert.match(page.url(), new RegExp(`step=${await step()}&language=\\w+$`)));
    await set({ autoplay: true });
    await passes(await step());
    await press('Step back');
    await assertStill();
    assert.equal((await settings()).autoplay, undefined);
  });

  test('Space and the letters work wherever the arrows do, also after choosing a method', async () => {
    const { page, more, find, reaches, says, sees, settings } = await learn('n=4');
    const chooser = await find('[aria-label="Method"]');
    const places = [
      () => page.evaluate(() => document.activeElement.blur()),
      () => more('Back to the start'),
      async () => {
        await chooser.focus();
        await chooser.select('diagonals');
      },
    ];
    for (const goThere of places) {
      for (const [key, check] of [
        ['ArrowRight', () => reaches(1)],
        ['s', () => says(/solution 1/)],
        [' ', () => sees(/^Pause$/, '.transport .primary')],
      ]) {
        await page.$eval('n-queens', (element) => element.seek(0));
        await reaches(0);
        await goThere();
        await says(/The task/);
        await page.keyboard.press(key);
        await check();
      }
    }
    assert.equal((await settings()).method, 'diagonals');
  });

  test("Next queen skips AC-3's opening steps", async () => {
    const { page, more, reaches, says } = await learn('n=8&method=arc-consistency');
    await reaches(0);
    await more('Next queen');
    await reaches(58);
    await page.keyboard.press('q');
    await says(/Place a queen on row 2/);
  });

  test('Skip subtree with no queen down skips one branch', async () => {
    const { more, says, reaches } = await learn('n=4');
    await reaches(0);
    await more('Skip subtree');
    await says(/take back the queen on row 1, column 1/);
    await more('Skip subtree');
    await says(/take back the queen on row 1, column 2/);
  });

  test('until ends a lesson, and Replay returns to where it was opened', async () => {
    const { page, press, more, reaches, sees, enter, set } = await learn('n=8&step=10&until=20&speed=max&open=options');
    await sees(/of 20\b/, '.position');
    await more('Next solution');
    await reaches(20);
    await page.evaluate(() => globalThis.steps.splice(0));
    await press('Replay');
    await reaches(20);
    assert.equal(await page.evaluate(() => globalThis.steps[0]), 10);
    await set({ until: 15 });
    await reaches(15);
    await sees(/Step 20 is past the end: this lesson is set to end at step 15\./, '.error');
    await enter('End at step', '12');
    await reaches(12);
  });

  test('a range reports its end, holds the controls inside it, and stays in the link', async () => {
    const { page, press, more, reaches, settings, find } = await learn('n=8&step=20&until=30&speed=max');
    await reaches(20);
    await press('Play');
    await reaches(30);
    const result = await page.evaluate(() => globalThis.result);
    assert.deepEqual(result, { mode: 'learn', n: 8, method: 'backtracking', solutions: 0, steps: 30 });
    await eventually(async () => assert.equal((await settings()).step, '30'));
    assert.equal((await settings()).from, '20');
    await page.reload();
    await reaches(30);
    await more('Back to the start');
    await reaches(20);
    for (const key of ['ArrowLeft', 'Home', 'ArrowLeft', 'ArrowRight']) await page.keyboard.press(key);
    await reaches(21);
    assert.equal(await (await find('[type="range"]')).evaluate(({ min, max }) => `${min} ${max}`), '20 30');
  });

  test('a lesson opens at from, and Replay follows a new one', async () => {
    const { page, press, reaches, enter, settings } = await learn('n=8&from=20&until=30&speed=max&open=options');
    await reaches(20);
    await eventually(async () => assert.equal((await settings()).step, '20'));
    await enter('Start at step', '25');
    await reaches(25);
    await press('Play');
    await reaches(30);
    await page.evaluate(() => globalThis.steps.splice(0));
    await press('Replay');
    await reaches(30);
    assert.equal(await page.evaluate(() => globalThis.steps[0]), 25);
  });

  /** Gives those of the keys that the lesson leaves to the page around it. */
  async function keysLeft(page, keys) {
    await page.evaluate(() => {
      globalThis.left = [];
      document.onkeydown = (event) => void (event.defaultPrevented || globalThis.left.push(event.key));
    });
    for (const key of keys) await page.keyboard.press(key);
    return page.evaluate(() => globalThis.left);
  }

  test('after a click on a figure with no controls, the keys that scroll belong to the article', async () => {
    const { page, reaches, squareAt } = await learn('n=4&step=5&hide=all', { file: 'embed.html' });
    await reaches(5);
    await page.mouse.click(...(await squareAt(1, 1)));
    const scrolling = [' ', 'End', 'Home', 'PageDown', 'PageUp'];
    assert.deepEqual(await keysLeft(page, [...scrolling, 'ArrowRight']), scrolling);
    await reaches(6);
  });

  test("a clicker's keys step, and at either end go on to the slides", async () => {
    const { page, reaches, squareAt } = await learn('n=4&step=5&until=6', { file: 'embed.html' });
    await reaches(5);
    await page.mouse.click(...(await squareAt(1, 1)));
    assert.deepEqual(await keysLeft(page, ['PageUp', 'PageDown']), ['PageUp']);
    await reaches(6);
    assert.deepEqual(await keysLeft(page, ['PageDown', 'PageUp']), ['PageDown']);
    await reaches(5);
  });

  test('seek() takes text, and a step that is set after it wins', async () => {
    const { page, reaches, assertStill, step, sees } = await learn('n=8&step=5');
    await reaches(5);
    await page.$eval('n-queens', (element) => element.seek('12'));
    await reaches(12);
    await page.$eval('n-queens', (element) => {
      element.seek(20);
      element.step = 12;
    });
    await assertStill();
    assert.equal(await step(), 12);
    await page.$eval('n-queens', (element) => element.seek('abc'));
    await sees(/step must be a whole number .*“abc”/, '.error');
  });

  test('seek() asks the worker once, and has its step read out', async () => {
    const { page, reaches, sees } = await learn('n=4');
    await sees(/of 95\b/, '.position');
    await page.$eval('n-queens', (element) => {
      const { postMessage } = Worker.prototype;
      globalThis.requests = 0;
      Worker.prototype.postMessage = function (message) {
        globalThis.requests++;
        postMessage.call(this, message);
      };
      element.seek(12);
    });
    await reaches(12);
    await sees(/^Step 12\. /, '.frame > [role="status"]');
    assert.equal(await page.evaluate(() => globalThis.requests), 1);
  });

  test('a bad step is refused beside its field, until the next good one', async () => {
    const { enter, sees, assertInSight, reaches, text } = await learn('n=4', { width: 375, height: 667 });
    await reaches(0);
    await enter('Step', 'abc');
    await sees(/“abc”/, '.timeline .error');
    await assertInSight('.error');
    await enter('Step', '500');
    await sees(/finishes at step 95/, '.timeline .error');
    await assertInSight('.error');
    await enter('Step', '7');
    await reaches(7);
    assert.equal(await text('.error'), '');
  });

  test('waiting for a worker does not use up the time that a link may take', async () => {
    const delayWorkers = () => {
      const { postMessage } = Worker.prototype;
      const ready = new Promise((resolve) => setTimeout(resolve, 4000));
      Worker.prototype.postMessage = function (message) {
        void ready.then(() => postMessage.call(this, message));
      };
    };
    const { says } = await learn('n=4&step=95', { file: 'embed.html', prepare: delayWorkers });
    await says(/this board has 2 solutions/);
  });

  test('the options number the squares', async () => {
    const { find, scene, settings } = await learn('n=4&open=options');
    await (await find('[part="options"] select')).select('sum');
    await eventually(async () => assert.equal((await scene()).numbering, 'sum'));
    assert.equal((await settings()).labels, 'sum');
  });
});
