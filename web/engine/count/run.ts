// Hands a plan's units to workers, in batches of about a quarter of a second.
import { abortError } from '../errors.ts';
import { Lease } from '../pool/pool.ts';
import type { Cancellable } from '../problem.ts';
import { lifetimeSeconds, longestSilenceMs } from '../waits.ts';
import { shareMeter } from '../work-meter.ts';
import { type CountPlan, mostWorkers } from './plan.ts';
import { sizeOf, Tally, type UnitRange } from './tally.ts';

export const maxWorkers = 4096;
// A worker stands idle between two batches, until this thread gets a core to answer it.
const batchSeconds = 0.25;
// No batch is this slow unless the machine slept through it.
const longestBatchSeconds = 60;
// Units differ widely in their sums, those of a search most of all, so an estimate from fewer would mislead.
const leastUnitsToEstimate = { pairs: 32, search: 1000, symmetric: 1000 };

export interface CountProgress {
  /** The part of the work that is done, from 0 to 1. */
  fraction: number;
  /** The total, extrapolated from the work done. It is 0 until there is enough to go by. */
  estimate: bigint;
  secondsLeft: number;
  /** Present if more than a century is left. */
  beyondLifetime?: true;
}

export interface CountOptions extends Cancellable {
  /** The most workers to use. By default, as many as the device has cores and memory for. */
  workers?: number;
  /** After each batch of units, and twice a second during a slow one. */
  onProgress?: (progress: CountProgress) => void;
}

interface Share {
  /** The units to count; all by default. */
  range?: UnitRange;
  /** What is finished already. The run adds to it. */
  tally?: Tally;
  /** The seconds that pass for each unit, if an earlier run has measured that. */
  pace?: number;
}

function estimateOf({ method, units, divisor }: CountPlan, { sum, ranges }: Tally): bigint {
  const done = sizeOf(ranges);
  if (done < Math.min(units, leastUnitsToEstimate[method])) return 0n;
  return (sum * BigInt(units)) / BigInt(Math.max(1, done) * divisor);
}

/** Gives the tally once every unit of the range is in it. The first error ends all the work. */
export async function runPlan(plan: CountPlan, options: CountOptions, share: Share = {}): Promise<Tally> {
  const { signal, onProgress } = options;
  const { range = { from: 0, to: plan.units }, tally = new Tally(), pace } = share;
  const workers = Math.min(options.workers ?? maxWorkers, await mostWorkers(plan));
  const waiting = tally.missing(range);
  const timed = { units: 0, seconds: 0 };
  // How long one worker takes for a unit. It is a guess until a batch has been timed.
  let secondsPerUnit = pace ? pace * workers : plan.estimatedSeconds / plan.units;
  let reportedAt = performance.now();

  const report = (): void => {
    reportedAt = performance.now();
    if (signal?.aborted) return;
    const left = sizeOf(tally.missing(range));
    const secondsLeft = (left * secondsPerUnit) / workers;
    onProgress?.({
      fraction: 1 - left / Math.max(1, range.to - range.from),
      estimate: estimateOf(plan, tally),
      secondsLeft,
      ...(secondsLeft > lifetimeSeconds && { beyondLifetime: true }),
    });
  };

  const takeBatch = (next: UnitRange, most: number): UnitRange => {
    // Smaller towards the end, so that the workers finish together.
    const size = Math.min(most, batchSeconds / secondsPerUnit, sizeOf(waiting) / (2 * workers));
    const batch = { from: next.from, to: Math.min(next.to, next.from + Math.max(1, Math.floor(size))) };
    next.from = batch.to;
    if (next.from === next.to) waiting.shift();
    return batch;
  };

  const work = async (lease: Lease): Promise<void> => {
    // Node warns of a leak when more than ten jobs listen to one signal. So this one is only for the work meter.
    const metered = signal && new AbortController().signal;
    if (metered) shareMeter(signal, metered);
    const breakSilence = (): unknown => performance.now() - reportedAt > longestSilenceMs && report();
    // Batches start small, in case the guess is far too low.
    for (let most = 1; waiting[0]; most *= 4) {
      const batch = takeBatch(waiting[0], most);
      const done = await lease.run('countUnits', { plan, ...batch }, { signal: metered, onProgress: breakSilence });
      tally.add({ ...batch, sum: done.sum });
      // A worker's first batch also pays for warming up.
      if (most > 1 && done.seconds < longestBatchSeconds) {
        timed.units += batch.to - batch.from;
        timed.seconds += done.seconds;
        if (timed.seconds > 0) secondsPerUnit = timed.seconds / timed.units;
      }
      report();
    }
    lease.release();
  };

  const leases = Array.from({ length: workers }, () => new Lease('heavy'));
  const stop = (): void => {
    waiting.length = 0;
    for (const lease of leases) lease.release();
  };
  signal?.addEventListener('abort', stop);
  try {
    if (!signal?.aborted) await Promise.all(leases.map(work));
  } catch (error) {
    if (!signal?.aborted) throw error;
  } finally {
    signal?.removeEventListener('abort', stop);
    stop();
  }
  if (signal?.aborted) throw abortError(signal);
  return tally;
}
