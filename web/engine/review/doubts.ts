// Whether what was read is the program's answer for this board. A wrong verdict is worse than none.
import { type ReadBoard, type Reading, type Total, unreadable } from '../../formats/boards/reading.ts';
import { reportsMove } from '../../formats/boards/scan/prose.ts';

/** The size that all the boards have instead of `n`. Short lists are unfinished boards unless they fill a smaller one. */
export function otherSizeOf(boards: readonly ReadBoard[], n: number): number | undefined {
  const size = boards[0]?.n ?? n;
  const fills = ({ queens }: ReadBoard): boolean => queens.length === 2 * size && queens.every((line) => line < size);
  const isOfSize = (board: ReadBoard): boolean =>
    board.n === size && (size > n || board.notation !== 'list' || (size > 3 && fills(board)));
  return size !== n && boards.every(isOfSize) ? size : undefined;
}

/** The last total that is for this size or, failing that, for none, or for another. */
export function totalFor(totals: readonly Total[], n: number): Total | undefined {
  return totals.findLast((total) => total.n === n) ?? totals.findLast((total) => !total.n) ?? totals.at(-1);
}

/** The line on which a board below N = 4 may have been misread. Its list looks like a square, a row or a total. */
function lineOfLookalike(text: string, { boards, skipped, totals }: Reading, n: number): number | undefined {
  const [first] = boards;
  if (first) {
    const isPlain = n === 3 || (n === 1 && boards.length === 1 && first.queens.length === 2);
    return !isPlain && /\d/.test(text.split(/\r*\n|\r/, first.line).at(-1) ?? '') ? first.line : undefined;
  }
  if (n === 1 && totalFor(totals, n)?.value === 1n) return undefined;
  const list = new RegExp(String.raw`(?<![\w.])[0-${n}](?:[ ,]+[0-${n}]){${n - 1}}(?! ?[\w.])`);
  return skipped.lines.find((title) => list.test(title.text))?.line;
}

/** Throws where the reader may have taken the program's boards for something else. */
export function refuseDoubtful(text: string, reading: Reading, n: number): void {
  const { boards, skipped, totals } = reading;
  const lookalike = n <= 3 ? lineOfLookalike(text, reading, n) : undefined;
  if (lookalike) {
    const answer = `N = ${n} has ${n === 1 ? 'one' : 'no'} solution`;
    throw unreadable(lookalike, `the numbers have several readings on so small a board. ${answer}; try N = 5 as well`);
  }
  const move =
    boards.length + totals.length === 0 &&
    skipped.lines.find((title) => reportsMove(title.text) && /\d\D+\d/.test(title.text));
  if (move)
    throw unreadable(move.line, 'the search reports its moves, but no board or total follows. Print those instead');
}
