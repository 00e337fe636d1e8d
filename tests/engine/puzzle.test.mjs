import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from '../load.mjs';
import { blockedWhere, nauck, plainSolutions, randomBoards } from './search-boards.mjs';

const { attackedSquares, hint, newPuzzle, overlay, solutions, solve, uncounted, whyUnsolvable } = await load(
  'engine/puzzle.ts',
  'engine/solve.ts',
  'engine/solutions.ts',
);

const withQueens = (board, queens) => ({ ...board, queens: [...board.queens, ...queens] });
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

function assertLinesAddUp({ counts, total }, n, expected) {
  assert.equal(total, expected);
  for (let line = 0; line < n; line++) {
    assert.equal(sum(counts.subarray(line * n, (line + 1) * n)), expected);
    assert.equal(sum(counts.filter((_, square) => square % n === line)), expected);
  }
}

test('a blocked or taken square does not count as attacked, and a blocked square stops no attack', async () => {
  const attacked = await attackedSquares({ n: 4, queens: [[0, 1]], blocked: [[1, 1]] });
  assert.equal(attacked.join(''), '1011' + '1010' + '0101' + '0100');
  await assert.rejects(attackedSquares(1001), { code: 'limit' });
});

test('the overlay agrees with plain backtracking on random boards', async () => {
  for (const board of randomBoards(60)) {
    const expected = new Int32Array(board.n ** 2);
    const all = plainSolutions(board);
    for (const columns of all) for (const [row, column] of columns.entries()) expected[row * board.n + column]++;
    assert.deepEqual(await overlay(board), { counts: expected, total: all.length });
  }
});

test('every row and column of the overlay adds up to the count (A000170)', async () => {
  assertLinesAddUp(await overlay(nauck), 8, 2);
  assertLinesAddUp(await overlay(12), 12, 14_200);
  const empty = await overlay(14);
  assertLinesAddUp(empty, 14, 365_596);
  // One blocked corner leaves a single symmetry.
  assertLinesAddUp(await overlay({ n: 14, blocked: [[0, 0]] }), 14, 365_596 - empty.counts[0]);
});

test('where counting would take too long, the overlay tells what is possible', async () => {
  // The top two rows need columns 0 and 5 between them.
  const n = 30;
  const { counts, total } = await overlay(blockedWhere(n, (row, column) => row < 2 && column !== 0 && column !== 5));
  assert.equal(total, undefined);
  assert.equal(counts[0], uncounted.possible);
  assert.equal(counts[20 * n + 5], 0);
  assert.equal(counts[20 * n + 6], uncounted.possible);
  assert.ok(!counts.includes(uncounted.unknown));
  await assert.rejects(overlay(65), { code: 'limit' });
});

test('a long overlay fills in as it goes, and can be cancelled', async () => {
  const controller = new AbortController();
  const onProgress = ({ counts }) =>
    counts.some((count) => count > 0) && counts.some((count) => count < 0) && controller.abort();
  await assert.rejects(overlay(17, { seconds: 600, signal: controller.signal, onProgress }), { code: 'aborted' });
});

test('reasons name the conflict, the empty line or the lines that compete', async () => {
  assert.equal((await whyUnsolvable(withQueens(nauck, [[0, 0]]))).conflict.kind, 'diagonal');
  assert.equal((await whyUnsolvable({ ...nauck, blocked: [[3, 3]] })).conflict.kind, 'blocked');
  for (const [axis, line] of ['row', 'column'].entries()) {
    const empty = blockedWhere(6, (...square) => square[axis] === 4);
    assert.deepEqual(await whyUnsolvable(empty), {
      kind: 'empty-line',
      line,
      lines: [4],
      crossing: [],
      refutations: [],
    });
    const crowded = blockedWhere(12, (...square) => square[axis] > 8 && square[1 - axis] > 1);
    assert.deepEqual(await whyUnsolvable(crowded), {
      kind: 'shortage',
      line,
      lines: [9, 10, 11],
      crossing: [0, 1],
      refutations: [],
    });
  }
  for (const board of randomBoards(60)) {
    if (plainSolutions(board).length > 0) assert.equal(await whyUnsolvable(board), null);
  }
});

test('following the hints finishes any puzzle that can be finished, from any mess', async () => {
  for (const [index, board] of randomBoards(60).entries()) {
    const isGiven = (move) => board.queens.some((queen) => `${queen}` === `${move}`);
    let moves = [0, 1, 2].slice(0, board.n).map((row) => [row, (index * (row + 1)) % board.n]);
    let advice = await hint(board, moves);
    if (plainSolutions(board).length === 0) {
      assert.equal(advice.kind, 'unsolvable');
      continue;
    }
    for (let promised = advice.total; advice.kind === 'take-back'; advice = await hint(board, moves)) {
      assert.ok(promised-- > 0 && !isGiven(advice.square));
      assert.equal(plainSolutions(withQueens(board, moves)).length, 0);
      moves = moves.filter((move) => `${move}` !== `${advice.square}`);
    }
    for (; advice.kind === 'place'; advice = await hint(board, moves)) moves.push(advice.square);
    assert.equal(advice.kind, 'solved');
    assert.equal(new Set(withQueens(board, moves).queens.map(String)).size, board.n);
    assert.equal(plainSolutions(withQueens(board, moves)).length, 1);
  }
});

test('a hint points out a forced move, and blames the wrong queen even if she is old', async () => {
  const four = { n: 4, queens: [[0, 1]], blocked: [] };
  assert.deepEqual(await hint(four, []), { kind: 'place', square: [1, 3], line: 'row', choices: 1 });
  const { kind, square, total } = await hint(four, [
    [3, 0],
    [1, 3],
  ]);
  assert.deepEqual([kind, square, total], ['take-back', [3, 0], 1]);
});

test('a new puzzle has one completion, and needs every given', async () => {
  for (const n of [4, 5, 6, 7, 8, 9, 10]) {
    for (const seed of [0, 1, 2 ** 32 - 1]) {
      const puzzle = await newPuzzle(n, { seed });
      assert.equal(plainSolutions(puzzle).length, 1);
      for (const spared of puzzle.queens) {
        assert.ok(plainSolutions({ ...puzzle, queens: puzzle.queens.filter((queen) => queen !== spared) }).length > 1);
      }
    }
  }
  for (const n of [32, 64]) {
    const puzzle = await newPuzzle(n, { seed: 5 });
    const all = [];
    for await (const columns of solutions(puzzle)) all.push(columns);
    assert.deepEqual(all, [await solve(puzzle)]);
  }
});

test('new puzzles refuse sizes and seeds that they cannot serve', async () => {
  for (const n of [1, 3, 65]) await assert.rejects(newPuzzle(n, { seed: 1 }), { code: 'limit', message: /4 to 64/ });
  await assert.rejects(newPuzzle(8, { seed: -1 }), { code: 'invalid-input' });
});
