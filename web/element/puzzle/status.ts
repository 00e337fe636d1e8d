// What the status beside the puzzle says.
import { grouped } from '../../engine/numbers.ts';
import type { Reason } from '../../engine/puzzle.ts';
import { counted } from '../../formats/quantities.ts';
import type { Advice } from './advice.ts';
import type { Analysis } from './analysis.ts';
import { finisherOf, hasOwnMarks } from './position.ts';
import { deadEndSentence, hintSentence, reasonSentence } from './sentences.ts';

export interface Status {
  headline: string;
  detail: string;
  reason?: Reason | null;
}

const verdicts = { player: 'Solved. Well done!', solver: 'Solved', given: 'A valid solution' };

function failure(headline: string, reason: Reason | null, detail = reasonSentence(reason)): Status {
  return { headline, reason, detail };
}

export function statusOf({ position, placed, conflicts, reason, solution }: Analysis, advice?: Advice): Status {
  const { n } = position;
  const progress = `${grouped(placed)} of ${counted(n, 'queen')}`;
  if (solution) {
    const packed = position.columns ? ' They are too many to edit or to link to.' : '';
    const detail = `${counted(n, 'queen')}, and no two attack each other.${packed}`;
    return { headline: verdicts[finisherOf(position)], detail };
  }
  if (advice?.kind === 'place') return { headline: progress, detail: hintSentence(advice) };
  if (advice && 'square' in advice) return failure('Dead end', advice.reason, hintSentence(advice));
  // Only without the player's marks is the puzzle itself to blame for a dead end.
  if (advice?.kind === 'dead-end' && hasOwnMarks(position))
    return failure('No solution from here', advice.reason, deadEndSentence(advice.reason));
  if (advice && 'reason' in advice) return failure('No solution', advice.reason);
  if (reason && !hasOwnMarks(position)) return failure('No solution', reason);
  if (conflicts.length > 0) return failure(placed === n ? 'Not a solution' : 'Conflict', reason);
  // A subtler reason would spoil the puzzle, so it waits for Hint.
  if (reason?.kind === 'empty-line') return failure('Dead end', reason);
  return {
    headline: progress,
    detail: 'Press a square to place a queen. No two may share a row, a column or a diagonal.',
  };
}
