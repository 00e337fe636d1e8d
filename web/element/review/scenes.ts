// The boards that a review shows.
import type { Scene } from '../../draw/scene.ts';
import { range } from '../../engine/numbers.ts';
import type { Board, Square } from '../../engine/problem.ts';
import type { PrintedBoard } from '../../engine/review/result.ts';

// On a larger board, tinting the empty rows square by square would cost more than it shows.
const largestTinted = 64;

export function problemScene({ n, queens, blocked }: Board): Scene {
  return { n, fixed: queens, blocked };
}

export function printedScene(board: Board, { queens, conflicts, unfinished, offBoard }: PrintedBoard): Scene {
  const { n, blocked } = board;
  const filledRows = new Set(queens.map(([row]) => row));
  if (conflicts.length === 0 && filledRows.size === n) {
    const solution = new Int32Array(n);
    for (const [row, column] of queens) solution[row] = column;
    return { ...problemScene(board), solution, progress: offBoard ? undefined : 1 };
  }
  const place = ([row, column]: Square): number => row * n + column;
  const atFault = new Set(conflicts.flatMap(({ squares }) => squares.map(place)));
  const fixed = new Set(board.queens.map(place));
  const emptyRows = unfinished && n <= largestTinted ? range(n).filter((row) => !filledRows.has(row)) : [];
  const tone = 'danger' as const;
  return {
    n,
    blocked,
    quiet: unfinished,
    fills: emptyRows.flatMap((row) =>
      range(n).map((column) => ({ square: [row, column] as const, tone, strength: 0.15 })),
    ),
    queens: queens.map((square) => ({
      square,
      tone: atFault.has(place(square)) ? tone : 'queen',
      disc: fixed.has(place(square)),
    })),
    lines: conflicts.flatMap(({ squares: [from, to] }) => (from && to ? [{ from, to, tone }] : [])),
    frames: conflicts.flatMap(({ kind, squares }) =>
      squares.map((square) => ({ square, tone, dashed: kind === 'missing-queen' })),
    ),
  };
}
