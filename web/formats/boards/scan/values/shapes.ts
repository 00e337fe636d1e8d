// What a parsed value looks like.
import { squareName } from '../data.ts';
import { entryOf } from '../list.ts';
import { labelCell } from '../pieces.ts';
import { cellsOfFields, longestRow } from '../row.ts';
import { mayHoldBoard } from '../words.ts';
import type { Field, Group, Value } from './parse.ts';

export const boardKey =
  /^(boards?|problems?|puzzles?|solutions?|results?|answers?|output|data|grid|rows|columns|cols|fen|positions?|placements?|qs?|queens|block(s|ed))$/;
export const rowKey = /^(?:q|x|r|row|queen)?_?(\d+)$/;
/** Prolog's 1-5 or 1/5. */
export const writtenPair = /^(\d+)[-/](\d+)$/;

export const isGroup = (value: Value | undefined): value is Group => typeof value === 'object';
export const isNumber = (value: Value | undefined): value is number => typeof value === 'number';
export const isSize = ({ key }: Field): boolean => key === 'n' || key === 'size';
/** As in {0: 1, 1: 3}. */
export const isRowMap = ({ key, value }: Field): boolean => rowKey.test(key) && isNumber(value);

export function isEntry(value: Value): boolean {
  return isNumber(value) || (!isGroup(value) && entryOf(value) !== undefined);
}

function isSquare(value: Value): boolean {
  return typeof value === 'string' && (writtenPair.test(value) || squareName.test(value));
}

/** The items as a row of a grid, if they can be one. */
export function cellsIn(items: readonly Value[]): string | undefined {
  if (items.length <= 2 || items.length > longestRow) return undefined;
  // Beside a Q, a null is an empty square and no empty row.
  const signs = items.includes('Q') ? items.map((item) => (isEntry(item) && !isNumber(item) ? '.' : item)) : items;
  const isSign = (item: Value): boolean => (isNumber(item) ? item === 0 || item === 1 : `${item}`.length <= 2);
  const cells = signs.every(isSign) ? cellsOfFields(signs.map(String)) : undefined;
  return cells?.includes(labelCell) ? undefined : cells;
}

/** A list, or one with a few spoilt entries. */
function isListLike(items: readonly Value[]): boolean {
  const entries = items.filter((item) => isEntry(item) || isSquare(item)).length;
  return entries === items.length ? entries >= 2 : entries > 2 && 2 * entries > items.length;
}

/** Whether a value is more than a part of a sentence, as "(8 queens)" and "[3]" are. */
export function holdsData(value: Value): boolean {
  if (isNumber(value)) return false;
  if (!isGroup(value)) return mayHoldBoard(value) || /^[._#Q*-]{2,}$/i.test(value);
  const { items, fields = [] } = value;
  const isKnown = (field: Field): boolean => isSize(field) || field.key === 'row' || boardKey.test(field.key);
  return (
    items.length + fields.length === 0 ||
    isListLike(items) ||
    cellsIn(items) !== undefined ||
    items.some((item) => holdsData(item) || (isGroup(item) && item.items[0] === 'Q')) ||
    fields.filter(isRowMap).length > 1 ||
    fields.some((field) => isKnown(field) || holdsData(field.value))
  );
}

/** Whether a value that follows words belongs to them, as in "Queen at (0, 1)" and "N-Queens (N=8)". */
export function isAside(value: Value): boolean {
  if (!isGroup(value)) return false;
  const { items, fields = [] } = value;
  const isOnlySize = items.length === 0 && fields.some(isSize) && !fields.some((field) => holdsData(field.value));
  return isOnlySize || (items.length === 2 && isNumber(items[0]));
}
