import { NQueensError, quote } from './errors.ts';
import { grouped } from './numbers.ts';
import { requireOptions } from './options.ts';
import { run } from './pool/pool.ts';
import { type Cancellable, type Problem, pack } from './problem.ts';
import type { Conflict } from './tasks/board.ts';

export type { Conflict };

const limit = 1000;

export interface Verdict {
  valid: boolean;
  /** The first 1,000 at most. */
  conflicts: Conflict[];
}

/** Whether `columns`, the column of each row's queen, solves the problem, and if not, why. */
export async function check(problem: Problem, columns: ArrayLike<number>, options: Cancellable = {}): Promise<Verdict> {
  requireOptions(options);
  const packed = pack(problem);
  const { n } = packed;
  if (typeof columns !== 'object' || columns?.length !== n) {
    throw new NQueensError(
      'invalid-input',
      `A solution lists ${grouped(n)} columns, one a row, not ${quote(columns)}.`,
    );
  }
  for (let row = 0; row < n; row++) {
    const column = columns[row] as number;
    if (!Number.isInteger(column) || column < 0 || column >= n) {
      throw new NQueensError('invalid-input', `Row ${row} has column ${quote(column)}; columns go from 0 to ${n - 1}.`);
    }
  }
  const input = { problem: packed, columns: new Int32Array(columns), limit };
  const conflicts = await run('conflicts', input, options);
  return { valid: conflicts.length === 0, conflicts };
}

/** The conflicts among a problem's own queens, however many or few it has. */
export async function conflictsAmong(problem: Problem, options: Cancellable = {}): Promise<Conflict[]> {
  return await run('conflicts', { problem: pack(problem), limit }, options);
}
