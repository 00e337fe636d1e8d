// Turns a parsed value into pieces, by its shape and its keys.
import { quote } from '../../../../engine/errors.ts';
import { misspeltKey, type Square } from '../../../../engine/problem.ts';
import { type Figure, piecesPerStep, requireSize, smallestSolvedSize, unreadable } from '../../reading.ts';
import { piecesOfLine } from '../line.ts';
import { entryOf } from '../list.ts';
import { edge, emptyRow, type Piece, type Pieces, type Squares } from '../pieces.ts';
import { roleOf } from '../words.ts';
import type { Field, Group, Value } from './parse.ts';
import {
  boardKey,
  cellsIn,
  holdsData,
  isEntry,
  isGroup,
  isNumber,
  isRowMap,
  isSize,
  rowKey,
  writtenPair,
} from './shapes.ts';

interface Surroundings extends Pick<Squares, 'convention'> {
  /** The key that the value stands under. */
  key?: string;
  nested?: boolean;
}

function squaresPiece(line: number, squares: Square[], { convention }: Surroundings): Squares {
  return { kind: 'squares', line, text: '', squares, convention };
}

function* piecesOfText(text: Value, line: number): Pieces {
  for (const [part] of `${text}`.matchAll(/.+/g)) yield* piecesOfLine(part, line);
}

/** An innermost pair of brackets as a square, a row, a list of columns or pairs. Undefined if it is lines of text. */
function pieceOfLeaf({ items, line }: Group, around: Surroundings): Piece | undefined {
  if (items.length === 0) return around.key && !around.nested ? edge : { kind: 'empty', line, nested: !!around.nested };
  const isPair = items.length === 2 && items.every((item) => isNumber(item) && item >= 0);
  if (isPair) return squaresPiece(line, [items as [number, number]], around);
  const cells = cellsIn(items);
  const odd = items.find((item) => !isEntry(item));
  if (odd === undefined && !cells?.includes('.')) {
    const entries = items.every(isNumber) ? items : items.map((item) => entryOf(`${item}`) ?? emptyRow);
    return { kind: 'strip', line, text: '', cells, entries, enclosed: true };
  }
  if (cells) return { kind: 'strip', line, text: '', cells };
  if (items.some(isNumber)) throw unreadable(line, `${quote(odd)} is not a column`);
  if (!items.every((item) => writtenPair.test(`${item}`))) return undefined;
  const pairs = items.map((item) => `${item}`.split(/[-/]/).map(Number) as [number, number]);
  return squaresPiece(line, pairs, around);
}

function* piecesOfLeaf(leaf: Group, around: Surroundings): Pieces {
  const piece = pieceOfLeaf(leaf, around);
  if (piece) return yield piece;
  for (const item of leaf.items) yield* piecesOfText(item, leaf.line);
  if (leaf.items.length > 1) yield edge;
}

function* piecesOfLists({ items, line }: Group, around: Surroundings): Pieces {
  const [numbers, words] = [items.filter(isNumber).length, items.filter((item) => typeof item === 'string').length];
  if (numbers > 1 || (numbers > 0 && words > 1)) throw unreadable(line, 'a list holds both columns and other lists');
  const inside = { ...around, nested: true };
  for (const [index, item] of items.entries()) {
    if (index % piecesPerStep === piecesPerStep - 1) yield;
    if (item === '...')
      throw unreadable(line, 'the list is cut short with “...”. Print each board on a line of its own');
    // Beside lists, a number or a word only counts or names them.
    if (isGroup(item) || holdsData(item)) yield* piecesOfValue(item, line, inside);
    else yield { kind: 'title', line, text: `${item}` };
  }
  yield edge;
}

/** Whether passing over a value under an unknown key could lose squares. */
function mayBeLost({ key, value }: Field): boolean {
  if (isNumber(value) || value === 'null' || value === 'None') return false;
  if (misspeltKey(key) !== undefined) return true;
  if (!isGroup(value)) return holdsData(value);
  if (value.items.length + (value.fields?.length ?? 0) > 0 && roleOf(key) !== 'unclear') return true;
  // An object of its own, such as "meta", may have any keys but those of rows.
  return value.fields ? value.fields.some(isRowMap) : isNumber(value.items[0]) || holdsData(value);
}

function* piecesOfField(field: Field, around: Surroundings): Pieces {
  const { key, value, line } = field;
  const isNumberedBoard = /^\D*\d+$/.test(key) && holdsData(value);
  if (isNumber(value)) yield { kind: 'title', line, text: `${key}: ${value}` };
  else if (boardKey.test(key) || isNumberedBoard) {
    yield { kind: 'label', line, text: key, calls: roleOf(key) === 'blocked' ? 'blocked' : 'queens' };
    yield* piecesOfValue(value, line, { ...around, convention: 'json', key, nested: false });
  } else if (mayBeLost(field)) {
    throw unreadable(line, `the key ${quote(key)} is unknown. Use "n", "queens", "blocked" or "columns"`);
  }
}

function* piecesOfFields({ line, items }: Group, fields: Field[], around: Surroundings): Pieces {
  for (const field of fields) if (!isSize(field)) yield* piecesOfField(field, around);
  if (items.length > 0) yield* piecesOfValue({ line, items }, line, around);
}

function squareOfFields(fields: readonly Field[], line: number): Square {
  const under = (name: RegExp): Value | undefined => fields.find(({ key }) => name.test(key))?.value;
  const [row, column] = [under(/^(row|r)$/), under(/^(col|column|c)$/)];
  if (fields.length === 2 && isNumber(row) && isNumber(column)) return [row, column];
  throw unreadable(line, 'a square must be a pair, or have the keys "row" and "column" alone');
}

function sizeOf({ value, line }: Field): Figure {
  return { kind: 'size', line, value: requireSize(line, isNumber(value) ? value : 0) };
}

/** A value with keys: a map from rows to columns, one square, or a whole problem. */
function pieceOfObject(object: Group, fields: Field[], around: Surroundings): Piece {
  const { line } = object;
  if (fields.every(isRowMap)) {
    const squares = fields.map(({ key, value }): Square => [Number(rowKey.exec(key)?.[1]), Number(value)]);
    return { ...squaresPiece(line, squares, around), style: 'keyed' };
  }
  const isSquare = fields.some(({ key }) => /^(row|col|column|r|c|y)$/.test(key));
  if (isSquare || /^(queens|block(s|ed))$/.test(around.key ?? ''))
    return squaresPiece(line, [squareOfFields(fields, line)], around);
  if (fields.length >= smallestSolvedSize && fields.every(({ key, value }) => key.length === 1 && isNumber(value))) {
    throw unreadable(line, 'the keys are not the numbers of rows');
  }
  const size = fields.find(isSize);
  return { kind: 'object', line, size: size && sizeOf(size), pieces: piecesOfFields(object, fields, around) };
}

export function piecesOfValue(value: Value, line: number, around: Surroundings): Pieces {
  if (!isGroup(value)) return piecesOfText(value, line);
  if (value.fields) return [pieceOfObject(value, value.fields, around)];
  return value.items.some(isGroup) ? piecesOfLists(value, around) : piecesOfLeaf(value, around);
}
