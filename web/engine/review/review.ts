import { classesOf, countByPlan } from '../count/count.ts';
import { type CountPlan, planCount } from '../count/plan.ts';
import { stepOfSolution } from '../lessons/lesson.ts';
import { limits } from '../limits.ts';
import { requireOptions } from '../options.ts';
import { run } from '../pool/pool.ts';
import {
  type Cancellable,
  isEmpty,
  type PackedProblem,
  type Problem,
  pack,
  requireSymmetric,
  unpackSquares,
} from '../problem.ts';
import { solveCompact } from '../solve.ts';
import type { OutputOptions, ReadRequest } from '../tasks/printout.ts';
import type { Counts, FlatBoard, FlatReview } from '../tasks/review.ts';
import { requireText } from '../text.ts';
import type { Goal } from './goals.ts';
import { requireChoices } from './read.ts';
import { TooManySolutionsError, unlessRefused } from './refusals.ts';
import type { PrintedBoard, Review, ReviewProgress } from './result.ts';

export interface ReviewOptions extends Cancellable, OutputOptions {
  /** What the program should print. Without it, all solutions. */
  goal?: Goal;
  /** Whether one solution of each symmetry class is wanted. Needs an empty board. */
  unique?: boolean;
  onProgress?: (progress: ReviewProgress) => void;
}

function unpacked(board: FlatBoard | undefined): PrintedBoard | undefined {
  return board && { ...board, queens: unpackSquares(board.queens) };
}

/** Reviews any number of texts for one problem, and counts its solutions at most once. */
export class Reviewer {
  readonly #problem: Problem;
  readonly #packed: PackedProblem;
  #plan: CountPlan | undefined;
  #counts: Counts | undefined;

  constructor(problem: Problem) {
    this.#problem = problem;
    this.#packed = pack(problem);
  }

  /** With `guessGoal`, a text that has no `goal` is judged by the one that it suggests. */
  async review(text: string, options: ReviewOptions & { guessGoal?: boolean } = {}): Promise<Review> {
    const { form, base, marks, unique, guessGoal, signal, onProgress } = options;
    requireChoices(options);
    requireText(text);
    if (unique) requireSymmetric(this.#packed);
    const request: ReadRequest = { problem: this.#packed, text, goal: 'all', unique, form, base, marks };
    const goal = options.goal ?? (guessGoal ? await this.#guess(request, signal) : 'all');
    const judge = async (counts: Counts): Promise<FlatReview> => {
      const input = { ...request, ...counts, goal, unique: Boolean(unique) && goal !== 'one' };
      return unlessRefused(await run('review', input, { signal, onProgress }), request);
    };

    // One solution is taken to exist until the text gives a reason to look, since a large problem may be hard to solve.
    let found = await judge(goal === 'one' ? { solutions: 1n, classes: 0n } : await this.#count(options));
    const isInDoubt = goal === 'one' && !found.correct && (found.boards === 0 || found.n <= limits.reviewSize);
    if (isInDoubt && !(await solveCompact(this.#problem, { signal })))
      found = await judge({ solutions: 0n, classes: 0n });

    const { firstMissing } = found;
    if (firstMissing) firstMissing.step = await stepOfSolution(this.#problem, firstMissing.number, signal);
    return {
      ...found,
      rightIf: options.goal ? undefined : found.rightIf,
      answer: unpacked(found.answer),
      firstInvalid: unpacked(found.firstInvalid),
      firstRepeated: unpacked(found.firstRepeated),
    };
  }

  async #countPlan(signal?: AbortSignal): Promise<CountPlan> {
    const empty = isEmpty(this.#packed);
    const largest = empty ? limits.reviewSize : limits.listingSize;
    if (this.#packed.n > largest) throw new TooManySolutionsError(`the board can have at most N = ${largest}`);
    this.#plan ??= await planCount(this.#problem, { signal });
    if (empty || this.#plan.estimatedSeconds <= limits.reviewCountSeconds) return this.#plan;
    throw new TooManySolutionsError(`it refuses a board that takes over ${limits.reviewCountSeconds} seconds to count`);
  }

  /** On a board that is too large to count, boards can only be attempts at one solution. */
  async #guess(request: ReadRequest, signal?: AbortSignal): Promise<Goal> {
    const { suggestedGoal, boards } = unlessRefused(await run('survey', request, { signal }), request);
    if (suggestedGoal === 'one' || (suggestedGoal === 'count' && boards === 0)) return suggestedGoal;
    return this.#countPlan(signal).then(
      () => suggestedGoal,
      (error) => (error instanceof TooManySolutionsError ? 'one' : Promise.reject(error)),
    );
  }

  async #count({ signal, onProgress }: ReviewOptions): Promise<Counts> {
    if (this.#counts) return this.#counts;
    const counting = { signal, onProgress: () => onProgress?.({ phase: 'counting', steps: 0 }) };
    const solutions = await countByPlan(await this.#countPlan(signal), counting);
    const classes = isEmpty(this.#packed) ? await classesOf(this.#packed.n, solutions, counting) : undefined;
    this.#counts = { solutions, classes: classes ?? 0n };
    return this.#counts;
  }
}

/** Judges whatever a program printed, and says what points to its bug. */
export async function review(problem: Problem, text: string, options: ReviewOptions = {}): Promise<Review> {
  requireOptions(options, 'goal', 'form', 'unique', 'base', 'marks', 'onProgress');
  return new Reviewer(problem).review(text, { ...options, guessGoal: false });
}
