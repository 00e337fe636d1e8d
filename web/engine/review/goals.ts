/** What a program should print: `all` the solutions, `one` of them, or their `count`. */
export const goals = ['all', 'one', 'count'] as const;
export type Goal = (typeof goals)[number];
