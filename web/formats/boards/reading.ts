// What the readers of all notations share.
import { NQueensError } from '../../engine/errors.ts';
import { limits } from '../../engine/limits.ts';
import { grouped } from '../../engine/numbers.ts';
import type { PackedProblem } from '../../engine/problem.ts';
import type { Steps } from '../../engine/tasks/context.ts';

export interface ParseOptions {
  /** The board's size, for texts that do not give it. */
  n?: number;
  /** What `*` and `X` stand for in a grid without a `Q`. */
  marks?: 'blocked' | 'queens';
  /** The number of the first row and column, in lists of numbers. */
  base?: 0 | 1;
}

export interface ReadOptions extends ParseOptions {
  /**
   * What the text should hold, which settles what a puzzle and a faulty solution would spell alike. `either` asks.
   * The `output` of a program may also hold no board, or boards that are off the edge or of another size than `n`.
   */
  expect?: 'puzzle' | 'either' | 'solution' | 'output';
  /** How many boards a right program would print. */
  solutions?: number;
}

export type Notation = 'size' | 'grid' | 'list' | 'squares' | 'sentences' | 'position' | 'link';

export interface ReadBoard extends PackedProblem {
  /** Where the board starts in the text, from 1. */
  line: number;
  notation: Notation;
  /** How it was read, such as "a list of columns, counted from 1". */
  reading: string;
  /** What its numbers count from, if it has any. */
  base?: 0 | 1;
  /** In a program's output: the first queen that is off the board, as it was written. She is not among `queens`. */
  offBoard?: string;
}

export interface TextLine {
  line: number;
  text: string;
}

/** A `size` such as "n = 8", or a lone `number`, which may be a size, a board's number or a total. */
export interface Figure {
  kind: 'size' | 'number';
  line: number;
  value: number;
}

export interface Reading {
  boards: ReadBoard[];
  /** The first lines that were passed over as titles or comments, and how many there are in all. */
  skipped: { lines: TextLine[]; count: number };
  /** The last titles, sizes and unexplained numbers, in order. A program's total is among them. */
  notes: (TextLine | Figure)[];
}

export interface ReadProgress {
  phase: 'reading';
  /** The line that has been reached. */
  steps: number;
}

export function expectsFinished({ expect }: ReadOptions): boolean {
  return expect === 'solution' || expect === 'output';
}

/** Lines or words between two pauses, in which a worker serves other jobs and shows that it is alive. */
export const piecesPerStep = 1024;

/** Shared, since a text can hold a million boards. */
export const noSquares: Int32Array = new Int32Array();

export const mostBoards = 1_000_000;

/** The first size after 1 that has a solution. Fewer numbers or squares than this are not taken for a whole board. */
export const smallestSolvedSize = 4;

const remedies = { n: "the board's size", marks: 'blocked or queens', base: '0 or 1' };

/** The text has several readings. Set `option` and read it again. */
export class AmbiguityError extends NQueensError {
  readonly option: keyof ParseOptions;
  readonly line: number;
  /** The message without its advice, for a form that asks in its own words. */
  readonly doubt: string;
  /** The doubt without its line. */
  readonly reason: string;

  constructor(option: keyof ParseOptions, line: number, reason: string) {
    const doubt = `On line ${line}, ${reason}.`;
    super('ambiguous', `${doubt} Set the option ${option} to ${remedies[option]}.`);
    this.option = option;
    this.line = line;
    this.doubt = doubt;
    this.reason = reason;
  }
}

/** An error leaves a worker as a code and a message alone, so an `AmbiguityError` travels as this result. */
export interface Doubt {
  doubt: Pick<AmbiguityError, 'option' | 'line' | 'reason'>;
}

/** For a worker's task that reads a text. */
export function* withDoubt<Result, Progress>(steps: Steps<Result, Progress>): Steps<Result | Doubt, Progress> {
  try {
    return yield* steps;
  } catch (error) {
    if (!(error instanceof AmbiguityError)) throw error;
    const { option, line, reason } = error;
    return { doubt: { option, line, reason } };
  }
}

/** For the caller of such a task. */
export function withoutDoubt<Result extends object>(result: Result | Doubt): Result {
  if (!('doubt' in result)) return result;
  throw new AmbiguityError(result.doubt.option, result.doubt.line, result.doubt.reason);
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
