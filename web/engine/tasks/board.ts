import type { Conflict as CoreConflict, MainModule } from '#core';
import type { PackedProblem, Square } from '../problem.ts';
import type { TaskContext } from './context.ts';
import { memberOf, type NameIn, nameOf, namesByValue } from './enums.ts';

export interface Conflict {
  /** The line that two queens share; or a queen on a blocked square; or a fixed queen that was left out. */
  kind: NameIn<'ConflictKind'>;
  /** The two queens, or the one square at fault. */
  squares: Square[];
}

export interface Image {
  symmetry: NameIn<'Symmetry'>;
  solution: Int32Array;
}

export function conflictFrom(core: MainModule, { kind, first, second }: CoreConflict): Conflict {
  const isOneSquare = first[0] === second[0] && first[1] === second[1];
  return { kind: nameOf(core.ConflictKind, kind), squares: isOneSquare ? [first] : [first, second] };
}

export const boardTasks = {
  /** Checks `columns` against the problem or, without them, the problem's own queens. */
  conflicts({ core }: TaskContext, input: { problem: PackedProblem; columns?: Int32Array; limit: number }): Conflict[] {
    const { problem, columns, limit } = input;
    const conflicts = columns ? core.checkColumns(problem, columns, limit) : core.checkQueens(problem, limit);
    return conflicts.map((conflict) => conflictFrom(core, conflict));
  },

  images({ core }: TaskContext, solution: Int32Array): Image[] {
    return namesByValue(core.Symmetry).map((symmetry) => ({
      symmetry,
      solution: core.image(solution, memberOf(core.Symmetry, symmetry)),
    }));
  },
};
