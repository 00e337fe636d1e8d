import assert from 'node:assert/strict';
import { it } from 'node:test';
import { eventually, inChromium } from './harness.mjs';

inChromium('the tutorial', (context) => {
  it('is linked from the page, checks its exercise, and drives each board from its text', async () => {
    const prepare = () => {
      globalThis.last = {};
      for (const type of ['nq-step', 'nq-result', 'nq-error']) {
        addEventListener(type, ({ target, detail }) => {
          const { event, row, by, count, message } = detail;
          globalThis.last[target.id] = message ?? by ?? (event ? `${event} ${row ?? ''}`.trim() : `${count}`);
        });
      }
    };
    const { page, squareAt, assertAccessible } = await context.open('index.html', { prepare });
    await Promise.all([page.waitForNavigation(), page.click('nav a')]);
    await page.addStyleTag({ content: 'html { scroll-behavior: auto }' });
    for (const [row, column] of [1, 3, 0, 2].entries()) await page.mouse.click(...(await squareAt(row, column)));
    await eventually(async () =>
      assert.match(await page.$eval('#verdict', (verdict) => verdict.textContent), /Solved/),
    );
    await page.$eval('#exercise', (exercise) => Object.assign(exercise, { theme: 'dark' }).updateComplete);
    assert.match(await page.$eval('#verdict', (verdict) => verdict.textContent), /Solved/);
    await page.mouse.click(...(await squareAt(0, 1)));
    await eventually(async () =>
      assert.match(await page.$eval('#verdict', (verdict) => verdict.textContent), /Not solved/),
    );

    const outcomes = [
      ['search', 'step=10', 'try 2'],
      ['search', 'step=11', 'remove 1'],
      ['search', 'step=25', 'remove 0'],
      ['search', 'step=39', 'solution'],
      ['notes', 'step=28', 'remove 4'],
      ['notes', 'step=20', 'place 4'],
      ['lines', 'step=11', 'try 2'],
      ['lines', 'step=12', 'place 2'],
      ['lines', 'step=27', 'remove 4'],
      ['bits', 'step=7', 'scan 2'],
      ['ahead', 'step=8', 'strike 3'],
      ['ahead', 'step=9', 'wipe-out 5'],
      ['fewest', 'step=97', 'choose 5'],
      ['fewest', 'step=98', 'place 5'],
      ['arcs', 'step=17', 'revise 1'],
      ['arcs', 'step=21', 'wipe-out 2'],
      ['split', 'moves=r1c3,r4c4,r5c1,r8c6', 'given'],
      ['split', 'moves=r1c1,r4c6,r5c3,r8c4', 'given'],
      // OEIS A000170
      ['count', 'n=14', '365596'],
    ];
    for (const [board, settings, outcome] of outcomes) {
      await page.evaluate((board) => delete globalThis.last[board], board);
      await page.click(`[data-board="${board}"][data-set$="${settings}"]`);
      await eventually(async () => assert.equal(await page.evaluate((id) => globalThis.last[id], board), outcome), 20);
    }
    await assertAccessible();
  });

  it('sets two practices, and ends by checking a program', async () => {
    const prepare = () =>
      addEventListener('nq-result', ({ target, detail }) =>
        Object.assign(globalThis, { [`${target.id}Result`]: detail }),
      );
    const { page } = await context.open('tutorial.html', { prepare });
    const inside = async (id, selector) => {
      await page.$eval(`#${id}`, (element) => element.scrollIntoView({ behavior: 'instant' }));
      return eventually(async () => (await page.$(`#${id} >>> ${selector}`)) ?? assert.fail(`no ${selector}`), 20);
    };
    for (const [id, moves] of Object.entries({ moves: 10, choices: 6 })) {
      await eventually(async () => {
        await (await inside(id, 'button::-p-text(Show me)')).click();
        assert.deepEqual(await page.evaluate(`globalThis.${id}Result?.practice`), { moves, right: 0 });
      }, 30);
    }
    await (await inside('check', 'textarea')).type('2 4 6 1 3 5\n3 6 2 5 1 4');
    await eventually(async () => {
      const { valid, missing } = (await page.evaluate('globalThis.checkResult?.review')) ?? {};
      assert.deepEqual([valid, missing], [2, 2]);
    }, 20);
  });

  it('replays the search of a program that never clears its flags', async () => {
    const { page } = await context.open('tutorial.html');
    await page.addStyleTag({ content: 'html { scroll-behavior: auto }' });
    await eventually(async () => assert.ok(await page.$('#bug >>> textarea')), 20);
    // By the keyboard, since the figures above the button start as it is scrolled to, and may move it from under a click.
    await page.focus('[data-board="bug"]');
    await page.keyboard.press('Enter');
    const said = () => page.$eval('#bug >>> .frame', (frame) => frame.textContent.replace(/\s+/g, ' '));
    await eventually(
      async () => assert.match(await said(), /row 2, column 1.*still blocks it, from row 1, column 2/),
      20,
    );
  });

  it('has the theme that was chosen on the page', async () => {
    const { page } = await context.open('index.html');
    for (const theme of ['auto', 'light']) await (await page.waitForSelector(`[aria-label="Theme: ${theme}"]`)).click();
    await Promise.all([page.waitForNavigation(), page.click('nav a')]);
    const scheme = (element) => getComputedStyle(element).colorScheme;
    await eventually(async () => assert.equal(await page.$eval('#exercise >>> .frame', scheme), 'dark'), 10);
    assert.equal(await page.$eval('html', scheme), 'dark');
    await page.evaluate('localStorage.clear()');
  });

  for (const [width, height] of [
    [375, 667],
    [1280, 720],
  ]) {
    it(`brings a board and what it says into sight at ${width} × ${height}, from above and from below`, async () => {
      const { page } = await context.open('tutorial.html', { width, height });
      await page.addStyleTag({ content: 'html { scroll-behavior: auto }' });
      for (const [board, settings, ...parts] of [
        ['search', 'step=10', 'sentence'],
        ['lines', 'step=27', 'sentence', 'structure'],
        ['bits', 'step=7', 'sentence', 'structure'],
        ['count', 'n=14', 'results'],
      ]) {
        await eventually(async () => {
          const button = await page.$(`[data-board="${board}"][data-set$="${settings}"]`);
          await button.evaluate((button) => button.scrollIntoView({ block: 'center' }));
          await button.click();
          for (const name of ['board', ...parts]) {
            const shown = await page.$(`#${board} >>> [part~="${name}"]`);
            assert.ok(await shown.isIntersectingViewport({ threshold: 0.95 }), `${name} of ${board}`);
          }
        }, 20);
      }
    });
  }
});
