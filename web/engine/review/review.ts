import { type CountOptions, classesOf, countByPlan } from '../count/count.ts';
import { type CountPlan, planCount } from '../count/plan.ts';
import { stepOfSolution } from '../lessons/step-of-solution.ts';
import { limits } from '../limits.ts';
import { requireOptions } from '../options.ts';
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
import type { OutputOptions, Reading } from '../tasks/printout.ts';
import type { FlatBoard } from '../tasks/review.ts';
import type { Goal } from './goals.ts';
import { requireChoices, withOutput } from './read.ts';
import { TooManySolutionsError } from './refusals.ts';
import type { PrintedBoard, Review, ReviewProgress } from './result.ts';

export interface ReviewOptions extends Cancellable, OutputOptions {
  /** What the program should print. Without it, all solutions. */
  goal?: Goal;
  /** Whether one solution of each symmetry class is wanted. Needs an empty board. */
  unique?: boolean;
  onProgress?: (progress: ReviewProgress) => void;
}

const formWords = { lists: 'a list of columns', grids: 'a grid', pairs: 'rows and columns', squares: 'chess squares' };

function howRead({ form, base }: Reading): Pick<Review, 'reading' | 'base'> {
  if (form === 'lists' || form === 'pairs') return { reading: `${formWords[form]}, counted from ${base}`, base };
  return { reading: form && formWords[form], base: undefined };
}

function unpacked(board: FlatBoard | undefined): PrintedBoard | undefined {
  return board && { ...board, queens: unpackSquares(board.queens) };
}

/** Reviews any number of texts for one problem, and counts its solutions at most once. */
export class Reviewer {
  readonly #problem: Problem;
  readonly #packed: PackedProblem;
  #plan: CountPlan | undefined;
  #solutions: bigint | undefined;
  #classes: bigint | undefined;

  constructor(problem: Problem) {
    this.#problem = problem;
    this.#packed = pack(problem);
  }

  /** With `guessGoal`, a text that has no `goal` is judged by the one that it suggests. */
  async review(text: string, options: ReviewOptions & { guessGoal?: boolean } = {}): Promise<Review> {
    const { form, base, marks, signal, onProgress } = options;
    requireChoices(options);
    if (options.unique) requireSymmetric(this.#packed);
    const setGoal = options.goal ?? (options.guessGoal ? undefined : 'all');
    if (setGoal && setGoal !== 'one') await this.#countPlan(signal);

    const output = { problem: this.#packed, text, goal: setGoal ?? 'all', unique: options.unique, form, base, marks };
    return withOutput(output, { signal, onProgress }, async (reading, lease) => {
      const { suggestedGoal, ...read } = reading;
      const goal = setGoal ?? (await this.#guess(reading, signal));
      const unique = options.unique === true && goal !== 'one';
      const counting = { signal, onProgress: () => onProgress?.({ phase: 'counting', steps: 0 }) };
      const counts = await (goal === 'one' ? this.#solvable(reading, signal) : this.#counts(reading, unique, counting));
      const request = { n: this.#packed.n, assignment: { goal, unique, ...counts } };
      const { meetsSuggestedGoal, ...found } = await lease.run('review', request, { signal, onProgress });
      const { firstMissing } = found;
      if (firstMissing) firstMissing.step = await stepOfSolution(this.#problem, firstMissing.number, signal);
      const wanted = Number(unique ? counts.classes : counts.solutions);
      return {
        n: this.#packed.n,
        goal,
        unique,
        rightIf: !options.goal && !found.correct && meetsSuggestedGoal ? suggestedGoal : undefined,
        wanted,
        missing: wanted - found.valid,
        ...found,
        answer: unpacked(found.answer),
        firstInvalid: unpacked(found.firstInvalid),
        firstRepeated: unpacked(found.firstRepeated),
        ...read,
        ...howRead(reading),
      };
    });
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
  async #guess({ suggestedGoal, boards, total }: Reading, signal?: AbortSignal): Promise<Goal> {
    if (suggestedGoal === 'one' || (boards === 0 && total !== undefined)) return suggestedGoal;
    return this.#countPlan(signal).then(
      () => suggestedGoal,
      (error) => (error instanceof TooManySolutionsError ? 'one' : Promise.reject(error)),
    );
  }

  /** A large problem may be hard to solve, and a board that was printed for it can be judged without that. */
  async #solvable({ boards }: Reading, signal?: AbortSignal): Promise<{ solutions: bigint; classes: bigint }> {
    const isAssumed = boards > 0 && this.#packed.n > limits.reviewSize;
    return { solutions: isAssumed || (await solveCompact(this.#problem, { signal })) ? 1n : 0n, classes: 0n };
  }

  async #counts(
    { boards, total = 0 }: Reading,
    unique: boolean,
    options: CountOptions,
  ): Promise<{ solutions: bigint; classes: bigint }> {
    this.#solutions ??= await countByPlan(await this.#countPlan(options.signal), options);
    const solutions = this.#solutions;
    // A class has two to eight solutions, which rules out the mistake `one-per-class` for most texts.
    const mayBeClasses = (printed: number): boolean => 2 * printed <= solutions && solutions <= 8 * printed;
    if (unique || (isEmpty(this.#packed) && [boards, total].some(mayBeClasses))) {
      this.#classes ??= await classesOf(this.#packed.n, solutions, options);
    }
    return { solutions, classes: this.#classes ?? 0n };
  }
}

/** Judges whatever a program printed, and says what points to its bug. */
export async function review(problem: Problem, text: string, options: ReviewOptions = {}): Promise<Review> {
  requireOptions(options, 'goal', 'form', 'unique', 'base', 'marks', 'onProgress');
  return new Reviewer(problem).review(text, { ...options, guessGoal: false });
}
