import type { MergedCount, MergeFault } from '../engine/saved-count/merge.ts';
import { mergeCountFiles } from '../formats/count-file.ts';
import type { Flags } from './arguments.ts';
import { reportPublished } from './count.ts';
import { readText } from './input.ts';
import { exitStatus, print, warn } from './output.ts';

export async function mergeCommand(paths: string[], flags: Flags): Promise<number> {
  const files: { name: string; text: string }[] = [];
  const unread: MergeFault[] = [];
  for (const name of new Set(paths)) {
    try {
      files.push({ name, text: await readText(name) });
    } catch (error) {
      unread.push({ kind: 'damaged', files: [name], shards: [], message: (error as Error).message });
    }
  }
  const merged: MergedCount = files.length > 0 ? mergeCountFiles(files) : { total: null, faults: [] };
  const faults = [...unread, ...merged.faults];
  const total = faults.length > 0 ? null : merged.total;
  const { of } = merged;
  if (flags.json) {
    await print(JSON.stringify({ n: of?.problem.n, unique: of?.unique, count: total?.toString() ?? null, faults }));
  } else if (total !== null) await print(`${total}`);
  if (of && total !== null) reportPublished(of, total);
  for (const { message } of faults) warn(message);
  return total === null ? exitStatus.badInput : exitStatus.done;
}
