// Queens and blocked squares given one by one: by name (b4, r5c2) or as [row, column] pairs.
import type { Square } from '../../../engine/problem.ts';
import { isOnBoard } from '../../squares.ts';
import { type Item, type SquaresDraft, squareOf } from '../base.ts';
import type { Phrase } from '../blocks.ts';
import { chunksOf, countsUp } from '../pieces.ts';
import {
  AmbiguityError,
  expectsFinished,
  type ReadOptions,
  requireSize,
  smallestSolvedSize,
  unreadable,
} from '../reading.ts';
import type { Sizes } from '../sizes.ts';

interface Listed extends Item {
  phrase: Phrase;
}

function itemsOf(phrases: readonly Phrase[]): Listed[] {
  return phrases.flatMap((phrase) =>
    phrase.squares.map((square) => ({ square, role: phrase.role, line: phrase.line, phrase })),
  );
}

/** "Row 1: 0" numbers its rows for people, and its columns as the program does. The columns' base then wins. */
function withRowsAsColumns(items: Listed[]): Listed[] {
  if (!items.every(({ phrase }) => phrase.style === 'keyed' || phrase.kind === 'sentence')) return items;
  const has = (axis: 0 | 1, number: number): boolean => items.some(({ square }) => square[axis] === number);
  const last = items.reduce((most, { square }) => Math.max(most, Number(square[0])), 0);
  const rows = items.slice(0, last).map(({ square }) => Number(square[0]));
  const isShifted = last >= smallestSolvedSize && countsUp(rows) && !has(0, 0) && has(1, 0) && !has(1, last);
  if (!isShifted) return items;
  return items.map((item) => ({ ...item, square: [Number(item.square[0]) - 1, Number(item.square[1])] as Square }));
}

/** Whether these are K queens that fill every row or every column of a board of K, which then needs no size. */
function isWhole(items: readonly Item[]): boolean {
  const n = items.length;
  const fills = (base: number, axis: 0 | 1): boolean => {
    const lines = new Set<number>();
    return items.every(({ square: written, role }) => {
      const square = squareOf(written, n, base);
      return role !== 'blocked' && isOnBoard(square, n) && !lines.has(square[axis]) && lines.add(square[axis]);
    });
  };
  return n >= smallestSolvedSize && [0, 1].some((base) => fills(base, 0) || fills(base, 1));
}

/** A judge's cases, if bare pairs fall exactly into runs that each follow `n` and their number. */
function judgeCases(items: Listed[], n: number | undefined): Listed[][] | undefined {
  const cases: Listed[][] = [];
  for (let start = 0; start < items.length; ) {
    const { phrase, square } = items[start++] as Listed;
    const end = start + Number(square[1]);
    if (phrase.style !== 'bare' || square[0] !== n || end > items.length) return undefined;
    cases.push(items.slice(start, end));
    start = end;
  }
  return isWhole(items) ? undefined : cases;
}

/** Whole solutions, one after another with nothing between them. */
function wholeRuns(items: Listed[], n: number | undefined): Listed[][] | undefined {
  const rows = new Set(items.map(({ square }) => (typeof square === 'string' ? /\d+/.exec(square)?.[0] : square[0])));
  const length = n ?? rows.size;
  if (length < smallestSolvedSize || items.length % length !== 0) return undefined;
  const runs = chunksOf(items, length);
  return runs.every(isWhole) ? runs : undefined;
}

/** The boards that the layout shows, by titles and brackets or else by lines. Some of them may be faulty. */
function laidOut(items: Listed[], options: ReadOptions): Listed[][] | undefined {
  const splitWhere = (starts: (item: Listed, before: Listed) => boolean): Listed[][] => {
    const groups: Listed[][] = [];
    items.forEach((item, index) => {
      if (index === 0 || starts(item, items[index - 1] as Listed)) groups.push([]);
      groups.at(-1)?.push(item);
    });
    return groups;
  };
  const isParted = (item: Listed, before: Listed): boolean => item.phrase !== before.phrase && item.phrase.parted;
  const isBoard = (group: Listed[]): boolean =>
    isWhole(group) || (expectsFinished(options) && group.length === options.n);
  const layouts = [
    splitWhere((item, before) => isParted(item, before) || item.line !== before.line),
    splitWhere(isParted),
  ];
  const hasBoards = (groups: Listed[][]): boolean =>
    groups.length > 1 && 2 * groups.filter(isBoard).length >= groups.length;
  return items.some(({ role }) => role === 'blocked') ? undefined : layouts.find(hasBoards);
}

function boardsAmong(items: Listed[], n: number | undefined, options: ReadOptions): Listed[][] | undefined {
  const isFull = options.expect === 'output' && n !== undefined && items.length > 0 && items.length % n === 0;
  return wholeRuns(items, n) ?? laidOut(items, options) ?? (isFull ? chunksOf(items, n) : undefined);
}

function draftOf(
  items: Listed[],
  size: number | undefined,
  notation: SquaresDraft['notation'],
  start: number,
): SquaresDraft {
  const line = items[0]?.line ?? start;
  if (!size) throw new AmbiguityError('n', line, "squares are listed without the board's size");
  const phrase = items.find(({ square }) => typeof square !== 'string')?.phrase;
  const usualBase = phrase?.style === 'bulleted' ? 0 : undefined;
  return { notation, n: requireSize(line, size), line, items, base: phrase?.base, usualBase };
}

export function readSquares(phrases: readonly Phrase[], sizes: Sizes, options: ReadOptions): SquaresDraft[] {
  const items = withRowsAsColumns(itemsOf(phrases));
  // A judge gives N and the number of squares, on two lines or on one.
  const [above = 0, last] = [sizes.headings.at(-2)?.value, sizes.headings.at(-1)?.value];
  if (last === items.length && (above > last || sizes.awaitsBoard) && !isWhole(items)) sizes.headings.pop();
  const n = sizes.likely;
  const boards = (sizes.mentions(n) ? undefined : judgeCases(items, n)) ?? boardsAmong(items, n, options);
  const unclear = items.find(({ role }) => role === 'unclear');
  if (unclear && !boards) throw unreadable(unclear.line, 'squares must follow the label "queens:" or "blocked:"');
  const usualSize = (boards ?? [items]).find(isWhole)?.length;
  const sizeOf = (board: Listed[]): number | undefined => n ?? (isWhole(board) ? board.length : usualSize);
  return (boards ?? [items]).map((board) => draftOf(board, sizeOf(board), 'squares', phrases[0]?.line ?? 1));
}

/** Sentences such as "Queen at (0, 1)" are read only where they add up to whole boards. */
export function readSentences(
  phrases: readonly Phrase[],
  sizes: Sizes,
  options: ReadOptions,
): SquaresDraft[] | undefined {
  if (phrases.some(({ squares, text }) => squares.length === 0 || /block/i.test(text))) return undefined;
  const items = withRowsAsColumns(itemsOf(phrases)).map((item): Listed => ({ ...item, role: 'queens' }));
  const n = sizes.likely;
  return boardsAmong(items, n, options)?.map((board) => draftOf(board, n ?? board.length, 'sentences', 1));
}
