// The boards that a review shows.
import type { Scene } from '../../draw/scene.ts';
import { range } from '../../engine/numbers.ts';
import type { Board } from '../../engine/problem.ts';
import type { InvalidBoard, MissingSolution } from '../../engine/review/result.ts';
import { sameSquare } from '../../formats/squares.ts';

export function problemScene({ n, queens, blocked }: Board): Scene {
  return { n, fixed: queens, blocked };
}

export function invalidScene(
  { n, queens: fixed, blocked }: Board,
  { queens, conflicts, unfinished }: InvalidBoard,
): Scene {
  const atFault = conflicts.flatMap(({ squares }) => squares);
  const emptyRows = unfinished ? range(n).filter((row) => !queens.some((queen) => queen[0] === row)) : [];
  return {
    n,
    blocked,
    quiet: unfinished,
    fills: emptyRows.flatMap((row) =>
      Array.from({ length: n }, (_, column) => ({
        square: [row, column] as const,
        tone: 'danger' as const,
        strength: 0.15,
      })),
    ),
    queens: queens.map((square) => ({
      square,
      tone: atFault.some((other) => sameSquare(other, square)) ? 'danger' : 'queen',
      disc: fixed.some((other) => sameSquare(other, square)),
    })),
    lines: conflicts.flatMap(({ squares: [from, to] }) => (from && to ? [{ from, to, tone: 'danger' as const }] : [])),
    frames: conflicts.flatMap(({ kind, squares }) =>
      squares.map((square) => ({ square, tone: 'danger' as const, dashed: kind === 'missing-queen' })),
    ),
  };
}

export function missingScene(board: Board, { columns }: MissingSolution): Scene {
  return { ...problemScene(board), solution: columns };
}
