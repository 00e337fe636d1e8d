// Runs what is left of a saved count, and hands out its state as it goes.
import { type CountOptions, type CountProgress, maxWorkers, runPlan } from '../count/run.ts';
import { Tally } from '../count/tally.ts';
import { NQueensError, quote } from '../errors.ts';
import { requireOptions } from '../options.ts';
import { requireWholeNumber } from '../problem.ts';
import { withinSignals } from '../signals.ts';
import { planOf } from './plans.ts';
import { measuredSecondsPerUnit, readShard, type SavedCount, symmetries, unitsOfShard } from './state.ts';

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

/** `runCount` without its checks. `follow` gets each new state, and an estimate of all solutions, never of classes. */
export async function finishCount(
  start: SavedCount,
  { workers, signal, onSave, saveSeconds = 2 }: Omit<RunCountOptions, 'onProgress'>,
  follow: (progress: CountProgress, saved: SavedCount) => void,
): Promise<SavedCount> {
  const startedAt = performance.now();
  const plans = await Promise.all(start.parts.map((part) => planOf(start.problem, part, { signal })));
  const tallies = start.parts.map(({ finished }) => new Tally(finished));
  const state = (): SavedCount => ({
    ...start,
    parts: start.parts.map((part, index) => ({ ...part, finished: tallies[index]?.ranges ?? [] })),
    seconds: Math.round(1000 * start.seconds + performance.now() - startedAt) / 1000,
  });

  const failure = new AbortController();
  let saving: Promise<unknown> = Promise.resolve();
  let nextSave: ReturnType<typeof setTimeout> | undefined;
  /** After a failed save, every later one fails alike. */
  const save = async (): Promise<void> => {
    saving = saving.then(() => onSave?.(state()));
    await saving;
    nextSave = undefined;
  };

  try {
    await save();
    let latest: CountProgress | undefined;
    for (const [index, plan] of plans.entries()) {
      const onProgress = (progress: CountProgress): void => {
        nextSave ??= setTimeout(() => save().catch(() => failure.abort()), 1000 * saveSeconds);
        // The symmetric solutions take next to no time beside all of them, so they only repeat the last report.
        if (index === 0) latest = progress;
        follow(latest ?? { fraction: 1, estimate: 0n, secondsLeft: 0 }, state());
      };
      const range = unitsOfShard(readShard(start.shard), plan.units);
      const share = { range, tally: tallies[index], pace: index === 0 ? measuredSecondsPerUnit(start) : undefined };
      await withinSignals([signal, failure.signal], (signal) => runPlan(plan, { workers, signal, onProgress }, share));
    }
  } finally {
    clearTimeout(nextSave);
    await save();
  }
  return state();
}

/** Finishes a count from `newCount` or `readCountFile`, and gives its final state. */
export async function runCount(saved: SavedCount, options: RunCountOptions = {}): Promise<SavedCount> {
  requireOptions(options, 'workers', 'onProgress', 'onSave', 'saveSeconds');
  const { workers = maxWorkers, saveSeconds = 0, onProgress } = options;
  requireWholeNumber('workers', workers, 1, maxWorkers);
  if (!Array.isArray(saved?.parts)) {
    throw new NQueensError(
      'invalid-input',
      `A count to run comes from newCount or readCountFile, not ${quote(saved)}.`,
    );
  }
  if (!(saveSeconds >= 0 && saveSeconds <= longestSaveSeconds)) {
    throw new NQueensError('invalid-input', `Saves can be from 0 to 86,400 seconds apart, not ${quote(saveSeconds)}.`);
  }
  // Nearly every class has a solution for each symmetry.
  const perResult = saved.unique ? symmetries : 1n;
  return finishCount(saved, options, (progress) =>
    onProgress?.({ ...progress, estimate: progress.estimate / perResult }),
  );
}
