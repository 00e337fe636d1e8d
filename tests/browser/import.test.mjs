import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { parseBoards, solutions } from '../../dist/n-queens.mjs';
import { eventually, inChromium } from './harness.mjs';
import { useHosts } from './hosts.mjs';
import { catchOutput, downloaded, dropFile, dropFiles } from './transfer.mjs';

const fixture = (name) => fileURLToPath(new URL(`../fixtures/boards/${name}`, import.meta.url));

inChromium('Import and export', (context) => {
  const { open } = context;
  const host = useHosts(context);

  async function start(settings) {
    const view = await open(`#${settings}`, { prepare: catchOutput, height: 1200 });
    await view.button('Import and export');
    const field = await view.find('.import textarea');
    return {
      ...view,
      field,
      unfoldImport: async () => {
        await view.press('Import and export');
        await view.press('Import a board');
      },
      typed: () => field.evaluate(({ value }) => value),
      openFile: async (name) => (await view.find('.import [type="file"]')).uploadFile(fixture(name)),
      shows: (expected) =>
        eventually(async () => {
          const { n, fixed } = await view.scene();
          assert.deepEqual([n, fixed.join(' ')], expected);
        }),
    };
  }

  test('an error names its line, and loses neither the board nor the text', async () => {
    const { press, field, sees, shows, typed, openFile } = await start('mode=puzzle&n=5&queens=r1c1&open=import');
    await field.type('.Q..\n...\n....\n....');
    await sees(/line 2/i, '.import .error');
    await openFile('columns-with-gaps.txt');
    await sees(/2 solutions.*N = 8, with 2 queens.*list of columns/, '.preview');
    await shows([5, '0,0']);
    await press('Use this board');
    await shows([8, '3,3 4,1']);
    await press('Solve');
    await sees(/2 solutions/, '.count');
    assert.equal(await typed(), '.Q..\n...\n....\n....');
    await press('Puzzle');
    await press('Undo');
    await shows([5, '0,0']);
  });

  test('a drop outside the element is left to the page around it', async () => {
    const { page, button } = await open('embed.html#n=4');
    await button('Import and export');
    assert.equal(await dropFile(page, '5', { outside: true }), false);
    assert.equal(await dropFile(page, '5'), true);
  });

  test('Solve asks what the marks mean, and gives a count for each board', async () => {
    const { page, press, find, sees, openFile, shows, assertAccessible } = await start('n=4');
    await openFile('several-boards.txt');
    await sees(/line \d/, '.question');
    await assertAccessible();
    await press('Blocked squares');
    await sees(/1\. N = 5 8 solutions 2\. N = 7 28 solutions/, '.boards');
    await assertAccessible();
    await press('Copy results');
    assert.deepEqual(await page.evaluate('copies'), ['8\n28']);
    await (await find('.boards button + button')).click();
    await press('Use this board');
    await shows([7, '']);
    await sees(/28 solutions/, '.count');
  });

  test('a text pasted on the board is read, after a question about its size', async () => {
    const { page, press, field, find, sees, typed, unfoldImport } = await start('mode=puzzle');
    const withControl = async (...keys) => {
      await page.keyboard.down('Control');
      for (const key of keys) await page.keyboard.press(key);
      await page.keyboard.up('Control');
    };
    await unfoldImport();
    await field.type('b4 d5');
    await withControl('a', 'x');
    await press('Import and export');
    await (await find('canvas')).click();
    await withControl('v');
    await press('Use this size');
    await sees(/2 solutions/, '.preview');
    assert.equal(await typed(), 'b4 d5');
  });

  test('every board of a long dropped file is checked, and only a page of them is shown', async () => {
    const { page, sees, text, press } = await start('n=4');
    const lines = [];
    for await (const columns of solutions(9)) lines.push(columns.join(' '));
    assert.ok(await dropFile(page, [...lines, '0 1 2 3 4 5 6 7 8'].join('\n')));
    await sees(/353 of 353 boards done/);
    assert.equal((await text('.boards button')).split('\n').length, 8);
    await press('Copy results');
    assert.deepEqual(await page.evaluate('copies'), [`${'A valid solution\n'.repeat(352)}Not a solution`]);
  });

  test('texts leave with or without the moves, and read back', async () => {
    const view = await start('mode=puzzle&n=8&queens=r5c2&moves=r4c4');
    const { press, find, assertAccessible } = view;
    await press('Import and export');
    await view.button('Copy text');
    await assertAccessible();
    const queensSaved = async () => {
      const text = await (await downloaded(view, 'Download Text')).evaluate(({ blob }) => blob.text());
      return (await parseBoards(text)).map(({ n, queens }) => `${n}: ${queens.join(' ')}`);
    };
    for (const format of ['Grid', 'Columns', 'Chess', 'JSON']) {
      await press(format);
      assert.deepEqual(await queensSaved(), ['8: 3,3 4,1'], format);
    }
    await (await find('nq-export [type="checkbox"]')).click();
    assert.deepEqual(await queensSaved(), ['8: 4,1']);
  });

  test('a large solution is copied as columns', async () => {
    const { page, press } = await start('n=1000&open=export');
    await eventually(async () => {
      await press('Copy text');
      const [{ queens }] = await parseBoards(await page.evaluate('copies.pop()'));
      assert.equal(queens.length, 1000);
    });
  });

  test('a UTF-16 file is refused with its cure, and the message goes when the board changes', async () => {
    const { page, sees, text } = await start('n=4');
    await dropFiles(page, { 'out.txt': [...Buffer.from('\ufeff2 4 1 3', 'utf16le')] });
    await sees(/UTF-16.*Out-File/, '.error');
    await page.evaluate("document.querySelector('n-queens').n = 5");
    await eventually(async () => assert.equal(await text('.error'), ''));
  });

  test('a judge’s pairs are asked about, read and exported under the strict policy', async () => {
    const policy = `default-src 'none'; img-src 'self'; script-src ${context.site.url} 'wasm-unsafe-eval'; worker-src blob:`;
    const { press, find, sees, seen } = await host('<n-queens mode="puzzle"></n-queens>', { policy, height: 1200 });
    await press('Import and export');
    await press('Import a board');
    await (await find('.import textarea')).type('8 2\n5 2\n4 4');
    await press('Use this size');
    await press('From 1');
    await sees(/2 solutions.*with 2 queens/, '.preview');
    await press('Use this board');
    await sees(/2 of 8 queens/);
    await press('Export');
    await press('Chess');
    assert.match(await (await find('nq-export textarea')).evaluate(({ value }) => value), /queens: d5, b4/);
    assert.deepEqual((await seen()).violations, []);
  });

  test('the SVG and the PNG show the queens of the solution', async () => {
    const view = await start('n=4&hide=coordinates&theme=light');
    await view.sees(/2 solutions/);
    await view.press('Import and export');
    for (const kind of ['SVG', 'PNG']) {
      const darkSquares = await (await downloaded(view, `Download ${kind}`)).evaluate(async ({ blob }) => {
        const image = Object.assign(new Image(), { src: URL.createObjectURL(blob) });
        await image.decode();
        const context = new OffscreenCanvas(400, 400).getContext('2d');
        context.drawImage(image, 0, 0, 400, 400);
        const isDark = (at) => context.getImageData(100 * (at % 4) + 50, 100 * (at >> 2) + 58, 1, 1).data[0] < 80;
        return [...Array(16).keys()].filter(isDark);
      });
      assert.deepEqual(darkSquares, [1, 7, 8, 14], kind);
    }
  });
});
