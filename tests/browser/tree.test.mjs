import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { eventually, inChromium } from './harness.mjs';

inChromium('the tree', ({ open, name }) => {
  async function learn(settings, options) {
    const view = await open(`#mode=learn&${settings}`, options);
    /** Where the branch is that these columns, from 1, lead to. */
    const pointOf = (...columns) =>
      eventually(async () =>
        (await view.find('nq-tree')).evaluate((tree, columns) => {
          const canvas = tree.querySelector('canvas');
          canvas.scrollIntoView({ block: 'nearest' });
          tree.paintNow();
          let branch = tree.figure.branches[0].parent;
          for (const column of columns) branch = branch.children.find((child) => child.column === column - 1);
          const [x, y] = tree.figure.pointOf(branch);
          const { left, top, width } = canvas.getBoundingClientRect();
          const zoom = width / tree.figure.width;
          return [left + zoom * x, top + zoom * y];
        }, columns),
      );
    const reaches = (step) => eventually(() => assert.match(view.page.url(), new RegExp(`step=${step}\\b`)));
    return { ...view, pointOf, reaches };
  }

  test('a node shows its board and leads to its step, and a cross shows its square', async () => {
    const { page, pointOf, sees, find, reaches, assertAccessible } = await learn('n=4&step=95');
    // Through JSON, as Firefox's driver loses a square that the scene holds twice.
    const shown = async () =>
      JSON.parse(await (await find('.node-card nq-thumbnail')).evaluate(({ scene }) => JSON.stringify(scene)));
    await page.mouse.move(...(await pointOf(2, 4)));
    await sees(/Row 2, column 4\. 2 nodes and 1 solution below/, '.node-card');
    assert.deepEqual((await shown()).solution, [1, 3, -1, -1]);
    if (name === 'chromium') await assertAccessible();
    await page.mouse.move(...(await pointOf(1, 2)));
    await sees(/Row 2, column 2\. Rejected/, '.node-card');
    assert.deepEqual((await shown()).crosses, [[1, 1]]);
    await page.mouse.click(...(await pointOf(1)));
    await reaches(2);
  });

  test('standing alone, a folded branch opens and folds again, on the same step', async () => {
    const { page, pointOf, sees, press, text } = await learn('n=8&step=19925&hide=all,board&open=tree');
    await page.mouse.click(...(await pointOf(1)));
    await page.mouse.move(...(await pointOf(1, 6)));
    await sees(/Row 2, column 6\. \d+ nodes and 1 solution below/, '.node-card');
    assert.equal(await text('nq-board, .sentence'), '');
    await press('Fold again');
    await page.mouse.move(...(await pointOf(1)));
    await sees(/226 nodes and 4 solutions below\. Open this branch/, '.node-card');
    assert.match(page.url(), /step=19925/);
  });

  test('it grows with the type for a projector, and its nodes can still be pointed at', async () => {
    const { page, pointOf, sees, find } = await learn('n=4&step=95', { width: 1920, height: 1080 });
    await page.mouse.move(...(await pointOf(4, 2)));
    await sees(/Row 2, column 2\./, '.node-card');
    assert.ok(await (await find('nq-tree')).evaluate((tree) => tree.clientWidth > 1.3 * tree.figure.width));
  });

  test('a wide page prints both halves', async () => {
    const { page, pointOf } = await learn('n=4&step=95&hide=all,board&open=tree', { width: 1900 });
    await pointOf(4);
    const input = await page.pdf({ format: 'a4', pageRanges: '1' });
    const sheet = execFileSync('pdftoppm', ['-r', '100', '-'], { input, maxBuffer: 2 ** 24 });
    const [header, width] = sheet.toString('latin1', 0, 30).match(/^P6\n(\d+) \d+\n255\n/);
    // The tree is its own reflection, so each half of the sheet has as much of the crosses' red.
    const red = [0, 0];
    for (let at = header.length; at < sheet.length; at += 3) {
      if (sheet[at] > sheet[at + 1] + 50) red[((at - header.length) / 3) % width < width / 2 ? 0 : 1]++;
    }
    assert.ok(red[0] > 100 && Math.abs(red[0] - red[1]) < red[0] / 4, `${red}`);
  });

  test('the keyboard visits the nodes, and the arrows still step', async () => {
    const { page, pointOf, find, sees, reaches } = await learn('n=4&step=95');
    await pointOf(4);
    await (await find('nq-tree canvas')).focus();
    await page.keyboard.press('ArrowDown');
    await sees(/Row 1, column 1\. 3 nodes and 0 solutions below\. Go to step 2\./, '.frame > [role="status"]');
    await page.keyboard.press('Enter');
    await reaches(2);
    await page.keyboard.press('ArrowRight');
    await reaches(3);
  });

  test('on a phone, one tap shows a node and the next goes to it', { skip: name !== 'chromium' }, async () => {
    const phone = { width: 375, height: 667, hasTouch: true };
    const { page, pointOf, sees, reaches } = await learn('n=4&step=95&open=tree', phone);
    await page.touchscreen.tap(...(await pointOf(1)));
    await sees(/Row 1, column 1\./, '.node-card');
    assert.match(page.url(), /step=95/);
    await page.touchscreen.tap(...(await pointOf(1)));
    await reaches(2);
  });
});
