import type { Square } from '../engine/problem.ts';

/** Each has a colour in the theme: `--_accent` for `accent`. */
export const tones = [
  'ink',
  'muted',
  'rule',
  'surface',
  'light-square',
  'dark-square',
  'quiet-dark',
  'queen',
  'accent',
  'attack',
  'danger',
  'good',
  'attacked',
  'shade',
  'ground',
  'current',
  'tried',
  'falling',
  'rising',
] as const;

export type Tone = (typeof tones)[number];
export type Palette = Record<Tone, string>;

export type Diagonal = 'falling' | 'rising';
export type Numbering = 'difference' | 'sum';

export interface Mark {
  square: Square;
  tone?: Tone;
  /** Opacity, from 0 to 1. */
  strength?: number;
}

export interface Line {
  from: Square;
  to: Square;
  tone?: Tone;
  dashed?: boolean;
}

/** Everything that a board shows, as plain data. Later fields are painted over earlier ones. */
export interface Scene {
  n: number;
  coordinates?: boolean;
  /** What the axes, the `numbering` and the spoken descriptions count from. Without it, they count from 1. */
  base?: 0 | 1;
  /** A softer chequer, on which tints and numbers read well. */
  quiet?: boolean;
  /** A later fill of a square replaces an earlier one. */
  fills?: readonly Mark[];
  /** 1 for each attacked square, row by row. */
  attacked?: Uint8Array;
  blocked?: readonly Square[];
  /** Squares that a player has blocked: they are fainter than the problem's own. */
  crosses?: readonly Square[];
  lines?: readonly Line[];
  /** The column of each row's queen, or -1. It may have millions of rows. */
  solution?: ArrayLike<number>;
  /** Queens that the problem fixes: they stand on a disc. */
  fixed?: readonly Square[];
  /** Those that the solver has `filledIn` are, from afar, only a background. A faint one is not on the board yet. */
  queens?: readonly (Mark & { disc?: boolean; diamond?: boolean; filledIn?: boolean })[];
  /** Two opposite corners. */
  selection?: readonly [Square, Square];
  frames?: readonly (Mark & { dashed?: boolean })[];
  /** Every square shows column − row, or column + row. */
  numbering?: Numbering;
  /** The squares that have this one's number are tinted. */
  pickedOut?: Square;
  /** A `slant` adds a stroke along that diagonal. */
  labels?: readonly (Mark & { text: string; corner?: boolean; slant?: Diagonal })[];
  /** What a screen reader hears of a square, in place of its labels. */
  notes?: (square: Square) => string;
  /** From 0 to 1: a line that runs round the board. */
  progress?: number;
}

export function hasQueen({ solution, fixed = [], queens = [] }: Scene, [row, column]: Square): boolean {
  const isHere = (square: Square): boolean => square[0] === row && square[1] === column;
  return solution?.[row] === column || fixed.some(isHere) || queens.some(({ square }) => isHere(square));
}

/** Lines from a square in every direction. They run off the board, whose edge cuts them. */
export function raysFrom(from: Square, n: number): Line[] {
  const steps = [-n, 0, n].flatMap((down) => [-n, 0, n].map((right): Square => [down, right]));
  return steps
    .filter((step) => step.some(Boolean))
    .map(([down, right]) => ({ from, to: [from[0] + down, from[1] + right] }));
}

/**
 * Finds the middle of the queen nearest to a point, within `reach` rows and columns of it. A queen that stands out
 * from afar, because she is given or the player's own, wins over any other.
 */
export function queenNearest(scene: Scene, [aimRow, aimColumn]: Square, reach: number): Square | undefined {
  const { solution, fixed = [], queens = [] } = scene;
  let nearest: Square | undefined;
  let least = reach;
  const consider = (row: number, column: number): void => {
    const distance = Math.max(Math.abs(row + 0.5 - aimRow), Math.abs(column + 0.5 - aimColumn));
    if (column >= 0 && distance < least) [nearest, least] = [[row + 0.5, column + 0.5], distance];
  };
  for (const square of fixed) consider(...square);
  for (const { square, filledIn } of queens) if (!filledIn) consider(...square);
  if (nearest) return nearest;
  for (const { square } of queens) consider(...square);
  for (let away = 0; solution && away < least + 1; away++) {
    for (const row of [Math.floor(aimRow) - away, Math.floor(aimRow) + away]) consider(row, solution[row] ?? -1);
  }
  return nearest;
}
