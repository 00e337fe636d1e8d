// Saved counts in IndexedDB. Each is the text of its file, so its checksum guards the storage too.
import { createStore, del, entries, get, type UseStore, update } from 'idb-keyval';
import { NQueensError } from '../../engine/errors.ts';
import { countKey, fractionDone, type SavedCount } from '../../engine/saved-count.ts';
import { readCountFile, writeCountFile } from '../../formats/count-file.ts';

/** One that cannot be read, perhaps from a newer release, is kept as it is. */
export type Stored = { key: string; text: string } & ({ saved: SavedCount } | { saved?: undefined; fault: string });

let opened: UseStore | undefined;

function store(): UseStore {
  opened ??= createStore('n-queens', 'counts');
  return opened;
}

function read(text: string): SavedCount {
  return readCountFile(text, 'The count stored for this board');
}

export async function loadCount(count: SavedCount): Promise<SavedCount | undefined> {
  const text = await get<string>(countKey(count), store());
  return text === undefined ? undefined : read(text);
}

export function furthest(first: SavedCount, second: SavedCount | undefined): SavedCount {
  return second && fractionDone(second) > fractionDone(first) ? second : first;
}

/** Never replaces a state that has come further. */
export async function saveCount(saved: SavedCount): Promise<void> {
  const merge = (old?: string): string => writeCountFile(furthest(saved, old === undefined ? undefined : read(old)));
  await update<string>(countKey(saved), merge, store());
}

export async function deleteCount(key: string): Promise<void> {
  await del(key, store());
}

export async function listCounts(): Promise<Stored[]> {
  const all = (await entries<string, string>(store())).map(([key, text]): Stored => {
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
