import assert from 'node:assert/strict';
import { test } from 'node:test';
import { eventually, inChromium } from './harness.mjs';

const hashOf = (page) => page.evaluate(() => location.hash);

/** How many of the canvas's pixels have the colour of a line of attack. */
const attackPixels = (canvas) =>
  canvas.evaluate((element) => {
    const { data } = element.getContext('2d').getImageData(0, 0, element.width, element.height);
    return data.filter((red, at) => at % 4 === 0 && red > data[at + 2] + 100).length;
  });

inChromium('Solve', ({ open }) => {
  test('counts, shows and steps through solutions, with the address in step', async () => {
    const { page, sees, press, enter, scene, text, assertAccessible } = await open('');
    await sees(/^92 solutions, 12 up to symmetry$/, '.headline');
    await sees(/Counted in \d+ ms|Counted in [\d.]+ s/);
    await sees(/^1 5 8 6 3 7 2 4$/, '.columns');
    await press('Next solution');
    await sees(/^1 6 8 3 7 4 2 5$/, '.columns');
    assert.equal(await hashOf(page), '#n=8&solution=2');
    await enter('Solution number', 92);
    await sees(/^8 4 1 3 6 2 7 5$/, '.columns');
    await enter('Solution number', 93);
    await sees(/no solution 93: this board has 92 solutions/, '.error');
    await page.evaluate(() => history.back());
    await eventually(async () => assert.deepEqual((await scene()).solution, [0, 5, 7, 2, 6, 3, 1, 4]));
    await page.evaluate(() => history.forward());
    await sees(/^8 4 1 3 6 2 7 5$/, '.columns');
    await page.evaluate('Math.random = () => 0.5');
    await press('Random');
    await eventually(async () => assert.notEqual(await text('.columns'), '8 4 1 3 6 2 7 5'));
    await press('Gallery of solutions');
    await press('Rotations and reflections');
    await enter('Solution number', 14);
    await sees(/This solution is symmetric.* leaves 4/);
    await enter('Solution number', 1);
    await sees(/All eight differ/);
    await assertAccessible();
  });

  for (const [width, height] of [
    [375, 667],
    [1280, 720],
  ]) {
    test(`the first screen has the board, its count and things to do, at ${width} × ${height}`, async () => {
      const { page, sees, button, text, assertInSight, assertAccessible } = await open('', { width, height });
      await sees(/^92 solutions, 12 up to symmetry Counted in [^.]+(\.\d s on 1 core)?\. Matches OEIS$/, '.count');
      for (const part of ['nq-board canvas', '.count']) await assertInSight(part);
      for (const name of ['Next solution', 'Random', 'Watch the search', 'Try it yourself']) {
        assert.ok(await (await button(name)).isIntersectingViewport({ threshold: 1 }), name);
      }
      assert.equal(await page.evaluate(() => scrollY), 0);
      assert.ok((await text('summary')).split('\n').length <= 3, await text('summary'));
      await assertAccessible();
    });
  }

  test("Watch the search plays at once on a small board, but never clears a person's own", async () => {
    const shown = (page) => page.$eval('n-queens', ({ mode, n, queens }) => [mode, n, queens]);
    const { page, press, scene, sees } = await open('#n=12&solution=5');
    await sees(/14,200 solutions, /);
    await press('Watch the search');
    assert.deepEqual(await shown(page), ['learn', 6, null]);
    await page.waitForFunction(() => document.querySelector('n-queens').step > 2, { polling: 20 });
    await page.evaluate(() => location.assign('#n=9&queens=r2c4'));
    await sees(/Counted in/, '.count');
    await press('Watch the search');
    assert.deepEqual(await shown(page), ['learn', 9, 'r2c4']);
    await page.evaluate(() => location.assign('#n=9&solution=3'));
    await sees(/352 solutions, 46/);
    await press('Try it yourself');
    await eventually(async () => assert.equal(await hashOf(page), '#n=9&mode=puzzle'));
    assert.equal((await scene()).solution, undefined);
  });

  test('links show the figures that they name, and no others', async () => {
    const { page, sees, press } = await open('');
    const shown = ({ shadowRoot }) =>
      [...shadowRoot.querySelectorAll('nq-gallery, nq-symmetries')].map((e) => e.localName);
    const shows = (...names) => eventually(async () => assert.deepEqual(await page.$eval('n-queens', shown), names));
    for (const [names, ...figures] of [
      ['open=gallery', 'nq-gallery'],
      ['open=symmetries', 'nq-symmetries'],
      ['open=gallery,symmetries', 'nq-gallery', 'nq-symmetries'],
      ['open=gallery,symmetries&hide=gallery', 'nq-symmetries'],
      ['open=gallery&hide=all', 'nq-gallery'],
      ['n=30&open=symmetries', 'nq-symmetries'],
      ['open=options'],
    ]) {
      await page.evaluate((names) => location.assign(`#${names}`), names);
      await shows(...figures);
    }
    await sees(/Skip rotations and reflections/, '[part=options]');
    await press('Gallery of solutions');
    await shows('nq-gallery');
    await press('Rotations and reflections');
    await shows('nq-symmetries');
    await press('Gallery of solutions');
    await shows();
  });

  test('works from file://, in the site and at the root of the project', async () => {
    for (const path of ['../../dist/index.html', '../../index.html']) {
      const { sees } = await open(`${new URL(path, import.meta.url)}#n=10&theme=dark`);
      await sees(/^724 solutions, 92 up to symmetry$/, '.headline');
    }
  });

  test('the gallery scrolls, and takes the mouse and the keyboard', async () => {
    const { page, find, press, sees, text } = await open('#n=12');
    await sees(/14,200 solutions/);
    await press('Gallery of solutions');
    const list = await find('[role=listbox]');
    await find('#solution-99');
    await list.evaluate((element) => element.scrollTo(0, element.scrollHeight));
    await eventually(async () => {
      await (await find('#solution-99')).click();
      assert.equal(await hashOf(page), '#n=12&solution=100');
    });
    assert.ok((await text('[role=option]')).split('\n').length <= 100);
    await list.focus();
    await page.keyboard.press('ArrowRight');
    await sees(/101 to 200/);
    await press('Next 100');
    await sees(/^201$/, '.tile[aria-selected=true]');
    await page.evaluate(() => location.assign('#n=9&solution=301&open=gallery'));
    await sees(/301 to 352/);
  });

  test('the gallery keeps its solution in view when its width or its list changes', async () => {
    const { page, press, sees } = await open('#n=11&solution=2680', { width: 320 });
    const inView = (id) =>
      eventually(async () => {
        const isShown = ({ shadowRoot }, id) => {
          const tile = shadowRoot.getElementById(id).getBoundingClientRect();
          const list = shadowRoot.querySelector('[role=listbox]').getBoundingClientRect();
          return tile.top > list.top - 2 && tile.bottom < list.bottom + 2;
        };
        assert.ok(await page.$eval('n-queens', isShown, id));
      });
    await sees(/2,680 solutions/);
    await press('Gallery of solutions');
    for (const width of [320, 560, 340]) {
      await page.setViewport({ width, height: 800 });
      await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
      await inView('solution-2679');
    }
    await page.evaluate(() => location.assign('#n=8&solution=50000'));
    await inView('solution-0');
  });

  test('a queen shows her lines of attack, by pointer and by keyboard', async () => {
    const { page, find, sees, squareAt } = await open('#n=8&theme=light');
    await sees(/^1 5 8/, '.columns');
    const canvas = await find('nq-board canvas');
    assert.match(await canvas.evaluate((element) => element.ariaLabel), /8 queens: row 1, column 1; row 2, column 5/);
    await page.mouse.move(...(await squareAt(1, 4)));
    await eventually(async () => assert.ok((await attackPixels(canvas)) > 500));
    await page.mouse.move(0, 0);
    await eventually(async () => assert.equal(await attackPixels(canvas), 0));
    await canvas.focus();
    for (const key of ['ArrowDown', 'ArrowUp']) await page.keyboard.press(key);
    await sees(/row 1, column 1: queen/);
    await eventually(async () => assert.ok((await attackPixels(canvas)) > 500));
  });

  test('small, large and bad sizes', async () => {
    const { page, sees, enter, scene, assertAccessible } = await open('#n=1', { width: 320 });
    const size = 'N, the size of the board';
    await sees(/^1 solution, 1 up to symmetry$/, '.headline');
    for (const n of [2, 3]) {
      await enter(size, n);
      await sees(/^No solution$/, '.headline');
    }
    await enter(size, 50);
    await sees(/Solved and checked.*limited to N = 26/);
    await eventually(async () => assert.equal((await scene()).solution.length, 50));
    for (const bad of ['0', '-1', '8.5', 'abc', '10000001']) {
      await enter(size, bad);
      await sees(new RegExp(`from 1 to 10,000,000, not “${bad}”`), '.error');
      assert.equal((await scene()).solution.length, 50);
    }
    assert.equal(await hashOf(page), '#n=50');
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    await assertAccessible();
  });

  test('links to solutions keep their boards', async () => {
    const { page, sees } = await open('#n=8&unique&solution=12');
    await sees(/^3 6 2 5 8 1 7 4$/, '.columns');
    const go = (hash) => page.evaluate((hash) => location.assign(hash), hash);
    await go('#queens=b4,d5');
    await sees(/^2 solutions$/, '.headline');
    await go('#n=4&solution=3');
    await sees(/There is no solution 3/, '.error');
    await go('#n=30&solution=2');
    await sees(/at most 20/, '.error');
  });

  test('a long count waits for Start, shows progress, stops, and never lands under another N', async () => {
    const { sees, press, enter, scene, text, assertAccessible } = await open('#n=22');
    await sees(/^About \d+ \w+ to count$/, '.headline');
    await press('Start');
    await sees(/Heading for about [\d.]+ trillion/);
    assert.ok((await scene()).progress > 0);
    await press('Stop');
    await sees(/paused.*% done, about \d+ \w+ left/);
    await assertAccessible();
    await press('Resume');
    for (const n of [17, 6]) await enter('N, the size of the board', n);
    await sees(/^4 solutions, 1 up to symmetry$/, '.headline');
    assert.equal((await scene()).progress, undefined);
    assert.equal(await text('.error'), '');
  });

  test('a solution that is slow to find never leaves the last one under its number', async () => {
    const { sees, press, enter, scene, text } = await open('#n=20');
    await sees(/^1 3 5 2 4/, '.columns');
    await enter('Solution number', 30_000_000_000);
    await sees(/Finding the solution…/);
    assert.equal(await text('.columns'), '');
    assert.equal((await scene()).solution, undefined);
    await press('Smaller board');
    await sees(/^1 3 5 2 4/, '.columns');
  });

  test('Previous leads back from a number past the end', async () => {
    const { sees, press, text } = await open('#n=8&solution=500');
    await sees(/There is no solution 500.*92 solutions, 12/);
    await press('Previous solution');
    await sees(/^8 4 1 3 6 2 7 5$/, '.columns');
    assert.equal(await text('.error'), '');
  });

  test('a hopeless count gets an estimate that can be read', async () => {
    const { sees } = await open('#n=64&queens=r1c1');
    await sees(/^Over a century to count$/, '.headline');
  });

  test('a browser without SIMD or workers gets a plain message', async () => {
    const refuseSimdInWorkers = () => {
      globalThis.Blob = class extends Blob {
        constructor(parts, options) {
          super(['WebAssembly.validate = () => false;', ...parts], options);
        }
      };
    };
    const noSimd = await open('', { prepare: refuseSimdInWorkers });
    await noSimd.sees(/lacks WebAssembly with SIMD/, '.error');
    const noWorkers = await open('', { prepare: () => delete globalThis.Worker });
    await noWorkers.sees(/lacks Web Workers/, '.error');
  });
});
