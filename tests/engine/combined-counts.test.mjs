import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { load } from '../load.mjs';

const api = await load('api.ts', 'engine/saved-count/merge.ts', 'formats/published.ts');
const { combineCounts, compareWithPublished, count, countUnique, fractionDone, newCount, runCount, totalOf } = api;

const units = 24;
const sumBefore = (unit) => BigInt(unit * unit);

function madeUp([index, of], done = 1) {
  const from = Math.floor(((index - 1) * units) / of);
  const to = from + Math.ceil(done * (Math.floor((index * units) / of) - from));
  const finished = to > from ? [{ from, to, sum: sumBefore(to) - sumBefore(from) }] : [];
  const parts = [{ method: 'pairs', plan: 1, units, divisor: 1, finished }];
  return {
    problem: { n: 20, queens: [], blocked: [] },
    unique: false,
    shard: `${index}/${of}`,
    parts,
    seconds: 3 * (to - from),
  };
}

test('any shards, finished or not, combine into true sums, and into a total exactly when they merge into one', () => {
  const shard = fc
    .integer({ min: 1, max: 4 })
    .chain((of) => fc.tuple(fc.integer({ min: 1, max: of }), fc.constant(of)));
  const counts = fc.array(fc.tuple(shard, fc.constantFrom(0, 0.5, 1, 1)), { minLength: 1, maxLength: 8 });
  const property = fc.property(counts, (chosen) => {
    const saved = chosen.map(([shard, done]) => madeUp(shard, done));
    const combined = combineCounts(madeUp([1, 1], 0), ...saved);
    for (const { from, to, sum } of combined.parts[0].finished) assert.equal(sum, sumBefore(to) - sumBefore(from));
    assert.equal(Math.round(fractionDone(combined) * units * 3), combined.seconds);
    assert.ok(fractionDone(combineCounts(combined, madeUp([2, 3]))) >= fractionDone(combined));
    const { total } = api.mergeCountFiles(saved.map((each) => ({ name: '', text: api.writeCountFile(each) })));
    assert.equal(totalOf(api.readCountFile(api.writeCountFile(combined))), total);
  });
  fc.assert(property, { seed: 1850, numRuns: 500 });
});

test('of work that overlaps, the most is kept', () => {
  assert.equal(fractionDone(combineCounts(madeUp([1, 1], 0), madeUp([2, 5]), madeUp([2, 3]))), 1 / 3);
});

test('shards that disagree do not combine', () => {
  const wrong = madeUp([1, 2]);
  wrong.parts[0].finished[0].sum++;
  assert.equal(fractionDone(combineCounts(madeUp([1, 1], 0), wrong, madeUp([1, 4]), madeUp([2, 4]))), 0);
});

test('a count goes on from its shards to the published total (A000170)', async () => {
  const shard = await runCount(await newCount(15, { shard: '2/3' }));
  assert.equal(totalOf(await runCount(combineCounts(await newCount(15), shard))), 2_279_184n);
});

test('a count is planned once', async (context) => {
  const { Worker } = await import('node:worker_threads');
  const { mock } = context.mock.method(Worker.prototype, 'postMessage');
  assert.equal(totalOf(await runCount(await newCount(11))), 2680n);
  assert.equal(mock.calls.filter(({ arguments: [{ task }] }) => task === 'planCount').length, 1);
});

test('the published table agrees with what is counted', async () => {
  for (let n = 1; n <= 13; n++) {
    const [board, all, classes] = [{ n, queens: [], blocked: [] }, await count(n), await countUnique(n)];
    assert.equal(compareWithPublished(board, { all, classes }).agrees, true);
    assert.equal(compareWithPublished(board, { all, classes: classes + 1n }).agrees, false);
    assert.equal(compareWithPublished({ ...board, blocked: [[0, 0]] }, { all }), undefined);
  }
});
