// Helpers for the tests of saved counts.
import assert from 'node:assert/strict';
import { newCount, runCount, writeCountFile } from '../../dist/n-queens.mjs';
import { eventually } from './harness.mjs';

export const panelSays = (page, pattern) =>
  eventually(async () =>
    assert.match(await page.$eval('#saved-counts', (panel) => panel.textContent.replace(/\s+/g, ' ')), pattern),
  );

export const drop = (page, files) =>
  page.evaluate((files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of Object.entries(files)) dataTransfer.items.add(new File([text], name));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  }, files);

/** Presses a button that downloads, and gives the file's text. */
export async function downloaded(page, press) {
  await page.evaluate(() => {
    HTMLAnchorElement.prototype.click = function () {
      globalThis.download = fetch(this.href).then((response) => response.text());
    };
  });
  await press();
  return page.evaluate(() => globalThis.download);
}

/** Workers whose results are held back after the first few, so that a count is midway on any machine. */
export function stallWorkers() {
  const { postMessage } = Worker.prototype;
  let batches = 0;
  Worker.prototype.postMessage = function (message) {
    if (message.task !== 'countUnits' || sessionStorage.unstalled || ++batches <= 4) postMessage.call(this, message);
  };
}

export const deleteFirst = (page) =>
  page.evaluate(() => {
    globalThis.confirm = () => true;
    document.querySelector('#saved-counts [name=delete]').click();
  });

export const shardFile = async (n, shard) => writeCountFile(await runCount(await newCount(n, { shard })));

/** A count that claims this `sum` for the first `fraction` of its units. */
export async function madeUp(n, { fraction = 1, sum, seconds = 1, shard = '1/1' }) {
  const fresh = await newCount(n, { shard });
  const [part] = fresh.parts;
  const finished = [{ from: 0, to: Math.floor(fraction * part.units), sum: sum * BigInt(part.divisor) }];
  return writeCountFile({ ...fresh, parts: [{ ...part, finished }], seconds });
}
