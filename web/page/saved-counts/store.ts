// Saved counts in IndexedDB. Each is the text of its file, so its checksum guards the storage too.
import { createStore, del, entries, update } from 'idb-keyval';
import { NQueensError } from '../../engine/errors.ts';
import { countKey, fractionDone, type SavedCount } from '../../engine/saved-count/state.ts';
import { readCountFile, writeCountFile } from '../../formats/count-file.ts';

/** One stored file: of the whole count or a shard, of solutions or classes. */
export interface Piece {
  key: string;
  text: string;
  /** Undefined for one that cannot be read, perhaps from a newer release. Its text is kept as it is. */
  saved?: SavedCount;
  /** Why it cannot be read, or why its latest state is not in storage. */
  fault?: string;
  running?: 'here' | 'elsewhere';
}

export const refusedStorage = "This browser's storage is refused or full.";

/** States that storage refused, by key. They last as long as the page, to be resumed or downloaded. */
const unsaved = new Map<string, Piece>();

const store = createStore('n-queens', 'counts');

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
    await update<string>(key, merge, store);
    unsaved.delete(key);
  } catch (error) {
    const fault = error instanceof NQueensError ? error.message : refusedStorage;
    unsaved.set(key, { key, text: writeCountFile(saved), saved, fault });
  }
}

export async function deleteCount(key: string): Promise<void> {
  const wasUnsaved = unsaved.delete(key);
  try {
    await del(key, store);
  } catch (error) {
    if (!wasUnsaved) throw error;
  }
}

/** A collator would do this too, but loading one delays the first board. */
function sortKey({ key }: Piece): string {
  return key.replace(/\d+/g, (digits) => digits.padStart(8, '0'));
}

function pieceOf(key: string, text: string): Piece {
  try {
    return { key, text, saved: read(text) };
  } catch (error) {
    return { key, text, fault: (error as Error).message };
  }
}

/** In the order of their boards, and then of their shards. */
export async function listCounts(): Promise<{ counts: Piece[]; refused: boolean }> {
  // A browser that refuses storage may throw at once, or reject later.
  const readAll = async (): Promise<[string, string][]> => entries(store);
  const texts = await readAll().catch(() => undefined);
  const stored = (texts ?? []).flatMap(([key, text]) => (unsaved.has(key) ? [] : pieceOf(key, text)));
  const counts = [...stored, ...unsaved.values()].sort((a, b) => (sortKey(a) < sortKey(b) ? -1 : 1));
  return { counts, refused: !texts };
}
