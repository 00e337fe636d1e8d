// The worker's side of `in-worker.ts`.
import type { Steps } from '../../engine/tasks/context.ts';
import { readInSteps } from './read.ts';
import { AmbiguityError, type ParseOptions, type ReadBoard } from './reading.ts';
import { writeColumns } from './write.ts';

/** An error reaches the page as a code and a message alone, so these travel as a result. */
type Doubt = Pick<AmbiguityError, 'option' | 'line' | 'doubt'>;

export const textTasks = {
  *readBoards(_: unknown, { text, options }: { text: string; options: ParseOptions }): Steps<ReadBoard[] | Doubt> {
    try {
      return yield* readInSteps(text, options);
    } catch (error) {
      if (error instanceof AmbiguityError) return { option: error.option, line: error.line, doubt: error.doubt };
      throw error;
    }
  },

  writeColumns: (_: unknown, columns: Int32Array): string => writeColumns(columns),
};
