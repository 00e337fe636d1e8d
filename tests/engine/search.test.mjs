import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { test } from 'node:test';
import { load } from '../load.mjs';
import { blockedWhere, nauck, plainSolutions, randomBoards } from './search-boards.mjs';

const { canNumber, check, count, newPuzzle, SolutionList, solutionAt, solutions, solve, solveCompact } = await load(
  'engine/check.ts',
  'engine/count/count.ts',
  'engine/puzzle.ts',
  'engine/solve.ts',
  'engine/solutions.ts',
);

async function listed(problem, options, most = Number.POSITIVE_INFINITY) {
  const all = [];
  for await (const columns of solutions(problem, options)) if (all.push(columns) >= most) break;
  return all;
}

async function assertSolves(problem, options) {
  assert.deepEqual(await check(problem, await solveCompact(problem, options)), { valid: true, conflicts: [] });
}

/** Blocks about so many squares in a hundred, but none of `spared`. */
function sprinkled(n, percent, spared = []) {
  let state = n;
  return blockedWhere(n, (row, column) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % 100 < percent && spared[row] !== column;
  });
}

const rowOf = (row, n) => Array.from({ length: n }, (_, column) => [row, column]);

test('solving, listing and numbering agree with plain backtracking, symmetric board or not', async () => {
  for (const board of randomBoards(80)) {
    const expected = plainSolutions(board);
    // Collected first, so a solution that later backtracking overwrote would show.
    assert.deepEqual(await listed(board), expected);
    assert.deepEqual(await solutionAt(board, expected.length >> 1), expected[expected.length >> 1] ?? null);
    assert.equal(await solutionAt(board, BigInt(expected.length)), null);
    const one = await solve(board);
    assert.ok(one === null ? expected.length === 0 : expected.some((columns) => `${columns}` === `${one}`));
  }
});

test('N = 1 has a solution, and N = 2 and 3 have none', async () => {
  for (const seed of [undefined, 0]) {
    assert.deepEqual(await Promise.all([1, 2, 3].map((n) => solve(n, { seed }))), [[0], null, null]);
  }
});

test('a board with only its main diagonal open has no solution', async () => {
  assert.equal(await solve(blockedWhere(300, (row, column) => row !== column)), null);
});

test("Nauck's puzzle, with queens on b4 and d5, has two completions", async () => {
  assert.equal(await count(nauck), 2n);
  assert.deepEqual(await listed(nauck), plainSolutions(nauck));
});

test('the classes match A002562, and are no fixed share of all solutions', async () => {
  const classes = [1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233];
  for (const [index, expected] of classes.entries()) {
    assert.equal((await listed(index + 1, { unique: true })).length, expected);
  }
  assert.notEqual(await solutionAt(14, 45_751, { unique: true }), null);
  assert.equal(await solutionAt(14, 45_752, { unique: true }), null);
});

test('the first solutions match A141843 and plain backtracking', async () => {
  const [first] = await listed(12, {}, 1);
  assert.equal(first.map((column) => column + 1).join(' '), '1 3 5 8 10 12 6 11 2 7 9 4');
  // These are large enough for the exact search to prune.
  for (const board of [sprinkled(15, 0), sprinkled(17, 0), sprinkled(18, 30)]) {
    assert.deepEqual(await listed(board, {}, 20), plainSolutions(board, 20));
  }
});

test('numbers far into a list match the listing, in any order of asking', async () => {
  for (const unique of [false, true]) {
    const all = await listed(13, { unique });
    const list = new SolutionList(13, { unique });
    for (const share of [0.9, 0.1, 0.5, 0.4999, 0.5, 1, 0]) {
      const from = Math.floor(share * (all.length - 2));
      const found = await list.range(BigInt(from), 5);
      assert.deepEqual(
        found.map((columns) => [...columns]),
        all.slice(from, from + 5),
      );
    }
    list.close();
  }
});

test('the last solution of N = 16 mirrors the first (A000170)', async () => {
  const first = await solutionAt(16, 0);
  assert.deepEqual(
    await solutionAt(16, 14_772_511),
    first.map((column) => 15 - column),
  );
  assert.equal(await solutionAt(8, 2n ** 64n), null);
});

test('a list is as good as new after a cancelled request', async () => {
  const list = new SolutionList(18);
  await assert.rejects(list.range(500_000_000n, 1, { signal: AbortSignal.timeout(60) }), { code: 'aborted' });
  assert.deepEqual([...(await list.range(3n, 1))[0]], (await listed(18, {}, 4))[3]);
  list.close();
});

test('a heavily blocked board of 64 rows is solved, listed and counted', async () => {
  const planted = await solve(64, { seed: 1 });
  const board = sprinkled(64, 92, planted);
  const all = await listed(board);
  assert.ok(all.some((columns) => `${columns}` === `${planted}`));
  assert.equal(await count(board), BigInt(all.length));
  await assertSolves(board);
});

test('rows with too few columns between them are refuted without trying every order', async () => {
  const board = blockedWhere(60, (row, column) => row < 30 && column > 28);
  assert.equal(await solve(board), null);
  assert.equal(await count(board), 0n);
  assert.deepEqual(await listed(board), []);
});

test('huge boards are solved and completed', async () => {
  for (const n of [100_002, 100_004, 100_005]) await assertSolves(n);
  await assertSolves(1_000_000, { seed: 1 });
  for (const [n, isFixed] of [
    [1000, (row) => row % 2 === 0],
    [100_000, (row) => row % 100 === 0],
    [100_000, (row) => row % 2000 !== 0],
    [100_001, () => true],
  ]) {
    const whole = await solve(n, { seed: 2 });
    await assertSolves({ n, queens: [...whole.entries()].filter(([row]) => isFixed(row)) });
  }
  for (const board of [sprinkled(30, 72), sprinkled(100, 84), sprinkled(200, 88)]) await assertSolves(board);
});

test('a board too large for a proof is undecided, unless its fault is plain', async () => {
  const n = 1001;
  assert.equal(await solve({ n, blocked: rowOf(7, n) }), null);
  const rivals = (size) => ({ n: size, blocked: [...rowOf(0, size).slice(1), ...rowOf(5, size).slice(1)] });
  assert.equal(await solve(rivals(1000)), null);
  const phases = new Set();
  await assert.rejects(solve(rivals(n), { onProgress: ({ phase }) => phases.add(phase) }), { code: 'undecided' });
  assert.ok(phases.has('repairing'));
});

test('a search that would go on for long reports its dead ends, and can be cancelled', async () => {
  const controller = new AbortController();
  const onProgress = ({ phase, steps }) => phase === 'searching' && steps > 0 && controller.abort();
  await assert.rejects(solve(sprinkled(300, 95), { signal: controller.signal, onProgress }), { code: 'aborted' });
});

// Links carry seeds, and show the construction. If this fails, old links show other boards.
test('what a seed gives never changes', async () => {
  const fingerprint = async (results) =>
    createHash('sha256')
      .update(JSON.stringify(await Promise.all(results)))
      .digest('hex')
      .slice(0, 12);
  const seeded = (problems) =>
    problems.flatMap((problem) => [0, 7, 2 ** 32 - 1].map((seed) => solve(problem, { seed })));
  assert.deepEqual(
    {
      constructed: await fingerprint([4, 8, 9, 50, 51, 1000].map((n) => solve(n))),
      small: await fingerprint(seeded([4, 6, 8, 30, 65, 1000])),
      large: await fingerprint(seeded([1001, 50_000])),
      tight: await fingerprint(seeded([sprinkled(30, 72), sprinkled(100, 84)])),
      puzzles: await fingerprint([4, 8, 12, 32].map((n) => newPuzzle(n, { seed: 7 }))),
    },
    {
      constructed: 'ba1d35508b89',
      small: 'aadafdf85aa2',
      large: '6bee6882e851',
      tight: '2224687344c0',
      puzzles: '07ee87520dc2',
    },
  );
});

test('different seeds reach all 92 solutions of eight queens', async () => {
  const found = await Promise.all(Array.from({ length: 1500 }, (_, seed) => solve(8, { seed })));
  assert.equal(new Set(found.map(String)).size, 92);
});

test('bad input and input past a limit are refused by name', async () => {
  const invalid = { code: 'invalid-input' };
  for (const n of [0, -1, 8.5, 'abc']) {
    for (const call of [solve, listed, (size) => solutionAt(size, 0)]) await assert.rejects(call(n), invalid);
  }
  for (const seed of [-1, 0.5, 2 ** 32, '1']) await assert.rejects(solve(8, { seed }), invalid);
  for (const index of [-1, -1n, 0.5, '1', 2 ** 53]) await assert.rejects(solutionAt(8, index), invalid);
  await assert.rejects(listed({ n: 8, blocked: [[0, 0]] }, { unique: true }), invalid);

  const limit = (message) => ({ code: 'limit', message });
  await assert.rejects(solve(10_000_001), limit(/10,000,000/));
  await assert.rejects(solve({ n: 100_001, queens: [[0, 0]] }), limit(/100,000/));
  await assert.rejects(solve(blockedWhere(1001, () => true)), limit(/1,000,000/));
  await assert.rejects(listed(65), limit(/64/));
  await assert.rejects(solutionAt(21, 0), limit(/20 rows/));
  await assert.rejects(solutionAt(17, 0, { unique: true }), limit(/16/));
  assert.deepEqual(
    [20, 21, { n: 21, queens: [[0, 0]] }].map((problem) => canNumber(problem)),
    [true, false, true],
  );
});
