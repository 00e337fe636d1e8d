// The last step of Burnside's lemma. The core decides what each symmetry keeps, and weighs it; only this division is
// here, because a saved count's total is given at once, without a worker.

const symmetries = 8n;

/**
 * The classes of an empty board, from all its solutions and the sum of the core's `symmetric` count. Null if the two
 * cannot belong together.
 */
export function classesFrom(n: number, all: bigint, symmetric: bigint): bigint | null {
  // The symmetric count leaves out the reflections, which keep no solution but that of a single square.
  if (n === 1) return all;
  return (all + symmetric) % symmetries ? null : (all + symmetric) / symmetries;
}

/** For estimates: nearly every class has eight solutions. */
export function roughClasses(all: bigint): bigint {
  return all / symmetries;
}

export function roughSolutions(classes: bigint): bigint {
  return classes * symmetries;
}
