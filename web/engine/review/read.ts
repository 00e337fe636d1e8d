import { NQueensError, quote } from '../errors.ts';
import { Lease, type RunOptions } from '../pool/pool.ts';
import type { OutputOptions, Reading, ReadRequest } from '../tasks/printout.ts';
import { requireText } from '../text.ts';
import { goals } from './goals.ts';
import { errorFor } from './refusals.ts';
import type { OutputForm } from './result.ts';

const forms: OutputForm[] = ['lists', 'grids', 'pairs', 'squares'];
const choices = { goal: goals, form: forms, base: [0, 1], marks: ['blocked', 'queens'] };

/** Throws `invalid-input` for a value that an option cannot have. */
export function requireChoices(options: OutputOptions & { goal?: string }): void {
  for (const [name, values] of Object.entries<readonly unknown[]>(choices)) {
    const value = options[name as keyof typeof choices];
    if (value === undefined || values.includes(value)) continue;
    const listed = `${values.slice(0, -1).join(', ')} or ${values.at(-1)}`;
    throw new NQueensError('invalid-input', `${name} must be ${listed}, not ${quote(value)}.`);
  }
}

/**
 * Reads a text, or throws its refusal. The boards stay in the worker for the tasks that `use` runs on the lease, which
 * spares another copy of the text. If that worker is lost, all starts again once.
 */
export function withOutput<Result>(
  request: ReadRequest,
  options: RunOptions<'readOutput'>,
  use: (reading: Reading, lease: Lease) => Promise<Result>,
): Promise<Result> {
  requireText(request.text);
  const lease = new Lease();
  const attempt = async (): Promise<Result> => {
    const reading = await lease.run('readOutput', request, options);
    if ('kind' in reading) throw errorFor(reading, request.problem.n);
    return use(reading, lease);
  };
  return attempt()
    .catch((error) => (error.code === 'worker-failed' ? attempt() : Promise.reject(error)))
    .finally(() => lease.release());
}

/** The queens of each board that a program printed, flat. They may be in any order, and off the board. */
export async function printedBoards(request: ReadRequest): Promise<Int32Array[]> {
  requireChoices(request);
  const { queens, ends } = await withOutput(request, {}, (_, lease) => lease.run('printedQueens', undefined));
  return Array.from(ends, (end, board) => queens.subarray(2 * (ends[board - 1] ?? 0), 2 * end));
}
