// Links are read before any worker runs, so the names are listed here too. The type checker holds them to the core's.
export const methods = [
  'backtracking',
  'permutations',
  'attack-matrix',
  'diagonals',
  'mirror',
  'bitmask',
  'min-conflicts',
  'forward-checking',
  'mrv',
  'arc-consistency',
] as const;

export type Method = (typeof methods)[number];

export interface LessonOptions {
  /** `backtracking` by default. */
  method?: Method;
  /** For `min-conflicts`; 1 by default. */
  seed?: number;
}
