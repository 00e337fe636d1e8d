// Saved counts in IndexedDB. Each is the text of its file, so its checksum guards the storage too.
import { createStore, del, entries, type UseStore, update } from 'idb-keyval';
import { NQueensError } from '../../engine/errors.ts';
import { countKey, fractionDone, type SavedCount } from '../../engine/saved-count/state.ts';
import { readCountFile, writeCountFile } from '../../formats/count-file.ts';

export interface Stored {
  key: string;
  text: string;
  /** Undefined for one that cannot be read, perhaps from a newer release. Its text is kept as it is. */
  saved?: SavedCount;
  /** Why it cannot be read, or why its latest state is not in storage. */
  fault?: string;
}

export const refusedStorage = "This browser's storage is refused or full.";

/** States that storage refused, by key. They last as long as the page, to be resumed or downloaded. */
const unsaved = new Map<string, Required<Stored>>();

let opened: UseStore | undefined;

function store(): UseStore {
  opened ??= createStore('n-queens', 'counts');
  return opened;
}

function read(text: string): SavedCount {
  return readCountFile(text, 'A stored count');
}

/** The stored state of the same count, if that has come further, and otherwise this one. */
function furthest(saved: SavedCount, stored: SavedCount | undefined): SavedCount {
  return stored && fractionDone(stored) > fractionDone(saved) ? stored : saved;
}

/** Never replaces a state that has come further. One that cannot be stored is listed with its fault. */
export async function saveCount(count: SavedCount): Promise<void> {
  const key = countKey(count);
  let saved = furthest(count, unsaved.get(key)?.saved);
  const merge = (old?: string): string => {
    if (old !== undefined) saved = furthest(saved, read(old));
    return writeCountFile(saved);
  };
  try {
    await update<string>(key, merge, store());
    unsaved.delete(key);
  } catch (error) {
    const fault = error instanceof NQueensError ? error.message : refusedStorage;
    unsaved.set(key, { key, text: writeCountFile(saved), saved, fault });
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

/** A collator would do this too, but loading one delays the first board. */
function sortKey({ key }: Stored): string {
  return key.replace(/\d+/g, (digits) => digits.padStart(8, '0'));
}

/** In the order of their boards, and then of their shards. */
export async function listCounts(): Promise<{ counts: Stored[]; refused: boolean }> {
  const texts = await storedTexts().catch(() => undefined);
  const counts = new Map<string, Stored>();
  for (const [key, text] of texts ?? []) {
    try {
      counts.set(key, { key, text, saved: read(text) });
    } catch (error) {
      counts.set(key, { key, text, fault: (error as Error).message });
    }
  }
  for (const [key, stored] of unsaved) counts.set(key, stored);
  const inOrder = [...counts.values()].sort((a, b) => (sortKey(a) < sortKey(b) ? -1 : 1));
  return { counts: inOrder, refused: !texts };
}
