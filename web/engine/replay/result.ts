import type { Square } from '../problem.ts';
import type { NameIn } from '../tasks/enums.ts';

/** The first wrong move of a search. Its squares count from 0. */
export interface ReplayFault {
  kind: NameIn<'ReplayFaultKind'>;
  /** Of the text, from 1. A skipped square has the line of the move that leaves its row, or of the last move. */
  line: number;
  /** The step of the replay whose board shows it. */
  step: number;
  square: Square;
  /** The slip that fits all the wrong moves. */
  cause: NameIn<'ReplayCause'>;
  /** The attacker, or the queen who was taken back but still blocks a skipped square. */
  queen?: Square;
  /** The line that she shares with the square, or that the square is blocked. */
  reason?: Exclude<NameIn<'RejectionReason'>, 'accepted'>;
}

export interface Replay {
  /** How many the text has. */
  moves: number;
  /** Those reached before the fault. */
  solutions: number;
  fault: ReplayFault | null;
  /** The search is right, but ends on a solution with safe squares still untried. */
  stopped: boolean;
  /** What the program counts from. */
  base: 0 | 1;
  /** The program fills columns. They are then the rows of `fault`. */
  transposed: boolean;
}
