// What of a lesson is on the screen, and whether it holds still.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from '../load.mjs';
import { eventually, inChromium } from './harness.mjs';
import { lessonOpener } from './lesson-helpers.mjs';

const { methods } = await load('engine/lessons/methods.ts');

const phone = { width: 375, height: 667 };
const laptop = { width: 1280, height: 720 };
// Between them they have every kind of control and panel.
const accessSamples = ['attack-matrix', 'diagonals', 'min-conflicts'];
const essentials = ['nq-board', '.sentence', '.transport'];
const runningLine = '.listing [aria-current="step"]';

/** Runs in the page. Gives the selectors whose first match is cut off by the window, or covered. */
function outOfSight(element, selectors) {
  const root = element.shadowRoot;
  return selectors.filter((selector) => {
    const part = root.querySelector(selector);
    if (!part) return true;
    const { top, bottom, left, right } = part.getBoundingClientRect();
    const shows = (y) => part.contains(root.elementFromPoint((left + right) / 2, y));
    return top < -1 || bottom > innerHeight + 1 || right > innerWidth || !shows(top + 4) || !shows(bottom - 4);
  });
}

/** Runs in the page. Gives what moved or overflowed at any of the steps. */
async function unsteady(element, steps) {
  const root = element.shadowRoot;
  const faults = new Set();
  const places = new Map();
  for (const step of steps) {
    const stepped = new Promise((resolve) => element.addEventListener('nq-step', resolve, { once: true }));
    element.seek(step);
    await stepped;
    await root.querySelector('nq-learn').updateComplete;
    for (const control of root.querySelectorAll('.lesson :is(button, select, input):not(.small-board)')) {
      const { x, y, width } = control.getBoundingClientRect();
      const place = [x, y + scrollY, width].map(Math.round).join();
      // On a phone, the tabs and the timeline make way for the idea at step 0.
      if (!width || (step === 0 && innerWidth < 640 && !control.closest('.transport, .method'))) continue;
      if (place !== (places.get(control) ?? place)) faults.add(`${control.ariaLabel ?? control.textContent} moves`);
      places.set(control, place);
    }
    const sentence = root.querySelector('.sentence');
    if (sentence.scrollHeight > sentence.clientHeight) faults.add(`No room for “${sentence.textContent}”`);
  }
  return [...faults];
}

inChromium('Learn on one screen', ({ open, name }) => {
  const learn = lessonOpener(open);
  const assertSeen = ({ page }, selectors, where) =>
    eventually(async () => assert.deepEqual(await page.$eval('n-queens', outOfSight, selectors), [], where), 20);

  /** One page serves all the methods, as opening one takes longer than checking it. */
  async function forEachMethod(view, check) {
    for (const [index, method] of methods.entries()) {
      const step = 11 + (index % 2);
      await view.page.evaluate(() => scrollTo(0, 0));
      await view.set({ method, step });
      await view.reaches(step);
      await check(method, (await view.page.$('n-queens >>> .structure')) ? ['.structure'] : []);
    }
  }

  for (const file of ['index.html', 'embed.html']) {
    const checksAccess = name === 'chromium' && file === 'index.html';

    test(`${file} shows every method whole on a laptop`, async () => {
      const view = await learn('n=8', { file, ...laptop });
      await forEachMethod(view, async (method, diagram) => {
        await assertSeen(view, [...essentials, ...diagram, runningLine, '[aria-label="Step"]'], method);
        if (checksAccess && accessSamples.includes(method)) await view.assertAccessible();
      });
    });

    test(`${file} shows every method's board, sentence and buttons on a phone, and a panel at one tap`, async () => {
      const view = await learn('n=8', { file, ...phone, hasTouch: true });
      await forEachMethod(view, async (method, diagram) => {
        await assertSeen(view, [...essentials, '.method', '.to-review', '.tabs'], method);
        // A frame has more room than the page, so one method stands for all.
        if (file === 'embed.html' && method !== 'mirror') return;
        const panels = [...diagram, '.panel.tree :is(canvas, svg)', runningLine, '.locals'];
        const tabs = await view.page.$$('n-queens >>> .tabs button');
        assert.equal(tabs.length, panels.length);
        for (const [index, panel] of panels.entries()) {
          await tabs[index].tap();
          await assertSeen(view, [...essentials, panel], method);
          if (checksAccess && method === 'diagonals') await view.assertAccessible();
        }
        await tabs.at(-1).tap();
      });
    });
  }

  test('a lesson opens on its idea, with few buttons, and the tree takes that room at the first step', async () => {
    const view = await learn('n=8', laptop);
    for (const method of methods) {
      await view.set({ method });
      await assertSeen(view, [...essentials, '.method', '.idea', '.code'], method);
    }
    assert.equal(await view.text('.panel.tree, .jumps, .small-board'), '');
    await view.assertAccessible();
    await view.press('Step forward');
    await assertSeen(view, ['.panel.tree']);
    assert.equal(await view.text('.idea'), '');
    assert.match(await view.text('.about'), /Forward checking compares/);

    const small = await learn('n=8', phone);
    await small.reaches(0);
    await assertSeen(small, [...essentials, '.method', '.to-review']);
    const { y, height } = await (await small.find('.idea p')).boundingBox();
    assert.ok(y + 0.9 * height < phone.height, `The idea is at ${y}`);
    await small.assertAccessible();
  });

  test('a large board offers a small one, even where it is too large for a lesson', async () => {
    for (const n of [9, 40]) {
      const view = await learn(`n=${n}&method=mrv`, phone);
      await assertSeen(view, ['.small-board']);
      await view.press('Try a small board');
      await view.says(/place 6 queens/);
      assert.equal((await view.settings()).method, 'mrv');
    }
  });

  test('full screen shows the whole lesson in larger type, and the clicker steps', async () => {
    const view = await learn('n=8&method=diagonals&step=12', { width: 1920, height: 1080 });
    const type = async () =>
      (await view.find('.sentence')).evaluate((box) => Number.parseFloat(getComputedStyle(box).fontSize));
    await view.reaches(12);
    const before = await type();
    await view.press('Full screen');
    await eventually(async () => assert.ok((await type()) > before));
    await view.page.keyboard.press('PageDown');
    await view.reaches(13);
    await assertSeen(view, [...essentials, '.structure', '.panel.tree', '.panel.code']);
    await view.press('Full screen');
    await eventually(async () => assert.equal(await view.page.evaluate(() => document.fullscreenElement), null));
  });

  test('without sight: the panels have headings, Play comes early, and the squares can be read', async () => {
    const { page, find, text, sees, reaches } = await learn('n=4&method=attack-matrix&step=3');
    await reaches(3);
    assert.deepEqual((await text('nq-learn h2')).split('\n'), [
      'Board',
      'Attack matrix, step by step',
      'Search tree',
      'Code',
      'Variables and calls',
      'The idea',
    ]);
    await (await find('.header > :last-child > :last-child')).focus();
    for (const key of ['Tab', 'ArrowDown']) await page.keyboard.press(key);
    await sees(/^row 2, column 1: .*rejected.*attacked from row 1/, 'nq-board [role="status"]');
    assert.match(await text('nq-board [role="status"]'), /counter 1/);
    const board = await (await find('nq-board canvas')).evaluate(({ ariaLabel }) => ariaLabel);
    assert.match(board, /with 1 queen: row 1, column 1\./);
    await page.keyboard.press('PageDown');
    await reaches(4);
    for (const key of ['Tab', 'Tab', 'Tab', 'Tab']) await page.keyboard.press(key);
    assert.equal(await text(':focus'), 'Play');
  });

  async function assertSteady({ page }, method) {
    const steps = [0, 1, 2, 3, 4, 10, 29, 30, method === 'min-conflicts' ? 40 : 1000];
    assert.deepEqual(await page.$eval('n-queens', unsteady, steps), [], method);
  }

  for (const [where, size] of Object.entries({ laptop, phone })) {
    test(`no control moves between steps on a ${where}`, async () => {
      const view = await learn('n=8', size);
      await forEachMethod(view, (method) => assertSteady(view, method));
    });
  }

  test('on a phone, a tab that a link opens leaves the buttons in sight, and still', async () => {
    const view = await learn('n=8', phone);
    await forEachMethod(view, async (method, diagram) => {
      await view.set({ open: diagram.length > 0 ? 'structure' : 'tree' });
      await view.find('.tabs [aria-pressed="true"]');
      await assertSeen(view, [...essentials, ...diagram], method);
      await assertSteady(view, method);
    });
  });

  test('the board and the type grow for a projector', async () => {
    for (const file of ['index.html', 'embed.html']) {
      const view = await learn('n=8&method=diagonals&step=12', { file, ...laptop });
      const measure = async () => [
        (await (await view.find('nq-learn nq-board')).boundingBox()).width,
        await (await view.find('.sentence')).evaluate((box) => Number.parseFloat(getComputedStyle(box).fontSize)),
      ];
      const [board, type] = await measure();
      await view.page.setViewport({ width: 1920, height: 1080 });
      await eventually(async () => {
        const [largeBoard, largeType] = await measure();
        assert.ok(largeBoard > 1.3 * board && largeType > 1.3 * type, `${file}: ${largeBoard}, ${largeType}`);
      }, 20);
      await assertSeen(view, [...essentials, '.structure', runningLine], file);
    }
  });

  test('the tree and the comparison can stand alone, and open chooses a tab', async () => {
    const view = await learn('n=4&step=95&hide=all,board&open=tree', { file: 'embed.html', ...phone });
    await assertSeen(view, ['.panel.tree canvas']);
    assert.equal(await view.page.$('n-queens >>> .scene > *'), null);
    await view.set({ open: 'compare' });
    await view.sees(/Backtracking/, 'tbody');
    assert.equal(await view.text('.panel, .sentence'), '');
    await view.set({ hide: 'header', open: 'code', step: 2 });
    await assertSeen(view, ['nq-board', runningLine]);
  });

  test("an embed's reader is not offered what its author hid", async () => {
    const view = await learn('n=4&step=3&hide=code,method&open=options', { file: 'embed.html' });
    await view.sees(/Variables/, '.switches');
    assert.doesNotMatch(await view.text('.switches'), /Code/);
    assert.equal(await view.text('.method'), '');
    await (await view.find('[name="tree"]')).press(' ');
    await eventually(async () => assert.equal(await view.text('.panel.tree'), ''));
    await (await view.find('[name="tree"]')).press(' ');
    await view.find('.panel.tree');
    await view.set({ hide: 'options' });
    await eventually(async () => assert.equal(await view.text('[part="options"]'), ''));
  });
});
