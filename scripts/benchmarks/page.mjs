import assert from 'node:assert/strict';
import { availableParallelism } from 'node:os';
import { setTimeout } from 'node:timers/promises';
import { browserNames, launch } from '../lib/browsers.mjs';
import { serveFolder } from '../lib/static-server.mjs';
import { coldCount } from './counting/runs.mjs';
import { median, ratio, table, time } from './lib/measure.mjs';
import { published } from './lib/published.mjs';

export const about = 'the page in each browser: its first board, its counts, and cancelling';

/** Runs in the page, before its scripts. Times are in milliseconds from the end of the script's download. */
function watchPage() {
  const times = {};
  const since = () =>
    performance.now() -
    performance.getEntriesByType('resource').find(({ name }) => name.endsWith('page.js')).responseEnd;
  globalThis.measured = new Promise((resolve) => {
    const look = () => {
      const root = document.querySelector('n-queens')?.shadowRoot;
      const total = /^([\d,]+) solutions/.exec(root?.querySelector('.headline')?.textContent ?? '')?.[1];
      if (root?.querySelector('nq-board')?.scene?.solution) times.board ??= since();
      if (total) times.total ??= since();
      if (times.board && total) return resolve({ ...times, count: total.replaceAll(',', '') });
      root?.querySelector('.count .primary')?.click();
      requestAnimationFrame(look);
    };
    look();
  });
}

/** Runs in the page: the time from cancelling a long count until a new job has been answered. */
async function timeCancelling() {
  const stop = new AbortController();
  const counting = NQueens.count(22, { signal: stop.signal }).catch(() => {});
  await new Promise((resolve) => globalThis.setTimeout(resolve, 1000));
  const startedAt = performance.now();
  stop.abort();
  await counting;
  await Promise.all([NQueens.solve(8), NQueens.solve(9)]);
  return performance.now() - startedAt;
}

/**
 * In a context of its own, so that nothing is cached.
 * @param {import('puppeteer-core').Browser} browser
 * @param {string} site
 * @param {number} n
 */
export async function openCold(browser, site, n) {
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  await page.evaluateOnNewDocument(watchPage);
  // The browser's own start would otherwise compete for the cores.
  await setTimeout(1500);
  await page.goto(`${site}#n=${n}`);
  const { board, total, count } = await page.evaluate(() => globalThis.measured);
  assert.equal(BigInt(count), published[n]);
  const cancelling = n === 8 ? await page.evaluate(timeCancelling) : 0;
  await context.close();
  return { board: board / 1000, seconds: total / 1000, cancelling: cancelling / 1000 };
}

export async function run() {
  console.log("From the script's arrival, on all cores. Node's time includes its import and its workers' start too.");
  const row = table(
    'Browser',
    'First solution drawn',
    'N = 16 on screen',
    'N = 18',
    'N = 19, against Node',
    'Cancelling',
  );
  const site = await serveFolder('dist');
  for (const name of browserNames) {
    const browser = await launch(name);
    const open = (/** @type {number} */ n) => openCold(browser, site.url, n);
    const small = [await open(8), await open(8), await open(8)];
    const counts = [];
    for (const n of [16, 18]) {
      const times = [];
      while (times.length < 9) times.push((await open(n)).seconds);
      counts.push(`${time(median(times))}; at best ${time(Math.min(...times))}`);
    }
    // In turn, since a shared machine's speed drifts.
    const [inPage, inNode] = [[], []];
    for (let round = 0; round < 5; round++) {
      const { seconds, startSeconds } = coldCount(19, availableParallelism());
      inNode.push(startSeconds + seconds);
      inPage.push((await open(19)).seconds);
    }
    row(
      await browser.version(),
      time(median(small.map(({ board }) => board))),
      ...counts,
      `${time(median(inPage))} against ${time(median(inNode))} (${ratio(median(inPage) / median(inNode))})`,
      time(median(small.map(({ cancelling }) => cancelling))),
    );
    await browser.close();
  }
  site.close();
}
