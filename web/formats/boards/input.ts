// What the callers of the reader need on their own thread. It is apart so that a page bundles the reader only once.
import { NQueensError, quote } from '../../engine/errors.ts';
import { limits } from '../../engine/limits.ts';
import { grouped } from '../../engine/numbers.ts';
import { requireWholeNumber } from '../../engine/problem.ts';
import type { ParseOptions } from './reading.ts';

/** Throws `limit`. Call it before loading a file, too. */
export function requireImportSize(bytes: number): void {
  if (bytes <= limits.importBytes) return;
  throw new NQueensError('limit', `A text to import can have at most ${grouped(limits.importBytes / 1e6)} MB.`);
}

/** Throws for a text or an option that no reader would take. */
export function requireReadable(text: unknown, { n, marks, base }: ParseOptions): void {
  if (typeof text !== 'string')
    throw new NQueensError('invalid-input', `Boards are read from text, not ${quote(text)}.`);
  requireImportSize(text.length);
  if (n !== undefined) requireWholeNumber('n', n, 1, limits.size);
  if (base !== undefined && base !== 0 && base !== 1) {
    throw new NQueensError('invalid-input', `base must be 0 or 1, not ${quote(base)}.`);
  }
  if (marks !== undefined && marks !== 'blocked' && marks !== 'queens') {
    throw new NQueensError('invalid-input', `marks must be blocked or queens, not ${quote(marks)}.`);
  }
  if (text.includes('\0'))
    throw new NQueensError('invalid-input', 'This is not plain text. Save it as UTF-8 text or CSV.');
}
