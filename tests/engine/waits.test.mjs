// Far solutions, and what a long job tells its caller. scripts/benchmarks/waits.mjs has the times.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { load } from '../load.mjs';

const { count, SolutionList, solutionAt, solutions, trace } = await load(
  'engine/count/count.ts',
  'engine/solutions.ts',
  'engine/trace.ts',
);

const mirrored = (columns) => columns.map((column) => columns.length - 1 - column);

/** Cancels a job at its first report, and gives that report. */
async function firstProgress(start) {
  const stop = new AbortController();
  await assert.rejects(start({ signal: stop.signal, onProgress: (progress) => stop.abort(progress) }), {
    code: 'aborted',
  });
  return stop.signal.reason;
}

/** The solutions that come before this one, counted row by row without any numbering. */
async function numberOf(problem, columns) {
  let before = 0n;
  for (const [row, own] of columns.entries()) {
    const queens = columns.slice(0, row).map((column, above) => [above, column]);
    const later = columns.filter((column) => column >= own).map((column) => [row, column]);
    before += await count({ n: problem.n, queens, blocked: [...(problem.blocked ?? []), ...later] });
  }
  return before;
}

test('far solutions, counted on the pool, have exactly that many before them', async () => {
  const symmetric = [
    [3, 4],
    [3, 11],
  ];
  for (const [problem, index] of [
    [{ n: 16 }, 6_650_000n],
    [{ n: 16, blocked: symmetric }, 11_000_000n],
    [{ n: 16, blocked: [[3, 4]] }, 9_000_000n],
  ]) {
    assert.equal(await numberOf(problem, await solutionAt(problem, index)), index);
  }
});

test('on an odd board, far solutions mirror each other, and progress only grows (A000170)', async () => {
  const total = 95_815_104n;
  const fractions = [];
  const far = await solutionAt(17, 91_000_000n, { onProgress: ({ fraction }) => fractions.push(fraction) });
  assert.deepEqual(await solutionAt(17, total - 1n - 91_000_000n), mirrored(far));
  assert.deepEqual(
    fractions,
    fractions.toSorted((a, b) => a - b),
  );
  assert.ok(fractions.at(-1) > 0 && fractions.at(-1) <= 1);
});

test('a list learns its total when a range runs past its end', async () => {
  const list = new SolutionList(14);
  assert.deepEqual(await list.range(10n ** 9n, 1), []);
  assert.equal(list.total, 365_596n);
  list.close();
});

test('closing a list cancels its counts, and it can be used again', async () => {
  const list = new SolutionList(20);
  await assert.rejects(list.range(30_000_000_000n, 1, { onProgress: () => list.close() }), { code: 'aborted' });
  assert.deepEqual([...(await list.range(0n, 1))[0]], await solutionAt(20, 0));
  list.close();
});

test('a large board with many fixed queens is numbered as it is listed', async () => {
  const board = JSON.parse(readFileSync(new URL('../fixtures/slow-solution-at-52.json', import.meta.url)));
  const all = [];
  for await (const columns of solutions(board)) all.push(columns);
  assert.equal(all.length, 1494);
  for (const index of [700, 1493]) assert.deepEqual(await solutionAt(board, index), all[index]);
  assert.equal(await solutionAt(board, 1494), null);
});

test('a job with nothing to show yet still reports, and says if it cannot finish in a lifetime', async () => {
  const [counting, listing, tracing] = await Promise.all([
    firstProgress((options) => count({ n: 64, blocked: [[0, 0]] }, options)),
    firstProgress((options) => solutions(60, options).next()),
    firstProgress((options) => trace(20, { ...options, from: 1_000_000_000 }).next()),
  ]);
  assert.equal(counting.fraction, 0);
  assert.equal(counting.beyondLifetime, true);
  assert.deepEqual(listing, { listed: 0n, beyondLifetime: true });
  assert.ok(tracing.step > 0);
});

test('a long list that can finish reports how far it is', async () => {
  let read = 0n;
  const progress = await firstProgress(async (options) => {
    for await (const _ of solutions(18, options)) read++;
  });
  assert.deepEqual(progress, { listed: read });
});
