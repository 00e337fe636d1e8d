// What the core says about a position at once, without a search.
import { type Conflict, check, conflictsAmong } from '../../engine/check.ts';
import { limits } from '../../engine/limits.ts';
import { attackedSquares, puzzleLimits, type Reason, whyUnsolvable } from '../../engine/puzzle.ts';
import { asPlayed, type Position } from './position.ts';

export interface Analysis {
  position: Position;
  /** The queens on the board, givens included. */
  placed: number;
  conflicts: Conflict[];
  /** 1 for each attacked square, row by row. */
  attacked?: Uint8Array;
  /** A short proof that the position leads nowhere. */
  reason: Reason | null;
  /** The column of each row's queen, once the board is finished. */
  solution?: Int32Array;
}

export async function analyse(position: Position, signal: AbortSignal): Promise<Analysis> {
  const played = asPlayed(position);
  const { n, columns } = position;
  const placed = columns ? n : played.queens.length;
  const [conflicts, attacked] = await Promise.all([
    columns
      ? check(played, columns, { signal }).then(({ conflicts }) => conflicts)
      : conflictsAmong(played, { signal }),
    n <= puzzleLimits.attackedSquares ? attackedSquares(played, { signal }) : undefined,
  ]);
  const analysis: Analysis = { position, placed, conflicts, attacked, reason: null };
  if (conflicts[0]) {
    analysis.reason = { kind: 'conflict', conflict: conflicts[0] };
  } else if (placed === n) {
    analysis.solution = columns ?? new Int32Array(n);
    for (const [row, column] of played.queens) analysis.solution[row] = column;
  } else if (attacked && placed + played.blocked.length <= limits.listedSquares) {
    analysis.reason = await whyUnsolvable(played, { signal });
  }
  return analysis;
}
