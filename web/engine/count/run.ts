import { abortError } from '../errors.ts';
import { Lease } from '../pool/pool.ts';
import type { Cancellable } from '../problem.ts';
import { lifetimeSeconds, longestSilenceMs } from '../waits.ts';
import type { CountPlan } from './plan.ts';
import { Tally, type UnitRange } from './tally.ts';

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

export interface CountRunOptions extends Cancellable {
  workers: number;
  /** The units to count; all by default. */
  range?: UnitRange;
  /** What is finished already. The run adds to it. */
  tally?: Tally;
  /** After each batch of units, and twice a second during a slow one. */
  onProgress?: (progress: CountProgress) => void;
}

/** Hands a plan's units to workers, in batches of about a quarter of a second. */
export class CountRun {
  readonly tally: Tally;
  /** Settles when every unit of the range is in the tally, or on the first error. */
  readonly done: Promise<void>;
  readonly #plan: CountPlan;
  readonly #options: CountRunOptions;
  readonly #range: UnitRange;
  readonly #waiting: UnitRange[];
  readonly #leases = new Set<Lease>();
  readonly #timed = { units: 0, seconds: 0 };
  #workers = 0;
  #reportedAt = performance.now();
  #end: (error?: unknown) => void = () => {};

  constructor(plan: CountPlan, options: CountRunOptions) {
    const { signal } = options;
    this.#plan = plan;
    this.#options = options;
    this.#range = options.range ?? { from: 0, to: plan.units };
    this.tally = options.tally ?? new Tally();
    this.#waiting = this.tally.missing(this.#range);
    const abort = (): void => this.#end(abortError(signal));
    this.done = new Promise((resolve, reject) => {
      this.#end = (error): void => {
        signal?.removeEventListener('abort', abort);
        this.#waiting.length = 0;
        if (error === undefined) resolve();
        else reject(error);
        for (const lease of this.#leases) lease.release();
      };
    });
    signal?.addEventListener('abort', abort);
    if (signal?.aborted) abort();
    else if (this.#waiting.length === 0) this.#end();
    this.workers = options.workers;
  }

  /** It can change midway; a worker too many leaves after its batch. */
  set workers(workers: number) {
    this.#workers = workers;
    while (this.#leases.size < workers && this.#waiting.length > 0) this.#work().catch(this.#end);
  }

  get progress(): CountProgress {
    const { method, units, divisor } = this.#plan;
    const { sum, units: done } = this.tally;
    const isEnough = done >= Math.min(units, leastUnitsToEstimate[method]);
    const left = sizeOf(this.tally.missing(this.#range));
    const secondsLeft = (left * this.#secondsPerUnit) / this.#workers;
    return {
      fraction: 1 - left / Math.max(1, this.#range.to - this.#range.from),
      estimate: isEnough ? (sum * BigInt(units)) / BigInt(Math.max(1, done) * divisor) : 0n,
      secondsLeft,
      ...(secondsLeft > lifetimeSeconds && { beyondLifetime: true }),
    };
  }

  /** Measured, once there is anything to go by; until then, the plan's guess. */
  get #secondsPerUnit(): number {
    const { units, seconds } = this.#timed;
    return seconds > 0 ? seconds / units : this.#plan.estimatedSeconds / this.#plan.units;
  }

  #report(): void {
    this.#reportedAt = performance.now();
    if (!this.#options.signal?.aborted) this.#options.onProgress?.(this.progress);
  }

  #takeBatch(most: number): UnitRange | undefined {
    const [next] = this.#waiting;
    if (!next) return undefined;
    // Smaller towards the end, so that the workers finish together.
    const size = Math.min(most, batchSeconds / this.#secondsPerUnit, sizeOf(this.#waiting) / (2 * this.#workers));
    const batch = { from: next.from, to: Math.min(next.to, next.from + Math.max(1, Math.floor(size))) };
    next.from = batch.to;
    if (next.from === next.to) this.#waiting.shift();
    return batch;
  }

  async #work(): Promise<void> {
    const lease = new Lease('heavy');
    this.#leases.add(lease);
    const onProgress = (): void => {
      if (performance.now() - this.#reportedAt > longestSilenceMs) this.#report();
    };
    const options = { signal: this.#options.signal, onProgress };
    // Batches start small, in case the plan's guess is far too low.
    for (let most = 1; this.#leases.size <= this.#workers; most *= 4) {
      const batch = this.#takeBatch(most);
      if (!batch) break;
      const { sum, seconds } = await lease.run('countUnits', { plan: this.#plan, ...batch }, options);
      this.tally.add({ ...batch, sum });
      // A worker's first batch also pays for warming up.
      if (most > 1 && seconds < longestBatchSeconds) {
        this.#timed.units += batch.to - batch.from;
        this.#timed.seconds += seconds;
      }
      this.#report();
    }
    lease.release();
    this.#leases.delete(lease);
    if (this.#leases.size === 0) this.#end();
  }
}

function sizeOf(ranges: readonly UnitRange[]): number {
  return ranges.reduce((units, { from, to }) => units + to - from, 0);
}
