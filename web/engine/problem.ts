import { NQueensError, quote } from './errors.ts';
import { limits } from './limits.ts';
import { grouped } from './numbers.ts';
import { isSlipFor } from './spelling.ts';

/** Row and column, from 0 at the top left. */
export type Square = readonly [row: number, column: number];

export interface Board {
  n: number;
  queens: readonly Square[];
  blocked: readonly Square[];
}

/** A size alone, or a size with fixed queens and blocked squares. */
export type Problem = number | { n: number; queens?: readonly Square[]; blocked?: readonly Square[] };

/** A valid problem as the core takes it. Its lists are flat, sorted and without repeats, so equal boards pack alike. */
export interface PackedProblem {
  n: number;
  queens: Int32Array;
  blocked: Int32Array;
}

export interface Cancellable {
  signal?: AbortSignal;
}

export function requireWholeNumber(name: string, value: unknown, least: number, most: number): number {
  const whole = typeof value === 'number' && Number.isInteger(value);
  if (whole && value >= least && value <= most) return value;
  throw new NQueensError(
    whole && value > most ? 'limit' : 'invalid-input',
    `${name} must be a whole number from ${grouped(least)} to ${grouped(most)}, not ${quote(value)}.`,
  );
}

function packSquares(name: string, squares: readonly Square[], n: number): Int32Array {
  if (!Array.isArray(squares)) {
    throw new NQueensError('invalid-input', `${name} must be a list of [row, column] pairs, not ${quote(squares)}.`);
  }
  const onBoard = (line: number): boolean => Number.isInteger(line) && line >= 0 && line < n;
  const positions = new Float64Array(squares.length);
  for (let index = 0; index < squares.length; index++) {
    const square = squares[index];
    if (!Array.isArray(square) || square.length !== 2 || !onBoard(square[0]) || !onBoard(square[1])) {
      throw new NQueensError(
        'invalid-input',
        `${name} holds ${quote(square)}; a square is a [row, column] pair, each from 0 to ${grouped(n - 1)}.`,
      );
    }
    positions[index] = square[0] * n + square[1];
  }
  const flat = new Int32Array(2 * positions.length);
  let length = 0;
  positions.sort().forEach((position, index) => {
    if (position === positions[index - 1]) return;
    flat[length++] = Math.floor(position / n);
    flat[length++] = position % n;
  });
  return flat.slice(0, length);
}

/** The list that a key of another name seems to mean. To pass over such a key would answer about another board. */
export function misspeltKey(key: string): 'queens' | 'blocked' | undefined {
  if (key === 'queens' || key === 'blocked') return undefined;
  if (isSlipFor(key, 'blocked') || /block|forbid|obstacle|exclu|^(hole|wall)s?$/i.test(key)) return 'blocked';
  return isSlipFor(key, 'queens') || /queen|^(fixed|givens?|placed)$/i.test(key) ? 'queens' : undefined;
}

/** The same for a key with its value. A number or a text, as in `queenCount: 2`, is no list of squares. */
export function misspeltList(key: string, value: unknown): 'queens' | 'blocked' | undefined {
  return typeof value === 'object' && value && Symbol.iterator in value ? misspeltKey(key) : undefined;
}

function refuseMisspeltLists(problem: object): void {
  for (const [key, value] of Object.entries(problem)) {
    const meant = misspeltList(key, value);
    if (meant) throw new NQueensError('invalid-input', `A problem has no key ${quote(key)}. Did you mean ${meant}?`);
  }
}

/** Throws `invalid-input` unless symmetry classes make sense on this board. */
export function requireSymmetric(problem: PackedProblem): void {
  if (isEmpty(problem)) return;
  throw new NQueensError('invalid-input', 'unique needs an empty board: queens and blocked squares break symmetry.');
}

/** Throws `invalid-input` or `limit` for anything that is not a problem. */
export function pack(problem: Problem): PackedProblem {
  if (typeof problem === 'object' && problem && 'n' in problem) refuseMisspeltLists(problem);
  const { n, queens = [], blocked = [] } = typeof problem === 'object' && problem ? problem : { n: problem };
  requireWholeNumber('N', n, 1, limits.size);
  return { n, queens: packSquares('queens', queens, n), blocked: packSquares('blocked', blocked, n) };
}

export function unpackSquares(flat: Int32Array): Square[] {
  return Array.from({ length: flat.length / 2 }, (_, index) => [flat[2 * index] ?? 0, flat[2 * index + 1] ?? 0]);
}

export function boardOf({ n, queens, blocked }: PackedProblem): Board {
  return { n, queens: unpackSquares(queens), blocked: unpackSquares(blocked) };
}

export function isEmpty(problem: { queens: ArrayLike<unknown>; blocked: ArrayLike<unknown> }): boolean {
  return problem.queens.length === 0 && problem.blocked.length === 0;
}

/** The same text for the same board. */
export function keyOf({ n, queens, blocked }: PackedProblem): string {
  return `${n};${queens};${blocked}`;
}
