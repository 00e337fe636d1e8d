import { limits } from '../limits.ts';
import { requireOptions } from '../options.ts';
import { type Problem, requireWholeNumber } from '../problem.ts';
import { newCount } from '../saved-count/plans.ts';
import { runCount } from '../saved-count/run.ts';
import { classesFrom, totalOf } from '../saved-count/state.ts';
import { type CountPlan, planCount } from './plan.ts';
import { type CountOptions, maxWorkers, runPlan } from './run.ts';

export type { CountOptions };

export async function countByPlan(plan: CountPlan, options: CountOptions): Promise<bigint> {
  return (await runPlan(plan, options)).sum / BigInt(plan.divisor);
}

/** The classes of the empty board under the eight symmetries. Undefined if `all` cannot be its number of solutions. */
export async function classesOf(n: number, all: bigint, options: CountOptions): Promise<bigint | undefined> {
  const symmetric = await countByPlan(await planCount(n, { method: 'symmetric', signal: options.signal }), options);
  return classesFrom(n, all, symmetric) ?? undefined;
}

/** The number of solutions or, with `unique`, of their classes under rotation and reflection. */
export async function count(problem: Problem, options: CountOptions & { unique?: boolean } = {}): Promise<bigint> {
  requireOptions(options, 'unique', 'workers', 'onProgress');
  const { unique, workers = maxWorkers, onProgress, signal } = options;
  requireWholeNumber('workers', workers, 1, maxWorkers);
  // A saved count would give this too, but its bookkeeping shows when many small boards are counted.
  if (!unique) return countByPlan(await planCount(problem, { signal }), options);
  const start = await newCount(problem, { unique, signal });
  return totalOf(await runCount(start, { workers, onProgress, signal })) as bigint;
}

/** The number of solutions of the empty board, up to rotation and reflection. */
export async function countUnique(n: number, options: CountOptions = {}): Promise<bigint> {
  requireWholeNumber('N', n, 1, limits.emptyCountSize);
  requireOptions(options);
  return count(n, { ...options, unique: true });
}
