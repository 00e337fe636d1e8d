// A puzzle with the player's additions, and the edits that turn one such position into the next.
import type { Board, Square } from '../../engine/problem.ts';
import { sameSquare, withoutRepeats } from '../../formats/squares.ts';

/** Who placed a queen: the player, a hint that was played, Complete, or a link or an import. */
export type Author = 'player' | 'hint' | 'completion' | 'given';

/** `queens` and `blocked` are the givens. */
export interface Position extends Board {
  /** The player's queens, oldest first. */
  moves: readonly Square[];
  /** Who placed each of the `moves`. */
  authors: readonly Author[];
  /** The squares that the player has blocked. */
  crosses: readonly Square[];
  /** The column of every row's queen, where those are too many to list. Such a position is not edited or linked to. */
  columns?: Int32Array;
  /** Without it, the `columns` are given. */
  columnsBy?: Author;
}

export type Occupant = 'given queen' | 'own queen' | 'given block' | 'own block';

// A larger completion would not fit a link, and is kept as columns.
const largestListedCompletion = 10_000;

export function puzzleOf({ n, queens, blocked }: Board): Position {
  return { n, queens, blocked, moves: [], authors: [], crosses: [] };
}

/** A position whose moves were not made here, so that nobody gets the credit for them. */
export function resumed(board: Board, moves: readonly Square[], crosses: readonly Square[]): Position {
  return { ...puzzleOf(board), moves, authors: moves.map(() => 'given'), crosses };
}

const publicNames = { player: 'player', hint: 'solver', completion: 'solver', given: 'given' } as const;

/** Who placed the last of the queens that stand on the board, by the name that `nq-result` gives. */
export function finisherOf({ authors, columns, columnsBy }: Position): (typeof publicNames)[Author] {
  return publicNames[(columns ? columnsBy : authors.at(-1)) ?? 'given'];
}

/** The givens, then the player's additions, as one problem. A link may list a square as both. */
export function asPlayed({ n, queens, blocked, moves, crosses }: Position): Board {
  const joined = (given: readonly Square[], own: readonly Square[]): readonly Square[] =>
    own.length ? withoutRepeats([...given, ...own], n) : given;
  return { n, queens: joined(queens, moves), blocked: joined(blocked, crosses) };
}

export function occupantOf({ queens, moves, blocked, crosses }: Position, square: Square): Occupant | undefined {
  const isHere = (other: Square): boolean => sameSquare(other, square);
  if (queens.some(isHere)) return 'given queen';
  if (moves.some(isHere)) return 'own queen';
  if (blocked.some(isHere)) return 'given block';
  return crosses.some(isHere) ? 'own block' : undefined;
}

export function withQueen(position: Position, square: Square, author: Author = 'player'): Position {
  return { ...position, moves: [...position.moves, square], authors: [...position.authors, author] };
}

export function withoutQueen(position: Position, square: Square): Position {
  const stays = (_: unknown, index: number): boolean => !sameSquare(position.moves[index], square);
  return { ...position, moves: position.moves.filter(stays), authors: position.authors.filter(stays) };
}

/** Blocks the free squares of a rectangle or, if the player has blocked its first corner, unblocks them. */
export function withBlocksToggled(position: Position, from: Square, to = from): Position {
  const { queens, blocked, moves, crosses } = position;
  const [top, bottom] = [Math.min(from[0], to[0]), Math.max(from[0], to[0])];
  const [left, right] = [Math.min(from[1], to[1]), Math.max(from[1], to[1])];
  const inside = ([row, column]: Square): boolean => row >= top && row <= bottom && column >= left && column <= right;
  if (occupantOf(position, from) === 'own block') {
    return { ...position, crosses: crosses.filter((square) => !inside(square)) };
  }
  const taken = new Set([...queens, ...blocked, ...moves, ...crosses].filter(inside).map(String));
  const added: Square[] = [];
  for (let row = top; row <= bottom; row++) {
    for (let column = left; column <= right; column++) if (!taken.has(`${row},${column}`)) added.push([row, column]);
  }
  return { ...position, crosses: [...crosses, ...added] };
}

export function completed(position: Position, columns: Int32Array): Position {
  if (position.n > largestListedCompletion) return { ...position, columns, columnsBy: 'completion' };
  const filledRows = new Set(asPlayed(position).queens.map(([row]) => row));
  const added = Array.from(columns, (column, row): Square => [row, column]).filter(([row]) => !filledRows.has(row));
  const authors = [...position.authors, ...added.map((): Author => 'completion')];
  return { ...position, moves: [...position.moves, ...added], authors };
}

export function hasOwnMarks({ moves, crosses, columns }: Position): boolean {
  return moves.length + crosses.length > 0 || columns !== undefined;
}

/** With the givens handed to the player, to move or remove. */
export function unlocked(position: Position): Position {
  const { n, queens, blocked } = asPlayed(position);
  return resumed({ n, queens: [], blocked: [] }, queens, blocked);
}
