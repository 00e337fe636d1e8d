import type { Square } from '../engine/problem.ts';
import { centreOf, type Viewport } from './viewport.ts';

/** Each has a colour in the theme: `--_accent` for `accent`. */
export const tones = [
  'ink',
  'muted',
  'rule',
  'surface',
  'light-square',
  'dark-square',
  'queen',
  'accent',
  'attack',
  'danger',
  'good',
] as const;

export type Tone = (typeof tones)[number];
export type Palette = Record<Tone, string>;

export interface Mark {
  square: Square;
  tone?: Tone;
  /** Opacity, from 0 to 1. */
  strength?: number;
}

/** Everything that a board shows, as plain data. Later fields are painted over earlier ones. */
export interface Scene {
  n: number;
  coordinates?: boolean;
  fills?: readonly Mark[];
  blocked?: readonly Square[];
  lines?: readonly { from: Square; to: Square; tone?: Tone; dashed?: boolean }[];
  /** The column of each row's queen, or -1. It may have millions of rows. */
  solution?: ArrayLike<number>;
  /** Queens that the problem fixes: they stand on a disc. */
  fixed?: readonly Square[];
  queens?: readonly (Mark & { disc?: boolean })[];
  labels?: readonly (Mark & { text: string; corner?: boolean })[];
  frames?: readonly (Mark & { dashed?: boolean })[];
  /** From 0 to 1: a line that runs round the board. */
  progress?: number;
}

export function hasQueen({ solution, fixed = [], queens = [] }: Scene, [row, column]: Square): boolean {
  const isHere = (square: Square): boolean => square[0] === row && square[1] === column;
  return solution?.[row] === column || fixed.some(isHere) || queens.some(({ square }) => isHere(square));
}

/** The middle of the square of the queen nearest to the middle of the viewport, if one is in view. */
export function queenNearest({ solution }: Scene, viewport: Viewport): Square | undefined {
  const [middleRow, middleColumn] = centreOf(viewport);
  let nearest: Square | undefined;
  let reach = viewport.span / 2;
  for (let away = 0; solution && away < reach; away++) {
    for (const row of [Math.floor(middleRow) - away, Math.floor(middleRow) + away]) {
      const column = solution[row] ?? Number.NaN;
      const distance = Math.max(away, Math.abs(column + 0.5 - middleColumn));
      if (column >= 0 && distance < reach) [nearest, reach] = [[row + 0.5, column + 0.5], distance];
    }
  }
  return nearest;
}
