import { Lesson } from '../lessons/lesson.ts';
import { limits } from '../limits.ts';
import { type Problem, pack } from '../problem.ts';

// This covers the whole search of N = 12, in about a second.
const furthestStep = 2 ** 24;

/** The step at which plain backtracking finds its solution of this `number`, from 1. Undefined if that is too far. */
export async function stepOfSolution(
  problem: Problem,
  number: number,
  signal?: AbortSignal,
): Promise<number | undefined> {
  if (pack(problem).n > limits.traceSize) return undefined;
  const lesson = new Lesson(problem, { method: 'backtracking' });
  const isFoundBy = async (to: number): Promise<boolean> =>
    (await lesson.go({ to }, { signal })).frame.solutions >= number;
  try {
    let [before, found] = [0, 256];
    for (; !(await isFoundBy(found)); [before, found] = [found, 2 * found]) if (found >= furthestStep) return undefined;
    while (found - before > 1) {
      const middle = Math.floor((before + found) / 2);
      if (await isFoundBy(middle)) found = middle;
      else before = middle;
    }
    return found;
  } finally {
    lesson.close();
  }
}
