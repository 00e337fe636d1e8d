/** In the order of the core's `Method`. */
export const methods = [
  'backtracking',
  'permutations',
  'attack-matrix',
  'diagonals',
  'mirror',
  'bitmask',
  'min-conflicts',
] as const;

export type Method = (typeof methods)[number];

/** Where a jump stops, in the order of the core's `Goal`. */
export const goals = ['step', 'backtrack', 'solution', 'subtree-end'] as const;

export type Goal = (typeof goals)[number];
