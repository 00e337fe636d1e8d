import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from '../load.mjs';
import { plainSolutions, randomBoards } from './search-boards.mjs';

const { hint, newPuzzle, whyUnsolvable, hintSentence, reasonSentence, deadEndSentence } = await load(
  'engine/puzzle.ts',
  'element/puzzle/sentences.ts',
);

const axes = { row: 0, column: 1 };
const attacks = ([row, column], [otherRow, otherColumn]) =>
  row === otherRow || column === otherColumn || Math.abs(row - otherRow) === Math.abs(column - otherColumn);
const withQueen = (board, queen) => ({ ...board, queens: [...board.queens, queen] });

/** The rows and columns without a queen, each with its open squares. */
function freeLines({ n, queens, blocked }) {
  const isOpen = (square) =>
    !queens.some((queen) => attacks(queen, square)) && !blocked.some((block) => `${block}` === `${square}`);
  const all = [...Array(n).keys()];
  return Object.entries(axes).flatMap(([line, axis]) =>
    all
      .filter((index) => !queens.some((queen) => queen[axis] === index))
      .map((index) => ({ line, index, open: all.map((at) => (axis ? [at, index] : [index, at])).filter(isOpen) })),
  );
}

const lineOf = (board, line, index) => freeLines(board).find((free) => free.line === line && free.index === index);
const isRefuted = (board, square) => freeLines(withQueen(board, square)).some(({ open }) => open.length === 0);

/** Whether so many moves, each on the only open square of a line, can leave this line empty. */
function isEmptied(board, { line, index }, forcedMoves) {
  if (forcedMoves === 0) return lineOf(board, line, index)?.open.length === 0;
  const forced = freeLines(board).filter(({ open }) => open.length === 1);
  return forced.some(({ open }) => isEmptied(withQueen(board, open[0]), { line, index }, forcedMoves - 1));
}

function assertRefutes(board, refutations, squares) {
  assert.deepEqual(
    refutations.map(({ square }) => square),
    squares,
  );
  for (const { square, forcedMoves, ...emptied } of refutations) {
    assert.ok(forcedMoves <= 3 && isEmptied(withQueen(board, square), emptied, forcedMoves));
  }
}

test('a hint gives a true reason, and looks further ahead only where no line has a short one', async () => {
  const seen = { only: 0, refuted: 0, forced: 0, searched: 0 };
  const made = await Promise.all([6, 7, 8, 9, 10, 11, 12].map((n) => newPuzzle(n, { seed: n })));
  for (const puzzle of [...made, ...randomBoards(30)]) {
    let board = puzzle;
    for (let advice = await hint(board, []); advice.kind === 'place'; advice = await hint(board, [])) {
      const { square, line, choices, refutations } = advice;
      const { open } = lineOf(board, line, square[axes[line]]);
      assert.equal(choices, open.length);
      const others = open.filter((other) => `${other}` !== `${square}`);
      assert.equal(others.length, choices - 1);
      if (refutations) assertRefutes(board, refutations, others);
      const depth = refutations?.some(({ forcedMoves }) => forcedMoves > 0) ? 'forced' : 'refuted';
      const kind = choices === 1 ? 'only' : refutations ? depth : 'searched';
      for (const free of kind === 'searched' || kind === 'forced' ? freeLines(board) : []) {
        assert.ok(free.open.filter((option) => !isRefuted(board, option)).length > 1);
      }
      seen[kind]++;
      board = withQueen(board, square);
    }
  }
  for (const [kind, times] of Object.entries(seen)) assert.ok(times >= 5, `${kind}: ${times}`);
});

test('the first hint of most new puzzles has a reason', async () => {
  let reasoned = 0;
  for (let seed = 1; seed <= 25; seed++) if ((await hint(await newPuzzle(8, { seed }), [])).refutations) reasoned++;
  assert.ok(reasoned > 12, `${reasoned} of 25`);
});

test('a dead end names a line whose every square empties another, if there is one', async () => {
  let traps = 0;
  for (const n of [4, 5, 6, 7, 8]) {
    for (let pair = 0; pair < n * n; pair++) {
      const queens = [Math.floor(pair / n), pair % n].map((column, index) => [2 * index, column]);
      if (attacks(...queens)) continue;
      const board = { n, queens, blocked: [] };
      const reason = await whyUnsolvable(board);
      if (reason) assert.equal(plainSolutions(board).length, 0);
      else assert.ok(freeLines(board).every(({ open }) => open.some((square) => !isRefuted(board, square))));
      if (reason?.kind !== 'trap') continue;
      traps++;
      assertRefutes(board, reason.refutations, lineOf(board, reason.line, reason.lines[0]).open);
    }
  }
  assert.ok(traps >= 5);
});

test('reasons read as sentences, and a dead end speaks of the remaining queens', async () => {
  const refutations = [{ square: [2, 0], line: 'column', index: 6, forcedMoves: 0 }];
  assert.equal(
    hintSentence({ kind: 'place', square: [2, 3], line: 'row', choices: 2, refutations }),
    'Put a queen at row 3, column 4. The other open square of row 3 fails: a queen in column 1 empties column 7.',
  );
  refutations.push({ square: [2, 5], line: 'row', index: 0, forcedMoves: 2 });
  assert.equal(
    hintSentence({ kind: 'place', square: [2, 3], line: 'row', choices: 3, refutations }),
    'Put a queen at row 3, column 4. Each other open square of row 3 is a dead end within 2 forced moves.',
  );
  assert.equal(
    reasonSentence(await whyUnsolvable(2)),
    'Each open square of row 1 fails: a queen in column 1 empties row 2 and one in column 2 empties row 2.',
  );
  assert.match(deadEndSentence(null), /remaining queens/);
});
