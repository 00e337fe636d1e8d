// Reading a program's output with the core's reader.
import type { Refusal as CoreRefusal, MainModule, Printout } from '#core';
import { NQueensError } from '../errors.ts';
import { type PackedProblem, unpackSquares } from '../problem.ts';
import type { Goal } from '../review/goals.ts';
import type { OutputForm, Review, ReviewProgress } from '../review/result.ts';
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
  language: NameIn<'SourceLanguage'>;
  crash: NameIn<'CrashKind'>;
  forms: OutputForm[];
  total: string;
}

export interface Reading extends Pick<Review, 'boards' | 'total' | 'form' | 'otherForms' | 'boardLines' | 'skipped'> {
  base: 0 | 1;
  suggestedGoal: Goal;
}

const longestExcerpt = 200;
const mostRunsOfLines = 1000;

/** `lines` ascend from 1. */
function excerpts(text: string, lines: Iterable<number>): { line: number; text: string }[] {
  const ends = /\r\n?|\n/g;
  let reached = 1;
  return Array.from(lines, (line) => {
    for (; reached < line; reached++) ends.test(text);
    const [excerpt = ''] = text.slice(ends.lastIndex, ends.lastIndex + longestExcerpt).split(/[\r\n]/);
    return { line, text: excerpt.trim() };
  });
}

function formsOf(core: MainModule, printout: Printout): OutputForm[] {
  return [printout.form() ?? [], printout.otherForms()].flat().map((form) => nameOf(core.OutputForm, form));
}

function refusalOf(core: MainModule, printout: Printout, refusal: CoreRefusal, text: string): Refusal {
  return {
    kind: nameOf(core.RefusalKind, refusal.kind),
    line: refusal.line,
    text: excerpts(text, [refusal.line])[0]?.text ?? '',
    size: refusal.size,
    language: nameOf(core.SourceLanguage, refusal.language),
    crash: nameOf(core.CrashKind, refusal.crash),
    forms: formsOf(core, printout).slice(0, 2),
    total: printout.total(),
  };
}

/** What the lease's `readOutput` has read. Throws `worker-failed` if that worker has been lost since. */
export function keptPrintout({ keep }: TaskContext): Printout {
  return keep<Printout>('printout', () => {
    throw new NQueensError('worker-failed', 'The worker that read the text was lost, maybe for lack of memory.');
  });
}

export const printoutTasks = {
  /** A lease must keep to one text. */
  *readOutput({ core, keep }: TaskContext, request: ReadRequest): Steps<Reading | Refusal, ReviewProgress> {
    const { problem, text, goal, unique = false, base, marks } = request;
    const printout = keep('printout', () => {
      const [coreGoal, coreMarks] = [memberOf(core.OutputGoal, goal), marks && memberOf(core.Marks, marks)];
      const coreForm = request.form && memberOf(core.OutputForm, request.form);
      return new core.Printout(problem, text, coreGoal, unique, coreForm, base, coreMarks);
    });
    while (!printout.advance()) yield { phase: 'reading', steps: 0 };
    const refusal = printout.refusal();
    if (refusal) return refusalOf(core, printout, refusal, text);
    const [form, ...otherForms] = formsOf(core, printout);
    const runs = printout.boardLines(mostRunsOfLines);
    return {
      boards: printout.size(),
      total: printout.total() ? Number(printout.total()) : undefined,
      form,
      otherForms,
      base: printout.base() ? 1 : 0,
      boardLines: unpackSquares(runs),
      skipped: { lines: excerpts(text, printout.skippedLines()), count: printout.skippedCount() },
      suggestedGoal: nameOf(core.OutputGoal, printout.suggestedGoal()),
    };
  },

  /** The queens of all boards, flat and one board after another, and where each board ends. */
  printedQueens(context: TaskContext, _: undefined): { queens: Int32Array; ends: Int32Array } {
    const printout = keptPrintout(context);
    return { queens: printout.allQueens(), ends: printout.ends() };
  },
};
