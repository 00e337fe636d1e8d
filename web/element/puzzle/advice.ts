// The answers to Hint, Complete and New puzzle.
import type { Board, Square } from '../../engine/problem.ts';
import { type Hint, newPuzzle, type Reason, whyUnsolvable } from '../../engine/puzzle.ts';
import { solveCompact } from '../../engine/solve.ts';
import { sameSquare } from '../../formats/squares.ts';
import { asPlayed, type Position, withoutQueen, withQueen } from './position.ts';

/** It holds until the position changes. A `dead-end` has no completion, and names no mark to blame. */
export type Advice = Hint | { kind: 'dead-end'; reason: Reason | null };

/** A hint that names a move. */
export type Suggestion = Extract<Advice, { square: Square }>;

export function withSuggestion(position: Position, { kind, square }: Suggestion): Position {
  if (kind === 'place') return withQueen(position, square, 'hint');
  if (kind === 'take-back') return withoutQueen(position, square);
  return { ...position, crosses: position.crosses.filter((cross) => !sameSquare(cross, square)) };
}

export async function completionOf(position: Position, signal: AbortSignal): Promise<Int32Array | Advice> {
  const played = asPlayed(position);
  return (
    (await solveCompact(played, { signal })) ?? { kind: 'dead-end', reason: await whyUnsolvable(played, { signal }) }
  );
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
