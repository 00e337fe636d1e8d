import assert from 'node:assert/strict';
import { GifReader } from 'omggif';
import { launch } from '../lib/browsers.mjs';
import { serveFolder } from '../lib/static-server.mjs';
import { openLesson } from './learning.mjs';
import { ownDist } from './lib/builds.mjs';
import { median, table, time } from './lib/measure.mjs';

export const about = 'saving 100 steps of a lesson as a GIF';

const frames = 100;
const rounds = 3;
const lessons = [
  ['Backtracking, the board alone', 'hide=all'],
  ['The attack matrix, the board alone', 'hide=all&method=attack-matrix'],
  ['Backtracking, with its sentence, code and tree', ''],
];

/** Runs in the page. The longest wait of a repeating timer bounds the longest task. */
async function timeSaving() {
  let address;
  HTMLAnchorElement.prototype.click = function () {
    address = this.href;
  };
  const startedAt = performance.now();
  document.querySelector('#share [value=gif]').click();
  let longest = 0;
  for (let last = startedAt; !address; last = performance.now()) {
    await new Promise((resolve) => setTimeout(resolve));
    longest = Math.max(longest, performance.now() - last);
  }
  const seconds = (performance.now() - startedAt) / 1000;
  return { seconds, longest, bytes: [...new Uint8Array(await (await fetch(address)).arrayBuffer())] };
}

export async function run() {
  const [site, browser] = [await serveFolder(ownDist), await launch('chromium')];
  const row = table('N = 8', 'Pixels', 'Time', 'Size', 'Longest task');
  for (const [name, settings] of lessons) {
    const runs = [];
    for (let round = 0; round < rounds; round++) {
      const { page } = await openLesson(browser, site.url, `n=8&until=${frames - 1}&theme=light&${settings}`);
      for (const button of ['#open-share', '#share [value=picture]', '#share [value=animation]'])
        await page.click(button);
      await page.waitForSelector('#share-image[alt*="steps 0 to"]');
      runs.push(await page.evaluate(timeSaving));
      await page.close();
    }
    const { seconds, longest, bytes } = median(runs, (each) => each.seconds);
    const gif = new GifReader(Uint8Array.from(bytes));
    assert.equal(gif.numFrames(), frames);
    row(
      name,
      `${gif.width} × ${gif.height}`,
      time(seconds),
      `${Math.round(bytes.length / 1000)} kB`,
      time(longest / 1000),
    );
  }
  await browser.close();
  site.close();
}
