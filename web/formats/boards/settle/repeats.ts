// Lines that say again what the board beside them says.
import { quote } from '../../../engine/errors.ts';
import type { Remark } from '../forms/draft.ts';
import { squareOf } from '../forms/square-runs.ts';
import { type Notation, type ReadBoard, type ReadOptions, unreadable } from '../reading.ts';

function positionsOn({ n, queens, blocked }: ReadBoard): Set<number> {
  const positions = new Set<number>();
  for (const flat of [queens, blocked]) {
    for (let at = 0; at < flat.length; at += 2) positions.add((flat[at] as number) * n + (flat[at + 1] as number));
  }
  return positions;
}

/** Throws for a remark whose squares would be lost, because no whole board beside it has them. */
export function refuseLostRemarks(remarks: [Remark, boardsAbove: number][], boards: readonly ReadBoard[]): void {
  const known = new Map<ReadBoard, Set<number>>();
  const shows = (board: ReadBoard | undefined, { squares }: Remark): boolean => {
    if (!board || board.notation === 'size' || (board.notation === 'squares' && squares.length === 0)) return false;
    const positions = known.get(board) ?? positionsOn(board);
    known.set(board, positions);
    const has = ([row, column]: readonly [number, number]): boolean => positions.has(row * board.n + column);
    return [0, 1].some((base) => squares.every((square) => has(squareOf(square, board.n, base))));
  };
  const [lost] =
    remarks.find(([remark, above]) => !shows(boards[above], remark) && !shows(boards[above - 1], remark)) ?? [];
  if (!lost) return;
  const advice = 'List them after "queens:" or "blocked:", as b4, r5c2 or (row, column)';
  throw unreadable(lost.line, `the squares in ${quote(lost.text)} cannot be read. ${advice}`);
}

function hasSameQueens({ n, queens }: ReadBoard, other: ReadBoard): boolean {
  return (
    other.n === n && other.queens.length === queens.length && other.queens.every((place, at) => place === queens[at])
  );
}

/** A program may draw board[column] = row, or count its rows from the bottom. */
function isViewOf(board: ReadBoard, other: ReadBoard): boolean {
  const { n, queens } = board;
  if (other.n !== n || other.queens.length !== queens.length) return false;
  const positions = positionsOn(other);
  const views: ((row: number, column: number) => number)[] = [
    (row, column) => row * n + column,
    (row, column) => column * n + row,
    (row, column) => (n - 1 - row) * n + column,
    (row, column) => (n - 1 - column) * n + row,
  ];
  return views.some((view) =>
    queens.every((row, at) => at % 2 === 1 || positions.has(view(row, queens[at + 1] as number))),
  );
}

/**
 * A program that prints each solution in two notations, such as a list and then a grid, has found it once. An echo
 * follows its board, or has the same place among the boards of its notation.
 */
export function withoutEchoes(boards: ReadBoard[], { expect }: ReadOptions): ReadBoard[] {
  const kept: ReadBoard[] = [];
  const groups = new Map<Notation, ReadBoard[]>();
  for (const board of boards) {
    const [last, { notation }] = [kept.at(-1), board];
    const group = groups.get(notation) ?? [];
    groups.set(notation, group);
    const mayFollow = expect === 'output' || notation === 'sentences' || last?.notation === 'sentences';
    const follows = last && mayFollow && notation !== last.notation && hasSameQueens(board, last);
    const peers =
      expect === 'output' && groups.size > 1 ? [...groups.values()].map((others) => others[group.length]) : [];
    if (!follows && !peers.some((peer) => peer && isViewOf(board, peer))) kept.push(board);
    group.push(board);
  }
  return kept;
}
