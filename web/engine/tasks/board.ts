import type { PackedProblem, Square } from '../problem.ts';
import type { TaskContext } from './context.ts';

export const boardTasks = {
  /** Checks `columns` against the problem or, without them, the problem's own queens. */
  conflicts({ core }: TaskContext, input: { problem: PackedProblem; columns?: Int32Array; limit: number }): Int32Array {
    const { problem, columns, limit } = input;
    return columns ? core.checkColumns(problem, columns, limit) : core.checkQueens(problem, limit);
  },

  attackEnds({ core }: TaskContext, { n, queen }: { n: number; queen: Square }): Int32Array {
    return core.attackEnds(n, ...queen);
  },

  /** In the order of the core's `Symmetry`. */
  images({ core }: TaskContext, solution: Int32Array): Int32Array[] {
    return Array.from({ length: 8 }, (_, symmetry) => core.image(solution, symmetry));
  },
};
