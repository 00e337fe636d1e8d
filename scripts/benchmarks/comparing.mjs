import { launch } from '../lib/browsers.mjs';
import { serveFolder } from '../lib/static-server.mjs';
import { coldCount } from './counting/runs.mjs';
import { far, openLesson, timeSteps } from './learning.mjs';
import { againstOption, buildHeadings, turnAbout } from './lib/builds.mjs';
import { median, table } from './lib/measure.mjs';
import { openCold } from './page.mjs';

export const about = "counting, stepping and the page's start, turn about with another build";

export const options = againstOption;

/** @typedef {(browser: import('puppeteer-core').Browser, site: string) => Promise<number>} PageJob */

/** @param {string} settings @returns {PageJob} */
const openingLesson = (settings) => async (browser, site) => {
  const { page, at } = await openLesson(browser, site, settings);
  await page.close();
  return at / 1000;
};

/** @param {number} direction @returns {PageJob} */
const stepping = (direction) => async (browser, site) => {
  const { page } = await openLesson(browser, site, `n=12&step=${far}`);
  const times = await page.evaluate(timeSteps, far, direction);
  await page.close();
  return median(times) / 1000;
};

/** @type {[name: string, rounds: number, job: PageJob][]} */
const pageJobs = [
  ['The first solution is drawn', 7, async (browser, site) => (await openCold(browser, site, 9)).board],
  ['The count of N = 16 is on screen', 7, async (browser, site) => (await openCold(browser, site, 16)).seconds],
  ['Opening a link to step 10,000,000 at N = 12', 5, openingLesson(`n=12&step=${far}`)],
  ['One step forward there', 3, stepping(1)],
  ['One step back there', 3, stepping(-1)],
];

/** @param {{ against?: string }} values */
export async function run({ against }) {
  const row = table('Job', ...buildHeadings(against));
  for (const n of [17, 18, 19]) {
    row(`Counting N = ${n} on one worker`, ...(await turnAbout(against, 5, (dist) => coldCount(n, 1, dist).seconds)));
  }
  const browser = await launch('chromium');
  for (const [name, rounds, job] of pageJobs) {
    const cells = await turnAbout(against, rounds, async (dist) => {
      const site = await serveFolder(dist);
      return job(browser, site.url).finally(() => site.close());
    });
    row(name, ...cells);
  }
  await browser.close();
}
