// What comes of one text, and how the host hears of it.
import { isAbort, NQueensError } from '../../engine/errors.ts';
import type { OwnSearch } from '../../engine/replay/replay.ts';
import type { Review } from '../../engine/review/result.ts';
import { faultOf } from '../common/messages.ts';
import type { Host } from '../common/mode-element.ts';

export type Outcome = Review | OwnSearch | NQueensError;

export function isSearch(outcome: Outcome | undefined): outcome is OwnSearch {
  return outcome !== undefined && 'result' in outcome;
}

/** A text that is refused is an outcome too. Any other error is passed on. */
export function asRefusal(error: unknown): NQueensError {
  if (error instanceof NQueensError && !isAbort(error)) return error;
  throw error;
}

/** `file` is its name, where several are marked at once. */
export function fireOutcome(host: Host, outcome: Outcome, file?: string): void {
  if (outcome instanceof NQueensError) host.fire('nq-error', faultOf(outcome));
  else if (isSearch(outcome)) host.fire('nq-result', { mode: 'replay', n: outcome.board.n, replay: outcome.result });
  else {
    const { n, valid, repeated, invalid, missing, mistakes, correct, goal, total, wanted, clues } = outcome;
    const review = { valid, repeated, invalid, missing, mistakes, correct, goal, total, wanted, clues };
    host.fire('nq-result', { mode: 'review', n, review, ...(file && { file }) });
  }
}
