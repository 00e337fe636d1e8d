// Runs what is left of a saved count, and hands out its state as it goes.

import { roughClasses } from '../count/classes.ts';
import { type CountOptions, maxWorkers } from '../count/count.ts';
import { mostWorkers } from '../count/plan.ts';
import { type CountProgress, CountRun } from '../count/run.ts';
import type { Tally } from '../count/tally.ts';
import { NQueensError, quote } from '../errors.ts';
import { requireOptions } from '../options.ts';
import { requireWholeNumber } from '../problem.ts';
import { planOf } from './plans.ts';
import { measuredSecondsPerUnit, readShard, type SavedCount, tallyOf, unitsOfShard } from './state.ts';

export interface RunCountOptions extends CountOptions {
  /**
   * Called with the state so far: at the start, as work is finished, and at the end, even after a cancellation or a
   * failure. Calls never overlap. If one throws, the count stops with that error.
   */
  onSave?: (saved: SavedCount) => unknown;
  /** The least time between saves; 2 by default. */
  saveSeconds?: number;
}

const longestSaveSeconds = 86_400;

export class SavedCountRun {
  /** The finished state. It settles only after the last save. */
  readonly done: Promise<SavedCount>;
  readonly #start: SavedCount;
  readonly #options: RunCountOptions;
  readonly #tallies: Tally[];
  readonly #stop = new AbortController();
  readonly #startedAt = performance.now();
  #workers = maxWorkers;
  #current: { run: CountRun; mostWorkers: number } | undefined;
  #savedAt = 0;
  #saving: Promise<void> = Promise.resolve();
  #saveIsQueued = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(saved: SavedCount, options: RunCountOptions = {}) {
    requireOptions(options, 'workers', 'onProgress', 'onSave', 'saveSeconds');
    const { workers = maxWorkers, saveSeconds = 2 } = options;
    if (!Array.isArray(saved?.parts)) {
      throw new NQueensError(
        'invalid-input',
        `A count to run comes from newCount or readCountFile, not ${quote(saved)}.`,
      );
    }
    if (!(saveSeconds >= 0 && saveSeconds <= longestSaveSeconds)) {
      throw new NQueensError(
        'invalid-input',
        `Saves can be from 0 to 86,400 seconds apart, not ${quote(saveSeconds)}.`,
      );
    }
    this.#start = saved;
    this.#options = { ...options, saveSeconds };
    this.#tallies = saved.parts.map(tallyOf);
    this.workers = workers;
    this.done = this.#run();
  }

  get saved(): SavedCount {
    const { parts, seconds } = this.#start;
    return {
      ...this.#start,
      parts: parts.map((part, index) => ({ ...part, finished: this.#tallies[index]?.ranges ?? [] })),
      seconds: Math.round(1000 * seconds + performance.now() - this.#startedAt) / 1000,
    };
  }

  /** The most workers to use. It can change midway. */
  get workers(): number {
    return this.#workers;
  }

  set workers(workers: number) {
    this.#workers = requireWholeNumber('workers', workers, 1, maxWorkers);
    if (this.#current) this.#current.run.workers = Math.min(workers, this.#current.mostWorkers);
  }

  async #run(): Promise<SavedCount> {
    const { problem, parts, shard } = this.#start;
    const outer = this.#options.signal;
    const { signal } = this.#stop;
    const plans = await Promise.all(parts.map((part) => planOf(problem, part, { signal: outer })));
    const abort = (): void => this.#stop.abort(outer?.reason);
    outer?.addEventListener('abort', abort);
    if (outer?.aborted) abort();
    let leading: CountRun | undefined;
    try {
      await this.#save();
      for (const [index, plan] of plans.entries()) {
        const most = await mostWorkers(plan);
        const workers = Math.min(this.#workers, most);
        // Until this run has timed itself, the earlier ones tell its speed better than the plan's guess does.
        const pace = index === 0 && measuredSecondsPerUnit(this.#start);
        const estimatedSeconds = pace ? pace * plan.units * workers : plan.estimatedSeconds;
        const run: CountRun = new CountRun(
          { ...plan, estimatedSeconds },
          {
            workers,
            range: unitsOfShard(readShard(shard), plan.units),
            tally: this.#tallies[index],
            signal,
            // The symmetric solutions take next to no time beside all of them, so they only repeat the last report.
            onProgress: () => this.#onProgress((leading as CountRun).progress),
          },
        );
        leading ??= run;
        this.#current = { run, mostWorkers: most };
        await run.done;
      }
    } finally {
      outer?.removeEventListener('abort', abort);
      await this.#save();
    }
    return this.saved;
  }

  #onProgress(progress: CountProgress): void {
    const { onProgress, saveSeconds = 0 } = this.#options;
    const wait = this.#savedAt + 1000 * saveSeconds - performance.now();
    // Results drive the saves, as hidden tabs delay timers. The timer covers the wait for a slow unit.
    if (wait <= 0) this.#save();
    else this.#timer ??= setTimeout(() => this.#save(), wait);
    onProgress?.(this.#start.unique ? { ...progress, estimate: roughClasses(progress.estimate) } : progress);
  }

  /** After a failed save, every later one fails alike. */
  #save(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#savedAt = performance.now();
    if (!this.#saveIsQueued) {
      this.#saveIsQueued = true;
      this.#saving = this.#saving.then(async () => {
        this.#saveIsQueued = false;
        await this.#options.onSave?.(this.saved);
      });
      this.#saving.catch((error) => this.#stop.abort(error));
    }
    return this.#saving;
  }
}

/** Finishes a count from `newCount` or `readCountFile`, and gives its final state. */
export async function runCount(saved: SavedCount, options: RunCountOptions = {}): Promise<SavedCount> {
  return new SavedCountRun(saved, options).done;
}
