// Count files that a person opens or drops.
import { joinCounts, type NamedCount } from '../../engine/saved-count/merge.ts';
import { countKey, describeShard, type SavedCount } from '../../engine/saved-count/state.ts';
import { isCountFile, readCountFile } from '../../formats/count-file.ts';

// A count of an empty board takes a few kilobytes, and one of the fullest 64 × 64 board about forty.
const maxFileBytes = 1_000_000;

/** Undefined for what cannot be read, such as a folder. */
function textOf(file: File): Promise<string | undefined> {
  return file
    .slice(0, maxFileBytes)
    .text()
    .catch(() => undefined);
}

/** Gives the counts that may join the `stored` ones, and a sentence for each file that is left out. */
export async function readCountFiles(
  files: readonly File[],
  stored: SavedCount[],
): Promise<{ counts: SavedCount[]; faults: string[] }> {
  const byKey = new Map<string, NamedCount>();
  for (const saved of stored) byKey.set(countKey(saved), { name: `the saved count of ${describeShard(saved)}`, saved });
  const [counts, faults]: [SavedCount[], string[]] = [[], []];
  for (const file of files) {
    const [name, text] = [file.name, await textOf(file)];
    try {
      if (text === undefined) throw new Error(`${name} cannot be read. If it is a folder, drop the files in it.`);
      const saved = readCountFile(text, name);
      // Of two states of one shard only one is stored, so they are compared before the other is dropped.
      const earlier = byKey.get(countKey(saved));
      if (earlier && joinCounts(earlier, [earlier, { name, saved }]).faults.length > 0) {
        throw new Error(`${name} was left out: it disagrees with ${earlier.name} about the same work.`);
      }
      byKey.set(countKey(saved), { name, saved });
      counts.push(saved);
    } catch (error) {
      faults.push((error as Error).message);
    }
  }
  return { counts, faults };
}

/** Only reading a file tells a count from a board, so every dropped file is held up, and boards are sent on. */
export function acceptDrops(element: HTMLElement, open: (files: File[]) => Promise<void>): void {
  const sentOn = new WeakSet<Event>();
  addEventListener('dragover', (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault());
  const onDrop = async (event: DragEvent): Promise<void> => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0 || sentOn.has(event)) return;
    event.preventDefault();
    event.stopPropagation();
    if ((await Promise.all(files.map(textOf))).some((text) => text && isCountFile(text))) return open(files);
    const dataTransfer = new DataTransfer();
    for (const file of files) dataTransfer.items.add(file);
    const copy = new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true, composed: true });
    sentOn.add(copy);
    element.dispatchEvent(copy);
  };
  addEventListener('drop', onDrop, { capture: true });
}
