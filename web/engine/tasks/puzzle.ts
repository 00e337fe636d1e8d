import type { PackedProblem } from '../problem.ts';
import type { Deletable, Steps, TaskContext } from './context.ts';

interface Resumable extends Deletable {
  advance(): boolean;
  result(): Int32Array;
}

const previewEveryMs = 30;

/** With `previews`, the result so far is the progress. */
function* finish(job: Resumable, previews = false): Steps<Int32Array, Int32Array> {
  try {
    let preview: Int32Array | undefined;
    let previewedAt = 0;
    while (!job.advance()) {
      if (previews && performance.now() - previewedAt > previewEveryMs) {
        preview = job.result();
        previewedAt = performance.now();
      }
      yield preview;
    }
    return job.result();
  } finally {
    job.delete();
  }
}

export const puzzleTasks = {
  squareStates({ core }: TaskContext, problem: PackedProblem): Int32Array {
    return core.squareStates(problem);
  },

  overlay({ core }: TaskContext, input: { problem: PackedProblem; seconds: number }): Steps<Int32Array, Int32Array> {
    return finish(new core.Overlay(input.problem, input.seconds), true);
  },

  shortage({ core }: TaskContext, problem: PackedProblem): Steps<Int32Array, Int32Array> {
    return finish(new core.ShortageFinder(problem));
  },

  hint({ core }: TaskContext, input: { puzzle: PackedProblem; moves: Int32Array }): Steps<Int32Array, Int32Array> {
    return finish(new core.HintFinder(input.puzzle, input.moves));
  },

  newPuzzle({ core }: TaskContext, { n, seed }: { n: number; seed: number }): Steps<Int32Array, Int32Array> {
    return finish(new core.PuzzleGenerator(n, seed));
  },
};
