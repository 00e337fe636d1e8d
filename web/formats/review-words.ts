// A review in words, for the page and the command.
import { NQueensError } from '../engine/errors.ts';
import { grouped } from '../engine/numbers.ts';
import type { Goal } from '../engine/review/goals.ts';
import { CrashError } from '../engine/review/refusals.ts';
import type { BoardFault, Clue, OutputForm, PrintedBoard, Review } from '../engine/review/result.ts';
import type { Conflict } from '../engine/tasks/board.ts';
import { counted } from './quantities.ts';
import { clueWords, diagnoses } from './review-causes.ts';
import { spokenSquare } from './squares.ts';

export { diagnoses };

export const goalNames: Record<Goal, string> = { all: 'All solutions', one: 'One solution', count: 'The total' };

export const formNames: Record<OutputForm, string> = {
  lists: 'Lists of columns',
  grids: 'Grids',
  pairs: 'Rows and columns',
  squares: 'Chess squares',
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

const cluesAboutBoards: Clue[] = ['same-rows', 'leftover-queens', 'off-board', 'one-short', 'each-repeated'];

function wantedWords({ wanted, unique }: Review): string {
  return unique ? `${grouped(wanted)} ${wanted === 1 ? 'class' : 'classes'}` : counted(wanted, 'solution');
}

function allWanted(review: Review): string {
  return `${review.wanted === 1 ? 'the' : 'all'} ${wantedWords(review)}`;
}

/** Whether the verdict rests on the total, and not on boards. */
function isAboutTotal({ goal, boards, total }: Review): boolean {
  return goal === 'count' || (goal === 'all' && boards === 0 && total !== undefined);
}

function tallies(review: Review): string {
  const { valid, repeated, invalid, missing, total, wanted, goal } = review;
  const stated = total === undefined ? 'no total' : `a total of ${grouped(total)}`;
  if (isAboutTotal(review)) return stated;
  const parts = Object.entries({ valid, repeated, invalid, missing: goal === 'one' ? 0 : missing })
    .filter(([word, count]) => count > 0 || word === 'valid')
    .map(([word, count]) => `${grouped(count)} ${word}`);
  return [...parts, ...(goal === 'all' && (total ?? wanted) !== wanted ? [stated] : [])].join(', ');
}

function totalHeadline(review: Review): string {
  const { correct, total, wanted } = review;
  const all = wantedWords(review);
  if (total === undefined) return `No total was printed. It should be ${all}.`;
  if (total !== wanted) return `The total should be ${all}, not ${grouped(total)}.`;
  return correct
    ? `Correct, for the total alone: ${all}.`
    : `The total is right, but the task is to print ${allWanted(review)}.`;
}

/** The verdict, in a sentence that shows which goal was judged. */
export function headline(review: Review): string {
  const { goal, correct, rightIf, boards, wanted, total = 0 } = review;
  const all = wantedWords(review);
  if (rightIf) return `Right, if the task is ${goalNames[rightIf].toLowerCase()}.`;
  if (correct && wanted === 0) return 'Correct: this board has no solution.';
  if (isAboutTotal(review)) return totalHeadline(review);
  if (wanted === 0) return 'This board has no solution, so no board should be printed.';
  if (goal === 'one') {
    if (correct) return 'Correct: one solution.';
    if (boards === 0) return 'No board was printed, but there is a solution.';
    return `One solution is wanted, but ${boards > 1 ? 'the last' : 'this'} board is not one.`;
  }
  if (correct) return `Correct: ${all}${wanted > 1 ? ', each once' : ''}.`;
  if (boards === 0) return `No boards were printed, but there ${wanted === 1 ? 'is' : 'are'} ${all}.`;
  if (review.valid === wanted && boards === wanted) {
    return `The boards are right, but the total should be ${all}, not ${grouped(total)}.`;
  }
  return `${tallies(review)}. The task is to print ${allWanted(review)}.`;
}

/** How to have the text judged by the goal that it meets. `setting` spells the option, as in `--goal one`. */
export function goalAdvice(review: Review, setting: (goal: Goal) => string): string | undefined {
  const { rightIf } = review;
  if (!rightIf) return undefined;
  return `No goal was set, so the task was taken to be ${allWanted(review)}. If it is ${goalNames[rightIf].toLowerCase()}, say so with ${setting(rightIf)}.`;
}

/** The leading clue. The clues about conflicts all hold together, so they make one sentence. */
export function clueOf(review: Review): { sentence: string; advice: string; example: PrintedBoard } | undefined {
  const { clues, mistakes, conflicts, valid, repeated, rightIf } = review;
  const [lead] = clues;
  const example = lead === 'each-repeated' ? review.firstRepeated : review.firstInvalid;
  // A search's working, or what is left on a shared board, says nothing about the tests that the program makes.
  if (!lead || !example || rightIf || mistakes.includes('shared-board')) return undefined;
  if (cluesAboutBoards.includes(lead)) {
    const { fact, advice } = clueWords[lead];
    const times = lead === 'each-repeated' ? ` ${grouped(1 + repeated / valid)} times` : '';
    return { sentence: `${fact}${times}.`, advice, example };
  }
  const words = clues.map((clue) => clueWords[clue]);
  const facts = words.map(({ fact }) => fact).join(', ');
  return {
    sentence: `All ${grouped(conflicts)} conflicts ${facts.startsWith('with') ? facts.replace('with', 'have') : `are ${facts}`}.`,
    advice: words
      .slice(0, 2)
      .map(({ advice }) => advice)
      .join(' '),
    example,
  };
}

function conflictWords({ kind, squares }: Conflict, base: 0 | 1): string {
  const [first, second] = squares.map((square) => spokenSquare(square, base));
  if (kind === 'blocked') return `The queen in ${first} is on a blocked square.`;
  if (kind === 'missing-queen') return `The fixed queen in ${first} is left out.`;
  if (!second) return `There are two queens in ${first}.`;
  return `The queens in ${first} and ${second} share a ${kind === 'antidiagonal' ? 'diagonal' : kind}.`;
}

/** Why a board is no solution, with rows and columns counted as the program counts them. Empty for a solution. */
export function whyInvalid({ queens, conflicts, unfinished, offBoard }: PrintedBoard, { n, base = 1 }: Review): string {
  return [
    unfinished && `It is unfinished, with ${grouped(queens.length)} of ${counted(n, 'queen')}.`,
    offBoard && `It has a queen off the board, in ${offBoard}.`,
    conflicts[0] && conflictWords(conflicts[0], base),
  ]
    .filter(Boolean)
    .join(' ');
}

/** What leads up to the mistakes that were found. */
export function mistakesLead(review: Review): string {
  const { mistakes, rightIf, goal } = review;
  const boards = goal === 'one' ? 'exactly this board' : 'exactly this output';
  const lead = `${mistakes.length > 1 ? 'Each of these mistakes' : 'This mistake'} gives ${isAboutTotal(review) ? 'this total' : boards}`;
  return rightIf ? `If the task is all solutions, ${lead.toLowerCase()}` : lead;
}

/** Whether the search may be wrong in a way that no mistake explains, so that the program's own moves would help. */
export function needsReplay(review: Review): boolean {
  const { correct, rightIf, mistakes, boards, valid, total, wanted } = review;
  const isSearchRight = (boards === wanted && valid === wanted) || (isAboutTotal(review) && total === wanted);
  return !correct && !rightIf && !isSearchRight && mistakes.length === 0;
}

function faultLines({ faults }: Review): string[] {
  return Object.entries(faults).map(
    ([fault, count]) =>
      `${counted(count, 'board')} ${count === 1 ? 'has' : 'have'} ${faultWords[fault as BoardFault]}.`,
  );
}

/** The smaller findings, a sentence each. */
export function remarksOn(review: Review): string[] {
  const { n, goal, unique, correct, rightIf, boards, invalid, firstRepeated, mistakes, untried } = review;
  if (rightIf) return [];
  const repeats = unique ? 'is a rotation, reflection or copy of' : 'is the first to repeat';
  const remarks = correct
    ? [
        goal === 'one' && boards > 1 && `Only the last of the ${grouped(boards)} boards was judged.`,
        goal === 'count' && invalid > 0 && `The total decides, but ${counted(invalid, 'board')} beside it had a fault.`,
        n < 6 && `N = ${n} hides some bugs. Try 6 or 8 too.`,
      ]
    : [
        ...(invalid > 1 ? faultLines(review) : []),
        firstRepeated && `The board on line ${grouped(firstRepeated.line)} ${repeats} an earlier one.`,
        untried.length > 0 &&
          `This board is too large to try ${counted(untried.length, 'classic mistake')} on. Try a smaller N.`,
        boards === 0 && Boolean(review.total) && 'Print the boards too, to have each of them checked.',
        mistakes.length > 1 && boards > 0 && 'The output for another N, such as 5 or 7, may tell the mistakes apart.',
      ];
  return remarks.filter((remark) => typeof remark === 'string');
}

/** A row of a class's table. */
export function summaryOf(outcome: Review | NQueensError): { verdict: string; tallies: string; clue: string } {
  if (outcome instanceof NQueensError)
    return { verdict: outcome instanceof CrashError ? 'crashed' : 'unreadable', tallies: '', clue: outcome.message };
  const { correct, rightIf, mistakes } = outcome;
  const mistake = mistakes.length === 1 && mistakes[0] && !rightIf ? `${diagnoses[mistakes[0]].title}.` : '';
  return {
    verdict: rightIf ? `right if ${rightIf}` : correct ? 'correct' : 'wrong',
    tallies: tallies(outcome),
    clue: clueOf(outcome)?.sentence ?? mistake,
  };
}
