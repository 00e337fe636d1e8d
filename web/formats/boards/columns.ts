// A list that gives the column of each row's queen.
import { quote } from '../../engine/errors.ts';
import { limits } from '../../engine/limits.ts';
import { AmbiguityError, noSquares, type ParseOptions, pastLimit, type ReadBoard, unreadable } from './reading.ts';

/** A row that is marked as empty by something other than a number. */
export const gap = -2;

/** A whole number from -1, `gap`, or undefined for anything else. */
export function entryOf(word: string): number | undefined {
  const number = word ? Number(word) : Number.NaN;
  if (Number.isInteger(number) && number >= -1) return number;
  return /^([-._?]|null|none)$/i.test(word) ? gap : undefined;
}

export function entriesOf(text: string, line: number): number[] {
  if (/^[,;]|[,;] ?[,;]|\d\t\t+\d/.test(text)) throw unreadable(line, 'a field is empty. Write - for an empty row');
  const entries: number[] = [];
  for (const [word] of text.matchAll(/[^\s,;|"']+/g)) {
    const entry = entryOf(word);
    if (entry === undefined) throw unreadable(line, `${quote(word)} is not a column`);
    if (entries.push(entry) > limits.size + 1) throw pastLimit(line, limits.size, 'rows');
  }
  return entries;
}

export function isPermutation(entries: readonly number[], first: number): boolean {
  const seen = new Uint8Array(entries.length);
  return entries.every((entry) => {
    const fresh = seen[entry - first] === 0;
    seen[entry - first] = 1;
    return fresh;
  });
}

/** Whether the first number could be N and the rest a list, as in SPOJ's NQUEEN. */
export function mayStartWithSize(entries: readonly number[]): boolean {
  const n = entries.length - 1;
  return n > 0 && entries[0] === n && entries.every((entry) => entry >= 0 && entry <= n);
}

function baseOf(entries: readonly number[], line: number): number {
  if (!entries.includes(-1)) return isPermutation(entries, 0) ? 0 : 1;
  if (entries.includes(0)) return 0;
  if (entries.includes(entries.length)) return 1;
  throw new AmbiguityError('base', line, 'the columns may be counted from 0 or from 1');
}

export function readColumns(entries: readonly number[], line: number, options: ParseOptions): ReadBoard {
  const n = entries.length;
  if (n > limits.size) throw pastLimit(line, limits.size, 'rows');
  const base = options.base ?? baseOf(entries, line);
  const queens = new Int32Array(2 * entries.reduce((sum, entry) => (entry < base ? sum : sum + 1), 0));
  let length = 0;
  entries.forEach((entry, row) => {
    if (entry - base >= n) throw unreadable(line, `row ${row + 1} has column ${entry} on a board of ${n}`);
    if (entry < base) return;
    queens[length++] = row;
    queens[length++] = entry - base;
  });
  return { n, queens, blocked: noSquares, line, reading: `a list of columns, counted from ${base}` };
}
