import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { review } from '../../dist/n-queens.mjs';
import { load } from '../load.mjs';
import { solutionsOf } from './faulty-programs.mjs';
import { grids, lines } from './review-printers.mjs';

const { clueOf, clueWords } = await load('formats/review-words.ts', 'formats/review-causes.ts');

// Here a board is a list of squares.
const lineOf = ([r, c], [s, d]) =>
  r === s ? 'row' : c === d ? 'column' : r - c === s - d ? 'falling' : r + c === s + d ? 'rising' : undefined;
const attacksOn = (queens) =>
  queens.flatMap((a, at) => queens.slice(at + 1).flatMap((b) => (lineOf(a, b) ? [[a, b]] : [])));
const rowsOf = (queens, n) =>
  Array.from({ length: n }, (_, row) => queens.filter(([r]) => r === row).map(([, c]) => c));
const drawn = (boards, n) =>
  boards
    .map((queens) =>
      rowsOf(queens, n).map((row) =>
        Array.from({ length: Math.max(n, ...row.map((c) => c + 1)) }, (_, c) => (row.includes(c) ? 'Q' : '.')),
      ),
    )
    .map((rows) => rows.map((row) => row.join(' ')).join('\n'))
    .join('\n\n');

/** Whether each clue is true of the boards, straight from its definition. */
function factsAbout(boards, n) {
  const isOff = (queens) => queens.some(([, column]) => column === n);
  const invalid = boards.filter((queens) => queens.length !== n || isOff(queens) || attacksOn(queens).length > 0);
  const attacks = invalid.flatMap((queens) => attacksOn(queens.filter(([, column]) => column < n)));
  const along = (...kinds) => attacks.every((pair) => kinds.includes(lineOf(...pair)));
  const touching = (axis, line) => attacks.every((pair) => pair.some((queen) => queen[axis] === line));
  const adjacent = (axis) => attacks.every(([a, b]) => Math.abs(a[axis] - b[axis]) === 1);
  const sameRows = boards.every((queens) => new Set(rowsOf(queens, n).map(String)).size === 1);
  const copies = solutionsOf({ n }).map(
    (columns) => boards.filter((queens) => String(queens) === String([...columns.entries()])).length,
  );
  return {
    'only-columns': along('column'),
    'only-rows': along('row'),
    'only-falling': along('falling'),
    'only-rising': along('rising'),
    'only-diagonals': along('falling', 'rising') && !along('falling') && !along('rising'),
    'first-row': touching(0, 0),
    'last-row': touching(0, n - 1),
    'first-column': touching(1, 0),
    'last-column': touching(1, n - 1),
    neighbours: adjacent(0) || adjacent(1),
    'each-repeated': copies[0] > 1 && new Set(copies).size === 1,
    'one-short': boards.every((queens) => queens.length === n - 1),
    'off-board': invalid.length > 0 && invalid.every(isOff),
    'same-rows': sameRows,
    'leftover-queens': !sameRows && invalid.every((queens) => rowsOf(queens, n).some((row) => row.length > 1)),
  };
}

/** Backtracking that does not see the attacks for which `overlooks` holds. */
function search(n, { overlooks = () => false, width = n, depth = n } = {}, queens = []) {
  if (queens.length === depth) return [queens];
  return Array.from({ length: width }, (_, column) => [queens.length, column])
    .filter((square) => queens.every((queen) => !lineOf(queen, square) || overlooks(queen, square)))
    .flatMap((square) => search(n, { overlooks, width, depth }, [...queens, square]));
}

const blindTo = (n, ...kinds) => search(n, { overlooks: (a, b) => kinds.includes(lineOf(a, b)) });
const blindAt = (n, axis, line) => search(n, { overlooks: (a, b) => a[axis] === line || b[axis] === line });
const inReadingOrder = (queens) => queens.toSorted(([r, c], [s, d]) => r - s || c - d);
const everyRow = (n, columns) => Array.from({ length: n }, (_, row) => columns.map((column) => [row, column])).flat();

const programs = {
  'only-columns': (n) => blindTo(n, 'column'),
  'only-rows': (n) => blindTo(n, 'column').map((queens) => inReadingOrder(queens.map(([r, c]) => [c, r]))),
  'only-falling': (n) => blindTo(n, 'falling'),
  'only-rising': (n) => blindTo(n, 'rising'),
  'only-diagonals': (n) => blindTo(n, 'falling', 'rising'),
  'first-row': (n) => blindAt(n, 0, 0),
  'last-row': (n) => blindAt(n, 0, n - 1),
  'first-column': (n) => blindAt(n, 1, 0),
  'last-column': (n) => blindAt(n, 1, n - 1),
  neighbours: (n) => search(n, { overlooks: ([r], [s]) => s === r + 1 }),
  'each-repeated': (n) => search(n).flatMap((queens) => [queens, queens, queens]),
  'one-short': (n) => search(n, { depth: n - 1 }),
  'off-board': (n) => search(n, { width: n + 1 }),
  'same-rows': (n) => search(n).map(() => everyRow(n, [...Array(n).keys()])),
  'leftover-queens': (n) =>
    search(n).map((queens) =>
      queens.flatMap(([r, c]) =>
        c > 0
          ? [
              [r, 0],
              [r, c],
            ]
          : [[r, c]],
      ),
    ),
};

test('each clue is found for a program with its bug, and leads to words', async () => {
  assert.deepEqual(Object.keys(programs).sort(), Object.keys(clueWords).sort());
  for (const [clue, program] of Object.entries(programs)) {
    const result = await review(6, drawn(program(6), 6));
    assert.equal(result.clues[0], clue);
    const { sentence, advice, example } = clueOf(result);
    assert.ok(sentence.includes(clueWords[clue].fact.replace(/^with /, '')), sentence);
    assert.deepEqual([advice, example.queens.length > 0], [clueWords[clue].advice, true]);
  }
});

test('every clue is true of its boards', async () => {
  const printed = [5, 6].map((n) => ({ n, outputs: Object.values(programs).map((program) => program(n)) }));
  const mixtures = fc.constantFrom(...printed).chain(({ n, outputs }) => {
    const some = fc.constantFrom(...outputs).chain((boards) => fc.subarray(boards.slice(0, 60), { minLength: 1 }));
    return fc.tuple(
      fc.constant(n),
      some,
      fc.oneof(
        fc.constant([]),
        some.map((boards) => boards.slice(-1)),
      ),
    );
  });
  const seen = new Set();
  const isTrue = async ([n, many, one]) => {
    const boards = [...many, ...one];
    const facts = factsAbout(boards, n);
    for (const clue of (await review(n, drawn(boards, n), { form: 'grids' })).clues) {
      assert.ok(facts[clue], clue);
      seen.add(clue);
    }
  };
  await fc.assert(fc.asyncProperty(mixtures, isTrue), { seed: 1850, numRuns: 400 });
  assert.ok(seen.size >= 14, [...seen].join());
});

test('clues about conflicts make one sentence', async () => {
  const boards = search(6, { overlooks: (a, b) => a[0] === 0 && lineOf(a, b) === 'falling' });
  const { sentence, advice } = clueOf(await review(6, drawn(boards, 6)));
  assert.equal(sentence, 'All 14 conflicts are on a falling diagonal (\\), with a queen in the first row.');
  assert.match(advice, /stops one square short/);
});

test('a few cases may be chance, however often they are printed', async () => {
  const right = solutionsOf({ n: 6 });
  const slip = [0, 2, 4, 1, 3, 5];
  for (const copies of [1, 20]) {
    const { invalid, clues } = await review(6, grids([...right, ...Array(copies).fill(slip)]));
    assert.deepEqual([invalid, clues], [copies, []]);
  }
});

test('three queens in a line are not all neighbours, and a list has no rows to share', async () => {
  assert.deepEqual((await review(8, '0 1 2 3 4 5 6 7')).clues, ['only-falling']);
  const shared = await review(6, lines(Array(4).fill([5, 5, 5, 5, 5, 5])), { base: 0 });
  assert.deepEqual(
    [shared.clues.includes('same-rows'), shared.mistakes, clueOf(shared)],
    [false, ['shared-board'], undefined],
  );
});
