import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { test } from 'node:test';
import fc from 'fast-check';
import { check, count, methods, trace } from '../../dist/n-queens.mjs';
import { load } from '../load.mjs';

const { Lesson } = await load('engine/lessons/lesson.ts');

const exhaustive = methods.filter((method) => method !== 'min-conflicts');
// From N = 1. OEIS A000170, A140450, and A319283 less the root.
const totals = [1, 0, 0, 2, 10, 4, 40, 92, 352];
const triesToFirst = [1, null, null, 26, 15, 171, 42, 876, 333, 975, 517, 3066, 1365, 26495];
const placements = [1, 2, 5, 16, 53, 152, 551, 2056, 8393, 35538, 166925, 856188];

async function framesOf(problem, options, most = Infinity) {
  const frames = [];
  for await (const frame of trace(problem, options)) if (frames.push(frame) === most) break;
  return frames;
}

async function visit(problem, method, trip) {
  const lesson = new Lesson(problem, { method });
  return (await lesson.go({ to: Infinity, ...trip }).finally(() => lesson.close())).frame;
}

test('every exhaustive method ends with the published total', async () => {
  for (const method of exhaustive) {
    for (const [index, total] of totals.entries()) {
      const { step } = await visit(index + 1, method);
      const frames = await framesOf(index + 1, { method, from: step });
      assert.deepEqual(
        frames.map(({ event, solutions }) => [event, solutions]),
        [['done', total]],
        `${method}, N = ${index + 1}`,
      );
    }
  }
});

test("every exhaustive method ends with the counter's total on constrained boards", async () => {
  const problems = fc.integer({ min: 4, max: 8 }).chain((n) => {
    const square = fc.tuple(fc.nat(n - 1), fc.nat(n - 1));
    return fc.record({ n: fc.constant(n), queens: fc.array(square, { maxLength: 1 }), blocked: fc.array(square) });
  });
  const agree = async (problem) => {
    const total = Number(await count(problem));
    for (const method of exhaustive) assert.equal((await visit(problem, method)).solutions, total, method);
  };
  await fc.assert(fc.asyncProperty(problems, agree), { seed: 1, numRuns: 50 });
});

for (const method of ['backtracking', 'diagonals']) {
  test(`${method} makes the published numbers of tries and placements`, async () => {
    const frames = await framesOf(8, { method });
    const first = frames.findIndex(({ event }) => event === 'solution');
    assert.equal(frames.slice(0, first).filter(({ event }) => event === 'try').length, 876);
    assert.deepEqual(frames[first].columns, [0, 4, 7, 5, 2, 6, 1, 3]);
    // OEIS A319284.
    const perRow = Array(8).fill(0);
    for (const { event, row } of frames) if (event === 'place') perRow[row]++;
    assert.deepEqual(perRow, [8, 42, 140, 344, 568, 550, 312, 92]);
    assert.ok(frames.every(({ step }, index) => step === index));

    for (const [index, tries] of triesToFirst.entries()) {
      if (tries) assert.equal((await visit(index + 1, method, { goal: 'solution' })).squaresTried, tries);
    }
    for (const [index, count] of placements.entries()) {
      assert.equal((await visit(index + 1, method)).queensPlaced, count);
    }
  });
}

test('mirror finds 46 pairs at N = 8, and no pairs on a lopsided board', async () => {
  const worths = async (problem) =>
    (await framesOf(problem, { method: 'mirror' })).filter(({ event }) => event === 'solution').map((f) => f.worth);
  assert.deepEqual(await worths(8), Array(46).fill(2));
  assert.deepEqual(await worths(5), [2, 2, 2, 2, 1, 1]);
  assert.deepEqual(await worths({ n: 8, blocked: [[0, 0]] }), Array(88).fill(1));
});

test('attack-matrix places no queen in the last row', async () => {
  const frames = await framesOf(6, { method: 'attack-matrix' });
  assert.equal(Math.max(...frames.filter(({ event }) => event === 'place').map(({ row }) => row)), 4);
});

const constrained = { n: 6, queens: [[3, 0]], blocked: [[0, 2]] };

test('a rejection names a queen that does attack the square, along that line', async () => {
  for (const method of exhaustive) {
    for (const { rejection, row, column, columns } of await framesOf(constrained, { method })) {
      if (!rejection) continue;
      const { reason, queen } = rejection;
      if (reason === 'blocked') {
        assert.deepEqual([[row, column]], constrained.blocked);
        continue;
      }
      const [down, right] = [row - queen[0], column - queen[1]];
      assert.ok({ row: !down, column: !right, diagonal: down === right, antidiagonal: down === -right }[reason]);
      assert.ok(columns[queen[0]] === queen[1] || `${queen}` === '3,0');
    }
  }
});

test('min-conflicts follows its seed to a solution, and gives up where there is none', async () => {
  const solved = async (seed) => (await framesOf(16, { method: 'min-conflicts', seed })).at(-1).columns;
  assert.ok((await check(16, await solved(7))).valid);
  assert.deepEqual(await solved(7), await solved(7));
  assert.notDeepEqual(await solved(7), await solved(7 + 2 ** 32));
  assert.equal((await visit(3, 'min-conflicts')).solutions, 0);
});

// Links name steps by number. If one of these changes, links that people have shared show another board.
const fingerprints = {
  backtracking: '4fc83a16fd964d73',
  permutations: '5271f83ded0f90e4',
  'attack-matrix': '5126b317e226a497',
  diagonals: '4fc83a16fd964d73',
  mirror: '7823d03662332713',
  bitmask: '41b4cbe064aeae8a',
  'min-conflicts': '8825787d1b95eff1',
  'forward-checking': '4084c0d1f8d38f7d',
  mrv: '5989e66e6c318c24',
  'arc-consistency': '14191108e760eff5',
};

test('the steps of every method stay as they were released', async () => {
  const found = {};
  for (const method of methods) {
    const hash = createHash('sha256');
    for (const problem of [1, 3, 5, 6, constrained, { n: 5, queens: [[2, 2]] }, 32]) {
      for (const frame of await framesOf(problem, { method }, 3000)) {
        hash.update(`${[frame.step, frame.event, frame.row, frame.column, frame.solutions, frame.columns]};`);
      }
    }
    found[method] = hash.digest('hex').slice(0, 16);
  }
  assert.deepEqual(found, fingerprints);
});

test('stepping back gives what stepping forward gave', async () => {
  for (const method of methods) {
    for (const n of method === 'min-conflicts' ? [3, 5] : [5]) {
      const lesson = new Lesson(n, { method });
      const forwards = [];
      while (forwards.length < 500 && forwards.at(-1)?.frame.event !== 'done') {
        const { timeline, ...snapshot } = await lesson.go({ to: forwards.length });
        forwards.push(snapshot);
      }
      for (const expected of forwards.reverse()) {
        const { timeline, ...snapshot } = await lesson.go({ to: expected.frame.step });
        assert.deepEqual(snapshot, expected);
      }
      lesson.close();
    }
  }
});

test('bad arguments get a clear error', async () => {
  await assert.rejects(framesOf(4, { from: 1000 }), { code: 'invalid-input', message: /1,000 is past the end.* 95\./ });
  await assert.rejects(framesOf(4, { method: 'magic' }), { code: 'invalid-input', message: /bitmask.*“magic”/ });
  await assert.rejects(framesOf(33), { code: 'limit', message: /N ≤ 32, not 33/ });
  await assert.rejects(framesOf(8, { from: 1e9 + 1 }), { code: 'limit' });
  await assert.rejects(framesOf(8, { seed: 0.5 }), { code: 'invalid-input', message: /seed/ });
});

test('a far seek can be cancelled', async () => {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), 50);
  await assert.rejects(framesOf(30, { from: 1e9, signal: controller.signal }), { code: 'aborted' });
});
