import { NQueensError } from '../errors.ts';
import type { PackedProblem } from '../problem.ts';
import type { Steps, TaskContext } from './context.ts';
import { type NameIn, nameOf } from './enums.ts';

export interface SolveProgress {
  /** Putting queens down, moving the attacked ones, searching exhaustively, or checking the result. */
  phase: NameIn<'SolverPhase'>;
  /** Queens put down so far or, once `searching`, dead ends met. */
  steps: number;
}

export interface ListRequest {
  problem: PackedProblem;
  unique: boolean;
  from: bigint;
  count: number;
  /** If false, the result holds only what came quickly, but is empty only at the end of the list. */
  patient: boolean;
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

  /** The solutions come one after another in one array. A lease must keep to one list. */
  *list({ core, keep }: TaskContext, { problem, unique, from, count, patient }: ListRequest): Steps<Int32Array> {
    const list = keep('list', () => new core.SolutionList(problem, unique));
    list.request(from, count, patient);
    while (!list.advance()) yield;
    return list.result();
  },
};
