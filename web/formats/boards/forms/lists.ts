// Lists that give the column of each row's queen. Each step below rewrites them, until one list is one board.
import { limits } from '../../../engine/limits.ts';
import { type Block, type Context, likelySize, statedSize } from '../blocks/block.ts';
import { AmbiguityError, expectsFinished, pastLimit, unreadable } from '../reading.ts';
import { emptyRow, type Strip } from '../scan/pieces.ts';
import { chunksOf, countsUp, isArrangement, isPermutation } from '../sequences.ts';
import type { ListDraft } from './draft.ts';

interface List {
  line: number;
  entries: number[];
  enclosed?: boolean;
}

const firstsOf = (lists: List[]): number[] => lists.map(({ entries }) => entries[0] ?? 0);

function withoutFirst(lists: List[], count = 1): List[] {
  return lists.map(({ line, entries }) => ({ line, entries: entries.slice(count), enclosed: true }));
}

/** Whether the first line numbers the columns of a table whose other lines are numbered too, as pandas prints it. */
function hasColumnLabels(lists: List[]): boolean {
  const [labels] = lists;
  if (!labels || labels.enclosed || !countsUp(labels.entries)) return false;
  const below = lists.slice(1);
  return below.every(({ entries }) => entries.length === labels.entries.length + 1) && countsUp(firstsOf(below));
}

/** Whether the first number of each line is not a column: it counts the lines, or fills the unused index 0. */
function hasSpareFirst(lists: List[], context: Context): boolean {
  const n = statedSize(context);
  const width = lists[0]?.entries.length ?? 0;
  if ((n && width !== n + 1) || !lists.every(({ entries }) => entries.length === width)) return false;
  const firsts = firstsOf(lists);
  const mayBeNumbered = countsUp(firsts) && !lists[0]?.enclosed;
  const areSolutions = (from: number): boolean => lists.every(({ entries }) => isArrangement(entries.slice(from)));
  const isOutput = context.options.expect === 'output';
  if (lists.length === 1)
    return isOutput && (firsts[0] === emptyRow || (mayBeNumbered && firsts[0] === 1 && areSolutions(1)));
  if (n) return mayBeNumbered || (isOutput && firsts.every((first) => first <= 0));
  // Without a size, the numbers must go beyond any column, or spoil what are otherwise solutions.
  return mayBeNumbered && width > 2 && (lists.length > width + 1 || (areSolutions(1) && !areSolutions(0)));
}

function withoutNumbering(lists: List[], context: Context): List[] {
  if (hasColumnLabels(lists)) return withoutFirst(lists.slice(1));
  // In "1 - 2 4 1 3" for a board of 4, the dash follows the line's number and is no empty row.
  const n = statedSize(context) ?? Number.NaN;
  if (lists.every(({ entries }) => entries.length === n + 2 && entries[1] === emptyRow)) return withoutFirst(lists, 2);
  return hasSpareFirst(lists, context) ? withoutFirst(lists) : lists;
}

/** Joins the short lines of a long list. A program's short lines may be unfinished boards, so they must add up. */
function unwrapped(lists: List[], context: Context): List[] {
  const n = statedSize(context) ?? 0;
  const isShort = (list: List | undefined): boolean => !!list && !list.enclosed && list.entries.length < n;
  if (!lists.some(isShort)) return lists;
  const groups: List[][] = [];
  let length = n;
  for (const list of lists) {
    if (length >= n || !isShort(list)) length = 0;
    if (length === 0) groups.push([]);
    groups.at(-1)?.push(list);
    length += isShort(list) ? list.entries.length : n;
  }
  return groups.flatMap((lines) => {
    const entries = lines.flatMap((list) => list.entries);
    const addsUp = context.options.expect !== 'output' || (entries.length === n && isArrangement(entries));
    return addsUp && lines.length > 1 ? { line: lines[0]?.line ?? 0, entries } : lines;
  });
}

/** SPOJ's NQUEEN starts each line with N. A list from 0 may start with that number too. */
function withoutSizes(lists: List[], context: Context): List[] {
  const { isJudges, options } = context;
  const size = likelySize(context);
  const startsWithSize = ({ entries, enclosed }: List): boolean =>
    !enclosed &&
    entries[0] === entries.length - 1 &&
    entries.length > 1 &&
    entries.every((entry) => entry >= 0 && entry < entries.length);
  const mayAllStartSo = !statedSize(context) && !expectsFinished(options) && lists.every(startsWithSize);
  return lists.map((list) => {
    const { line, entries } = list;
    if (size === entries.length || !startsWithSize(list)) return list;
    if (size === entries.length - 1 || isJudges) return { line, entries: entries.slice(1) };
    if (!mayAllStartSo || isPermutation(entries, 0)) return list;
    throw new AmbiguityError('n', line, `the first number, ${entries[0]}, may be the board's size or a column`);
  });
}

/** A program that forgets its line ends prints all its solutions as one list. */
function separated(lists: List[], context: Context): List[] {
  const n = statedSize(context) ?? 0;
  const isRun = ({ entries }: List): boolean =>
    entries.length > n && entries.length % n === 0 && entries.every((entry) => entry <= n);
  if (!expectsFinished(context.options) || n < 2 || !lists.some(isRun)) return lists;
  return lists.flatMap((list) =>
    isRun(list) ? chunksOf(list.entries, n).map((entries) => ({ line: list.line, entries })) : list,
  );
}

export function readLists({ items }: Block<Strip>, context: Context): ListDraft[] {
  const blocked = items.find(({ role }) => role === 'blocked');
  if (blocked) throw unreadable(blocked.piece.line, 'blocked squares must be names or [row, column] pairs');
  const written = items.map(({ piece }) => piece as List);
  const plain = items[0]?.gap === 'id-heading' ? withoutFirst(written) : withoutNumbering(written, context);
  const lists = separated(withoutSizes(unwrapped(plain, context), context), context);
  return lists.map(({ line, entries }) => {
    if (entries.length > limits.size) throw pastLimit(line, limits.size, 'rows');
    return { notation: 'list', n: entries.length, line, entries };
  });
}
