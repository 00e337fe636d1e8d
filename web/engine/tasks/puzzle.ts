import type { Refutation as CoreRefutation, Line, MainModule } from '#core';
import type { PackedProblem, Square } from '../problem.ts';
import type { Deletable, Steps, TaskContext } from './context.ts';
import { type NameIn, nameOf } from './enums.ts';

export type LineKind = 'row' | 'column';

/** A queen on `square` would leave no open square in the row or column that `line` and `index` name. */
export interface Refutation {
  square: Square;
  line: LineKind;
  index: number;
  /** How many moves come between, each on the only open square of a line. */
  forcedMoves: number;
}

/** A short proof that queens who are not in conflict still cannot be completed. */
export interface Proof {
  /**
   * `empty-line`: the one of `lines` has no open square. `trap`: each of its open squares would empty another line.
   * `shortage`: the open squares of the `lines` all lie on the `crossing` ones, which are one too few.
   */
  kind: Exclude<NameIn<'ReasonKind'>, 'none'>;
  line: LineKind;
  lines: number[];
  crossing: number[];
  refutations: Refutation[];
}

/** Which of these mean anything depends on the kind: see `Hint`. */
export interface FoundHint {
  kind: NameIn<'HintKind'>;
  square: Square;
  total: number;
  line: LineKind;
  choices: number;
  refutations: Refutation[];
}

interface Resumable<Result> extends Deletable {
  advance(): boolean;
  result(): Result;
}

/** With `previews`, the result so far is the progress. */
function* finish<Result>(job: Resumable<Result>, previews = false): Steps<Result, Result> {
  try {
    while (!job.advance()) yield previews ? job.result() : undefined;
    return job.result();
  } finally {
    job.delete();
  }
}

function lineKindOf(core: MainModule, line: Line): LineKind {
  return line === core.Line.row ? 'row' : 'column';
}

function refutationsFrom(core: MainModule, refutations: CoreRefutation[]): Refutation[] {
  return refutations.map((refutation) => ({ ...refutation, line: lineKindOf(core, refutation.line) }));
}

export const puzzleTasks = {
  attackedSquares({ core }: TaskContext, problem: PackedProblem): Uint8Array {
    return new Uint8Array(core.attackedSquares(problem));
  },

  overlay({ core }: TaskContext, input: { problem: PackedProblem; seconds: number }): Steps<Int32Array, Int32Array> {
    return finish(new core.Overlay(input.problem, input.seconds), true);
  },

  *proof({ core }: TaskContext, problem: PackedProblem): Steps<Proof | null, unknown> {
    const reason = yield* finish(new core.ReasonFinder(problem));
    const [kind, line] = [nameOf(core.ReasonKind, reason.kind), lineKindOf(core, reason.line)];
    if (kind === 'none') return null;
    const refutations = refutationsFrom(core, reason.refutations);
    return { kind, line, lines: [...reason.lines], crossing: [...reason.crossing], refutations };
  },

  *hint(
    { core }: TaskContext,
    input: { puzzle: PackedProblem; moves: Int32Array; crosses: Int32Array },
  ): Steps<FoundHint, unknown> {
    const hint = yield* finish(new core.HintFinder(input.puzzle, input.moves, input.crosses));
    const refutations = refutationsFrom(core, hint.refutations);
    return { ...hint, kind: nameOf(core.HintKind, hint.kind), line: lineKindOf(core, hint.line), refutations };
  },

  newPuzzle({ core }: TaskContext, { n, seed }: { n: number; seed: number }): Steps<Int32Array, Int32Array> {
    return finish(new core.PuzzleGenerator(n, seed));
  },
};
