import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { load } from '../load.mjs';

const api = await load(
  'engine/count/count.ts',
  'formats/count-file.ts',
  'engine/saved-count/plans.ts',
  'engine/saved-count/state.ts',
  'engine/saved-count/run.ts',
  'engine/count/tally.ts',
);
const { count, fractionDone, mergeCountFiles, newCount, readCountFile, runCount, totalOf, writeCountFile } = api;

// A000170.
const published = { 16: 14_772_512n, 17: 95_815_104n };
const randomNumbers = (max) => fc.sample(fc.nat(max), { seed: 1850, numRuns: 5000, unbiased: true });

/** Each reply of each worker goes through `meddle(reply, deliver, worker)` while it is set. */
let meddle;
process.on('worker', (worker) => {
  const emit = worker.emit.bind(worker);
  worker.emit = (event, reply, ...others) => {
    if (event !== 'message' || !meddle) return emit(event, reply, ...others);
    return meddle(reply, () => emit(event, reply), worker);
  };
});

function meddleDuring(context, meddler) {
  meddle = meddler;
  context.after(() => {
    meddle = undefined;
  });
}

test('a count stopped and resumed from its file, again and again, ends in the published total', async () => {
  let text = writeCountFile(await newCount(16));
  let stops = 0;
  while (totalOf(readCountFile(text)) === null) {
    const before = fractionDone(readCountFile(text));
    const stop = new AbortController();
    await runCount(readCountFile(text), {
      signal: stop.signal,
      onProgress: ({ fraction }) => fraction > before + 0.15 && stop.abort(),
      onSave(saved) {
        text = writeCountFile(saved);
      },
    }).catch(({ code }) => assert.equal(code, 'aborted'));
    assert.ok(fractionDone(readCountFile(text)) > before, 'the save on cancelling holds the new work');
    stops++;
  }
  assert.ok(stops > 1);
  assert.equal(totalOf(readCountFile(text)), published[16]);
});

test('shards add up for a board with fixed queens, a unique count, and more shards than units', async () => {
  const nauck = { n: 8, queens: JSON.parse('[[4, 1], [3, 3]]') };
  // The unique count is from A002562.
  const cases = [
    [nauck, false, 3, 2n],
    [13, true, 5, 9233n],
    [1, true, 2, 1n],
    [2, true, 2, 0n],
    [6, false, 40, 4n],
  ];
  for (const [problem, unique, of, total] of cases) {
    const files = [];
    for (let index = 1; index <= of; index++) {
      const saved = await runCount(await newCount(problem, { unique, shard: `${index}/${of}` }));
      assert.equal(totalOf(saved), null);
      files.push({ name: `${index}`, text: writeCountFile(saved) });
    }
    assert.equal(mergeCountFiles(files).total, total);
  }
});

test('saves never overlap, and the last holds the whole count', async () => {
  const saves = [];
  let saving = false;
  async function onSave(saved) {
    assert.ok(!saving);
    saving = true;
    await sleep(30);
    saves.push(fractionDone(saved));
    saving = false;
  }
  await runCount(await newCount(16), { onSave, saveSeconds: 0 });
  assert.deepEqual([saves[0], saves.at(-1)], [0, 1]);
  assert.deepEqual(
    saves,
    saves.toSorted((a, b) => a - b),
  );
});

test('a save that fails stops the count with its error', async () => {
  const full = new Error('The disk is full.');
  const onSave = (saved) => (fractionDone(saved) > 0 ? Promise.reject(full) : undefined);
  await assert.rejects(runCount(await newCount(20), { onSave, saveSeconds: 0 }), full);
});

test('a plan that this version lacks is refused before anything is saved', async () => {
  const saved = await newCount(12);
  const [part] = saved.parts;
  for (const change of [{ plan: 99 }, { method: 'quantum' }, { units: part.units + 1 }]) {
    const run = runCount({ ...saved, parts: [{ ...part, ...change }] }, { onSave: assert.fail });
    await assert.rejects(run, { code: 'invalid-input', message: /this version does not know/ });
  }
});

test('workers terminated at random', async (context) => {
  const delays = randomNumbers(30);
  const doomed = new Set();
  meddleDuring(context, (reply, deliver, worker) => {
    deliver();
    if (reply.type !== 'result' || doomed.has(worker) || doomed.size >= 10 || delays.pop() > 20) return;
    doomed.add(worker);
    setTimeout(() => worker.terminate(), delays.pop());
  });
  assert.equal(await count(17), published[17]);
  assert.ok(doomed.size >= 3);
});

test('results delivered twice and out of order', async (context) => {
  const delays = randomNumbers(25);
  meddleDuring(context, (_, deliver) => {
    setTimeout(deliver, delays.pop());
    setTimeout(deliver, delays.pop());
  });
  assert.equal(totalOf(await runCount(await newCount(16))), published[16]);
});

test('a tally takes ranges in any order, and each only once', () => {
  const large = 2n ** 53n + 1n;
  const units = Array.from({ length: 12 }, (_, unit) => ({ from: unit, to: unit + 1, sum: large + BigInt(unit) }));
  const addsUp = (ranges) => {
    const tally = new api.Tally();
    for (const range of ranges) tally.add(range);
    assert.deepEqual(tally.ranges, [{ from: 0, to: 12, sum: 12n * large + 66n }]);
  };
  fc.assert(fc.property(fc.shuffledSubarray([...units, ...units], { minLength: 24 }), addsUp), { seed: 1850 });
});

test('a worker that keeps failing gives an error, and what was done is saved', async (context) => {
  let results = 0;
  let last;
  const saved = await newCount(17);
  meddleDuring(context, (reply, deliver, worker) => {
    if (reply.type === 'result' && ++results > 3) worker.terminate();
    else deliver();
  });
  function onSave(state) {
    last = state;
  }
  await assert.rejects(runCount(saved, { onSave, workers: 1 }), { code: 'worker-failed' });
  assert.ok(fractionDone(last) > 0 && totalOf(last) === null);
  meddle = undefined;
  assert.equal(totalOf(await runCount(last)), published[17]);
});
