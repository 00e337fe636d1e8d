// Conflicts, reasons and hints in words.
import type { Conflict } from '../../engine/check.ts';
import { grouped } from '../../engine/numbers.ts';
import type { Square } from '../../engine/problem.ts';
import type { LineKind, Reason, Refutation } from '../../engine/puzzle.ts';
import { counted } from '../../formats/quantities.ts';
import { spokenSquare } from '../../formats/squares.ts';
import type { Advice, Suggestion } from './advice.ts';

const maxNamedLines = 4;
const maxNamedRefutations = 3;

/** The formatter is made only when needed, since the first one takes longer than all the rest of the script's start. */
function listed(items: readonly string[]): string {
  return new Intl.ListFormat('en-GB').format(items);
}

function conflictSentence({ kind, squares }: Conflict): string {
  const [first, second] = squares.map((square) => spokenSquare(square));
  if (!second) return `The queen at ${first} stands on a blocked square.`;
  return `The queens at ${first} and ${second} attack each other along a ${kind.replace('anti', '')}.`;
}

/** "rows 2, 3 and 7", or "12 rows". */
function namedLines(line: string, indexes: readonly number[]): string {
  if (indexes.length > maxNamedLines) return counted(indexes.length, line);
  const numbers = listed(indexes.map((index) => grouped(index + 1)));
  return `${line}${indexes.length > 1 ? 's' : ''} ${numbers}`;
}

function across(line: LineKind): LineKind {
  return line === 'row' ? 'column' : 'row';
}

function placeOn(line: LineKind, [row, column]: Square): number {
  return line === 'row' ? row : column;
}

/** Ends a sentence about some squares of one `line`. The board marks them all, so only a few are spelt out. */
function emptying(line: LineKind, refutations: readonly Refutation[]): string {
  const forced = Math.max(...refutations.map(({ forcedMoves }) => forcedMoves));
  if (forced > 0) return `is a dead end within ${counted(forced, 'forced move')}.`;
  if (refutations.length > maxNamedRefutations) return 'empties the row or column that is written on it.';
  const cases = refutations.map(({ square, line: emptied, index }, at) => {
    const place = namedLines(across(line), [placeOn(across(line), square)]);
    return `${at === 0 ? 'a queen' : 'one'} in ${place} empties ${namedLines(emptied, [index])}`;
  });
  return `fails: ${listed(cases)}.`;
}

/** Why a board has no solution. Without a short reason, a search has proved it. */
export function reasonSentence(reason: Reason | null): string {
  if (!reason) return 'However the queens are placed, two of them attack each other.';
  if (reason.kind === 'conflict') return conflictSentence(reason.conflict);
  const { line } = reason;
  const named = namedLines(line, reason.lines);
  if (reason.kind === 'shortage') {
    return `The open squares of ${named} all lie in ${namedLines(across(line), reason.crossing)}, so one ${line} gets no queen.`;
  }
  if (reason.kind === 'empty-line') return `There is no open square in ${named}.`;
  return `Each open square of ${named} ${emptying(line, reason.refutations)}`;
}

/** Why the player's position leads nowhere, though the puzzle may well have a solution. */
export function deadEndSentence(reason: Reason | null): string {
  return reason ? reasonSentence(reason) : 'The remaining queens cannot all find a safe square from here.';
}

function whyThere({ square, line, choices, refutations }: Extract<Advice, { kind: 'place' }>): string {
  if (choices === 1) return `It is the only open square in its ${line}.`;
  if (!refutations) return 'It leads to a solution.';
  const others = `${choices === 2 ? 'The' : 'Each'} other open square of ${namedLines(line, [placeOn(line, square)])}`;
  return `${others} ${emptying(line, refutations)}`;
}

export function hintSentence(hint: Suggestion): string {
  const where = spokenSquare(hint.square);
  if (hint.kind === 'unblock')
    return `Unblock ${where}. ${hint.reason ? reasonSentence(hint.reason) : 'Your blocks leave no solution.'}`;
  if (hint.kind === 'place') return `Put a queen at ${where}. ${whyThere(hint)}`;
  const more = hint.total > 1 ? `, and then ${grouped(hint.total - 1)} more` : '';
  return `Take back the queen at ${where}${more}. ${deadEndSentence(hint.reason)}`;
}
