// Reading a program's output with the core's reader.
import type { MainModule, Printout } from '#core';
import type { PackedProblem } from '../problem.ts';
import type { Goal } from '../review/goals.ts';
import type { OutputForm, ReviewProgress } from '../review/result.ts';
import type { Steps, TaskContext } from './context.ts';
import { memberOf, type NameIn, nameOf } from './enums.ts';

export interface OutputOptions {
  /** Overrides the choice of a reading. */
  form?: OutputForm;
  /** The number of the first row and column. */
  base?: 0 | 1;
  /** What `*` and `X` stand for in a grid without a `Q`. */
  marks?: 'blocked' | 'queens';
}

export interface ReadRequest extends OutputOptions {
  problem: PackedProblem;
  text: string;
  goal: Goal;
  unique?: boolean;
}

export interface Refusal {
  kind: NameIn<'RefusalKind'>;
  line: number;
  /** The start of that line. */
  text: string;
  /** The N that the text is for, or the limit that it passes. */
  size: number;
  crash: NameIn<'CrashKind'>;
  forms: OutputForm[];
  total: string;
}

const longestExcerpt = 200;

/** `lines` ascend from 1. */
export function excerpts(text: string, lines: Iterable<number>): { line: number; text: string }[] {
  const ends = /\r\n?|\n/g;
  let reached = 1;
  return Array.from(lines, (line) => {
    for (; reached < line; reached++) ends.test(text);
    const [excerpt = ''] = text.slice(ends.lastIndex, ends.lastIndex + longestExcerpt).split(/[\r\n]/);
    return { line, text: excerpt.trim() };
  });
}

/** The chosen one comes first. */
export function formsOf(core: MainModule, printout: Printout): OutputForm[] {
  return [printout.form() ?? [], printout.otherForms()].flat().map((form) => nameOf(core.OutputForm, form));
}

/** The printout lasts as long as the task. */
export function* read({ core, keep }: TaskContext, request: ReadRequest): Steps<Printout | Refusal, ReviewProgress> {
  const { problem, text, unique = false, base } = request;
  const goal = memberOf(core.OutputGoal, request.goal);
  const form = request.form && memberOf(core.OutputForm, request.form);
  const marks = request.marks && memberOf(core.Marks, request.marks);
  const printout = keep('printout', () => new core.Printout(problem, text, goal, unique, form, base, marks));
  while (!printout.advance()) yield { phase: 'reading', steps: 0 };
  const refusal = printout.refusal();
  if (!refusal) return printout;
  return {
    ...refusal,
    kind: nameOf(core.RefusalKind, refusal.kind),
    text: excerpts(text, [refusal.line])[0]?.text ?? '',
    crash: nameOf(core.CrashKind, refusal.crash),
    forms: formsOf(core, printout).slice(0, 2),
    total: printout.total(),
  };
}

export const printoutTasks = {
  *survey(
    context: TaskContext,
    request: ReadRequest,
  ): Steps<{ suggestedGoal: Goal; boards: number } | Refusal, ReviewProgress> {
    const printout = yield* read(context, request);
    if ('kind' in printout) return printout;
    return { suggestedGoal: nameOf(context.core.OutputGoal, printout.suggestedGoal()), boards: printout.size() };
  },

  /** The queens of all boards, flat and one board after another, and where each board ends. */
  *printedQueens(
    context: TaskContext,
    request: ReadRequest,
  ): Steps<{ queens: Int32Array; ends: Int32Array } | Refusal, ReviewProgress> {
    const printout = yield* read(context, request);
    return 'kind' in printout ? printout : { queens: printout.allQueens(), ends: printout.ends() };
  },
};
