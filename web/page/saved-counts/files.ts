// Count files that a person opens or drops.
import { countKey, describeShard, type SavedCount } from '../../engine/saved-count/state.ts';
import { isCountFile } from '../../formats/count-file.ts';
import type { Keeper } from './keeper.ts';

// A count of an empty board takes a few kilobytes, and one of the fullest 64 × 64 board about forty.
const maxFileBytes = 1_000_000;

export interface Loading {
  loaded: SavedCount[];
  /** A sentence for each file that was left out. */
  faults: string[];
}

/** Undefined for what cannot be read, such as a folder. */
function textOf(file: File): Promise<string | undefined> {
  return file
    .slice(0, maxFileBytes)
    .text()
    .catch(() => undefined);
}

export async function holdsCount(files: readonly File[]): Promise<boolean> {
  return (await Promise.all(files.map(textOf))).some((text) => text && isCountFile(text));
}

/** Of two states of one shard only one is stored, so they are compared before the other is dropped. */
function agree(...texts: string[]): boolean {
  const { faults } = NQueens.mergeCountFiles(texts.map((text) => ({ name: '', text })));
  return faults.every(({ kind }) => kind === 'missing' || kind === 'unfinished');
}

export async function loadCountFiles(files: readonly File[], keeper: Keeper): Promise<Loading> {
  await keeper.refresh();
  const known = new Map<string, { name: string; text: string }>();
  for (const { key, text, saved } of keeper.counts) {
    if (saved) known.set(key, { name: `the saved count of ${describeShard(saved)}`, text });
  }
  const names = new Map<SavedCount, string>();
  const faults: string[] = [];
  for (const file of files) {
    const [name, text] = [file.name, await textOf(file)];
    try {
      if (text === undefined) throw new Error(`${name} cannot be read. If it is a folder, drop the files in it.`);
      const saved = NQueens.readCountFile(text, name);
      const earlier = known.get(countKey(saved));
      if (earlier && !agree(earlier.text, text)) {
        throw new Error(`${name} was left out: it disagrees with ${earlier.name} about the same work.`);
      }
      known.set(countKey(saved), { name, text });
      names.set(saved, name);
    } catch (error) {
      faults.push((error as Error).message);
    }
  }
  for (const [saved, { message }] of await keeper.load([...names.keys()])) {
    faults.push(`${names.get(saved)} was left out. ${message}`);
    names.delete(saved);
  }
  return { loaded: [...names.keys()], faults };
}
