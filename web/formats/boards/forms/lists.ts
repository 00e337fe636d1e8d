// Lists that give the column of each row's queen.
import { limits } from '../../../engine/limits.ts';
import type { ListDraft } from '../base.ts';
import { chunksOf, countsUp, gap, isArrangement, isPermutation, type Strip } from '../pieces.ts';
import {
  AmbiguityError,
  expectsFinished,
  noSquares,
  pastLimit,
  type ReadBoard,
  type ReadOptions,
  smallestSolvedSize,
} from '../reading.ts';

export interface List {
  line: number;
  entries: number[];
  enclosed?: boolean;
}

export interface ListContext {
  options: ReadOptions;
  /** The size that is stated, and the one that a lone number above suggests. */
  stated: number | undefined;
  likely: number | undefined;
  /** Whether a heading says that the first column numbers the lists. */
  numbered: boolean;
  /** Whether the text is a judge's input, in which a list may start with its size. */
  judge: boolean;
}

export function listsIn(strips: readonly Strip[]): List[] {
  return strips.filter((strip): strip is Strip & List => strip.entries !== undefined);
}

/** Whether the first number of each line is not a column: it counts the lines, or fills the unused index 0. */
function hasLeadingColumn(lists: readonly List[], { options, stated, numbered }: ListContext): boolean {
  const [top] = lists;
  if (numbered) return true;
  const width = top?.entries.length ?? 0;
  if (!top || !lists.every(({ entries }) => entries.length === width)) return false;
  const firsts = lists.map(({ entries }) => entries[0] ?? 0);
  const [isAlone, mayBeNumbered] = [lists.length === 1, countsUp(firsts) && !top.enclosed];
  const areSolutions = (from: number): boolean => lists.every(({ entries }) => isArrangement(entries.slice(from)));
  if (!stated) {
    return (
      mayBeNumbered && !isAlone && width > 2 && (lists.length > width + 1 || (areSolutions(1) && !areSolutions(0)))
    );
  }
  if (width !== stated + 1) return false;
  if (options.expect !== 'output') return mayBeNumbered && !isAlone;
  if (isAlone) return firsts[0] === gap || (mayBeNumbered && firsts[0] === 1 && areSolutions(1));
  return mayBeNumbered || firsts.every((first) => first <= 0);
}

/** In "1 - 2 4 1 3" for a board of 4, the dash follows the line's number and is no empty row. */
function withoutDash(list: List, { stated = Number.NaN }: ListContext): List {
  const { line, entries } = list;
  return entries.length === stated + 2 && entries[1] === gap ? { line, entries: entries.slice(2) } : list;
}

/** Joins the short lines of a long list. A program's short lines may be unfinished boards, so they must add up. */
function* unwrapped(lists: readonly List[], { options, stated: n = 0 }: ListContext): Generator<List> {
  for (let start = 0, end = 1; start < lists.length; start = end++) {
    const first = lists[start] as List;
    const isShort = (list: List | undefined): list is List => !!list && !list.enclosed && list.entries.length < n;
    if (!isShort(first)) {
      yield first;
      continue;
    }
    for (let length = first.entries.length; length < n && isShort(lists[end]); end++) {
      length += lists[end]?.entries.length ?? 0;
    }
    const lines = lists.slice(start, end);
    const entries = lines.flatMap((list) => list.entries);
    if (options.expect === 'output' && !(entries.length === n && isArrangement(entries))) yield* lines;
    else yield { line: first.line, entries };
  }
}

/** SPOJ's NQUEEN starts each line with N. */
function withoutSize({ entries, line, enclosed }: List, { likely, judge }: ListContext): number[] {
  const n = entries.length - 1;
  const mayBeSize = n > 0 && entries[0] === n && entries.every((entry) => entry >= 0 && entry <= n);
  if (enclosed || likely === entries.length || !mayBeSize) return entries;
  if (likely === n || judge) return entries.slice(1);
  if (isPermutation(entries, 0)) return entries;
  throw new AmbiguityError('n', line, `the first number, ${n}, may be the board's size or a column`);
}

/** A program that forgets its line ends prints all its solutions as one list. */
function separated(entries: number[], { options, stated: n = 0 }: ListContext): number[][] {
  const isRun = expectsFinished(options) && n > 1 && entries.length > n && entries.length % n === 0;
  return isRun && entries.every((entry) => entry <= n) ? chunksOf(entries, n) : [entries];
}

/** Whether the first line numbers the columns of a table whose other lines are numbered too, as pandas prints it. */
function hasRuler([first, ...others]: readonly List[]): boolean {
  if (!first || first.enclosed || !countsUp(first.entries) || others.length === 0) return false;
  const areWider = others.every(({ entries }) => entries.length === first.entries.length + 1);
  return areWider && countsUp(others.map(({ entries }) => entries[0] ?? 0));
}

/** Some programs mark the queen of row K with a K, in a matrix of zeros. Its rows look like lists. */
export function readNumberedQueens(rows: readonly List[]): ReadBoard | undefined {
  const [n, line] = [rows.length, rows[0]?.line ?? 0];
  const isRow = ({ entries }: List, row: number): boolean =>
    entries.length === n && entries.includes(row + 1) && entries.filter(Boolean).length === 1;
  if (n < smallestSolvedSize || !rows.every(isRow)) return undefined;
  const queens = new Int32Array(rows.flatMap(({ entries }, row) => [row, entries.indexOf(row + 1)]));
  return { n, line, queens, blocked: noSquares, notation: 'grid', reading: 'a grid of numbered queens' };
}

export function* readLists(block: readonly List[], context: ListContext): Generator<ListDraft> {
  const isTable = hasRuler(block);
  const all = (isTable ? block.slice(1) : block).map((list) => withoutDash(list, context));
  const lists =
    isTable || hasLeadingColumn(all, context)
      ? all.map(({ line, entries }) => ({ line, entries: entries.slice(1), enclosed: true }))
      : all;
  // A list from 0 may start with its largest column, so the others' first numbers tell whether it is a size.
  const mayStartWithSize = context.judge || lists.every(({ entries }) => entries[0] === entries.length - 1);
  const isPlainSolution = expectsFinished(context.options) && !context.likely && !context.judge;
  for (const list of unwrapped(lists, context)) {
    const { line } = list;
    const mayHaveSize = (mayStartWithSize && !isPlainSolution) || context.likely === list.entries.length - 1;
    for (const entries of separated(mayHaveSize ? withoutSize(list, context) : list.entries, context)) {
      if (entries.length > limits.size) throw pastLimit(line, limits.size, 'rows');
      yield { notation: 'list', n: entries.length, line, entries };
    }
  }
}
