import { limits } from '../limits.ts';
import { type Cancellable, type Problem, requireWholeNumber } from '../problem.ts';
import { type CountMethod, mostWorkers, planCount } from './plan.ts';
import { type CountProgress, CountRun } from './run.ts';

export interface CountOptions extends Cancellable {
  /** The most workers to use. By default, as many as the device has cores and memory for. */
  workers?: number;
  onProgress?: (progress: CountProgress) => void;
}

export const maxWorkers = 4096;

async function countBy(method: CountMethod | undefined, problem: Problem, options: CountOptions): Promise<bigint> {
  const { workers = maxWorkers, onProgress, signal } = options;
  requireWholeNumber('workers', workers, 1, maxWorkers);
  const plan = await planCount(problem, { method, signal });
  const run = new CountRun(plan, { workers: Math.min(workers, await mostWorkers(plan)), onProgress, signal });
  await run.done;
  return run.tally.sum / BigInt(plan.divisor);
}

/** The number of solutions. */
export function count(problem: Problem, options: CountOptions = {}): Promise<bigint> {
  return countBy(undefined, problem, options);
}

/** The number of classes under the eight symmetries, given the number of all solutions of the empty board. */
export async function classesOf(n: number, all: bigint, options: CountOptions = {}): Promise<bigint> {
  // Burnside's lemma. No reflection keeps a solution, except on a board of one square.
  return n === 1 ? all : (all + (await countBy('symmetric', n, options))) / 8n;
}

/** The number of solutions of the empty board, up to rotation and reflection. */
export async function countUnique(n: number, options: CountOptions = {}): Promise<bigint> {
  requireWholeNumber('N', n, 1, limits.emptyCountSize);
  const { onProgress, ...others } = options;
  const all = await count(n, {
    ...others,
    onProgress: (progress) => onProgress?.({ ...progress, estimate: progress.estimate / 8n }),
  });
  // Next to no time beside the count of all, so it reports no progress of its own.
  return classesOf(n, all, others);
}
