// Queens and blocked squares given one by one: by name (b4, r5c2) or as [row, column] pairs, bare or in sentences.
import type { Square } from '../../../engine/problem.ts';
import { type Block, type Context, likelySize, statedSize } from '../blocks/block.ts';
import { AmbiguityError, requireSize, smallestSolvedSize, unreadable } from '../reading.ts';
import type { Squares } from '../scan/pieces.ts';
import { roleOf } from '../scan/words.ts';
import { countsUp } from '../sequences.ts';
import type { Remark, SquaresDraft } from './draft.ts';
import { boardsIn, isWhole, judgeCases, type Run } from './square-runs.ts';

/** "Row 1: 0" and "q0 = 8" count their rows in one way and their columns in the other. The columns' base then wins. */
function withOneBase(run: Run): Run {
  if (!run.every(({ item: { piece } }) => piece.style === 'keyed' || piece.kind === 'sentence')) return run;
  const [rows, columns] = [0, 1].map((axis) => run.map(({ square }) => Number(square[axis]))) as [number[], number[]];
  const rowBase = rows.includes(0) ? 0 : 1;
  const n = rows.reduce((most, row) => Math.max(most, row), 0) + 1 - rowBase;
  const [hasZero, hasN] = [columns.includes(0), columns.includes(n)];
  if (n < smallestSolvedSize || !countsUp(rows.slice(0, n)) || hasZero === hasN || Number(hasN) === rowBase) return run;
  const shift = Number(hasN) - rowBase;
  return run.map((listed, at) => ({ ...listed, square: [(rows[at] as number) + shift, columns[at]] as Square }));
}

function runOf({ items }: Block<Squares>, { options }: Context): Run {
  const run = items.flatMap((item) => {
    const { squares, line, kind } = item.piece;
    return squares.map((square) => ({ square, role: kind === 'sentence' ? 'queens' : item.role, line, item }));
  });
  return options.base === undefined ? withOneBase(run) : run;
}

function draftOf(squares: Run, n: number | undefined, notation: SquaresDraft['notation'], start: number): SquaresDraft {
  const line = squares[0]?.line ?? start;
  if (!n) throw new AmbiguityError('n', line, "squares are listed without the board's size");
  const piece = squares.find(({ square }) => typeof square !== 'string')?.item.piece;
  return { notation, n: requireSize(line, n), line, squares, convention: piece?.convention };
}

/** A judge gives N, and below it the number of squares. */
function sizeOf(run: Run, context: Context): number | undefined {
  const [above = 0, last] = [context.numbers.at(-2)?.value, context.numbers.at(-1)?.value];
  const endsWithCount = last === run.length && above > last && !isWhole(run);
  return endsWithCount ? (statedSize(context) ?? above) : likelySize(context);
}

export function readSquares(block: Block<Squares>, context: Context): SquaresDraft[] {
  const run = runOf(block, context);
  const n = sizeOf(run, context);
  const isSizeWritten = context.size || context.numbers.some(({ value }) => value === n);
  const several = (isSizeWritten ? undefined : judgeCases(run, n)) ?? boardsIn(run, n, context.options);
  const unclear = run.find(({ role }) => role === 'unclear');
  if (unclear && !several) throw unreadable(unclear.line, 'squares must follow the label "queens:" or "blocked:"');
  const boards = several ?? [run];
  const usualSize = n ?? boards.find(isWhole)?.length;
  const start = block.items[0]?.piece.line ?? 1;
  return boards.map((board) => draftOf(board, !n && isWhole(board) ? board.length : usualSize, 'squares', start));
}

/** Sentences such as "Queen at (0, 1)" are read only where they add up to whole boards. */
export function readSentences(block: Block<Squares>, context: Context): (SquaresDraft | Remark)[] {
  const sentences = block.items.map(({ piece }) => piece);
  const n = likelySize(context);
  const nameQueens = sentences.every(({ squares, text }) => squares.length > 0 && roleOf(text) !== 'blocked');
  const boards = nameQueens ? boardsIn(runOf(block, context), n, context.options) : undefined;
  if (boards) return boards.map((board) => draftOf(board, n ?? board.length, 'sentences', 1));
  return sentences.map(({ line, text, squares }) => ({ notation: 'remark', line, text, squares }));
}
