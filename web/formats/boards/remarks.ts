// Lines that say again what the board beside them says.
import { quote } from '../../engine/errors.ts';
import { squareOf } from './base.ts';
import type { Squares } from './pieces.ts';
import { type ReadBoard, type ReadOptions, unreadable } from './reading.ts';

/** A sentence that names squares, but not a whole board. */
export interface Remark extends Squares {
  /** How many boards come before it. */
  boardsAbove: number;
}

function positionsOn({ n, queens, blocked }: ReadBoard): Set<number> {
  const positions = new Set<number>();
  for (const flat of [queens, blocked]) {
    for (let at = 0; at < flat.length; at += 2) positions.add((flat[at] as number) * n + (flat[at + 1] as number));
  }
  return positions;
}

/** Throws for a remark whose squares would be lost, because no whole board beside it has them. */
export function refuseLostRemarks(remarks: readonly Remark[], boards: readonly ReadBoard[]): void {
  const known = new Map<ReadBoard, Set<number>>();
  const shows = (board: ReadBoard | undefined, { squares }: Remark): boolean => {
    if (!board || board.notation === 'size' || (board.notation === 'squares' && squares.length === 0)) return false;
    const positions = known.get(board) ?? positionsOn(board);
    known.set(board, positions);
    const has = ([row, column]: readonly [number, number]): boolean => positions.has(row * board.n + column);
    return [0, 1].some((base) => squares.every((square) => has(squareOf(square, board.n, base))));
  };
  const lost = remarks.find(
    (remark) => !shows(boards[remark.boardsAbove], remark) && !shows(boards[remark.boardsAbove - 1], remark),
  );
  if (!lost) return;
  const advice = 'List them after "queens:" or "blocked:", as b4, r5c2 or (row, column)';
  throw unreadable(lost.line, `the squares in ${quote(lost.text)} cannot be read. ${advice}`);
}

/** A program that prints each solution in two notations, such as a list and then a grid, has found it once. */
export function withoutEchoes(boards: ReadBoard[], { expect }: ReadOptions): ReadBoard[] {
  let last: ReadBoard | undefined;
  const notations = new Set<string>();
  return boards.filter((board) => {
    const { n, queens, notation } = board;
    const mayEcho = expect === 'output' || notation === 'sentences' || last?.notation === 'sentences';
    const isSame = (other: ReadBoard): boolean =>
      other.n === n && other.queens.length === queens.length && other.queens.every((line, at) => line === queens[at]);
    const isEcho =
      mayEcho && last !== undefined && last.notation !== notation && !notations.has(notation) && isSame(last);
    if (isEcho) notations.add(notation);
    else {
      last = board;
      if (notations.size > 0) notations.clear();
    }
    return !isEcho;
  });
}
