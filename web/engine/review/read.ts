import { NQueensError, quote } from '../errors.ts';
import { run } from '../pool/pool.ts';
import type { OutputOptions, ReadRequest } from '../tasks/printout.ts';
import { requireText } from '../text.ts';
import { goals } from './goals.ts';
import { unlessRefused } from './refusals.ts';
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

/** The queens of each board that a program printed, flat. They may be in any order, and off the board. */
export async function printedBoards(request: ReadRequest): Promise<Int32Array[]> {
  requireChoices(request);
  requireText(request.text);
  const { queens, ends } = unlessRefused(await run('printedQueens', request), request);
  return Array.from(ends, (end, board) => queens.subarray(2 * (ends[board - 1] ?? 0), 2 * end));
}
