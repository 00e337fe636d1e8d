// Turns the tree of a bracketed value into pieces, by its shape and its keys.
import { quote } from '../../../engine/errors.ts';
import { misspeltKey, type Square } from '../../../engine/problem.ts';
import { gap, type Piece, type Pieces, type Squares } from '../pieces.ts';
import { piecesPerStep, type ReadOptions, smallestSolvedSize, unreadable } from '../reading.ts';
import type { Field, Group, Value } from './brackets.ts';
import { squareName } from './data.ts';
import { piecesOfLine } from './line.ts';
import { digitList } from './numbers.ts';
import { mayHoldBoard, roleOf } from './prose.ts';
import { cellsOfFields, entryOf, longestRow } from './strip.ts';

const boardKey =
  /^(boards?|problems?|puzzles?|solutions?|results?|answers?|output|data|grid|rows|columns|cols|fen|positions?|placements?|qs?|queens|block(s|ed))$/;
const squaresKey = /^(queens|block(s|ed))$/;
const rowKey = /^(?:q|x|r|row|queen)?_?(\d+)$/;
const writtenPair = /^(\d+)[-/](\d+)$/;

export interface Surroundings {
  options: ReadOptions;
  /** What pairs count from, in a notation that says. */
  base?: 0 | 1;
  style?: Squares['style'];
  /** The key that the value stands under. */
  key?: string;
  nested?: boolean;
}

const isGroup = (value: Value | undefined): value is Group => typeof value === 'object';
const isNumber = (value: Value | undefined): value is number => typeof value === 'number';
const isEntry = (value: Value): boolean => isNumber(value) || (!isGroup(value) && entryOf(value) !== undefined);
const isSize = ({ key }: Field): boolean => key === 'n' || key === 'size';
const isRowMap = ({ key, value }: Field): boolean => rowKey.test(key) && isNumber(value);

function cellsIn(items: readonly Value[]): string | undefined {
  if (items.length <= 2 || items.length > longestRow) return undefined;
  // Beside a Q, a null is an empty square and no empty row.
  const signs = items.includes('Q') ? items.map((item) => (isEntry(item) && !isNumber(item) ? '.' : item)) : items;
  const isSign = (item: Value): boolean => (isNumber(item) ? item === 0 || item === 1 : `${item}`.length <= 2);
  const cells = signs.every(isSign) ? cellsOfFields(signs.map(String)) : undefined;
  return cells?.includes('9') ? undefined : cells;
}

/** Whether a value is more than a part of a sentence, as "(8 queens)" and "[3]" are. */
export function holdsData(value: Value): boolean {
  if (isNumber(value)) return false;
  if (!isGroup(value)) return mayHoldBoard(value) || /^[._#Q*-]{2,}$/.test(value);
  const { items, fields = [] } = value;
  const hasKnownKey = fields.some(
    ({ key, value }) => /^(n|size|row)$/.test(key) || boardKey.test(key) || holdsData(value),
  );
  const isSquare = (item: Value): boolean =>
    !isGroup(item) && (writtenPair.test(`${item}`) || squareName.test(`${item}`));
  const entries = items.filter((item) => isEntry(item) || isSquare(item)).length;
  const isList = entries >= 2 && (entries === items.length || (entries > 2 && 2 * entries > items.length));
  const isEmpty = items.length + fields.length === 0;
  return (
    isList || isEmpty || hasKnownKey || fields.filter(isRowMap).length > 1 || !!cellsIn(items) || items.some(holdsData)
  );
}

/** Whether a value that follows words belongs to them, as in "Queen at (0, 1)" and "N-Queens (N=8)". */
export function isAside(value: Value): boolean {
  if (!isGroup(value)) return false;
  const { items, fields = [] } = value;
  const isOnlySize = items.length === 0 && fields.some(isSize) && !fields.some((field) => holdsData(field.value));
  return isOnlySize || (items.length === 2 && isNumber(items[0]));
}

function* piecesOfText(text: string, line: number, { options }: Surroundings): Pieces {
  for (const [part] of text.matchAll(/.+/g)) yield* piecesOfLine(part, line, options);
}

function squaresPiece(line: number, squares: Square[], { base, style }: Surroundings): Piece {
  return { kind: 'squares', line, text: '', squares, base, style };
}

/** An innermost pair of brackets: a square, a row, a list of columns, or lines of text. */
function* piecesOfLeaf({ items, line }: Group, around: Surroundings): Pieces {
  const [first, second] = items;
  const cells = cellsIn(items);
  const odd = items.find((item) => !isEntry(item));
  // Elsewhere, [2413, 3142] is a square of a large board.
  const asList = (item: Value): Piece | undefined =>
    around.options.expect === 'output' && /^\d+$/.test(`${item}`)
      ? digitList(`${item}`, line, around.options)
      : undefined;
  if (items.length === 0) yield { kind: 'empty', line, nested: around.nested === true };
  else if (items.every(asList)) yield* items.map(asList);
  else if (items.length === 2 && isNumber(first) && isNumber(second) && first >= 0 && second >= 0) {
    yield squaresPiece(line, [[first, second]], around);
  } else if (odd === undefined) {
    const entries = items.every(isNumber) ? items : items.map((item) => entryOf(`${item}`) ?? gap);
    yield { kind: 'strip', line, text: '', cells, entries: cells?.includes('.') ? undefined : entries, enclosed: true };
  } else if (cells) yield { kind: 'strip', line, text: '', cells };
  else if (items.some(isNumber)) throw unreadable(line, `${quote(odd)} is not a column`);
  else if (items.every((item) => writtenPair.test(`${item}`))) {
    const squares = items.map((item) => `${item}`.split(/[-/]/).map(Number) as [number, number]);
    yield squaresPiece(line, squares, around);
  } else {
    for (const item of items) yield* piecesOfText(`${item}`, line, around);
    if (items.length > 1) yield { kind: 'edge', line };
  }
}

function squareOf(fields: readonly Field[], line: number): Square {
  const under = (name: RegExp): Value | undefined => fields.find(({ key }) => name.test(key))?.value;
  const [row, column] = [under(/^(row|r)$/), under(/^(col|column|c)$/)];
  if (fields.length === 2 && isNumber(row) && isNumber(column)) return [row, column];
  throw unreadable(line, 'a square must be a pair, or have the keys "row" and "column" alone');
}

function* piecesOfField({ key, value, line }: Field, around: Surroundings): Pieces {
  const isScalar = isNumber(value) || (!isGroup(value) && /^(null|None)$/.test(value));
  if (boardKey.test(key) || (/^\D*\d+$/.test(key) && holdsData(value))) {
    if (isScalar) yield { kind: 'title', line, text: `${key}: ${value}` };
    else {
      yield { kind: 'label', line, role: roleOf(key) === 'blocked' ? 'blocked' : 'queens' };
      yield* piecesOfValue(value, line, { ...around, base: 0, key, nested: false });
    }
    return;
  }
  const first = isGroup(value) ? (value.items[0] ?? value.fields?.[0]?.value) : undefined;
  const mayBeSquares = misspeltKey(key) !== undefined || (first !== undefined && roleOf(key) !== 'unclear');
  // An object of its own under another key, such as "meta", may have any keys but those of rows.
  const hasData = isGroup(value) && value.fields ? value.fields.some(isRowMap) : isNumber(first) || holdsData(value);
  if ((mayBeSquares && !isScalar) || hasData) {
    throw unreadable(line, `the key ${quote(key)} is unknown. Use "n", "queens", "blocked" or "columns"`);
  }
  if (isNumber(value)) yield { kind: 'title', line, text: `${key}: ${value}` };
}

function* piecesOfObject({ line, items }: Group, fields: Field[], around: Surroundings): Pieces {
  if (fields.every(isRowMap)) {
    const squares = fields.map(({ key, value }): Square => [Number(rowKey.exec(key)?.[1]), Number(value)]);
    yield squaresPiece(line, squares, { ...around, style: 'keyed' });
  } else if (fields.some(({ key }) => /^(row|col|column|r|c|y)$/.test(key)) || squaresKey.test(around.key ?? '')) {
    yield squaresPiece(line, [squareOf(fields, line)], around);
  } else if (
    fields.length >= smallestSolvedSize &&
    fields.every(({ key, value }) => key.length === 1 && isNumber(value))
  ) {
    throw unreadable(line, 'the keys are not the numbers of rows');
  } else {
    yield { kind: 'open', line };
    const size = fields.find(isSize);
    for (const field of fields) {
      // The size holds for the boards under every key.
      if (size) yield { kind: 'size', line: size.line, n: isNumber(size.value) ? size.value : 0 };
      if (!isSize(field)) yield* piecesOfField(field, around);
    }
    if (items.length > 0) yield* piecesOfValue({ line, items }, line, around);
    yield { kind: 'close', line };
  }
}

export function* piecesOfValue(value: Value, line: number, around: Surroundings): Pieces {
  if (!isGroup(value)) yield* piecesOfText(`${value}`, line, around);
  else if (value.fields) yield* piecesOfObject(value, value.fields, around);
  else if (!value.items.some(isGroup)) yield* piecesOfLeaf(value, around);
  else {
    const inside = { ...around, nested: true };
    if (value.items.filter(isNumber).length > 1)
      throw unreadable(value.line, 'a list holds both columns and other lists');
    for (const [index, item] of value.items.entries()) {
      if (index % piecesPerStep === piecesPerStep - 1) yield;
      // Beside lists, a number or a word only counts or names them.
      if (item === '...')
        throw unreadable(value.line, 'the list is cut short with “...”. Print each board on a line of its own');
      if (isGroup(item) || holdsData(item)) yield* piecesOfValue(item, value.line, inside);
      else yield { kind: 'title', line: value.line, text: `${item}` };
    }
    yield { kind: 'edge', line };
  }
}
