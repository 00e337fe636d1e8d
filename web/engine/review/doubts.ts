// Whether what was read is the program's answer for this board. A wrong verdict is worse than none.
import { type ReadBoard, type Reading, type TextLine, unreadable } from '../../formats/boards/reading.ts';
import { mayStateTotal } from '../../formats/boards/totals.ts';
import { quote } from '../errors.ts';

/** The size that all the boards have instead of `n`. Short lists are unfinished boards unless they fill a smaller one. */
export function otherSizeOf(boards: readonly ReadBoard[], n: number): number | undefined {
  const size = boards[0]?.n ?? n;
  const fills = ({ queens }: ReadBoard): boolean => queens.length === 2 * size && queens.every((line) => line < size);
  const isOfSize = (board: ReadBoard): boolean =>
    board.n === size && (size > n || board.notation !== 'list' || (size > 3 && fills(board)));
  return size !== n && boards.every(isOfSize) ? size : undefined;
}

/** The line on which a board below N = 4 may have been misread. Its list looks like a square, a row or a total. */
function lineOfLookalike(text: string, { boards, skipped, totals }: Reading, n: number): number | undefined {
  const [first] = boards;
  if (first) {
    const isPlain = n === 3 || (n === 1 && boards.length === 1 && first.queens.length === 2);
    const isDrawn = first.notation === 'grid' && !/\d/.test(text.split(/\r*\n|\r/, first.line).at(-1) ?? '');
    return isPlain || isDrawn ? undefined : first.line;
  }
  if (n === 1 && totals.some(({ value }) => value === 1n)) return undefined;
  if (n === 1 && /^\s*\d[\d\s]*$/.test(text)) return 1;
  const list = new RegExp(String.raw`(?<![\w.])[0-${n}](?:[ ,]+[0-${n}]){${n - 1}}(?! ?[\w.])`);
  return skipped.lines.find((title) => list.test(title.text))?.line;
}

// A program that finds nothing may still print a prompt and a heading.
const mostBareTitles = 2;

/** In a text that gave neither a board nor a total, nor `[]`: the first line that may have been meant as one. */
function unreadAnswer(text: string, { boards, skipped, totals }: Reading): TextLine | undefined {
  if (boards.length + totals.length > 0 || text.includes('[]')) return undefined;
  return skipped.lines.find((title) => mayStateTotal(title.text)) ?? skipped.lines[mostBareTitles];
}

/** Throws where the reader may have taken the program's boards for something else. */
export function refuseDoubtful(text: string, reading: Reading, n: number): void {
  const lookalike = n <= 3 ? lineOfLookalike(text, reading, n) : undefined;
  if (lookalike) {
    const answer = `N = ${n} has ${n === 1 ? 'one' : 'no'} solution`;
    throw unreadable(lookalike, `the numbers have several readings on so small a board. ${answer}; try N = 5 as well`);
  }
  const unread = unreadAnswer(text, reading);
  if (!unread) return;
  const advice = 'Print each solution as a list of columns, or only their number, which is 0 if there are none';
  throw unreadable(unread.line, `${quote(unread.text)} is no board or total that can be read. ${advice}`);
}
