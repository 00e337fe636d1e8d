import { html, type TemplateResult } from 'lit';
import type { CountKeeper, KeptCount } from '../../element/solve/count-keeper.ts';
import { type CountName, countKey, fractionDone, type SavedCount, wholeCount } from '../../engine/saved-count/state.ts';
import { percent } from '../../formats/quantities.ts';
import { lockedKeys, withLock } from './locks.ts';
import { type CountRecord, recordKey, recordsOf } from './record.ts';
import './split.ts';
import { deleteCount, listCounts, type Piece, refusedStorage, saveCount } from './store.ts';

// A tab that is closed in the middle of a count tells nobody, so the others look for its lock this often.
const lookAgainMs = 1000;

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

/** The saved counts of this browser, as all its tabs see them. Fires `change` whenever it has read them again. */
export class Keeper extends EventTarget implements CountKeeper {
  records: CountRecord[] = [];
  ready: Promise<void> = Promise.resolve();
  readonly pickFiles: () => void;
  readonly #otherTabs = channelToOtherTabs();
  #refused = false;
  /** Whether the browser has declined to promise that it will keep what is stored. */
  #mayBeCleared = false;
  #lastRun: Promise<unknown> = Promise.resolve();
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(pickFiles: () => void) {
    super();
    this.pickFiles = pickFiles;
    this.#otherTabs?.addEventListener('message', () => this.refresh());
    // A page that was frozen or put aside by Back has missed the messages.
    addEventListener('focus', () => this.refresh());
    addEventListener('pageshow', ({ persisted }) => persisted && this.refresh());
    void this.refresh();
  }

  refresh(): Promise<void> {
    this.ready = this.ready.then(() => this.#read());
    return this.ready;
  }

  find(count: CountName): KeptCount | undefined {
    const record = this.#recordOf(count);
    // A shard of classes serves as one of solutions too, since it counts them first.
    const own = record?.pieces.filter(({ saved }) => saved?.shard === count.shard && (saved.unique || !count.unique));
    const elsewhere = own?.some(({ running }) => running === 'elsewhere') ?? false;
    const shard = own?.[0]?.saved;
    if (count.shard !== wholeCount) return shard && { saved: shard, elsewhere, shards: [], missing: [], faults: [] };
    if (!record?.whole) return undefined;
    const { whole, shards, missing, faults } = record;
    return { saved: whole, elsewhere, shards, missing: missing.map(({ message }) => message), faults };
  }

  riskTo(count: CountName): string | undefined {
    const [key, record] = [countKey(count), this.#recordOf(count)];
    const cause = record?.pieces.find((piece) => piece.key === key)?.fault ?? (this.#refused && refusedStorage);
    if (cause) return `${cause} The count will not be saved, but you can download it.`;
    return record && this.#mayBeCleared ? 'It is saved, but the browser may clear it.' : undefined;
  }

  keep(count: CountName, run: Parameters<CountKeeper['keep']>[1]): Promise<SavedCount | undefined> {
    const locked = async (): Promise<SavedCount> => {
      const running = new AbortController();
      const { title } = document;
      stayAwake(running.signal);
      // Firefox asks its user, who may never answer. Pages on plain HTTP cannot ask at all.
      navigator.storage?.persist().catch(() => false);
      try {
        return await run((saved) => {
          document.title = `${percent(fractionDone(saved))} of N = ${saved.problem.n} · ${title}`;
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

  async save(...counts: SavedCount[]): Promise<void> {
    for (const saved of counts) await saveCount(saved);
    await this.#changed();
  }

  async delete(pieces: readonly Piece[]): Promise<void> {
    await Promise.all(pieces.map(({ key }) => deleteCount(key))).finally(() => this.#changed());
  }

  renderSplit(count: CountName, seconds: number): TemplateResult {
    const kept = this.find(count);
    // Once there is a record, the list of saved counts has this button.
    const opener = html`<button part="button" class="quiet" @click=${this.pickFiles}>Open files…</button>`;
    return html`<nq-split .count=${count} .seconds=${seconds} .savedShard=${kept?.shards[0]?.shard}></nq-split>${kept ? '' : opener}`;
  }

  #recordOf(count: CountName): CountRecord | undefined {
    const key = recordKey(count);
    return this.records.find((record) => record.key === key);
  }

  #changed(): Promise<void> {
    this.#otherTabs?.postMessage('changed');
    return this.refresh();
  }

  async #read(): Promise<void> {
    // The locks come first, so that a count is never seen as paused between its last two saves.
    const locks = await lockedKeys();
    const { counts, refused } = await listCounts();
    if (counts.length > 0) this.#mayBeCleared = !(await navigator.storage?.persisted().catch(() => false));
    this.records = recordsOf(counts.map((stored) => ({ ...stored, running: locks.get(stored.key) })));
    this.#refused = refused;
    clearTimeout(this.#timer);
    if ([...locks.values()].includes('elsewhere')) this.#timer = setTimeout(() => this.refresh(), lookAgainMs);
    this.dispatchEvent(new Event('change'));
  }
}
