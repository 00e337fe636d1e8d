// The file behind --save. It is always a whole saved count, whenever the process dies.
import { existsSync } from 'node:fs';
import { open, realpath, rename, rm, stat } from 'node:fs/promises';
import { NQueensError } from '../engine/errors.ts';
import { countKey, describeShard, fractionDone, type SavedCount } from '../engine/saved-count/state.ts';
import { readCountFile, writeCountFile } from '../formats/count-file.ts';
import { readText } from './input.ts';
import { reasonOf, warn } from './output.ts';

/** Undefined if there is no such file. Throws if it holds anything but the `wanted` count, when that is given. */
export async function loadCount(path: string, wanted?: SavedCount): Promise<SavedCount | undefined> {
  if (!existsSync(path)) return undefined;
  const saved = readCountFile(await readText(path), path);
  if (!wanted || countKey(saved) === countKey(wanted)) return saved;
  throw new NQueensError(
    'invalid-input',
    `${path} holds another count (${describeShard(saved)}) than this one (${describeShard(wanted)}). Save to another file.`,
  );
}

/** Leaves the file alone, and throws, if it cannot be read or holds something else. An empty one holds nothing to lose. */
export async function storeCount(path: string, saved: SavedCount): Promise<void> {
  const size = (await stat(path).catch(() => undefined))?.size;
  // Looked at every time, since another process may have been given the same file.
  const stored = size ? await loadCount(path, saved) : undefined;
  if (stored && (fractionDone(stored) === 1 || fractionDone(stored) > fractionDone(saved))) return;
  let temporary: string | undefined;
  try {
    const target = size !== undefined ? await realpath(path) : path;
    temporary = `${target}.${process.pid}.tmp`;
    const file = await open(temporary, 'w');
    try {
      await file.writeFile(writeCountFile(saved));
      // Or a power cut could leave the new name on an empty file.
      await file.sync();
    } finally {
      await file.close();
    }
    await rename(temporary, target);
  } catch (error) {
    if (temporary) await rm(temporary, { force: true }).catch(() => {});
    throw new NQueensError('invalid-input', `Cannot save to ${path}: ${reasonOf(error)}.`);
  }
  if (size === 0) warn(`${path} was emptied, and has been written again.`);
}
