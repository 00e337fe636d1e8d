// Lists that give the column of each row's queen.
import { AmbiguityError } from '../../../engine/ambiguity.ts';
import type { Collector } from '../collector.ts';
import type { Cursor } from '../cursor.ts';
import { type Base, noSquares, requireWithin, smallestSolvedSize, unreadable } from '../reading.ts';
import { addFlatMatrix } from './grid.ts';

export interface List {
  line: number;
  /** A number for each row, or `emptyRow`. */
  entries: number[];
  /** Whether brackets or the like show that its first number is no size. */
  isEnclosed?: boolean;
}

/** For a dash or a null. A written -1 is an empty row too, but it also hints at counting from 0. */
export const emptyRow = -2;

function isPermutation(entries: number[], first: Base): boolean {
  const seen = new Uint8Array(entries.length);
  for (const entry of entries) seen[entry - first] = 1;
  return !seen.includes(0);
}

function baseOf({ entries, line }: List, { options: { expect } }: Collector): Base {
  const n = entries.length;
  if (entries.includes(n)) return 1;
  const zeros = entries.reduce((sum, entry) => sum + Number(entry === 0), 0);
  const hasMinusOne = entries.includes(-1);
  if (zeros > 0 && (hasMinusOne || expect === 'solution' || isPermutation(entries, 0))) return 0;
  // A list that is mostly zeros is plainly a puzzle with empty rows.
  const mayBeFaulty = expect === 'either' && zeros > 0 && 2 * zeros <= n;
  if (!mayBeFaulty && !(hasMinusOne && entries.some((entry) => entry > 0))) return 1;
  const zero = mayBeFaulty ? ', with 0 for an empty row' : '';
  throw new AmbiguityError('base', line, `the columns may be counted from 0 or from 1${zero}`);
}

/** SPOJ's NQUEEN starts each line with N, and ends the text with 0. A list from 0 may start with that number too. */
function startsWithSize({ entries, line, isEnclosed }: List, found: Collector, isJudges: boolean): boolean {
  const n = entries.length - 1;
  if (isEnclosed || n < 1 || entries[0] !== n || entries.some((entry) => entry < 0 || entry > n)) return false;
  const stated = found.size ?? found.numberAbove;
  if (stated === n || stated === n + 1) return stated === n;
  if (isJudges || found.options.expect === 'solution' || isPermutation(entries, 0)) return isJudges;
  throw new AmbiguityError('n', line, `the first number, ${n}, may be the board's size or a column`);
}

function placeList({ line, entries }: List, base: Base, found: Collector): void {
  const n = entries.length;
  requireWithin(line, n, 'rows');
  const queens = new Int32Array(2 * entries.reduce((sum, entry) => sum + Number(entry >= base), 0));
  let length = 0;
  entries.forEach((entry, row) => {
    if (entry - base >= n) throw unreadable(line, `row ${row + 1} has column ${entry} on a board of ${n}`);
    if (entry < base) return;
    queens[length++] = row;
    queens[length++] = entry - base;
  });
  found.addBoard({ n, queens, blocked: noSquares, line, reading: readings[base], base: length > 0 ? base : undefined });
}

const readings = ['a list of columns, counted from 0', 'a list of columns, counted from 1'] as const;

export function addList(list: List, found: Collector, isJudges = false): void {
  const { line, entries } = list;
  const { base } = found.options;
  const isBits = entries.every((entry) => entry === 0 || entry === 1) && entries.includes(0);
  if (isBits && entries.indexOf(1) !== entries.lastIndexOf(1)) addFlatMatrix({ line, cells: entries.join('') }, found);
  else if (startsWithSize(list, found, isJudges)) placeList({ line, entries: entries.slice(1) }, base ?? 1, found);
  else placeList(list, base ?? baseOf(list, found), found);
}

/** The entries of a line that has one kind of separator, or undefined if it is no list. */
function entriesOf(text: string, line: number): number[] | undefined {
  const plain = text.replaceAll('"', '').replace(/^\s*\d+[.):] +/, '');
  if (/[^\d\s,;-]/.test(plain) || !/[\d-]/.test(plain)) return undefined;
  const separator = [';', ','].find((sign) => plain.includes(sign)) ?? (/\S\t+\S/.test(plain) ? '\t' : ' ');
  const entries: number[] = [];
  // One field at a time, so that ten million small strings never exist at once.
  for (let start = 0, end = 0; start < plain.length; start = end + 1) {
    end = plain.indexOf(separator, start);
    if (end < 0) end = plain.length;
    const field = plain.slice(start, end).trim();
    if (!field && (separator === ' ' || end === plain.length)) continue;
    if (!field) throw unreadable(line, 'a field is empty. Write - for a row without a queen');
    if (!/^(\d+|-1?)$/.test(field)) return undefined;
    requireWithin(line, entries.length, 'rows');
    entries.push(field === '-' ? emptyRow : Number(field));
  }
  return entries;
}

/** Whether the first number of each line counts the lines, and the others are a solution's. */
function areNumbered(lists: List[]): boolean {
  const start = lists[0]?.entries[0] ?? 0;
  if (start !== 1 && start <= (lists[0]?.entries.length ?? 0)) return false;
  const isNumbered = ({ entries: [first, ...rest] }: List, index: number): boolean =>
    first === start + index && (isPermutation(rest, 0) || isPermutation(rest, 1));
  return lists.length > 1 && lists.every(isNumbered);
}

/** A square of zeros with another number in each line is more likely one board than a puzzle on each line. */
export function refuseMatrixOfNumbers(lists: List[]): void {
  const [first] = lists;
  const isRow = ({ entries }: List): boolean => entries.length === lists.length && entries.filter(Boolean).length === 1;
  if (!first || lists.length < smallestSolvedSize || !lists.every(isRow)) return;
  const place = first.entries.findIndex(Boolean);
  if (lists.some(({ entries }) => !entries[place]))
    throw unreadable(first.line, 'a matrix must mark its queens with 1');
}

// Lists are judged together, but a long run of them is taken in parts, so that it is never in memory twice.
const entriesPerPart = 1_000_000;

/** One list on each line. */
export function readLists(cursor: Cursor, found: Collector): boolean {
  let taken = 0;
  const lists = cursor.takeWhile<List>(({ line, text, isAfterBlankLine }, above) => {
    // A blank line ends a table, unless its numbering goes on.
    if (isAfterBlankLine && above.length > 0 && Number.parseInt(text, 10) - 1 !== above.at(-1)?.entries[0])
      return undefined;
    const entries = (taken < entriesPerPart && entriesOf(text, line)) || [];
    taken += entries.length;
    return entries.length > 1 ? { line, entries } : undefined;
  });
  refuseMatrixOfNumbers(lists);
  const hasNumbers = areNumbered(lists);
  const isJudges = /[\r\n]0\s*$/.test(cursor.whole.slice(-100));
  for (const { line, entries } of lists)
    addList({ line, entries: hasNumbers ? entries.slice(1) : entries, isEnclosed: hasNumbers }, found, isJudges);
  return lists.length > 0;
}
