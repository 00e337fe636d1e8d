// Reads a line as a list of columns.
import { quote } from '../../../engine/errors.ts';
import { limits } from '../../../engine/limits.ts';
import { pastLimit, unreadable } from '../reading.ts';
import { emptyRow } from './pieces.ts';

/** Whether the line has only numbers, separators and marks for empty rows. NumPy writes 2 as 2.0e+00. */
export function isNumeric(text: string): boolean {
  return /^[\d\s,;|│"'._?-]+$/.test(text.replace(/\de\+\d/gi, '0')) && /\d|^-([\s,;]+-)*$/.test(text);
}

/** A whole number from -1, `emptyRow`, or undefined for anything else. */
export function entryOf(word: string): number | undefined {
  const number = word ? Number(word) : Number.NaN;
  if (Number.isInteger(number) && number >= -1) return number;
  return /^([-._?]|null|none|nil|undefined)$/i.test(word) ? emptyRow : undefined;
}

/** Needs a line that `isNumeric`. */
export function entriesOf(text: string, line: number): number[] {
  // A spreadsheet leaves the corner above its row labels empty.
  const list = text.replace(/^[,;](?= ?[01] ?[,;] ?[12] ?[,;])|│/g, ' ').replace(/(?<=\d)[,;]+$/, '');
  if (/^[,;]|[,;] ?[,;]|\d\t\t+\d/.test(list)) throw unreadable(line, 'a field is empty. Write - for an empty row');
  const entries: number[] = [];
  for (const [word] of list.matchAll(/[^\s,;|"']+/g)) {
    const entry = entryOf(word);
    if (entry === undefined) throw unreadable(line, `${quote(word)} is not a column`);
    if (entries.push(entry) > limits.size + 1) throw pastLimit(line, limits.size, 'rows');
  }
  return entries;
}
