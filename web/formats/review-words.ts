// A review in words, for the page and the command.
import { grouped } from '../engine/numbers.ts';
import type { BoardFault, InvalidBoard, Mistake, Review } from '../engine/review/result.ts';
import type { Conflict } from '../engine/tasks/board.ts';
import { counted } from './quantities.ts';
import { spokenSquare } from './squares.ts';

export interface Diagnosis {
  title: string;
  cause: string;
  cure: string;
}

export const diagnoses: Record<Mistake, Diagnosis> = {
  'no-diagonals': {
    title: 'The diagonals are never tested',
    cause: 'Every way to give each row its own column is printed.',
    cure: 'Also reject a square whose column − row or column + row equals that of an earlier queen.',
  },
  'no-rising-diagonal': {
    title: 'The rising diagonals (/) are never tested',
    cause: 'Two queens with the same column + row are let through.',
    cure: 'Test column + row as well as column − row, and check that each has its own flags.',
  },
  'no-falling-diagonal': {
    title: 'The falling diagonals (\\) are never tested',
    cause: 'Two queens with the same column − row are let through.',
    cure: 'Test column − row as well as column + row, and check that each has its own flags.',
  },
  'no-columns': {
    title: 'The columns are never tested',
    cause: 'Only the diagonals are checked, so queens stand above one another.',
    cure: 'Also reject a column that an earlier row has used.',
  },
  'neighbours-only': {
    title: 'Diagonals are tested against one queen only',
    cause: 'A square is compared with the queen in the row above, but queens attack from any distance.',
    cure: 'Loop over all earlier rows, and reject the square if the columns differ by as much as the rows.',
  },
  'absolute-difference': {
    title: 'Two diagonals share one number',
    cause: 'The absolute value of column − row is the same for two different diagonals, so safe squares are rejected.',
    cure: 'Keep the sign, and add N − 1 if the number has to be an index.',
  },
  'flags-for-counters': {
    title: 'Attacked squares have flags instead of counters',
    cause: 'A queen who leaves clears squares that another queen still attacks.',
    cure: 'Count the attackers of each square: add 1 when a queen is placed, and subtract 1 when she leaves.',
  },
  'flags-never-cleared': {
    title: 'The flags are never cleared',
    cause: 'A queen who has left still holds her column and diagonals, so the search soon runs out of squares.',
    cure: 'After the recursive call, undo everything that placing her set.',
  },
  'one-column-short': {
    title: 'A loop stops one column short',
    cause: 'The last column is never tried, and every solution needs a queen there.',
    cure: 'Loop over all N columns: from 0 while below N, or from 1 up to and including N.',
  },
  'first-only': {
    title: 'The search stops at its first solution',
    cause: 'Success is returned all the way up, so no other column is tried.',
    cure: 'Record the solution, take the queen back and go on with the loop.',
  },
  'left-half-only': {
    title: 'Only half of the first row is tried',
    cause: 'The solutions that start in the other half are never added.',
    cure: 'Add the reflection of each solution, and search an odd board’s middle column once, without reflecting.',
  },
  'middle-doubled': {
    title: 'The middle column is counted twice',
    cause:
      'A solution that starts in the middle has a reflection that starts there too, so the search finds both itself.',
    cure: 'Reflect only the solutions that start to the left of the middle.',
  },
  'shared-board': {
    title: 'One board is stored again and again',
    cause: 'Each solution is saved as a reference to the same board, which the search goes on changing.',
    cure: 'Save a copy, such as board[:] or list(board), and copy each row too if the board is a grid.',
  },
  'one-per-class': {
    title: 'Only one solution of each class is given',
    cause: 'Rotations and reflections of a solution are left out, though each is a solution of its own.',
    cure: 'Keep them all or, if that was the task, check the output as one of each class.',
  },
};

const faultWords: Record<BoardFault, string> = {
  row: 'two queens in a row',
  column: 'two queens in a column',
  diagonal: 'two queens on a falling diagonal (\\)',
  antidiagonal: 'two queens on a rising diagonal (/)',
  blocked: 'a queen on a blocked square',
  'missing-queen': 'a fixed queen left out',
  unfinished: 'too few queens',
  'off-board': 'a queen off the board',
};

export function boardCount({ valid, repeated, invalid }: Review): number {
  return valid + repeated + invalid;
}

/** Whether the text gives a number of solutions above 0, but none of them. */
export function isTotalOnly(review: Review): boolean {
  return boardCount(review) === 0 && Boolean(review.total);
}

export function isRight(review: Review): boolean {
  return review.correct || (isTotalOnly(review) && review.total === review.wanted);
}

function wantedWords({ wanted }: Review, unique: boolean): string {
  return unique ? `${grouped(wanted)} ${wanted === 1 ? 'class' : 'classes'}` : counted(wanted, 'solution');
}

export function headline(review: Review, unique: boolean): string {
  const { valid, repeated, invalid, missing, correct, wanted, total = 0 } = review;
  const all = wantedWords(review, unique);
  if (isTotalOnly(review))
    return total === wanted ? `The total is right: ${all}.` : `The total is ${all}, not ${grouped(total)}.`;
  if (correct)
    return wanted === 0 ? 'Correct: this board has no solution.' : `Correct: ${all}${wanted > 1 ? ', each once' : ''}.`;
  if (boardCount(review) === 0) return `No boards were printed, but there ${wanted === 1 ? 'is' : 'are'} ${all}.`;
  const counts = { valid, repeated, invalid, missing };
  const parts = Object.entries(counts).filter(([word, count]) => count > 0 || word === 'valid');
  return `${parts.map(([word, count]) => `${grouped(count)} ${word}`).join(', ')}.`;
}

function conflictWords({ kind, squares }: Conflict, base: 0 | 1): string {
  const [first, second] = squares.map((square) => spokenSquare(square, base));
  if (kind === 'blocked') return `The queen in ${first} is on a blocked square.`;
  if (kind === 'missing-queen') return `The fixed queen in ${first} is left out.`;
  return `The queens in ${first} and ${second} share a ${kind === 'antidiagonal' ? 'diagonal' : kind}.`;
}

/** Why it is no solution. `base` lets it count rows and columns as the program does. */
export function whyInvalid(
  { queens, conflicts, unfinished, offBoard }: InvalidBoard,
  n: number,
  base: 0 | 1 = 1,
): string {
  return [
    unfinished && `It is unfinished, with ${grouped(queens.length)} of ${counted(n, 'queen')}.`,
    offBoard && `It has ${offBoard}, which is off the board.`,
    conflicts[0] && conflictWords(conflicts[0], base),
  ]
    .filter(Boolean)
    .join(' ');
}

/** One line for each kind of fault: "13 boards have two queens in a column". */
export function faultLines({ faults }: Review): string[] {
  return Object.entries(faults).map(
    ([fault, count]) =>
      `${counted(count, 'board')} ${count === 1 ? 'has' : 'have'} ${faultWords[fault as BoardFault]}.`,
  );
}

/** What leads up to the mistakes that were found. */
export function mistakesLead(review: Review): string {
  const what = isTotalOnly(review) ? 'this total' : 'exactly this output';
  return review.mistakes.length > 1 ? `Each of these mistakes gives ${what}` : `This mistake gives ${what}`;
}

/** The smaller findings, a sentence each. */
export function remarksOn(review: Review, unique: boolean): string[] {
  const { wanted, total, firstRepeated, mistakes, untried } = review;
  const repeats = unique
    ? 'is a rotation, reflection or copy of an earlier one'
    : 'is the first to repeat an earlier one';
  const remarks = [
    firstRepeated && `The board on line ${grouped(firstRepeated.line)} ${repeats}.`,
    boardCount(review) > 0 &&
      total !== undefined &&
      total !== wanted &&
      total !== boardCount(review) &&
      `The text gives a total of ${grouped(total)}, but holds ${counted(boardCount(review), 'board')}.`,
    !isRight(review) && mistakes.length === 0 && untried.length === 0 && 'None of the classic mistakes gives this.',
    untried.length > 0 &&
      `${counted(untried.length, 'classic mistake')} would take too long to run on this board, and ${untried.length > 1 ? 'were' : 'was'} skipped. Try a smaller N.`,
    isTotalOnly(review) && 'Print the boards too, to have each of them checked.',
    mistakes.length > 1 &&
      !isTotalOnly(review) &&
      'The output for another N, such as 5 or 7, may tell the mistakes apart.',
  ];
  return remarks.filter((remark): remark is string => typeof remark === 'string');
}
