import { NQueensError, quote } from './errors.ts';
import { limits } from './limits.ts';
import { grouped } from './numbers.ts';
import { requireOptions } from './options.ts';
import { run } from './pool/pool.ts';
import { type Cancellable, isEmpty, type PackedProblem, type Problem, pack } from './problem.ts';
import type { SolveProgress } from './tasks/search.ts';

export type { SolveProgress };

export interface SolveOptions extends Cancellable {
  /** A whole number from 0 to 2³² − 1, for a random solution. The same seed gives the same one everywhere. */
  seed?: number;
  onProgress?: (progress: SolveProgress) => void;
}

export function requireSeed(seed: number): number {
  if (Number.isInteger(seed) && seed >= 0 && seed < 2 ** 32) return seed;
  throw new NQueensError('invalid-input', `seed must be a whole number from 0 to 4,294,967,295, not ${quote(seed)}.`);
}

/** Throws `limit` for a board too large to complete. A queen in every row leaves only a check, at any size. */
export function packForCompletion(problem: Problem): PackedProblem {
  const packed = pack(problem);
  const { n, queens, blocked } = packed;
  const onlyChecked = queens.length === 2 * n;
  if (n > limits.completionSize && !isEmpty(packed) && !onlyChecked) {
    throw new NQueensError(
      'limit',
      `A board with fixed queens or blocked squares can be completed up to N = ${grouped(limits.completionSize)}, not ${grouped(n)}.`,
    );
  }
  const listed = (blocked.length + (onlyChecked ? 0 : queens.length)) / 2;
  if (listed > limits.listedSquares) {
    throw new NQueensError(
      'limit',
      `A board to complete can list ${grouped(limits.listedSquares)} queens and blocked squares, not ${grouped(listed)}.`,
    );
  }
  return packed;
}

/** The same as `solve`, in a form that suits millions of queens. */
export async function solveCompact(problem: Problem, options: SolveOptions = {}): Promise<Int32Array | null> {
  const { seed } = options;
  if (seed !== undefined) requireSeed(seed);
  return await run('solve', { problem: packForCompletion(problem), seed }, options);
}

/**
 * One checked solution, or null once it is proved that there is none. Throws `undecided` if a board with more than
 * 1,000 free rows yields neither.
 */
export async function solve(problem: Problem, options: SolveOptions = {}): Promise<number[] | null> {
  requireOptions(options, 'seed', 'onProgress');
  const compact = await solveCompact(problem, options);
  if (!compact) return null;
  // Array.from grows its result step by step, which takes several times the memory.
  const columns = new Array<number>(compact.length);
  for (let row = 0; row < compact.length; row++) columns[row] = compact[row] as number;
  return columns;
}
