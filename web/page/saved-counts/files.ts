// Count files that a person opens or drops: loaded where there is work left in them, and added up.
import { countKey, describeCount, fractionDone, type SavedCount, wholeCount } from '../../engine/saved-count/state.ts';
import { isCountFile, mergeCountFiles, readCountFile } from '../../formats/count-file.ts';
import { counted } from '../../formats/quantities.ts';
import { saveCount, withLock } from './store.ts';

// A count of an empty board takes a few kilobytes, and one of the fullest 64 × 64 board about forty.
const maxFileBytes = 1_000_000;

export interface Outcome {
  headline: string;
  faults: string[];
  /** The keys of the counts that were loaded. */
  keys: string[];
  /** The one count that was loaded, if the files were just that. */
  single?: SavedCount;
}

function textOf(file: File): Promise<string> {
  return file.slice(0, maxFileBytes).text();
}

export async function holdsCount(files: readonly File[]): Promise<boolean> {
  return (await Promise.all(files.map(textOf))).some(isCountFile);
}

export async function openCountFiles(chosen: readonly File[]): Promise<Outcome> {
  const files = await Promise.all(chosen.map(async (file) => ({ name: file.name, text: await textOf(file) })));
  const { total, of, faults: mergeFaults } = mergeCountFiles(files);
  const faults = mergeFaults.map(({ message }) => message);
  const damaged = new Set(mergeFaults.filter(({ kind }) => kind === 'damaged').flatMap(({ files }) => files));
  const counts = files.filter(({ name }) => !damaged.has(name)).map(({ text }) => readCountFile(text));
  const [single] = files.length === 1 ? counts : [];

  const toStore = single ? [single] : total === null ? counts.filter((saved) => fractionDone(saved) < 1) : [];
  const keys = toStore.map(countKey);
  let stored = true;
  for (const saved of toStore) {
    await withLock(countKey(saved), () => saveCount(saved)).catch((error) => {
      stored = false;
      faults.push(`The count of ${describeCount(saved)} could not be stored here. ${error.message}`);
    });
  }

  if (total !== null && of) {
    return { headline: `${describeCount(of)}: ${counted(total, 'solution')}`, faults, keys, single };
  }
  if (single && stored) {
    const whole = single.shard === wholeCount;
    return {
      headline: `Loaded ${whole ? 'the count' : `shard ${single.shard}`} of ${describeCount(single)}`,
      faults: whole ? [] : faults,
      keys,
      single,
    };
  }
  return { headline: counts.length > 0 ? 'No total yet' : 'Nothing was loaded', faults, keys };
}
