// Each method's own data structure, read from what its `describe` gives.
import type { Square } from '../problem.ts';
import { chunks } from './frame.ts';
import type { Moment } from './lesson.ts';

export function range(length: number, first = 0): number[] {
  return Array.from({ length }, (_, index) => first + index);
}

export function hasBit(mask: number, column: number): boolean {
  return ((mask >>> column) & 1) === 1;
}

function squareAt(index: number, n: number): Square {
  return [Math.floor(index / n), index % n];
}

export interface Counter {
  square: Square;
  count: number;
  /** Whether this step added to it or subtracted from it. */
  changed: boolean;
}

export function countersOf({ n, data, frame: { event } }: Moment): Counter[] {
  return chunks(data, 2).map(([count = 0, onLine], index) => ({
    square: squareAt(index, n),
    count,
    changed: onLine === 1 && (event === 'place' || event === 'remove'),
  }));
}

export interface FlagArray {
  name: string;
  line: 'column' | 'diagonal' | 'antidiagonal';
  /** Those in use. */
  indexes: number[];
  indexOf(square: Square): number;
  isSet(index: number): boolean;
}

/** In the order in which they are read. */
export function flagsOf({ n, data }: Moment): FlagArray[] {
  const arrays: Omit<FlagArray, 'isSet'>[] = [
    { name: 'columns', line: 'column', indexes: range(n, 1), indexOf: ([, column]) => column + 1 },
    { name: 'falling', line: 'diagonal', indexes: range(2 * n - 1, 1), indexOf: ([row, column]) => column - row + n },
    {
      name: 'rising',
      line: 'antidiagonal',
      indexes: range(2 * n - 1, 2),
      indexOf: ([row, column]) => column + row + 2,
    },
  ];
  return arrays.map((array, which) => ({ ...array, isSet: (index) => data[3 * index + which] === 1 }));
}

export function halvingOf({ data }: Moment): { symmetric: boolean; doubled: boolean } {
  return { symmetric: data.at(-2) === 1, doubled: data.at(-1) === 2 };
}

/** Those of the innermost call. */
export function masksOf({ calls, data, frame }: Moment): Record<'columns' | 'falling' | 'rising' | 'free', number> {
  const [row = 0, columns = 0, falling = 0, rising = 0] = calls.at(-1) ?? [];
  return { columns, falling, rising, free: frame.event === 'start' ? 0 : (data[row - 1] ?? 0) };
}

export interface Repair {
  attempt: number;
  moves: number;
  /** Pairs of queens that attack each other. */
  pairs: number;
  /** How many queens of other rows attack each square. */
  conflicts: number[][];
  /** The latest full boards. */
  history: { step: number; pairs: number; moves: number }[];
}

export function repairOf({ n, data: [attempt = 0, moves = 0, pairs = 0, ...rest] }: Moment): Repair {
  const history = chunks(rest.slice(n * n), 3).map(([step = 0, pairs = 0, moves = 0]) => ({ step, pairs, moves }));
  return { attempt, moves, pairs, conflicts: chunks(rest.slice(0, n * n), n), history };
}
