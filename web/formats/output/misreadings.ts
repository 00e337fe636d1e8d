// Whether what was read is the program's answer for this board. A wrong verdict is worse than none.
import { quote } from '../../engine/errors.ts';
import { type ReadBoard, type Reading, type TextLine, unreadable } from '../boards/reading.ts';
import { anyOf } from '../boards/scan/patterns.ts';
import { mayStateTotal, type Total } from './totals.ts';

interface Output extends Pick<Reading, 'boards' | 'skipped'> {
  totals: Total[];
}

/** The size that all the boards have instead of `n`. Short lists are unfinished boards unless they fill a smaller one. */
export function otherSizeOf(boards: readonly ReadBoard[], n: number): number | undefined {
  const size = boards[0]?.n ?? n;
  const fills = ({ queens }: ReadBoard): boolean => queens.length === 2 * size && queens.every((place) => place < size);
  const isOfSize = (board: ReadBoard): boolean =>
    board.n === size && (size > n || board.notation !== 'list' || (size > 3 && fills(board)));
  return size !== n && boards.every(isOfSize) ? size : undefined;
}

/** The line on which a board below N = 4 may have been misread. Its list looks like a square, a row or a total. */
function lineOfLookalike(text: string, { boards, skipped, totals }: Output, n: number): number | undefined {
  const [first] = boards;
  if (first) {
    const isPlain = n === 3 || (n === 1 && boards.length === 1 && first.queens.length === 2);
    const isDrawn = first.notation === 'grid' && !/\d/.test(text.split('\n', first.line).at(-1) ?? '');
    return isPlain || isDrawn ? undefined : first.line;
  }
  if (n === 1 && totals.some(({ value }) => value === 1n)) return undefined;
  if (n === 1 && /^\s*\d[\d\s]*$/.test(text)) return 1;
  const list = new RegExp(String.raw`(?<![\w.])[0-${n}](?:[ ,]+[0-${n}]){${n - 1}}(?! ?[\w.])`);
  return skipped.lines.find((title) => list.test(title.text))?.line;
}

// What a program that finds nothing may still print.
const mostBareTitles = 3;
const bareTitle = anyOf(
  'i',
  /[:?]$|\.\.\.$/, // a heading or a prompt
  /^(```|~~~|[$%>]|In \[)/, // a code fence, or the command
  /^[^:=]*\b(solutions|solv|queens|search|start|done|finish|exit)[^:=]*$/,
  /\b(enter|time|elapsed|took|real|user|sys)\b.*\d|\d ?(m?s|sec\w*)\b|^\d+\.\d/, // N, or the time
);

/** In a text that gave neither a board nor a total, nor `[]`: the first line that may have been meant as one. */
function unreadAnswer(text: string, { boards, skipped, totals }: Output): TextLine | undefined {
  if (boards.length + totals.length > 0 || text.includes('[]')) return undefined;
  const { lines } = skipped;
  return lines.find((title) => mayStateTotal(title.text) || !bareTitle.test(title.text)) ?? lines[mostBareTitles];
}

/** A table with a line for each queen, such as "solution, row, column", reads as many lists of three. */
function isTableOfQueens(boards: readonly ReadBoard[], n: number): boolean {
  return n > 4 && boards.length > 0 && boards.length % n === 0 && boards.every((board) => board.n === 3);
}

/** Throws where the reader may have taken the program's boards for something else. */
export function refuseMisread(text: string, output: Output, n: number): void {
  const lookalike = n <= 3 ? lineOfLookalike(text, output, n) : undefined;
  if (lookalike) {
    const answer = `N = ${n} has ${n === 1 ? 'one' : 'no'} solution`;
    throw unreadable(lookalike, `the numbers have several readings on so small a board. ${answer}; try N = 5 as well`);
  }
  if (isTableOfQueens(output.boards, n)) {
    const cause = 'three numbers may be one queen or an unfinished board. Print each solution as a list of columns';
    throw unreadable(output.boards[0]?.line ?? 1, cause);
  }
  const unread = unreadAnswer(text, output);
  if (!unread) return;
  const advice = 'Print each solution as a list of columns, or only their number, which is 0 if there are none';
  throw unreadable(unread.line, `${quote(unread.text)} is no board or total that can be read. ${advice}`);
}
