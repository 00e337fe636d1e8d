import assert from 'node:assert/strict';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { load } from '../../tests/load.mjs';
import { median, table, time, timed } from './lib/measure.mjs';
import { published } from './lib/published.mjs';

export const about = 'The cost of saving, the evenness of shards, and the estimates after a tenth of a count.';
export const options = { 'saving-size': { type: 'string', help: 'N, from 18 to 21; 20 by default' } };

const shards = 16;
const rounds = 3;

/** @param {number} fraction */
const percent = (fraction) => `${(100 * fraction).toFixed(2)}%`;

/** @param {Record<string, Function>} api @param {number} n @param {string} path */
async function measureSaving({ newCount, runCount, storeCount, totalOf }, n, path) {
  const plain = [];
  const saving = [];
  const shares = [];
  const errors = { time: [], total: [] };
  for (let round = 0; round < rounds; round++) {
    const start = await newCount(n);
    let tenth;
    const onProgress = (progress) => {
      if (progress.fraction >= 0.1) tenth ??= { ...progress, at: performance.now() };
    };
    const unsaved = await timed(() => runCount(start, { onProgress }));
    errors.time.push(Math.abs((1000 * tenth.secondsLeft) / (performance.now() - tenth.at) - 1));
    errors.total.push(Math.abs(Number(tenth.estimate) / Number(published[n]) - 1));

    let inSaves = 0;
    const onSave = async (state) => {
      const { seconds } = await timed(() => storeCount(path, state));
      inSaves += seconds;
    };
    await rm(path, { force: true });
    const saved = await timed(() => runCount(start, { onSave }));
    assert.deepEqual([totalOf(unsaved.result), totalOf(saved.result)], [published[n], published[n]]);
    plain.push(unsaved.seconds);
    saving.push(saved.seconds);
    shares.push(inSaves / saved.seconds);
  }
  const [without, withSaves] = [median(plain), median(saving)];
  const cost = table('N', 'Without saving', 'Saving to a file', 'Difference', 'Time with a save under way');
  cost(n, time(without), time(withSaves), percent(withSaves / without - 1), percent(median(shares)));
  const estimates = table('N', 'Worst error of the time left, at a tenth', 'Of the total');
  estimates(n, percent(Math.max(...errors.time)), percent(Math.max(...errors.total)));
}

/** @param {Record<string, Function>} api @param {number} n */
async function measureShards({ mergeCountFiles, newCount, runCount, writeCountFile }, n) {
  const files = [];
  const seconds = Array(shards).fill(Number.POSITIVE_INFINITY);
  // Each shard's least processor time over the rounds, as the machine's noise is larger than the spread.
  for (let turn = 0; turn < rounds * shards; turn++) {
    const index = turn % shards;
    const start = await newCount(n, { shard: `${index + 1}/${shards}` });
    const before = process.cpuUsage();
    files.push({ name: `${turn}`, text: writeCountFile(await runCount(start, { workers: 1 })) });
    seconds[index] = Math.min(seconds[index], process.cpuUsage(before).user / 1e6);
  }
  assert.equal(mergeCountFiles(files).total, published[n]);
  const [least, most] = [Math.min(...seconds), Math.max(...seconds)];
  const row = table('N', 'Shards', 'Quickest', 'Slowest', 'Spread');
  row(n, shards, time(least), time(most), percent(most / least - 1));
}

/** @param {{ 'saving-size'?: string }} values */
export async function run(values) {
  const n = Number(values['saving-size'] ?? 20);
  assert.ok(n >= 18 && n <= 21, '--saving-size must be from 18 to 21.');
  const api = await load('api.ts', 'cli/save-file.ts');
  const folder = await mkdtemp(join(tmpdir(), 'n-queens-'));
  try {
    // Until the counter is compiled at full speed.
    await api.count(17);
    await measureSaving(api, n, join(folder, 'count.json'));
    await measureShards(api, n);
  } finally {
    await rm(folder, { recursive: true });
  }
}
