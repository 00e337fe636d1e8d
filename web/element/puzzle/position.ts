// A puzzle with the player's additions, and the edits that turn one such position into the next.
import type { Board, Square } from '../../engine/problem.ts';
import { sameSquare, withoutRepeats } from '../../formats/squares.ts';

/** `queens` are the givens. */
export interface Position extends Board {
  /** The player's queens, oldest first. */
  moves: readonly Square[];
  /** How many of `blocked`, from the first, came with the puzzle. The rest are the player's. */
  givenBlocks: number;
  /** The column of every row's queen, where those are too many to list. Such a position is not edited or linked to. */
  columns?: Int32Array;
  /** Who made the last change. Public, in `nq-result`. */
  by: 'player' | 'solver' | 'given';
}

export type Occupant = 'given queen' | 'own queen' | 'given block' | 'own block';

// A larger completion would not fit a link, and is kept as columns.
const largestListedCompletion = 10_000;

export function puzzleOf({ n, queens, blocked }: Board): Position {
  return { n, queens, blocked, moves: [], givenBlocks: blocked.length, by: 'given' };
}

/** The givens, then the player's queens, as one problem. A link may list a square as both. */
export function asPlayed({ n, queens, blocked, moves }: Position): Board {
  return { n, blocked, queens: moves.length ? withoutRepeats([...queens, ...moves], n) : queens };
}

export function occupantOf({ queens, moves, blocked, givenBlocks }: Position, square: Square): Occupant | undefined {
  const isHere = (other: Square): boolean => sameSquare(other, square);
  if (queens.some(isHere)) return 'given queen';
  if (moves.some(isHere)) return 'own queen';
  const index = blocked.findIndex(isHere);
  if (index < 0) return undefined;
  return index < givenBlocks ? 'given block' : 'own block';
}

export function withQueen(position: Position, square: Square): Position {
  return { ...position, moves: [...position.moves, square], by: 'player' };
}

export function withoutQueen(position: Position, square: Square): Position {
  return { ...position, moves: position.moves.filter((move) => !sameSquare(move, square)), by: 'player' };
}

/** Blocks the free squares of a rectangle or, if the player has blocked its first corner, unblocks them. */
export function withBlocksToggled(position: Position, from: Square, to = from): Position {
  const { n, blocked, givenBlocks } = position;
  const [top, bottom] = [Math.min(from[0], to[0]), Math.max(from[0], to[0])];
  const [left, right] = [Math.min(from[1], to[1]), Math.max(from[1], to[1])];
  const inside = ([row, column]: Square): boolean => row >= top && row <= bottom && column >= left && column <= right;
  if (occupantOf(position, from) === 'own block') {
    const kept = blocked.filter((square, index) => index < givenBlocks || !inside(square));
    return { ...position, blocked: kept, by: 'player' };
  }
  const taken = [...position.queens, ...position.moves, ...blocked].filter(inside);
  const squares = [...taken];
  for (let row = top; row <= bottom; row++) {
    for (let column = left; column <= right; column++) squares.push([row, column]);
  }
  const added = withoutRepeats(squares, n).slice(withoutRepeats(taken, n).length);
  return { ...position, blocked: [...blocked, ...added], by: 'player' };
}

export function completed(position: Position, columns: Int32Array): Position {
  if (position.n > largestListedCompletion) return { ...position, columns, by: 'solver' };
  const filledRows = new Set(asPlayed(position).queens.map(([row]) => row));
  const added = Array.from(columns, (column, row): Square => [row, column]).filter(([row]) => !filledRows.has(row));
  return { ...position, moves: [...position.moves, ...added], by: 'solver' };
}

export function hasOwnMarks({ moves, blocked, givenBlocks, columns }: Position): boolean {
  return moves.length > 0 || blocked.length > givenBlocks || columns !== undefined;
}

export function reset({ n, queens, blocked, givenBlocks }: Position): Position {
  return puzzleOf({ n, queens, blocked: givenBlocks < blocked.length ? blocked.slice(0, givenBlocks) : blocked });
}

/** With the givens handed to the player, to move or remove. */
export function unlocked(position: Position): Position {
  return { ...position, queens: [], moves: asPlayed(position).queens, givenBlocks: 0, by: 'given' };
}
