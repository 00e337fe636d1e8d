import { NQueensError } from '../errors.ts';
import { limits } from '../limits.ts';
import { grouped } from '../numbers.ts';
import { platform, run } from '../pool/pool.ts';
import { type Board, type Cancellable, isEmpty, type PackedProblem, type Problem, pack } from '../problem.ts';
import type { CountMethod, CountPlan } from '../tasks/count.ts';

export type { CountMethod, CountPlan };

// A shorter share of the work is not worth starting a worker for.
const leastSecondsPerWorker = 0.05;
const shareOfMemory = 0.5;

/** Why the board is not counted, if it is past a limit. */
export function countRefusal(board: Board | PackedProblem): string | undefined {
  const [kind, limit] = isEmpty(board)
    ? ['an empty board', limits.emptyCountSize]
    : ['a board with fixed queens or blocked squares', limits.listingSize];
  return board.n > limit
    ? `Counting ${kind} is limited to N = ${limit}, and this one has N = ${grouped(board.n)}.`
    : undefined;
}

/** Without a `method`, the core picks the one that it expects to be faster. */
export async function planCount(
  problem: Problem,
  options: Cancellable & { method?: CountMethod } = {},
): Promise<CountPlan> {
  const packed = pack(problem);
  const refusal = countRefusal(packed);
  if (refusal) throw new NQueensError('limit', refusal);
  return run('planCount', { problem: packed, method: options.method }, { signal: options.signal, load: 'brief' });
}

/** The most workers that the device has cores and memory for, and that the job is worth. */
export async function mostWorkers({ workerBytes, estimatedSeconds, units }: CountPlan): Promise<number> {
  const { cores, memoryBytes } = await platform();
  const fitting = Math.floor((shareOfMemory * memoryBytes) / workerBytes);
  return Math.max(1, Math.min(cores, fitting, units, Math.ceil(estimatedSeconds / leastSecondsPerWorker)));
}
