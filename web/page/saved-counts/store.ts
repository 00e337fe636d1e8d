// Saved counts in IndexedDB. Each is the text of its file, so its checksum guards the storage too.
import { createStore, del, entries, get, type UseStore, update } from 'idb-keyval';
import { NQueensError } from '../../engine/errors.ts';
import { countKey, fractionDone, type SavedCount } from '../../engine/saved-count/state.ts';
import { readCountFile, writeCountFile } from '../../formats/count-file.ts';

/** One that cannot be read, perhaps from a newer release, is kept as it is. */
export type Stored = { key: string; text: string } & ({ saved: SavedCount } | { saved?: undefined; fault: string });

/** States that storage refused, by key. They last as long as the page, to be resumed or downloaded. */
export const unsaved = new Map<string, SavedCount>();

let opened: UseStore | undefined;

function store(): UseStore {
  opened ??= createStore('n-queens', 'counts');
  return opened;
}

function read(text: string | undefined): SavedCount | undefined {
  return text === undefined ? undefined : readCountFile(text, 'The count stored for this board');
}

export async function loadCount(count: SavedCount): Promise<SavedCount | undefined> {
  const key = countKey(count);
  return unsaved.get(key) ?? read(await get<string>(key, store()));
}

export function furthest(first: SavedCount, second: SavedCount | undefined): SavedCount {
  return second && fractionDone(second) > fractionDone(first) ? second : first;
}

/** Never replaces a state that has come further. */
export async function saveCount(saved: SavedCount): Promise<void> {
  const key = countKey(saved);
  let latest = furthest(saved, unsaved.get(key));
  const merge = (old?: string): string => {
    latest = furthest(latest, read(old));
    return writeCountFile(latest);
  };
  try {
    await update<string>(key, merge, store());
    unsaved.delete(key);
  } catch (error) {
    unsaved.set(key, latest);
    throw error;
  }
}

export async function deleteCount(key: string): Promise<void> {
  const wasUnsaved = unsaved.delete(key);
  try {
    await del(key, store());
  } catch (error) {
    if (!wasUnsaved) throw error;
  }
}

async function storedTexts(): Promise<[key: string, text: string][]> {
  return entries(store());
}

export async function listCounts(): Promise<Stored[]> {
  const texts = new Map(await storedTexts().catch(() => []));
  for (const [key, saved] of unsaved) texts.set(key, writeCountFile(saved));
  const all = [...texts].map(([key, text]): Stored => {
    try {
      return { key, text, saved: readCountFile(text, 'A stored count') };
    } catch (error) {
      return { key, text, fault: (error as Error).message };
    }
  });
  return all.sort((a, b) => a.key.localeCompare(b.key, 'en', { numeric: true }));
}

/** Runs `work` while no other tab may touch the count. Pages on plain HTTP have no locks, and rely on `saveCount`. */
export async function withLock<Result>(key: string, work: () => Promise<Result>): Promise<Result> {
  let answered = false;
  try {
    return await navigator.locks.request(`n-queens;${key}`, { ifAvailable: true }, (lock) => {
      answered = true;
      if (!lock)
        throw new NQueensError('invalid-input', 'This count is running, here or in another tab. Stop it there first.');
      return work();
    });
  } catch (error) {
    if (answered) throw error;
    return work();
  }
}
