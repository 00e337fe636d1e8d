import assert from 'node:assert/strict';
import { browserNames, launch } from '../lib/browsers.mjs';
import { root } from '../lib/bundling.mjs';
import { serveFolder } from '../lib/static-server.mjs';
import { median, table, time, timed } from './lib/measure.mjs';

export const about = 'Opening a far link, stepping, playing and memory in Learn mode.';

export const far = 10_000_000;

/** Runs in the page, before its scripts. */
function instrument() {
  const next = (type) => new Promise((resolve) => addEventListener(type, resolve, { once: true }));
  /** Until the event, and the rendering and layout that follow it. */
  const until = async (type) => {
    const { detail } = await next(type);
    const element = document.querySelector('n-queens');
    await element.shadowRoot.querySelector('nq-learn').updateComplete;
    element.getBoundingClientRect();
    return { detail, at: performance.now() };
  };
  Object.assign(globalThis, { until, opened: until('nq-step') });
}

/** Runs in the page. @returns {Promise<number[]>} milliseconds for each step */
export async function timeSteps(from, direction) {
  const times = [];
  for (let count = 1; count <= 200; count++) {
    await new Promise(requestAnimationFrame);
    const startedAt = performance.now();
    document.querySelector('n-queens').seek(from + direction * count);
    times.push((await globalThis.until('nq-step')).at - startedAt);
  }
  return times;
}

/** Runs in the page. The longest wait of a repeating timer bounds the longest task. */
async function timePlaying(speed, milliseconds) {
  const element = document.querySelector('n-queens');
  element.setAttribute('speed', speed);
  const [from, startedAt] = [Number(element.step), performance.now()];
  element.play();
  let longest = 0;
  for (let last = startedAt; last < startedAt + milliseconds; last = performance.now()) {
    await new Promise((resolve) => setTimeout(resolve));
    longest = Math.max(longest, performance.now() - last);
  }
  element.pause();
  await new Promise((resolve) => setTimeout(resolve, 100));
  return { longest, stepsPerSecond: (1000 * (Number(element.step) - from)) / milliseconds };
}

/** @param {import('puppeteer-core').Browser} browser @param {string} site @param {string} settings */
export async function openLesson(browser, site, settings) {
  const page = await browser.newPage();
  await page.setViewport({ width: 1280, height: 800 });
  await page.evaluateOnNewDocument(instrument);
  await page.goto(`${site}index.html#mode=learn&${settings}`);
  return { page, ...(await page.evaluate(() => globalThis.opened)) };
}

/** @param {import('puppeteer-core').Browser} browser @param {string} site @param {(...cells: unknown[]) => void} row */
async function measureView(browser, site, row) {
  const open = (/** @type {string} */ settings) => openLesson(browser, site, settings);

  const link = await open(`n=12&step=${far}`);
  assert.equal(link.detail.step, far);
  row('Open a link to step 10,000,000 at N = 12', time(link.at / 1000), '1.5 s');
  for (const [name, from, direction] of [
    ['back', far, -1],
    ['forward', far - 200, 1],
  ]) {
    const times = await link.page.evaluate(timeSteps, from, direction);
    const slow = times.toSorted((a, b) => a - b)[Math.floor(0.95 * times.length)];
    row(
      `One step ${name} there: median, 95th percentile`,
      `${time(median(times) / 1000)}, ${time(slow / 1000)}`,
      '16 ms',
    );
  }
  await link.page.close();

  const matrix = await open('n=10&method=attack-matrix&speed=max');
  const { result, seconds } = await timed(() =>
    matrix.page.evaluate(() => {
      document.querySelector('n-queens').play();
      return globalThis.until('nq-result');
    }),
  );
  assert.equal(result.detail.solutions, 724);
  row('Play all of attack-matrix at N = 10', time(seconds), '1 s');
  await matrix.page.close();

  for (const settings of ['n=16', 'n=32&method=attack-matrix']) {
    const { page } = await open(settings);
    const steady = await page.evaluate(timePlaying, '1000', 2000);
    const fastest = await page.evaluate(timePlaying, 'max', 2000);
    row(
      `Longest pause of the page's thread, playing ${settings}`,
      time(Math.max(steady.longest, fastest.longest) / 1000),
      '50 ms',
    );
    row(`Steps a second at full speed, ${settings}`, `${(fastest.stepsPerSecond / 1e6).toFixed(1)} million`, '');
    await page.close();
  }
}

/** In Node, where the process's memory includes its workers'. */
async function measureMemory() {
  const { load } = await import('../../tests/load.mjs');
  const { Lesson } = await load('engine/lessons/lesson.ts');
  const lesson = new Lesson(16);
  const row = table('Steps played at N = 16', 'Memory of the process');
  for (const to of [1e6, 1e7, 1e8, 3e8]) {
    assert.equal((await lesson.go({ to })).frame.step, to);
    row(to.toLocaleString('en-US'), `${(process.memoryUsage.rss() / 2 ** 20).toFixed(0)} MB`);
  }
  lesson.close();
}

export async function run() {
  const site = await serveFolder(`${root}dist/`);
  for (const name of browserNames) {
    const browser = await launch(name);
    const row = table(await browser.version(), 'Measured', 'Target');
    await measureView(browser, site.url, row).finally(() => browser.close());
  }
  site.close();
  await measureMemory();
}
