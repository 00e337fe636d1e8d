import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { newCount, readCountFile, runCount, writeCountFile } from '../../dist/n-queens.mjs';
import { downloaded, drop, madeUp, panelSays, shardFile, stallWorkers } from './counts.mjs';
import { eventually, inEachBrowser } from './harness.mjs';

const phone = { width: 375, height: 667 };
const sample = (name) => readFileSync(new URL(`../fixtures/counts/${name}`, import.meta.url), 'utf8');
const hashesOf = (page, selector) => page.$$eval(selector, (links) => links.map(({ hash }) => hash));

/** Writes straight into the store that the first release made, and leaves nothing else there. */
const storeAsReleased = (page, texts) =>
  page.evaluate(async (texts) => {
    const opening = indexedDB.open('n-queens');
    opening.onupgradeneeded = () => opening.result.createObjectStore('counts');
    await new Promise((resolve) => opening.addEventListener('success', resolve));
    const transaction = opening.result.transaction('counts', 'readwrite');
    transaction.objectStore('counts').clear();
    for (const [key, text] of Object.entries(texts)) transaction.objectStore('counts').put(text, key);
    await new Promise((resolve) => transaction.addEventListener('complete', resolve));
  }, texts);

inEachBrowser('Shared counts', ({ open: openPage }) => {
  /** With only these `stored` counts. */
  async function open(hash, { stored = {}, ...options } = {}) {
    const view = await openPage('icon.svg', options);
    await storeAsReleased(view.page, stored);
    await view.page.evaluate((hash) => location.assign(`index.html${hash}`), hash);
    await eventually(() => view.page.$eval('#saved-counts input', () => {}));
    return view;
  }

  test('a long count splits into links, and a shard leads back to the whole', async () => {
    const { page, press, enter, sees, find, text, assertAccessible } = await open('#n=25&queens=r1c1');
    await press('Split…');
    await enter('Number of parts', 1);
    await sees(/number of parts must be a whole number from 2 to 256/, 'nq-split .error');
    await enter('Number of parts', 3);
    const links = [1, 2, 3].map((part) => `#n=25&queens=r1c1&shard=${part}/3`);
    await eventually(async () => assert.deepEqual(await hashesOf(page, 'n-queens >>> .shards a'), links));
    await assertAccessible();
    await (await find('.shards li:last-child a')).click();
    await sees(/to count shard 3\/3.*one of 3 parts.*send its file/, '.count');
    assert.equal(await text('nq-split'), '');
    await find('.count:focus');
    await press('See the whole count');
    await sees(/to count$/, '.headline');
    await find('.count:focus');
  });

  test('shards add up one at a time, in one entry, and across a reload', async () => {
    const { page, sees, assertAccessible, assertInSight } = await open('', phone);
    await drop(page, { 'c.json': await shardFile(14, '3/3') });
    await panelSays(page, /N = 14 [\d.]+% done.*Missing shards 1-2 of 3/);
    assert.deepEqual(await hashesOf(page, '#saved-counts .missing a'), ['#n=14&shard=1/3', '#n=14&shard=2/3']);
    await assertAccessible();
    await page.click('#saved-counts .missing a');
    await sees(/^Shard 1\/3 is done$/, '.headline');
    await assertInSight('.count');
    await panelSays(page, /Missing shard 2 of 3.*Shard 1\/3 Done.*Shard 3\/3 Done/);

    await page.reload();
    await drop(page, { 'wrong.json': await madeUp(14, { shard: '1/3', fraction: 1 / 3, sum: 7n }) });
    await panelSays(page, /wrong\.json was left out: it disagrees with the saved count of N = 14, shard 1\/3/);
    await drop(page, { 'b.json': await shardFile(14, '2/3') });
    await panelSays(page, /^(?!.*Missing).*N = 14 365,596 solutions/);
    await page.reload();
    await panelSays(page, /N = 14 365,596 solutions.*Equals the published count/);
    assert.equal((await page.$$('#saved-counts li')).length, 1);
    await sees(/^Shard 1\/3 is done$/, '.headline');
    await sees(/^1 3 5/, '.columns');
    await page.click('#saved-counts summary');
    await page.click('#saved-counts a');
    await sees(/365,596 solutions, 45,752.*Added up from 3 saved shards/, '.count');
    await assertInSight('.count');
  });

  test('what the first release stored opens whole, and its work is kept', async () => {
    const { blocked } = readCountFile(sample('search.json')).problem;
    const stored = {
      '16;;;true;2/3': sample('unique.json'),
      '17;;;false;2/3': sample('pairs.json'),
      [`20;;${blocked};false;2/3`]: sample('search.json'),
      '20;;;true;7/100': sample('shard.json'),
      '21;;;false;1/1': sample('pairs.json').replace('"version": 1', '"version": 2'),
    };
    const { page, sees } = await open('#n=16&shard=2/3', { stored });
    await panelSays(page, /N = 16.*Shard 2\/3, up to symmetry.*N = 17.*N = 20.*N = 20.*newer version/);
    const texts = [];
    for (const button of await page.$$('#saved-counts [name=download]')) {
      texts.push(await downloaded(page, () => button.evaluate((element) => element.click())));
    }
    assert.deepEqual([...new Set(texts)].sort(), Object.values(stored).sort());
    await sees(/Shard 2\/3 is done.*From a saved count, which took 212 ms/, '.count');
    for (const part of ['1/3', '3/3']) {
      await page.$eval(`#saved-counts .missing a[href$="n=16&unique=1&shard=${part}"]`, (link) =>
        link.dispatchEvent(new MouseEvent('click', { bubbles: true })),
      );
      await sees(new RegExp(`^Shard ${part} is done$`), '.headline');
    }
    await panelSays(page, /N = 16 14,772,512 solutions, 1,846,955 up to symmetry/);
  });

  test('a link to a shard of classes counts classes in a browser that has none of the others', async () => {
    const { page, sees, press, text } = await open('#n=17&unique=1&shard=5/500');
    await sees(/Shard 5\/500 is done.*up to symmetry/, '.count');
    const { parts } = await runCount(await newCount(17, { unique: true, shard: '5/500' }));
    assert.deepEqual(readCountFile(await downloaded(page, () => press('Download the shard'))).parts, parts);
    await sees(/^1 3 5 2/, '.columns');
    assert.equal(await text('.error'), '');
    await press('See the whole count');
    await eventually(() => assert.match(page.url(), /#n=17$/));
  });

  test('a second tab follows the first, and can take over from it', async () => {
    const stored = { '16;;;false;1/1': writeCountFile(await newCount(16)) };
    const first = await open('#n=16', { stored, prepare: stallWorkers });
    await first.press('Resume');
    await first.page.waitForFunction(() => /of N = 16/.test(document.title), { polling: 20 });
    const second = await openPage('#n=16');
    await second.sees(/^Counting in another tab…$/, '.headline');
    await panelSays(second.page, /Running in another tab/);

    await first.page.reload();
    await second.sees(/^The count is paused$/, '.headline');
    assert.equal(await second.text('.error'), '');
    await second.press('Resume');
    await second.sees(/14,772,512 solutions.*Counted in/, '.count');
    await first.sees(/14,772,512 solutions.*From a saved count/, '.count');
  });

  test('the time left follows the measured speed, and refused persistence brings advice', async () => {
    const refusePersistence = () => {
      // Firefox runs this in its blank first page too.
      if (!navigator.storage) return;
      navigator.storage.persisted = async () => Boolean(sessionStorage.persisted);
      navigator.storage.persist = async () => {
        globalThis.asked = true;
        return false;
      };
      // With no batch timed, the estimate can only come from the saved count.
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (message) {
        if (message.task !== 'countUnits') postMessage.call(this, message);
      };
    };
    const stored = { '20;;;false;1/1': await madeUp(20, { fraction: 0.5, sum: 1n, seconds: 32 * 60 }) };
    const { page, sees, press, text } = await open('#n=20', { stored, prepare: refusePersistence });
    await sees(/50\.0% done, about 32 minutes left/);
    await press('Resume');
    await sees(/Counting….*about 32 minutes left.*the browser may clear it/);
    await page.waitForFunction(() => globalThis.asked, { polling: 20 });
    assert.equal(readCountFile(await downloaded(page, () => press('Download'))).problem.n, 20);
    await page.evaluate(() => sessionStorage.setItem('persisted', 'yes'));
    await page.reload();
    await sees(/paused.*saved as it goes/);
    assert.doesNotMatch(await text('.count'), /download/i);
  });

  test('a count that stops itself shows how far it came', async () => {
    const { page, sees, scene } = await open('#n=17', { prepare: stallWorkers });
    await sees(/to count.* (?!0\.0%)[\d.]+% done so far/, '.count');
    assert.ok((await scene()).progress > 0);
    assert.equal((await page.$$('#saved-counts li')).length, 0);
  });

  test('a large total says that its classes are on their way', async () => {
    const oneCore = () => Object.defineProperty(navigator, 'hardwareConcurrency', { value: 1 });
    const stored = { '26;;;false;1/1': await madeUp(26, { sum: 8n }) };
    const { sees } = await open('#n=26', { stored, prepare: oneCore });
    await sees(/^8 solutions.*Now counting them up to symmetry…/, '.count');
  });

  test('a total is compared with the published one, which never takes its place', async () => {
    const { page, sees, text } = await open('#n=9');
    await sees(/352 solutions, 46.*Matches OEIS/, '.count');
    assert.match(await page.$eval('n-queens >>> .published', ({ title }) => title), /OEIS A000170, A002562/);
    await drop(page, { 'wrong.json': await madeUp(9, { sum: 360n }) });
    await sees(/^360 solutions.*differs from the published count, 352 \(OEIS A000170\)/, '.count');
    await drop(page, { 'odd.json': await madeUp(10, { sum: 725n }) });
    await page.evaluate(() => {
      addEventListener('nq-result', ({ detail }) =>
        Object.assign(globalThis, { result: `${detail.count} ${detail.unique}` }),
      );
    });
    await panelSays(page, /N = 10 725 solutions/);
    await page.evaluate(() => location.assign('#n=10'));
    await page.waitForFunction(() => globalThis.result === '725 undefined', { polling: 20 });
    await sees(/^725 solutions From a saved count.*differs from the published count, 724/, '.count');
    await page.evaluate(() => location.assign('#n=8&queens=b4,d5'));
    await sees(/^2 solutions$/, '.headline');
    assert.doesNotMatch(await text('.count'), /published|OEIS/);
  });
});
