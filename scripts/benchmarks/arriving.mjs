import { resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { launch } from '../lib/browsers.mjs';
import { serveFolder } from '../lib/static-server.mjs';
import { againstOption, ownDist } from './lib/builds.mjs';
import { median, table, time } from './lib/measure.mjs';

export const about = 'a first visit on a slow phone: the first paint, the answer, and how far the page shifts';
export const options = againstOption;

const slowNetwork = { download: 1_600_000 / 8, upload: 750_000 / 8, latency: 150 };
const cpuSlowdown = 4;
const rounds = 7;

/** Runs in the page, before its scripts. Times are in milliseconds from the start of the visit. */
function watchArrival() {
  const arrival = { shift: 0 };
  new PerformanceObserver((list) => {
    for (const { value } of list.getEntries()) arrival.shift += value;
  }).observe({ type: 'layout-shift', buffered: true });
  globalThis.arrived = new Promise((done) => {
    const look = () => {
      const root = document.querySelector('n-queens')?.shadowRoot;
      const isAnswered = root?.querySelector('nq-board')?.scene?.solution && /92 solutions/.test(root.textContent);
      if (!isAnswered) return requestAnimationFrame(look);
      arrival.answer = performance.now();
      arrival.paint = performance.getEntriesByName('first-contentful-paint')[0].startTime;
      globalThis.setTimeout(() => done(arrival), 1000);
    };
    // Looking in every frame of the load would itself slow the page.
    addEventListener('nq-result', () => requestAnimationFrame(look));
  });
}

/**
 * @param {import('puppeteer-core').Browser} browser
 * @param {string} site
 */
async function visit(browser, site) {
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  await page.setViewport({ width: 375, height: 667, isMobile: true, hasTouch: true });
  await page.emulateNetworkConditions(slowNetwork);
  await page.evaluateOnNewDocument(watchArrival);
  // The browser's own start would otherwise compete for the cores.
  await setTimeout(1000);
  await page.emulateCPUThrottling(cpuSlowdown);
  await page.goto(site);
  const arrival = await page.evaluate(() => globalThis.arrived);
  await context.close();
  return arrival;
}

/** @param {{ against?: string }} values */
export async function run({ against }) {
  console.log(`Chromium at 375 × 667, 1.6 Mbit/s, 150 ms and a quarter of the CPU; medians of ${rounds} visits.`);
  const builds = [
    { name: 'This build', dist: ownDist },
    ...(against ? [{ name: 'The other', dist: resolve(against) }] : []),
  ];
  const sites = await Promise.all(builds.map(({ dist }) => serveFolder(dist, { gzip: true })));
  const visits = builds.map(() => []);
  const browser = await launch('chromium');
  for (let round = 0; round < rounds; round++) {
    for (const [index, { url }] of sites.entries()) visits[index].push(await visit(browser, url));
  }
  await browser.close();
  for (const site of sites) site.close();
  const row = table('Build', 'First paint', 'The solution and the count', 'Layout shift');
  for (const [index, { name }] of builds.entries()) {
    const middle = (/** @type {string} */ key) => median(visits[index].map((arrival) => arrival[key]));
    row(name, time(middle('paint') / 1000), time(middle('answer') / 1000), middle('shift').toFixed(3));
  }
}
