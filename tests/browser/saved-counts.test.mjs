import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { fractionDone, newCount, readCountFile, writeCountFile } from '../../dist/n-queens.mjs';
import { deleteFirst, downloaded, drop, panelSays, shardFile, stallWorkers } from './counts.mjs';
import { dist, eventually, inEachBrowser } from './harness.mjs';

const folder = mkdtempSync(join(tmpdir(), 'n-queens-'));
after(() => rmSync(folder, { recursive: true }));

/** Ends two workers in the middle of a count, as a browser does: without a word. Hurries the pool's watch on them. */
function terminateWorkers() {
  const { postMessage } = Worker.prototype;
  const { setInterval } = globalThis;
  let batches = 0;
  globalThis.terminated = 0;
  globalThis.setInterval = (tick, ms) => setInterval(tick, ms === 1000 ? 200 : ms);
  Worker.prototype.postMessage = function (message) {
    postMessage.call(this, message);
    if (message.task !== 'countUnits' || ![3, 4].includes(++batches)) return;
    this.terminate();
    globalThis.terminated++;
  };
}

function refuseStorage() {
  IDBFactory.prototype.open = () => {
    throw new DOMException('refused', 'SecurityError');
  };
}

inEachBrowser('Saved counts', ({ open }) => {
  test('a count survives a reload, and can be finished by the page or by the command', async () => {
    const { page, sees, press, find } = await open('', { prepare: stallWorkers });
    await sees(/92 solutions/);
    await page.evaluate(() => location.assign('#n=5&mode=puzzle'));
    await page.reload();
    await drop(page, { 'count.json': writeCountFile(await newCount(18)) });
    await press('Resume');
    await panelSays(page, /N = 18 (?!0\.0%)[\d.]+% done/);
    assert.match(await page.title(), /^[\d.]+% of N = 18/);

    const text = await downloaded(page, () => page.click('#saved-counts [name=download]'));
    assert.ok(fractionDone(readCountFile(text)) > 0 && fractionDone(readCountFile(text)) < 1);
    const file = join(folder, 'begun.json');
    writeFileSync(file, text);
    const output = execFileSync(process.execPath, [`${dist}cli.mjs`, 'count', '18', '--save', file], {
      encoding: 'utf8',
    });
    assert.equal(output, '666090624\n');

    await page.evaluate(() => sessionStorage.setItem('unstalled', 'yes'));
    await page.reload();
    await sees(/paused (?!0\.0%)[\d.]+% done/);
    await press('Resume');
    await (await find('.count select')).select('1 core');
    await sees(/^666,090,624 solutions/, '.headline');
    await page.reload();
    await sees(/666,090,624 solutions.*From a saved count/);

    await panelSays(page, /666,090,624 solutions/);
    await deleteFirst(page);
    await eventually(async () => assert.equal((await page.$$('#saved-counts li')).length, 0));
  });

  test('workers that are terminated cost time, but not the total', async () => {
    const { page, sees, press } = await open('#n=50', { prepare: terminateWorkers });
    await sees(/limited to N/);
    await drop(page, { 'count.json': writeCountFile(await newCount(17)) });
    await press('Resume');
    await sees(/^95,815,104 solutions, 11,977,939/, '.headline');
    assert.equal(await page.evaluate(() => globalThis.terminated), 2);
  });

  test('a second tab cannot run the same count', async () => {
    const first = await open('#n=25');
    await first.press('Start');
    await panelSays(first.page, /N = 25/);
    const second = await open('#n=25');
    await second.sees(/^Counting in another tab…$/, '.headline');
    assert.equal(await second.text('.count button'), '');
    assert.ok(await second.page.$('#saved-counts [name=delete]:disabled'));
    await second.assertAccessible();
    await first.page.close();
    await second.page.waitForFunction(async () => (await navigator.locks.query()).held.length === 0, { polling: 20 });
    await second.press('Resume');
    await second.sees(/^Counting…$/, '.headline');
    assert.equal(await second.text('.error'), '');
  });

  test('loading or deleting a count changes its own board only', async () => {
    const { page, sees, text } = await open('#n=9');
    await sees(/352 solutions, 46/);
    await page.evaluate(() => {
      globalThis.results = [];
      addEventListener('nq-result', ({ detail }) => globalThis.results.push(detail.n));
    });
    await drop(page, { 'other.json': await shardFile(6, '1/1') });
    await panelSays(page, /N = 6 4 solutions/);
    await deleteFirst(page);
    await panelSays(page, /^(?!.*N = 6 4)/);
    assert.match(await text('.count'), /Counted in/);
    await drop(page, { 'same.json': await shardFile(9, '1/1') });
    await panelSays(page, /N = 9 352 solutions/);
    await sees(/352 solutions, 46/);
    assert.deepEqual(await page.evaluate(() => globalThis.results), []);
  });

  test('a shard from a link merges with others, and faults are named', async () => {
    const { page, press, sees } = await open('#n=14&shard=2/3');
    await sees(/Shard 2\/3 is done/);
    const mine = await downloaded(page, () => press('Download the shard'));
    const [first, last] = [await shardFile(14, '1/3'), await shardFile(14, '3/3')];
    await drop(page, { 'a.json': first, 'b.json': mine, 'c.json': last.slice(0, -20) });
    await panelSays(page, /Loaded 2 files.*c\.json is damaged.*Missing shard 3 of 3/);
    await drop(page, { 'a.json': first, 'b.json': mine, 'again.json': mine, 'c.json': last });
    await panelSays(page, /N = 14 365,596 solutions/);
  });

  test('where storage is refused, the count runs and says that it is not saved', async () => {
    const { page, press, sees } = await open('#n=21', { prepare: refuseStorage });
    await press('Start');
    await sees(/Counting… (?!0\.0%)[\d.]+% done.*will not be saved/);

    // Its work still outlasts a visit to another mode, and can be taken away.
    await press('Puzzle');
    await press('Solve');
    await panelSays(page, /N = 21 (?!0\.0%)[\d.]+% done.*Not saved/);
    await sees(/paused (?!0\.0%).*will not be saved/);
    const text = await downloaded(page, () => page.$eval('#saved-counts [name=download]', (button) => button.click()));
    assert.ok(fractionDone(readCountFile(text)) > 0);
    await deleteFirst(page);
    await sees(/to count.*will not be saved/);
  });
});
