// What every reader asks of a text, and the one way in which a file's bytes become text.
import { NQueensError, quote } from './errors.ts';
import { limits } from './limits.ts';
import { grouped } from './numbers.ts';

/** Throws `limit`. Call it before loading a file, too. */
export function requireTextSize(bytes: number): void {
  if (bytes <= limits.importBytes) return;
  throw new NQueensError('limit', `A text can have at most ${grouped(limits.importBytes / 1e6)} MB.`);
}

/** Throws for what no reader takes. UTF-16 that was decoded as UTF-8 has a zero beside every digit. */
export function requireText(text: unknown): asserts text is string {
  if (typeof text !== 'string')
    throw new NQueensError('invalid-input', `Boards are read from text, not ${quote(text)}.`);
  requireTextSize(text.length);
  if (!text.includes('\0')) return;
  throw new NQueensError(
    'invalid-input',
    'This is not plain text in UTF-8. It may be UTF-16, which PowerShell’s > writes: use “| Out-File -Encoding utf8” instead, or save the file as UTF-8 text or CSV.',
  );
}

/** Not `Blob.text()`, which reads UTF-16 in Chromium alone. Bytes that are not UTF-8 become U+FFFD. */
export function decodeText(bytes: ArrayBuffer | Uint8Array): string {
  return new TextDecoder().decode(bytes);
}
