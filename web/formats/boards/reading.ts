// What the readers of all notations share.
import { NQueensError } from '../../engine/errors.ts';
import { limits } from '../../engine/limits.ts';
import { grouped } from '../../engine/numbers.ts';
import type { PackedProblem } from '../../engine/problem.ts';

export interface ParseOptions {
  /** The board's size, for texts that do not give it. */
  n?: number;
  /** What `*` and `X` stand for in a grid without a `Q`. */
  marks?: 'blocked' | 'queens';
  /** The number of the first row and column, in lists of numbers. */
  base?: 0 | 1;
}

export interface ReadBoard extends PackedProblem {
  /** Where the board starts in the text, from 1. */
  line: number;
  /** How it was read, such as "a list of columns, counted from 1". */
  reading: string;
}

/** Lines or words between two pauses, in which a worker serves other jobs and shows that it is alive. */
export const piecesPerStep = 1024;

/** Shared, since a text can hold a million boards. */
export const noSquares: Int32Array = new Int32Array();

const remedies = { n: "the board's size", marks: 'blocked or queens', base: '0 or 1' };

/** The text has several readings. Set `option` and read it again. */
export class AmbiguityError extends NQueensError {
  readonly option: keyof ParseOptions;
  readonly line: number;
  /** The message without its advice, for a form that asks in its own words. */
  readonly doubt: string;

  constructor(option: keyof ParseOptions, line: number, cause: string) {
    const doubt = `On line ${line}, ${cause}.`;
    super('ambiguous', `${doubt} Set the option ${option} to ${remedies[option]}.`);
    this.option = option;
    this.line = line;
    this.doubt = doubt;
  }
}

export function unreadable(line: number, cause: string): NQueensError {
  return new NQueensError('invalid-input', `On line ${line}, ${cause}.`);
}

export function pastLimit(line: number, limit: number, what: string): NQueensError {
  return new NQueensError('limit', `On line ${line}, the text passes the limit of ${grouped(limit)} ${what}.`);
}

export function requireSize(line: number, n: number): number {
  if (n > limits.size) throw pastLimit(line, limits.size, 'rows');
  if (!Number.isInteger(n) || n < 1) throw unreadable(line, "the board's size must be a whole number from 1");
  return n;
}
