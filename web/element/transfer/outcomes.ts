// The answer for one board of an imported text.
import { check, conflictsAmong } from '../../engine/check.ts';
import { count } from '../../engine/count/count.ts';
import { countRefusal } from '../../engine/count/plan.ts';
import { isAbort, NQueensError } from '../../engine/errors.ts';
import { limits } from '../../engine/limits.ts';
import { grouped } from '../../engine/numbers.ts';
import { type PackedProblem, unpackSquares } from '../../engine/problem.ts';
import { whyUnsolvable } from '../../engine/puzzle.ts';
import { solveCompact } from '../../engine/solve.ts';
import { counted } from '../../formats/quantities.ts';
import { type Position, puzzleOf } from '../puzzle/position.ts';
import { reasonSentence } from '../puzzle/sentences.ts';

export interface Outcome {
  kind: 'valid' | 'invalid' | 'solvable' | 'unsolvable' | 'undecided';
  headline: string;
  detail?: string;
  count?: bigint;
  /** Whether more time could give a better answer. */
  cutShort?: boolean;
}

const valid: Outcome = { kind: 'valid', headline: 'A valid solution' };

/** Undefined unless every row has exactly one queen. */
function columnsOf({ n, queens }: PackedProblem): Int32Array | undefined {
  if (queens.length !== 2 * n) return undefined;
  const columns = new Int32Array(n);
  for (let row = 0; row < n; row++) {
    if (queens[2 * row] !== row) return undefined;
    columns[row] = queens[2 * row + 1] as number;
  }
  return columns;
}

/** Throws `limit` for a board that is neither small enough to list nor complete. */
export function positionOf(read: PackedProblem): Position {
  const { n, queens, blocked } = read;
  const columns = n > limits.completionSize ? columnsOf(read) : undefined;
  if (blocked.length + (columns ? 0 : queens.length) > 2 * limits.listedSquares) {
    throw new NQueensError('limit', `An unfinished board can list at most ${grouped(limits.listedSquares)} squares.`);
  }
  return { ...puzzleOf({ n, queens: columns ? [] : unpackSquares(queens), blocked: unpackSquares(blocked) }), columns };
}

async function checked(board: Position, signal: AbortSignal): Promise<Outcome> {
  const [conflict] = board.columns
    ? (await check(board, board.columns, { signal })).conflicts
    : await conflictsAmong(board, { signal });
  return conflict
    ? { kind: 'invalid', headline: 'Not a solution', detail: reasonSentence({ kind: 'conflict', conflict }) }
    : valid;
}

type Search<Answer> = (board: Position, options: { signal: AbortSignal }) => Promise<Answer>;

/** Undefined if the time runs out first. */
async function within<Answer>(
  ms: number,
  signal: AbortSignal,
  find: (signal: AbortSignal) => Promise<Answer>,
): Promise<Answer | undefined> {
  signal.throwIfAborted();
  const attempt = new AbortController();
  const stop = (): void => attempt.abort();
  const timer = setTimeout(stop, ms);
  signal.addEventListener('abort', stop);
  try {
    return await find(attempt.signal);
  } catch (error) {
    if (signal.aborted || !isAbort(error)) throw error;
    return undefined;
  } finally {
    clearTimeout(timer);
    signal.removeEventListener('abort', stop);
  }
}

async function searched(board: Position, patienceMs: number, signal: AbortSignal): Promise<Outcome> {
  const briefly = <Answer>(find: Search<Answer>) =>
    within(patienceMs, signal, (inner) => find(board, { signal: inner }));
  const refusal = countRefusal(board);
  const total = refusal ? undefined : await briefly(count);
  if (total) return { kind: 'solvable', headline: counted(total, 'solution'), count: total };
  const solution = total === 0n ? null : await briefly(solveCompact);
  if (solution === undefined) return { kind: 'undecided', headline: 'Not decided yet', cutShort: true };
  if (solution)
    return {
      kind: 'solvable',
      headline: 'Has a solution',
      detail: refusal ?? 'Counting takes longer.',
      cutShort: !refusal,
    };
  return {
    kind: 'unsolvable',
    headline: 'No solution',
    detail: reasonSentence(await whyUnsolvable(board, { signal })),
    count: 0n,
  };
}

/** A full board is checked; any other is counted or, failing that, solved, with `patienceMs` for each. */
export async function outcomeOf(read: PackedProblem, patienceMs: number, signal: AbortSignal): Promise<Outcome> {
  try {
    const board = positionOf(read);
    return await (read.queens.length < 2 * read.n ? searched(board, patienceMs, signal) : checked(board, signal));
  } catch (error) {
    if (!(error instanceof NQueensError && (error.code === 'limit' || error.code === 'undecided'))) throw error;
    return { kind: 'undecided', headline: 'Not decided', detail: error.message };
  }
}
