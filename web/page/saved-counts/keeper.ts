import type { NQueensElement } from '../../element/public.ts';
import type { CountKeeper, KeptCount } from '../../element/solve/count-keeper.ts';
import { type CountName, countKey, type SavedCount, wholeCount, wholeKey } from '../../engine/saved-count/state.ts';
import { writeLink } from '../../formats/link.ts';
import { percent } from '../../formats/quantities.ts';
import { defaultView, writeView } from '../../formats/view.ts';
import { isLocal } from '../share/snippets.ts';
import { lockedKeys, withLock } from './locks.ts';
import { deleteCount, latestStateOf, listCounts, refusedStorage, type Stored, saveCount } from './store.ts';

// A tab that is closed in the middle of a count tells nobody, so the others look for its lock this often.
const lookAgainMs = 1000;

export interface Listed extends Stored {
  running?: 'here' | 'elsewhere';
}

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

/** Undefined where the browser refuses it along with storage, which leaves the tabs nothing to tell each other. */
function channelToOtherTabs(): BroadcastChannel | undefined {
  try {
    return new BroadcastChannel('n-queens counts');
  } catch {
    return undefined;
  }
}

function boardKey(count: CountName): string {
  return wholeKey({ ...count, unique: false });
}

/** The saved counts of this browser, as all its tabs see them. Fires `change` whenever it has read them again. */
export class Keeper extends EventTarget implements CountKeeper {
  counts: Listed[] = [];
  mayBeCleared = false;
  readonly hasLocalLinks = isLocal(new URL(location.href));
  readonly #element: NQueensElement;
  readonly #otherTabs = channelToOtherTabs();
  #refused = false;
  #reading: Promise<void> = Promise.resolve();
  #lastRun: Promise<unknown> = Promise.resolve();
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(element: NQueensElement) {
    super();
    this.#element = element;
    this.#otherTabs?.addEventListener('message', () => this.refresh());
    // A page that was frozen or put aside by Back has missed the messages.
    addEventListener('focus', () => this.refresh());
    addEventListener('pageshow', ({ persisted }) => persisted && this.refresh());
    void this.refresh();
  }

  /** Settles when `counts` is up to date. */
  refresh(): Promise<void> {
    this.#reading = this.#reading.then(() => this.#read());
    return this.#reading;
  }

  troubleWith(count: CountName): string | undefined {
    const key = countKey(count);
    const cause = this.counts.find((listed) => listed.key === key)?.fault ?? (this.#refused && refusedStorage);
    return cause ? `${cause} The count will not be saved, but you can download it.` : undefined;
  }

  async find(count: CountName): Promise<KeptCount[]> {
    await this.#reading;
    return this.#keptFor(count);
  }

  watch(count: CountName, listener: (kept: KeptCount[]) => void, signal: AbortSignal): void {
    const summary = (): string =>
      this.#keptFor(count)
        .map(({ saved, elsewhere }) => `${NQueens.writeCountFile(saved)}${elsewhere}`)
        .join();
    let last = summary();
    const compare = (): void => {
      if (summary() === last) return;
      last = summary();
      listener(this.#keptFor(count));
    };
    this.addEventListener('change', compare, { signal });
  }

  keep(count: SavedCount, run: Parameters<CountKeeper['keep']>[1]): Promise<SavedCount> {
    const locked = async (): Promise<SavedCount> => {
      const running = new AbortController();
      const { title } = document;
      stayAwake(running.signal);
      void this.#askToPersist();
      try {
        return await run(await latestStateOf(count), (saved) => {
          document.title = `${percent(NQueens.fractionDone(saved))} of N = ${saved.problem.n} · ${title}`;
          return this.save(saved);
        });
      } finally {
        running.abort();
        document.title = title;
      }
    };
    // A run that was just stopped holds its lock until its last save.
    const finished = this.#lastRun.then(() => withLock(countKey(count), locked)).finally(() => this.#changed());
    this.#lastRun = finished.catch(() => {});
    return finished;
  }

  async save(saved: SavedCount): Promise<void> {
    await saveCount(saved);
    await this.#changed();
  }

  /** Stores counts from files. Gives the error of each that is running, and so was left out. */
  async load(counts: readonly SavedCount[]): Promise<Map<SavedCount, Error>> {
    const refusals = new Map<SavedCount, Error>();
    for (const saved of counts) {
      await withLock(countKey(saved), () => saveCount(saved)).catch((error) => refusals.set(saved, error));
    }
    await this.#changed();
    return refusals;
  }

  async delete(keys: readonly string[]): Promise<void> {
    // One that is running refuses first, so that then nothing is deleted.
    const running = this.counts.filter(({ key, running }) => running && keys.includes(key)).map(({ key }) => key);
    try {
      for (const key of new Set([...running, ...keys])) await withLock(key, () => deleteCount(key));
    } finally {
      await this.#changed();
    }
  }

  linkTo({ problem, unique, shard }: CountName): string {
    const share = shard === wholeCount ? {} : { unique, shard };
    const view = { ...defaultView, ...problem, ...share, theme: this.#element.theme };
    return writeLink(location.href, writeView(view));
  }

  #keptFor(count: CountName): KeptCount[] {
    const key = boardKey(count);
    return this.counts.flatMap(({ saved, running }) =>
      saved && boardKey(saved) === key ? { saved, elsewhere: running === 'elsewhere' } : [],
    );
  }

  #changed(): Promise<void> {
    this.#otherTabs?.postMessage('changed');
    return this.refresh();
  }

  async #read(): Promise<void> {
    // The locks come first, so that a count is never seen as paused between its last two saves.
    const locks = await lockedKeys();
    const { counts, refused } = await listCounts();
    this.counts = counts.map((stored) => ({ ...stored, running: locks.get(stored.key) }));
    this.#refused = refused;
    if (counts.length > 0) this.mayBeCleared = !(await navigator.storage?.persisted().catch(() => false));
    clearTimeout(this.#timer);
    if ([...locks.values()].includes('elsewhere')) this.#timer = setTimeout(() => this.refresh(), lookAgainMs);
    this.dispatchEvent(new Event('change'));
  }

  /** Firefox asks its user, who may never answer. Pages on plain HTTP cannot ask at all. */
  async #askToPersist(): Promise<void> {
    if (await navigator.storage?.persist().catch(() => false)) await this.refresh();
  }
}
