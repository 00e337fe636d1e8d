// The worker's side of `in-worker.ts`.
import { withDoubt } from '../../engine/ambiguity.ts';
import { readInSteps } from './read.ts';
import type { ReadOptions } from './reading.ts';
import { writeColumns } from './write.ts';

export const textTasks = {
  readBoards: (_: unknown, { text, options }: { text: string; options: ReadOptions }) =>
    withDoubt(readInSteps(text, options)),

  writeColumns: (_: unknown, columns: Int32Array): string => writeColumns(columns),
};
