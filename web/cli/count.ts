import { constants } from 'node:os';
import type { CountProgress } from '../engine/count/run.ts';
import { isAbort } from '../engine/errors.ts';
import { boardOf, type PackedProblem } from '../engine/problem.ts';
import { newCount } from '../engine/saved-count/plans.ts';
import { type RunCountOptions, runCount } from '../engine/saved-count/run.ts';
import { fractionDone, type SavedCount, totalOf } from '../engine/saved-count/state.ts';
import { writeCountFile } from '../formats/count-file.ts';
import { compareWithPublished } from '../formats/published.ts';
import { percent, roughCount, roughDuration } from '../formats/quantities.ts';
import { type Flags, misuse, numberFlag } from './arguments.ts';
import { forEachBoard } from './boards.ts';
import { onHangUp } from './hang-up.ts';
import { loadBoards } from './input.ts';
import { exitStatus, print, showProgress, warn } from './output.ts';
import { loadCount, storeCount } from './save-file.ts';

const progressEveryMs = 250;

function runOptions(flags: Flags): RunCountOptions {
  let shownAt = performance.now();
  let warned = false;
  const onProgress = ({ fraction, secondsLeft, estimate, beyondLifetime }: CountProgress): void => {
    // Not only on a terminal, since a count like this may have been left to run unwatched.
    if (beyondLifetime && !warned) warn('This count cannot finish in a lifetime.');
    warned ||= Boolean(beyondLifetime);
    if (performance.now() - shownAt < progressEveryMs) return;
    shownAt = performance.now();
    const heading = estimate > 0n ? `, about ${roughCount(estimate)} in all` : '';
    showProgress(`${percent(fraction)} done, ${roughDuration(secondsLeft).toLowerCase()} left${heading}`);
  };
  return { workers: numberFlag(flags, 'workers'), saveSeconds: numberFlag(flags, 'save-every'), onProgress };
}

/** A person at a terminal is told that a total equals the published one. Everyone is told when it does not. */
export function reportPublished({ problem, unique }: Pick<SavedCount, 'problem' | 'unique'>, total: bigint): void {
  const comparison = compareWithPublished(problem, unique ? { classes: total } : { all: total });
  if (comparison && (process.stderr.isTTY || !comparison.agrees)) warn(comparison.sentence);
}

async function report(saved: SavedCount, flags: Flags): Promise<number> {
  const { problem, unique, shard, parts, seconds } = saved;
  const total = totalOf(saved);
  // A shard's sum means nothing alone, so its result is its file.
  if (total === null && flags.save === undefined) await print(writeCountFile(saved).trimEnd());
  else if (flags.json) {
    const count = total?.toString() ?? null;
    await print(JSON.stringify({ n: problem.n, unique, count, shard, method: parts[0]?.method, seconds }));
  } else if (total !== null) await print(`${total}`);
  if (total !== null) reportPublished(saved, total);
  else if (process.stderr.isTTY)
    warn(`Shard ${shard} is done. Add up the files of all the shards with n-queens merge.`);
  return exitStatus.done;
}

/** Saves before it gives way to SIGINT, SIGTERM or the loss of its terminal. A second SIGINT or SIGTERM ends it at once. */
async function countToFile(start: SavedCount, path: string, flags: Flags): Promise<number> {
  const stop = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.once(signal, () => stop.abort(signal));
  onHangUp(() => stop.abort('SIGHUP'));
  let latest: SavedCount | undefined;
  let failure: Error | undefined;
  const onSave = async (saved: SavedCount): Promise<void> => {
    try {
      await storeCount(path, saved);
      failure = undefined;
    } catch (error) {
      // A path that never worked is a mistake. Whatever goes wrong later may pass, and the work is worth keeping.
      if (!latest) throw error;
      if (!failure) warn(`${(error as Error).message} The count goes on, and tries again.`);
      failure = error as Error;
    }
    latest = saved;
  };
  let status: number;
  try {
    status = await report(await runCount(start, { ...runOptions(flags), signal: stop.signal, onSave }), flags);
  } catch (error) {
    if (!isAbort(error)) throw error;
    if (!failure) warn(`Stopped at ${percent(fractionDone(latest ?? start))}. Run the same command to go on.`);
    status = 128 + constants.signals[stop.signal.reason as NodeJS.Signals];
  } finally {
    if (failure && latest) warn(`${failure.message} Put this in a file to keep the work:\n${writeCountFile(latest)}`);
  }
  return failure ? exitStatus.failed : status;
}

export async function countCommand([operand]: string[], flags: Flags): Promise<number> {
  const { save, shard, unique } = flags;
  if (save === '' || save === '-') throw misuse('--save needs the name of a file.');
  if (save === undefined && flags['save-every'] !== undefined) throw misuse('--save-every needs --save.');
  const begin = (board: PackedProblem): Promise<SavedCount> => newCount(boardOf(board), { unique, shard });
  const boards = operand === undefined ? [] : await loadBoards(operand, flags);
  if (boards.length > 1 && (save !== undefined || shard !== undefined)) {
    throw misuse(`--save and --shard take one board, and ${operand} has ${boards.length}.`);
  }
  if (save === undefined) {
    const options = runOptions(flags);
    return forEachBoard(boards, flags, async (board) => report(await runCount(await begin(board), options), flags));
  }
  const wanted = boards[0] && (await begin(boards[0]));
  if (!wanted && (unique || shard !== undefined)) throw misuse('--unique and --shard need a board.');
  const start = (await loadCount(save, wanted)) ?? wanted;
  if (!start) throw misuse(`There is no ${save} to resume, so count needs a size or a board.`);
  return countToFile(start, save, flags);
}
