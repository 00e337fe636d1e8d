// What the readers of all forms share.
import { NQueensError, quote } from '../../engine/errors.ts';
import { limits } from '../../engine/limits.ts';
import { grouped } from '../../engine/numbers.ts';
import { type PackedProblem, requireWholeNumber } from '../../engine/problem.ts';
import { requireText } from '../../engine/text.ts';

export type Base = 0 | 1;

export interface ParseOptions {
  /** The board's size, for texts that do not give it. */
  n?: number;
  /** What `*` and `X` stand for in a grid without a `Q`. */
  marks?: 'blocked' | 'queens';
  /** The number of the first row and column, in lists of numbers. */
  base?: Base;
}

export interface ReadOptions extends ParseOptions {
  /** What the text holds, if not a puzzle. In a puzzle's list a 0 is an empty row, and in a solution's it is a column. */
  expect?: 'solution' | 'either';
}

export interface ReadBoard extends PackedProblem {
  /** Where the board starts in the text, from 1. */
  line: number;
  /** How it was read, such as "a list of columns, counted from 1". */
  reading: string;
  /** What its numbers seem to count from, where the notation leaves that open. */
  base?: Base;
}

export interface TextLine {
  line: number;
  text: string;
}

export interface Reading {
  boards: ReadBoard[];
  /** The first lines that were passed over as titles or comments, and how many there are in all. */
  skipped: { lines: TextLine[]; count: number };
}

export interface ReadProgress {
  phase: 'reading';
  /** The line that has been reached. */
  steps: number;
}

/** Shared, since a text can hold a million boards. */
export const noSquares: Int32Array = new Int32Array();

/** The first size after 1 that has a solution. Fewer numbers or squares than this are not taken for a whole board. */
export const smallestSolvedSize = 4;

/** Throws for a text or an option that no reader would take. */
export function requireReadable(text: unknown, { n, marks, base }: ParseOptions): void {
  requireText(text);
  if (n !== undefined) requireWholeNumber('n', n, 1, limits.size);
  if (base !== undefined && base !== 0 && base !== 1) {
    throw new NQueensError('invalid-input', `base must be 0 or 1, not ${quote(base)}.`);
  }
  if (marks !== undefined && marks !== 'blocked' && marks !== 'queens') {
    throw new NQueensError('invalid-input', `marks must be blocked or queens, not ${quote(marks)}.`);
  }
}

export function unreadable(line: number, cause: string): NQueensError {
  return new NQueensError('invalid-input', `On line ${line}, ${cause}.`);
}

const most = {
  boards: 1_000_000,
  rows: limits.size,
  'listed squares': limits.listedSquares,
  'marked squares': limits.listedSquares,
  'queens and blocked squares': 20_000_000,
  'lines in one block': 2_000_000,
  'levels of brackets': 20,
  'brackets and words': 2_000_000,
  numbers: 11_000_000,
};

export function requireWithin(line: number, count: number, what: keyof typeof most): void {
  if (count <= most[what]) return;
  throw new NQueensError('limit', `On line ${line}, the text passes the limit of ${grouped(most[what])} ${what}.`);
}

export function requireSize(line: number, n: number): number {
  if (!(n >= 1)) throw unreadable(line, "the board's size must be a whole number from 1");
  requireWithin(line, n, 'rows');
  return n;
}

export function chunksOf<Item>(items: readonly Item[], length: number): Item[][] {
  const chunks: Item[][] = [];
  for (let start = 0; start < items.length; start += length) chunks.push(items.slice(start, start + length));
  return chunks;
}
