// The answers to Hint, Complete and New puzzle.
import type { Board, Square } from '../../engine/problem.ts';
import { type Hint, hint, newPuzzle, type Reason, whyUnsolvable } from '../../engine/puzzle.ts';
import { solveCompact } from '../../engine/solve.ts';
import { asPlayed, hasOwnMarks, type Position } from './position.ts';

/** It holds until the position changes. */
export type Advice =
  | Hint
  /** The player's blocks rule out every solution of the puzzle, and one goes through this square. */
  | { kind: 'unblock'; square: Square }
  | { kind: 'dead-end'; reason: Reason | null };

export async function hintFor(position: Position, signal: AbortSignal): Promise<Advice> {
  const advice = await hint({ ...position, blocked: asPlayed(position).blocked }, position.moves, { signal });
  if (advice.kind !== 'unsolvable' || position.crosses.length === 0) return advice;
  const solution = await solveCompact(position, { signal });
  const square = position.crosses.find(([row, column]) => solution?.[row] === column);
  return square ? { kind: 'unblock', square } : advice;
}

/** What to say of a position that has no completion. Only without the player's marks is the puzzle itself to blame. */
export function noWayOn(position: Position, reason: Reason | null): Advice {
  return { kind: hasOwnMarks(position) ? 'dead-end' : 'unsolvable', reason };
}

export async function completionOf(position: Position, signal: AbortSignal): Promise<Int32Array | Advice> {
  const played = asPlayed(position);
  return (await solveCompact(played, { signal })) ?? noWayOn(position, await whyUnsolvable(played, { signal }));
}

/** Passes over a seed that gives the puzzle on show, as one often does on a small board. */
export async function puzzleAfter(
  shown: Board,
  seed: number,
  signal: AbortSignal,
): Promise<{ board: Board; nextSeed: number }> {
  const [board, nextSeed] = [await newPuzzle(shown.n, { seed, signal }), (seed + 1) % 2 ** 32];
  return String(board.queens) === String(shown.queens) ? puzzleAfter(shown, nextSeed, signal) : { board, nextSeed };
}
