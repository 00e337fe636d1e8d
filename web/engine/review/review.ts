import { requireReadable } from '../../formats/boards/input.ts';
import { type ParseOptions, withoutDoubt } from '../../formats/boards/reading.ts';
import { classesOf, countByPlan } from '../count/count.ts';
import { planCount } from '../count/plan.ts';
import { NQueensError } from '../errors.ts';
import { limits } from '../limits.ts';
import { grouped } from '../numbers.ts';
import { requireOptions } from '../options.ts';
import { run } from '../pool/pool.ts';
import { type Cancellable, isEmpty, type Problem, pack, requireSymmetric } from '../problem.ts';
import { stepOfSolution } from './lesson-step.ts';
import type { Review, ReviewProgress } from './result.ts';

export interface ReviewOptions extends Cancellable, Pick<ParseOptions, 'base' | 'marks'> {
  /** Whether one solution of each symmetry class is wanted. Needs an empty board. */
  unique?: boolean;
  onProgress?: (progress: ReviewProgress) => void;
}

/** The text is the output for a board of `n`, which is not the problem's size. */
export class OtherSizeError extends NQueensError {
  readonly n: number;

  constructor(n: number, expected: number) {
    super('invalid-input', `This output is for N = ${grouped(n)}, but the board has N = ${grouped(expected)}.`);
    this.n = n;
  }
}

function tooManySolutions(limit: string): NQueensError {
  return new NQueensError(
    'limit',
    `A review has to count the solutions, so ${limit}. Try your program on a smaller one.`,
  );
}

/** Compares whatever a program printed with the problem's solutions, and names the mistakes that would print it. */
export async function review(problem: Problem, text: string, options: ReviewOptions = {}): Promise<Review> {
  requireOptions(options, 'unique', 'base', 'marks', 'onProgress');
  const { base, marks, signal, onProgress } = options;
  const unique = options.unique === true;
  const packed = pack(problem);
  const { n } = packed;
  requireReadable(text, { base, marks });
  if (unique) requireSymmetric(packed);
  const largest = isEmpty(packed) ? limits.reviewSize : limits.listingSize;
  if (n > largest) throw tooManySolutions(`the board can have at most N = ${largest}`);
  const plan = await planCount(problem, { signal });
  if (!isEmpty(packed) && plan.estimatedSeconds > limits.reviewCountSeconds) {
    throw tooManySolutions(`it refuses a board that would take over ${limits.reviewCountSeconds} seconds to count`);
  }
  const counting = { signal, onProgress: () => onProgress?.({ phase: 'counting', steps: 0 }) };
  const solutions = await countByPlan(plan, counting);
  const classes = isEmpty(packed) ? await classesOf(n, solutions, counting) : 0n;
  const request = { assignment: { problem: packed, unique, solutions, classes }, text, options: { base, marks } };
  const result = withoutDoubt(await run('review', request, { signal, onProgress }));
  if ('otherSize' in result) throw new OtherSizeError(result.otherSize, n);
  if (result.firstMissing) result.firstMissing.step = await stepOfSolution(problem, result.firstMissing.number, signal);
  return result;
}
