import assert from 'node:assert/strict';
import { afterEach, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { newCount, writeCountFile } from '../../dist/n-queens.mjs';
import { deleteFirst, drop, madeUp, panelSays, shardFile, stallWorkers } from './counts.mjs';
import { inChromium } from './harness.mjs';

const [first, second, third] = await Promise.all(['1/3', '2/3', '3/3'].map((shard) => shardFile(19, shard)));
// A000170.
const total = /4,968,057,848 solutions/;

inChromium('One count for each board', (context) => {
  const { open } = context;
  const forget = async () => {
    const page = await context.browser.newPage();
    await page.goto(`${context.site.url}icon.svg`);
    await page.evaluate(() => {
      localStorage.clear();
      indexedDB.deleteDatabase('n-queens');
    });
    await page.close();
  };
  afterEach(forget);

  test('the rest of a split waits for Resume, and then the card and the list keep one total', async () => {
    const { page, sees, press, text } = await open('#n=19', { prepare: stallWorkers });
    await sees(/to count$/, '.headline');
    await drop(page, { 'a.json': first, 'b.json': second });
    const paused = /^The count is paused 66\.6% done.*2 saved shards\. Missing shard 3 of 3/;
    await sees(paused, '.count');
    await panelSays(page, /N = 19 66\.6% done.*Missing shard 3 of 3/);
    await page.evaluate(() => sessionStorage.setItem('unstalled', 'yes'));
    await page.reload();
    await sees(paused, '.count');
    await sleep(500);
    assert.match(await text('.count'), paused);

    await press('Resume');
    for (const _ of ['before a reload', 'and after it']) {
      await sees(total, '.headline');
      await panelSays(page, /^(?!.*Missing).*N = 19 4,968,057,848 solutions/);
      await page.reload();
    }
  });

  test('a running count takes in dropped shards and files, and ends when they cover it', async () => {
    const { page, sees, press, text } = await open('#n=19', { prepare: stallWorkers });
    await press('Start');
    await drop(page, { 'c.json': third });
    await sees(/^Counting… [34]\d\.\d% done.*1 saved shard/, '.count');
    await drop(page, { 'older.json': writeCountFile(await newCount(19)) });
    await panelSays(page, /^ ?Loaded 1 file\. Saved counts/);
    await drop(page, { 'a.json': first, 'b.json': second });
    await sees(total, '.headline');
    await panelSays(page, total);
    assert.equal(await text('.error'), '');
  });

  test('a total on show joins the shards that come later, and a stray shard does not hold up a small board', async () => {
    const { page, sees } = await open('#n=12');
    await sees(/14,200 solutions/);
    await drop(page, { 'a.json': await shardFile(12, '1/2'), 'b.json': await shardFile(8, '1/2') });
    await panelSays(page, /N = 12 14,200 solutions/);
    await page.evaluate(() => location.assign('#n=8'));
    await sees(/^92 solutions/, '.headline');
    await panelSays(page, /N = 8 92 solutions/);
  });

  test('shards that disagree are named on the card as in the list', async () => {
    const { page, sees } = await open('#n=19', { prepare: stallWorkers });
    await sees(/to count$/, '.headline');
    await drop(page, { 'a.json': first, 'wrong.json': await madeUp(19, { fraction: 1 / 3, sum: 5n }) });
    await sees(/shard 1\/3.*disagree/, '.count .error');
    await panelSays(page, /shard 1\/3.*disagree/);
  });

  test('Split keeps its number of parts, or takes that of the saved shards', async () => {
    const { page, press, enter, sees } = await open('#n=19', { prepare: stallWorkers });
    await sees(/to count$/, '.headline');
    await drop(page, { 'a.json': first });
    await sees(/paused/, '.headline');
    await press('Split…');
    await sees(/Copy all 3 links/);
    await enter('Number of parts', 7);
    await page.reload();
    await press('Split…');
    await sees(/Copy all 7 links/);
  });

  test('the list shows only in Solve, when there is a count, and a message goes with the next action', async () => {
    const { page, press, sees, assertAccessible } = await open('');
    const says = (pattern) => panelSays(page, pattern);
    await sees(/92 solutions/);
    await says(/^ ?$/);
    await drop(page, { 'cut.json': first.slice(0, -20) });
    await says(/^ ?Nothing was loaded\. cut\.json is damaged[^.]*\. ?$/);
    await press('Next solution');
    await says(/^ ?$/);

    await press('Puzzle');
    await drop(page, { 'whole.json': await shardFile(6, '1/1') });
    await says(/Loaded 1 file.*N = 6 4 solutions/);
    await sees(/^4 solutions/, '.headline');
    await assertAccessible();
    await press('Learn');
    await says(/^ ?$/);
    await press('Solve');
    await says(/^ ?Saved counts/);
    await deleteFirst(page);
    await says(/^ ?$/);
  });

  test('count files can be opened from a long count, before any is saved', async () => {
    const { page, press } = await open('#n=26');
    const [chooser] = await Promise.all([page.waitForFileChooser(), press('Open files…')]);
    await chooser.accept([new URL('../fixtures/counts/pairs.json', import.meta.url).pathname]);
    await panelSays(page, /N = 17/);
  });
});
