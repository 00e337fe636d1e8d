import type { Landmark, LongCount, SolutionList } from '#core';
import { NQueensError } from '../errors.ts';
import { keyOf, type PackedProblem } from '../problem.ts';
import type { Steps, TaskContext } from './context.ts';
import { type NameIn, nameOf } from './enums.ts';

export interface SolveProgress {
  /** Putting queens down, moving the attacked ones, searching exhaustively, or checking the result. */
  phase: NameIn<'SolverPhase'>;
  /** Queens put down so far or, once `searching`, dead ends met. */
  steps: number;
}

export type { Landmark };

/** A lease must keep to one listing. */
export interface Listing {
  problem: PackedProblem;
  unique: boolean;
}

export interface ListRequest extends Listing {
  from: bigint;
  count: number;
  /** If false, the result holds only what came quickly, but is empty only at the end of the list. */
  patient: boolean;
  /** Where to start listing; by default, the nearest place that the worker knows. */
  landmark?: Landmark;
  /** Give up after this long, unless `from` has been reached. */
  milliseconds?: number;
}

export interface Listed {
  /** The solutions, one after another. Undefined if it gave up. */
  columns?: Int32Array;
  /** The number of the next solution; at the end of the list, their total. */
  position: bigint;
}

export interface SkipRequest extends Listing {
  target: bigint;
  /** The totals of the long counts that earlier answers asked for, by their keys. */
  counted: Map<string, bigint>;
}

function listFor({ core, keep }: TaskContext, { problem, unique }: Listing): SolutionList {
  return keep('list', () => new core.SolutionList(problem, unique));
}

export const searchTasks = {
  *solve(
    { core }: TaskContext,
    { problem, seed }: { problem: PackedProblem; seed?: number },
  ): Steps<Int32Array | null, SolveProgress> {
    const solver = new core.Solver(problem, seed);
    try {
      while (!solver.advance()) yield { phase: nameOf(core.SolverPhase, solver.phase()), steps: solver.progress() };
      const outcome = nameOf(core.SolverOutcome, solver.outcome());
      if (outcome === 'solved') return solver.solution();
      if (outcome === 'impossible') return null;
      throw new NQueensError(
        'undecided',
        outcome === 'undecided'
          ? 'No solution was found, and with more than 1,000 free rows the board is too large to prove that it has none.'
          : 'The solution that was found failed its check. That is a bug; please report this board.',
      );
    } finally {
      solver.delete();
    }
  },

  /** Its progress is the list's position. */
  *list(context: TaskContext, request: ListRequest): Steps<Listed, bigint> {
    const { from, count, patient, landmark, milliseconds = Infinity } = request;
    const deadline = performance.now() + milliseconds;
    const list = listFor(context, request);
    if (landmark) list.jumpTo(landmark);
    list.request(from, count, patient);
    while (!list.advance()) {
      const position = list.position();
      if (position < from && performance.now() > deadline) return { position };
      yield position;
    }
    return { columns: list.result(), position: list.position() };
  },

  leastSecondsToList(context: TaskContext, listing: Listing): number {
    return listFor(context, listing).leastSeconds();
  },

  /** Gives a landmark near the target, or else a count that it needs first. Its progress is only a sign of life. */
  *skip({ core, keep }: TaskContext, request: SkipRequest): Steps<Landmark | (LongCount & { key: string }), true> {
    const skipper = keep('skipper', () => new core.Skipper(request.problem, request.unique));
    skipper.aim(request.target);
    while (!skipper.advance()) {
      const wanted = skipper.wanted();
      if (wanted) {
        const key = keyOf(wanted.problem);
        const total = request.counted.get(key);
        if (total === undefined) return { ...wanted, key };
        skipper.supply(total);
      }
      yield true;
    }
    return skipper.landmark();
  },
};
