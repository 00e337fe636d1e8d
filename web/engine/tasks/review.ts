import type { Assignment, MainModule, Printout } from '#core';
import type { Goal } from '../review/goals.ts';
import type { PrintedBoard, Review, ReviewProgress } from '../review/result.ts';
import { conflictFrom } from './board.ts';
import type { Steps, TaskContext } from './context.ts';
import { memberOf, nameOf, namesByValue } from './enums.ts';
import { keptPrintout, printoutTasks } from './printout.ts';

export interface ReviewRequest {
  n: number;
  assignment: Omit<Assignment, 'goal'> & { goal: Goal };
}

/** Its queens are flat, since millions of pairs would take seconds to leave the worker. */
export type FlatBoard = Omit<PrintedBoard, 'queens'> & { queens: Int32Array };

type Tallies = 'correct' | 'valid' | 'repeated' | 'invalid' | 'conflicts' | 'faults';

export interface Findings extends Pick<Review, Tallies | 'clues' | 'mistakes' | 'untried' | 'firstMissing'> {
  meetsSuggestedGoal: boolean;
  answer?: FlatBoard;
  firstInvalid?: FlatBoard;
  firstRepeated?: FlatBoard;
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

  *review(context: TaskContext, { n, assignment }: ReviewRequest): Steps<Findings, ReviewProgress> {
    const { core } = context;
    const printout = keptPrintout(context);
    const review = new core.Review(printout, { ...assignment, goal: memberOf(core.OutputGoal, assignment.goal) });
    try {
      while (!review.advance()) {
        const steps = review.boardsJudged();
        yield { phase: steps < printout.size() ? 'checking' : 'diagnosing', steps };
      }
      const { boardsWithFault, firstMissing, solutionsBeforeMissing, ...found } = review.findings();
      const faults = namesByValue(core.BoardFault).map((fault, value) => [fault, boardsWithFault[value]]);
      const board = (number: number): FlatBoard | undefined => boardAt(core, printout, number, n);
      return {
        ...found,
        faults: Object.fromEntries(faults.filter(([, count]) => count)),
        clues: found.clues.map((clue) => nameOf(core.Clue, clue)),
        mistakes: found.mistakes.map((mistake) => nameOf(core.Mistake, mistake)),
        untried: found.untried.map((mistake) => nameOf(core.Mistake, mistake)),
        answer: board(found.answer),
        firstInvalid: board(found.firstInvalid),
        firstRepeated: board(found.firstRepeated),
        firstMissing:
          firstMissing.length > 0 ? { columns: [...firstMissing], number: solutionsBeforeMissing + 1 } : undefined,
      };
    } finally {
      review.delete();
    }
  },
};
