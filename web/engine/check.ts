import { NQueensError, quote } from './errors.ts';
import { grouped } from './numbers.ts';
import { run } from './pool/pool.ts';
import { type Cancellable, type Problem, pack, type Square } from './problem.ts';

// In the order of the core's `Conflict::Kind`.
const kinds = ['row', 'column', 'diagonal', 'antidiagonal', 'blocked', 'missing-queen'] as const;
const limit = 1000;

export interface Conflict {
  /** The line that two queens share; or a queen on a blocked square; or a fixed queen that was left out. */
  kind: (typeof kinds)[number];
  /** The two queens, or the one square at fault. */
  squares: Square[];
}

export interface Verdict {
  valid: boolean;
  /** The first 1,000 at most. */
  conflicts: Conflict[];
}

function unflatten(flat: Int32Array): Conflict[] {
  return Array.from({ length: flat.length / 5 }, (_, index): Conflict => {
    const [code = 0, row = 0, column = 0, otherRow = 0, otherColumn = 0] = flat.subarray(5 * index);
    const squares: Square[] = [[row, column]];
    if (row !== otherRow || column !== otherColumn) squares.push([otherRow, otherColumn]);
    return { kind: kinds[code] ?? 'row', squares };
  });
}

/** Whether `columns`, the column of each row's queen, solves the problem, and if not, why. */
export async function check(problem: Problem, columns: ArrayLike<number>, options: Cancellable = {}): Promise<Verdict> {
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
  const conflicts = unflatten(await run('conflicts', input, options));
  return { valid: conflicts.length === 0, conflicts };
}

/** The conflicts among a problem's own queens, however many or few it has. */
export async function conflictsAmong(problem: Problem, options: Cancellable = {}): Promise<Conflict[]> {
  return unflatten(await run('conflicts', { problem: pack(problem), limit }, options));
}
