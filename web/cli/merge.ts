import { mergeCountFiles } from '../formats/count-file.ts';
import type { Flags } from './arguments.ts';
import { readText } from './input.ts';
import { exitStatus, print, warn } from './output.ts';

export async function mergeCommand(paths: string[], flags: Flags): Promise<number> {
  const files: { name: string; text: string }[] = [];
  for (const name of new Set(paths)) files.push({ name, text: await readText(name) });
  const { total, of, faults } = mergeCountFiles(files);
  if (flags.json) {
    await print(JSON.stringify({ n: of?.problem.n, unique: of?.unique, count: total?.toString() ?? null, faults }));
  } else if (total !== null) await print(`${total}`);
  for (const { message } of faults) warn(message);
  return total === null ? exitStatus.badInput : exitStatus.done;
}
