import type { CountKeeper } from '../../element/solve/count-keeper.ts';
import { NQueensError } from '../../engine/errors.ts';
import { countKey, fractionDone, type SavedCount } from '../../engine/saved-count/state.ts';
import { percent } from '../../formats/quantities.ts';
import { furthest, loadCount, saveCount, unsaved, withLock } from './store.ts';

/** Keeps the screen on until `signal` aborts, where the browser allows it. */
function stayAwake(signal: AbortSignal): void {
  const request = async (): Promise<void> => {
    const lock = await navigator.wakeLock?.request('screen').catch(() => undefined);
    if (signal.aborted) await lock?.release();
    else signal.addEventListener('abort', () => lock?.release());
  };
  void request();
  // Hiding the tab releases the lock.
  document.addEventListener('visibilitychange', () => document.hidden || request(), { signal });
}

/** A count of classes, begun by the command, holds the count of all solutions too. */
function withClasses(count: SavedCount): SavedCount {
  return { ...count, unique: true };
}

/** Fires `change` whenever the list of counts does. */
export class Keeper extends EventTarget implements CountKeeper {
  trouble: string | undefined;
  #lastRun: Promise<unknown> = Promise.resolve();

  async find(count: SavedCount): Promise<SavedCount | undefined> {
    if (unsaved.size === 0) this.trouble = undefined;
    try {
      return (await loadCount(count)) ?? (await loadCount(withClasses(count)));
    } catch (error) {
      this.#explain(error);
      return undefined;
    }
  }

  keep(count: SavedCount, run: Parameters<CountKeeper['keep']>[1]): Promise<SavedCount> {
    const locked = async (): Promise<SavedCount> => {
      const running = new AbortController();
      const { title } = document;
      stayAwake(running.signal);
      try {
        const stored = await loadCount(count).catch(() => undefined);
        return await run(furthest(count, stored), (saved) => {
          document.title = `${percent(fractionDone(saved))} of N = ${saved.problem.n} · ${title}`;
          return this.#save(saved);
        });
      } finally {
        running.abort();
        document.title = title;
      }
    };
    // A run that was just stopped holds its lock until its last save.
    const finished = this.#lastRun.then(() => withLock(countKey(count), locked));
    this.#lastRun = finished.catch(() => {});
    return finished;
  }

  watch(count: SavedCount, listener: () => void, signal: AbortSignal): void {
    for (const watched of [count, withClasses(count)]) {
      this.addEventListener(`edit ${countKey(watched)}`, listener, { signal });
    }
  }

  /** Tells that a person loaded or deleted these counts. */
  edited(keys: readonly string[]): void {
    for (const key of keys) this.dispatchEvent(new Event(`edit ${key}`));
    this.dispatchEvent(new Event('change'));
  }

  async #save(saved: SavedCount): Promise<void> {
    try {
      await saveCount(saved);
      this.trouble = undefined;
    } catch (error) {
      this.#explain(error);
    }
    this.dispatchEvent(new Event('change'));
  }

  #explain(error: unknown): void {
    const cause = error instanceof NQueensError ? error.message : "This browser's storage is refused or full.";
    this.trouble = `${cause} The count will not be saved, but you can download it from Saved counts.`;
  }
}
