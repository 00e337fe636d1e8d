import type { MainModule, Printout } from '#core';
import { unpackSquares } from '../problem.ts';
import type { PrintedBoard, Review, ReviewProgress } from '../review/result.ts';
import { conflictFrom } from './board.ts';
import type { Steps, TaskContext } from './context.ts';
import { memberOf, nameOf, namesByValue } from './enums.ts';
import { excerpts, formsOf, printoutTasks, type ReadRequest, type Refusal, read } from './printout.ts';

/** Under the goal `one`, `solutions` is 1 or 0. Only an empty board has `classes`. */
export interface Counts {
  solutions: bigint;
  classes: bigint;
}

/** Its queens are flat, since millions of pairs would take seconds to leave the worker. */
export type FlatBoard = Omit<PrintedBoard, 'queens'> & { queens: Int32Array };
type Examples = 'answer' | 'firstInvalid' | 'firstRepeated';
export type FlatReview = Omit<Review, Examples> & Record<Examples, FlatBoard | undefined>;

type HowRead = Pick<Review, 'boards' | 'total' | 'form' | 'otherForms' | 'reading' | 'base' | 'boardLines' | 'skipped'>;

const mostRunsOfLines = 1000;
const formWords = { lists: 'a list of columns', grids: 'a grid', pairs: 'rows and columns', squares: 'chess squares' };

function howRead(core: MainModule, printout: Printout, text: string): HowRead {
  const [form, ...otherForms] = formsOf(core, printout);
  const base = form === 'lists' || form === 'pairs' ? (printout.base() as 0 | 1) : undefined;
  return {
    boards: printout.size(),
    total: printout.total() ? Number(printout.total()) : undefined,
    form,
    otherForms,
    reading: form && (base === undefined ? formWords[form] : `${formWords[form]}, counted from ${base}`),
    base,
    boardLines: unpackSquares(printout.boardLines(mostRunsOfLines)),
    skipped: { lines: excerpts(text, printout.skippedLines()), count: printout.skippedCount() },
  };
}

function boardAt(core: MainModule, printout: Printout, number: number, n: number): FlatBoard | undefined {
  if (number < 0) return undefined;
  const { queens, conflicts, unfinished, offBoard } = printout.inspect(number);
  const [row = 0, column] = offBoard;
  const [axis, place] = row < 0 || row >= n ? ['row', row] : ['column', column];
  return {
    line: printout.lineOf(number),
    queens,
    conflicts: conflicts.map((conflict) => conflictFrom(core, conflict)),
    unfinished,
    offBoard: place === undefined ? undefined : `${axis} ${place + printout.base()}`,
  };
}

export const reviewTasks = {
  ...printoutTasks,

  *review(context: TaskContext, request: ReadRequest & Counts): Steps<FlatReview | Refusal, ReviewProgress> {
    const { core } = context;
    const { problem, goal, unique = false, solutions, classes } = request;
    const printout = yield* read(context, request);
    if ('kind' in printout) return printout;
    const review = new core.Review(printout, { goal: memberOf(core.OutputGoal, goal), unique, solutions, classes });
    try {
      while (!review.advance()) {
        const steps = review.boardsJudged();
        yield { phase: steps < printout.size() ? 'checking' : 'diagnosing', steps };
      }
      const { boardsWithFault, firstMissing, solutionsBeforeMissing, meetsSuggestedGoal, ...found } = review.findings();
      const faults = namesByValue(core.BoardFault).map((fault, value) => [fault, boardsWithFault[value]]);
      const board = (number: number): FlatBoard | undefined => boardAt(core, printout, number, problem.n);
      const wanted = Number(unique ? classes : solutions);
      return {
        n: problem.n,
        goal,
        unique,
        ...found,
        rightIf: !found.correct && meetsSuggestedGoal ? nameOf(core.OutputGoal, printout.suggestedGoal()) : undefined,
        wanted,
        missing: wanted - found.valid,
        faults: Object.fromEntries(faults.filter(([, count]) => count)),
        clues: found.clues.map((clue) => nameOf(core.Clue, clue)),
        mistakes: found.mistakes.map((mistake) => nameOf(core.Mistake, mistake)),
        untried: found.untried.map((mistake) => nameOf(core.Mistake, mistake)),
        answer: board(found.answer),
        firstInvalid: board(found.firstInvalid),
        firstRepeated: board(found.firstRepeated),
        firstMissing:
          firstMissing.length > 0 ? { columns: [...firstMissing], number: solutionsBeforeMissing + 1 } : undefined,
        ...howRead(core, printout, request.text),
      };
    } finally {
      review.delete();
    }
  },
};
