import type { Reason as CoreReason, Refutation as CoreRefutation, Line, MainModule } from '#core';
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
export type Proof =
  /** A row or column has no open square. */
  | { kind: 'empty-line'; line: LineKind; index: number }
  /** The open squares of these `lines` all lie on the `crossing` ones, which are one too few. */
  | { kind: 'shortage'; line: LineKind; lines: number[]; crossing: number[] }
  /** Every open square of a row or column would empty another. */
  | { kind: 'trap'; line: LineKind; index: number; refutations: Refutation[] };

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

const previewEveryMs = 30;

/** With `previews`, the result so far is the progress. */
function* finish<Result>(job: Resumable<Result>, previews = false): Steps<Result, Result> {
  try {
    let preview: Result | undefined;
    let previewedAt = 0;
    while (!job.advance()) {
      if (previews && performance.now() - previewedAt > previewEveryMs) {
        preview = job.result();
        previewedAt = performance.now();
      }
      yield preview;
    }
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

function proofFrom(core: MainModule, reason: CoreReason): Proof | null {
  const kind = nameOf(core.ReasonKind, reason.kind);
  const line = lineKindOf(core, reason.line);
  const [index = 0] = reason.lines;
  if (kind === 'none') return null;
  if (kind === 'empty-line') return { kind, line, index };
  if (kind === 'shortage') return { kind, line, lines: [...reason.lines], crossing: [...reason.crossing] };
  return { kind, line, index, refutations: refutationsFrom(core, reason.refutations) };
}

export const puzzleTasks = {
  squareStates({ core }: TaskContext, problem: PackedProblem): Int32Array {
    return core.squareStates(problem);
  },

  overlay({ core }: TaskContext, input: { problem: PackedProblem; seconds: number }): Steps<Int32Array, Int32Array> {
    return finish(new core.Overlay(input.problem, input.seconds), true);
  },

  *proof({ core }: TaskContext, problem: PackedProblem): Steps<Proof | null, unknown> {
    return proofFrom(core, yield* finish(new core.ReasonFinder(problem)));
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
