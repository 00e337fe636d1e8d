import { limits } from '../limits.ts';
import { run } from '../pool/pool.ts';
import { type Problem, pack } from '../problem.ts';
import { packLesson } from './lesson.ts';
import { frameAt } from './tables.ts';

// This covers the whole search of N = 12, in about a second.
const furthestStep = 2 ** 24;

/** The step at which plain backtracking finds its solution of this `number`, from 1. Undefined if that is too far. */
export async function stepOfSolution(
  problem: Problem,
  number: number,
  signal?: AbortSignal,
): Promise<number | undefined> {
  if (pack(problem).n > limits.traceSize) return undefined;
  const frames = await run('lessonSolution', { ...packLesson(problem, {}), number, to: furthestStep }, { signal });
  const { step, solutions } = frameAt(frames, 0);
  return solutions === number ? step : undefined;
}
