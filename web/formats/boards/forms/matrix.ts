// A matrix that marks its queens with a number other than 1. Its rows would otherwise be taken for lists.
import type { Block, Context } from '../blocks/block.ts';
import { expectsFinished, noSquares, type ReadBoard, smallestSolvedSize } from '../reading.ts';
import type { Strip } from '../scan/pieces.ts';
import { chunksOf } from '../sequences.ts';

/** The number that stands for the queen of a row. */
type Mark = (row: number) => number;

// One for queens, one for empty squares, and perhaps one for attacked squares.
const mostNumbers = 3;

function hasOnce(entries: number[], mark: number): boolean {
  return entries.includes(mark) && entries.indexOf(mark) === entries.lastIndexOf(mark);
}

/** The mark that every row has exactly once. */
function markOf(rows: number[][], n: number, { options }: Context): Mark | undefined {
  const numbered: Mark = (row) => (row % n) + 1;
  const isNumbered = (entries: number[], row: number): boolean =>
    entries.includes(numbered(row)) && entries.filter(Boolean).length === 1;
  if (rows.every(isNumbered)) return numbered;
  // In a puzzle, such rows are lists with gaps. Copies of one row are a list that a program printed again and again.
  const numbers = new Set(rows[0]);
  if (!expectsFinished(options) || numbers.size > mostNumbers) return undefined;
  if (rows.some((entries) => entries.some((entry) => numbers.add(entry).size > mostNumbers))) return undefined;
  if (rows.every((entries) => `${entries}` === `${rows[0]}`)) return undefined;
  const [mark, rival] = [...numbers].filter((number) => rows.every((entries) => hasOnce(entries, number)));
  return mark === undefined || mark === 1 || rival !== undefined ? undefined : () => mark;
}

export function readMatrices({ items }: Block<Strip>, context: Context): ReadBoard[] | undefined {
  const n = items[0]?.piece.entries?.length ?? 0;
  if (n < smallestSolvedSize || items.length % n !== 0) return undefined;
  const rows = items.map(({ piece }) => piece.entries ?? []);
  const mark = rows.every(({ length }) => length === n) && markOf(rows, n, context);
  if (!mark) return undefined;
  const reading = mark(0) === mark(1) ? `a grid, with ${mark(0)} for queens` : 'a grid of numbered queens';
  return chunksOf(rows, n).map((matrix, index) => ({
    n,
    queens: new Int32Array(matrix.flatMap((entries, row) => [row, entries.indexOf(mark(row))])),
    blocked: noSquares,
    line: items[index * n]?.piece.line ?? 0,
    notation: 'grid',
    reading,
  }));
}
