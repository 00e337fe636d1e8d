// Conflicts, reasons and hints in words.
import type { Conflict } from '../../engine/check.ts';
import { grouped } from '../../engine/numbers.ts';
import type { Square } from '../../engine/problem.ts';
import type { Reason } from '../../engine/puzzle.ts';
import { counted } from '../../formats/quantities.ts';
import { spokenSquare } from '../../formats/squares.ts';
import type { Advice } from './advice.ts';

const maxNamedLines = 4;

function conflictSentence({ kind, squares }: Conflict): string {
  const [first, second] = squares.map((square) => spokenSquare(square));
  if (!second) return `The queen at ${first} stands on a blocked square.`;
  return `The queens at ${first} and ${second} attack each other along a ${kind.replace('anti', '')}.`;
}

/** "rows 2, 3 and 7", or "12 rows". */
function namedLines(line: string, indexes: readonly number[]): string {
  if (indexes.length > maxNamedLines) return counted(indexes.length, line);
  const numbers = new Intl.ListFormat('en-GB').format(indexes.map((index) => grouped(index + 1)));
  return `${line}${indexes.length > 1 ? 's' : ''} ${numbers}`;
}

/** Why a board has no solution. Without a short reason, a search has proved it. */
export function reasonSentence(reason: Reason | null): string {
  if (!reason) return 'However the queens are placed, two of them attack each other.';
  if (reason.kind === 'conflict') return conflictSentence(reason.conflict);
  if (reason.kind === 'empty-line') return `There is no open square in ${namedLines(reason.line, [reason.index])}.`;
  const crossing = namedLines(reason.line === 'row' ? 'column' : 'row', reason.crossing);
  return `The open squares of ${namedLines(reason.line, reason.lines)} all lie in ${crossing}, so one ${reason.line} gets no queen.`;
}

export function hintSentence(hint: Extract<Advice, { square: Square }>): string {
  const where = spokenSquare(hint.square);
  if (hint.kind === 'unblock') return `Unblock ${where}. Your blocks leave no solution.`;
  if (hint.kind === 'place') {
    const why = hint.choices === 1 ? `It is the only open square in its ${hint.line}.` : 'It leads to a solution.';
    return `Put a queen at ${where}. ${why}`;
  }
  const more = hint.total > 1 ? `, and then ${grouped(hint.total - 1)} more` : '';
  return `Take back the queen at ${where}${more}. ${reasonSentence(hint.reason)}`;
}
