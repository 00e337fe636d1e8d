import assert from 'node:assert/strict';
import { it } from 'node:test';
import { load } from '../load.mjs';
import { eventually, inChromium } from './harness.mjs';
import { frames, useHosts } from './hosts.mjs';

const { settingNames } = await load('formats/view.ts');

const assign = (page, values) =>
  page.$eval('n-queens', (element, values) => void Object.assign(element, values), values);

/** The red, green and blue of the canvas in a corner of its first square, which is a light one. */
function lightSquare(page) {
  return page.$eval('n-queens >>> canvas', (canvas) =>
    [...canvas.getContext('2d').getImageData(5, 5, 1, 1).data].slice(0, 3),
  );
}

inChromium('the element', (context) => {
  const host = useHosts(context);

  it('has a width of its own in a flex row, which shrinks to fit', async () => {
    const row = (width) => `<div style="display:flex;width:${width}px"><n-queens hide="all"></n-queens></div>`;
    const { page, find } = await host(row(900) + row(250));
    await find('canvas');
    assert.deepEqual(await page.$$eval('n-queens', (all) => all.map(({ offsetWidth }) => offsetWidth)), [400, 250]);
  });

  it("drops the reader's moves with the host's next board, unless the host sets them again", async () => {
    const { page, squareAt, find } = await host('<n-queens n="6" mode="puzzle"></n-queens>');
    await find('nq-puzzle');
    const movesAfter = (values) =>
      page.$eval('n-queens', (element, values) => Object.assign(element, values).settings.moves, values);
    for (const [values, moves] of [
      [{ blocked: 'r6c6' }, undefined],
      [{ blocked: 'r6c1', moves: 'r1c2' }, 'r1c2'],
    ]) {
      await page.mouse.click(...(await squareAt(0, 1)));
      await eventually(async () => assert.equal(await movesAfter({}), 'r1c2'));
      assert.equal(await movesAfter(values), moves);
    }
  });

  it('starts a range at the step that its host last set, unless the host has set from', async () => {
    const { page, find } = await host('<n-queens mode="learn" step="20" until="30"></n-queens>');
    await find('nq-learn');
    const startAfter = (values, seek) =>
      page.$eval(
        'n-queens',
        async (element, values, seek) => {
          Object.assign(element, values).seek(seek);
          await element.updateComplete;
          return element.from;
        },
        values,
        seek,
      );
    assert.equal(await startAfter({}, 25), 20);
    assert.equal(await startAfter({}, 5), 5);
    assert.equal(await startAfter({ step: 40, until: 50 }, 45), 40);
    assert.equal(await startAfter({ from: 40, step: 44 }, 45), 40);
    assert.equal(await startAfter({ from: null, step: 41 }, 45), 41);
    assert.equal(await startAfter({ until: null }, 46), 0);
    assert.equal(await startAfter({ from: 42, step: 42 }, 42), 42);
    assert.equal(await startAfter({ step: 44 }, 46), 42);
  });

  it('reflects attributes and properties, and tells of every change', async () => {
    const { page, sees, press, events } = await host('<n-queens n="6"></n-queens>');
    await sees(/4 solutions/);
    await assign(page, { n: 8, queens: [[4, 1]], hide: ['gallery', 'symmetries'], unique: false });
    await sees(/8 solutions/);
    await press('Next solution');
    const state = await page.$eval('n-queens', (element) => [
      [element.n, element.solution, element.unique, element.mode, element.queens],
      element.getAttribute('solution'),
      element.settings,
    ]);
    const settings = { n: '8', queens: 'r5c2', solution: '2', hide: 'gallery,symmetries' };
    assert.deepEqual(state, [[8, 2, false, 'solve', 'r5c2'], '2', settings]);
    assert.deepEqual((await events('nq-change')).at(-1).settings, settings);
    assert.equal((await events('nq-ready')).length, 1);
    await eventually(async () => assert.equal((await events('nq-result')).at(-1).count, '8n'));
    const atOnce = await page.$eval('n-queens', (element) => Object.assign(element, { solution: 3 }).settings.solution);
    assert.equal(atOnce, '3');
  });

  it('shows its children until the script loads, keeps properties set before, and may load twice', async () => {
    const { page, sees } = await host('<div id="NQueens"></div><n-queens><p>Soon</p></n-queens>', { script: false });
    const childShows = () => page.$eval('n-queens > p', (child) => child.getClientRects().length > 0);
    const addScript = () => page.addScriptTag({ url: `${context.site.url}n-queens.js` });
    assert.equal(await childShows(), true);
    await assign(page, { n: 5 });
    await addScript();
    await sees(/10 solutions/);
    assert.equal(await childShows(), false);
    await page.evaluate(() => Object.assign(globalThis, { first: NQueens }) && 0);
    await addScript();
    await assign(page, { n: 7 });
    await sees(/40 solutions/);
    assert.equal(await page.evaluate(() => globalThis.first === NQueens), true);
  });

  it('keeps markup in every attribute as text, and recovers', async () => {
    const { page, sees, events } = await host('<n-queens></n-queens>');
    for (const name of settingNames) {
      const markup = `<img id=${name} src=x>`;
      await assign(page, { [name]: markup });
      await eventually(async () => assert.equal((await events('nq-error')).length, settingNames.indexOf(name) + 1));
      await sees(/\S/, '[role="alert"]');
      assert.equal(await page.$('>>> img'), null, name);
      await assign(page, { [name]: null });
      await sees(/^$/, '[role="alert"]');
    }
    await assign(page, { theme: '<b>x</b>' });
    await sees(/theme must be one of auto, light, dark, not “<b>x<\/b>”/);
    assert.deepEqual(new Set((await events('nq-error')).map(({ code }) => code)), new Set(['invalid-input']));
  });

  it('loses only a bad value, and leaves it for its author to mend', async () => {
    const { page, sees, text, squareAt, events } = await host('<n-queens n=4 mode=puzzle hide="al,export"></n-queens>');
    const attributes = () => page.$eval('n-queens', (element) => element.cloneNode().outerHTML);
    await sees(/not “al”.*Hint/);
    assert.doesNotMatch(await text(), /Export/);
    await page.mouse.click(...(await squareAt(0, 1)));
    await eventually(async () =>
      assert.equal(await attributes(), '<n-queens n="4" mode="puzzle" hide="al,export" moves="r1c2"></n-queens>'),
    );
    await sees(/not “al”/, '[role="alert"]');
    assert.equal((await events('nq-error')).length, 1);
    await assign(page, { hide: 'all', mode: 'puzle' });
    await sees(/^mode must be [^“]*“puzle”\.$/, '[role="alert"]');
    assert.deepEqual((await events('nq-change')).at(-1).settings, {
      n: '4',
      mode: 'puzzle',
      moves: 'r1c2',
      hide: 'all',
    });
  });

  it('opens the folded panels that `open` names, in every mode', async () => {
    const { page, press } = await host('<n-queens n="4"></n-queens>');
    const areOpen = (names) =>
      eventually(async () => {
        const parts = await page.$$eval('n-queens >>> details[open]', (all) => all.flatMap((each) => [...each.part]));
        assert.deepEqual(parts.sort(), names);
      }, 20);
    const folds = {
      solve: ['export', 'gallery', 'import', 'options', 'symmetries'],
      puzzle: ['edit', 'export', 'import', 'options'],
      learn: ['compare', 'options'],
    };
    for (const [mode, open] of Object.entries(folds)) {
      await assign(page, { mode, open });
      await areOpen(open);
      await assign(page, { open: null });
      await areOpen([]);
    }
    await assign(page, { hide: 'all,board', open: 'compare' });
    await areOpen(['compare']);
    await press('Compare the methods');
    await assign(page, { step: 3 });
    await areOpen([]);
  });

  it('plays, pauses and seeks, and rests while out of sight', async () => {
    const { page, events } = await host(
      '<n-queens mode="learn" hide="all" speed="50"></n-queens><div style="height:4000px"></div>',
    );
    const step = () => page.$eval('n-queens', (element) => element.step);
    const rests = () =>
      eventually(async () => {
        const before = await step();
        await frames(page, 15);
        assert.equal(await step(), before);
      }, 10);
    await page.$eval('n-queens', (element) => element.seek(1095));
    await eventually(async () => {
      const { step, event, method, columns } = (await events('nq-step')).at(-1);
      assert.deepEqual([step, event, method, columns], [1095, 'solution', 'backtracking', [0, 4, 7, 5, 2, 6, 1, 3]]);
    });
    await page.$eval('n-queens', (element) => element.play());
    await eventually(async () => assert.ok((await step()) > 1097));
    await page.evaluate(() => scrollTo(0, 3000));
    await rests();
    const restedAt = await step();
    await page.evaluate(() => scrollTo(0, 0));
    await eventually(async () => assert.ok((await step()) > restedAt));
    await page.$eval('n-queens', (element) => element.pause());
    await rests();
    await assign(page, { n: 4, step: 95 });
    await eventually(async () =>
      assert.deepEqual(await events('nq-result'), [
        { type: 'nq-result', id: '', mode: 'learn', n: 4, method: 'backtracking', solutions: 2, steps: 95 },
      ]),
    );
  });

  it('lays out by its own width, from a bare board up', async () => {
    const modes = ['solve', 'learn', 'puzzle'];
    const { page, events } = await host(
      `<n-queens hide="all" loading="eager" style="width:200px"></n-queens>
       ${modes.map((mode) => `<n-queens mode="${mode}" loading="eager" class="full"></n-queens>`).join('')}`,
    );
    await eventually(async () => assert.ok((await events('nq-step')).length && (await events('nq-result')).length));
    assert.deepEqual(await page.$eval('n-queens', (bare) => [bare.offsetWidth, bare.offsetHeight]), [200, 200]);
    for (const width of [200, 320, 700, 1100]) {
      await page.addStyleTag({ content: `.full { width: ${width}px }` });
      await frames(page);
      const layouts = await page.$$eval('.full', (elements) =>
        elements.map((element) => {
          const box = (selector) => element.shadowRoot.querySelector(selector).getBoundingClientRect();
          return {
            spill: element.scrollWidth - element.clientWidth,
            beside: box('.side, .sentence').left >= box('nq-board').right,
          };
        }),
      );
      assert.deepEqual(layouts, Array(3).fill({ spill: 0, beside: width >= 700 }), `at ${width} px`);
    }
  });

  it("follows the host's colours and custom properties, and prints light", async () => {
    const { page } = await host('<n-queens hide="all,coordinates"></n-queens>');
    const style = (text) => page.$eval('body', (body, text) => body.setAttribute('style', text), text);
    const becomes = (colour) => eventually(async () => assert.deepEqual(await lightSquare(page), colour), 20);
    const [light, dark] = [
      [0xf1, 0xee, 0xe1],
      [0x48, 0x60, 0x5c],
    ];
    await becomes(light);
    await style('color-scheme: dark');
    await becomes(dark);
    await style('--nq-light-square: rgb(1 2 3)');
    await becomes([1, 2, 3]);
    await style('color: #eee; background: #111');
    await becomes(dark);
    await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
    assert.deepEqual(await lightSquare(page), light);
    await page.evaluate(() => dispatchEvent(new Event('afterprint')));
    await becomes(dark);
    await assign(page, { theme: 'light' });
    await becomes(light);
    await page.addStyleTag({ content: 'n-queens::part(board) { opacity: 0.5 }' });
    assert.equal(await page.$eval('n-queens >>> canvas', (canvas) => getComputedStyle(canvas).opacity), '0.5');
  });

  it("takes only its own keys, and leaves the host's wheel, address and styles alone", async () => {
    const { page, sees, find, enter, button, squareAt } = await host(
      `<n-queens></n-queens><div style="height:4000px"></div>
       <script>keys = []; document.addEventListener('keydown', (event) => keys.push(event.key))</script>`,
    );
    const address = page.url();
    await sees(/92 solutions/);
    await page.keyboard.press('ArrowRight');
    await enter('N, the size of the board', '6');
    await sees(/4 solutions/);
    await (await button('Next solution')).focus();
    await page.keyboard.press(' ');
    await (await find('nq-board canvas')).focus();
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('q');
    assert.deepEqual(await page.evaluate(() => globalThis.keys), ['ArrowRight', 'q']);
    await page.mouse.move(...(await squareAt(2, 2)));
    await page.mouse.wheel({ deltaY: 200 });
    await eventually(async () => assert.ok((await page.evaluate(() => scrollY)) > 50));
    const sheets = await page.evaluate(() => document.styleSheets.length + document.adoptedStyleSheets.length);
    assert.deepEqual([await page.evaluate(() => location.href), sheets], [address, 0]);
  });
});
