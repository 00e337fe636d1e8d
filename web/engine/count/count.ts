import { limits } from '../limits.ts';
import { requireOptions } from '../options.ts';
import { type Cancellable, type Problem, pack, requireSymmetric, requireWholeNumber } from '../problem.ts';
import { classesFrom, roughClasses } from './classes.ts';
import { type CountPlan, mostWorkers, planCount } from './plan.ts';
import { type CountProgress, CountRun } from './run.ts';

export interface CountOptions extends Cancellable {
  /** The most workers to use. By default, as many as the device has cores and memory for. */
  workers?: number;
  onProgress?: (progress: CountProgress) => void;
}

export const maxWorkers = 4096;

export async function countByPlan(plan: CountPlan, options: CountOptions): Promise<bigint> {
  const { workers = maxWorkers, onProgress, signal } = options;
  const run = new CountRun(plan, { workers: Math.min(workers, await mostWorkers(plan)), onProgress, signal });
  await run.done;
  return run.tally.sum / BigInt(plan.divisor);
}

/** The core's weighted count of an empty board's symmetric solutions, for `classesFrom`. */
export async function countSymmetric(n: number, options: CountOptions): Promise<bigint> {
  return countByPlan(await planCount(n, { method: 'symmetric', signal: options.signal }), options);
}

/** The number of classes under the eight symmetries, given the number of all solutions of the empty board. */
export async function classesOf(n: number, all: bigint, options: CountOptions = {}): Promise<bigint> {
  return classesFrom(n, all, await countSymmetric(n, options)) as bigint;
}

/** The number of solutions or, with `unique`, of their classes under rotation and reflection. */
export async function count(problem: Problem, options: CountOptions & { unique?: boolean } = {}): Promise<bigint> {
  requireOptions(options, 'unique', 'workers', 'onProgress');
  const { unique, workers = maxWorkers, onProgress, signal } = options;
  requireWholeNumber('workers', workers, 1, maxWorkers);
  if (unique) requireSymmetric(pack(problem));
  const plan = await planCount(problem, { signal });
  if (!unique) return countByPlan(plan, options);
  let latest: CountProgress;
  const report = (progress: CountProgress): void => {
    latest = progress;
    onProgress?.({ ...progress, estimate: roughClasses(progress.estimate) });
  };
  const all = await countByPlan(plan, { workers, signal, onProgress: report });
  // The symmetric solutions take next to no time beside all of them, so they only repeat the last report.
  return classesOf(plan.problem.n, all, { workers, signal, onProgress: () => report(latest) });
}

/** The number of solutions of the empty board, up to rotation and reflection. */
export async function countUnique(n: number, options: CountOptions = {}): Promise<bigint> {
  requireWholeNumber('N', n, 1, limits.emptyCountSize);
  requireOptions(options);
  return count(n, { ...options, unique: true });
}
