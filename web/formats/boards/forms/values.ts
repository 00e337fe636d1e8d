// What a value in brackets, or a YAML list, holds: squares, a list, a grid, an object, or several of these.
import { quote } from '../../../engine/errors.ts';
import { misspeltKey, type Square } from '../../../engine/problem.ts';
import { Collector } from '../collector.ts';
import { Cursor } from '../cursor.ts';
import type { WrittenSquare } from '../placing.ts';
import { requireSize, requireWithin, unreadable } from '../reading.ts';
import { meaningOf, unknownLine } from '../words.ts';
import { type Group, opening, takeValues, type Value } from './brackets.ts';
import { addGrids } from './grid.ts';
import { addList, emptyRow, type List, refuseMatrixOfNumbers } from './list.ts';
import { cellsOf } from './rows.ts';
import type { Row } from './signs.ts';
import { namesIn, squareName } from './squares.ts';

const isGroup = (value: Value | undefined): value is Group => typeof value === 'object';

function wholeNumberOf(value: Value | undefined): number | undefined {
  const number = typeof value === 'string' && /^\d+$/.test(value) ? Number(value) : value;
  return Number.isInteger(number) ? (number as number) : undefined;
}

/** What `read` makes of every item, or undefined as soon as it makes nothing of one. */
function allOf<Read>(items: Value[], read: (item: Value, index: number) => Read | undefined): Read[] | undefined {
  const all: Read[] = [];
  for (const [index, item] of items.entries()) {
    const one = read(item, index);
    if (one === undefined) return undefined;
    all.push(one);
  }
  return all;
}

function pairOf(first: Value | undefined, second: Value | undefined): Square | undefined {
  const [row, column] = [wholeNumberOf(first), wholeNumberOf(second)];
  return row === undefined || column === undefined ? undefined : [row, column];
}

/** "b4", [4, 1], {"row": 4, "col": 1} or queen(4, 1). */
function squareOf(value: Value, line: number): WrittenSquare | undefined {
  if (!isGroup(value)) {
    const place = squareName(String(value));
    return place ? { line, place } : undefined;
  }
  const { items, keys = ['row', 'col'] } = value;
  const named = (name: RegExp): Value | undefined => items[keys.findIndex((key) => name.test(key))];
  const place = items.length === 2 ? pairOf(named(/^row$/i), named(/^col(umn)?$/i)) : undefined;
  const name = value.opening.slice(0, -1);
  if (!place || !/^(queen|blocked|)$/i.test(name)) return undefined;
  const square = { line: value.line, place, isArray: value.opening === '[' };
  return name ? { ...square, role: /^q/i.test(name) ? 'queens' : 'blocked' } : square;
}

function squaresOf(group: Group): WrittenSquare[] | undefined {
  const { line, items, keys } = group;
  if (!keys) return allOf(items, (item) => squareOf(item, line));
  // {5: 2} has a row's number as its key.
  return allOf(items, (column, index) => {
    const place = pairOf(keys[index], column);
    return place && { line, place };
  });
}

function rowOf(value: Value, line: number): Row | undefined {
  if (isGroup(value) && (value.keys || value.items.some(isGroup))) return undefined;
  const cells = cellsOf(isGroup(value) ? value.items.join(',') : String(value));
  if (!cells || (isGroup(value) && cells.length !== value.items.length)) return undefined;
  return { line: isGroup(value) ? value.line : line, cells };
}

function entryOf(value: Value): number | undefined {
  if (typeof value === 'string' && /^(null|none|-)$/i.test(value)) return emptyRow;
  const number = wholeNumberOf(value);
  return number !== undefined && number >= -1 ? number : undefined;
}

function listOf(value: Value): List | undefined {
  if (!isGroup(value) || value.keys || value.items.length === 0) return undefined;
  const entries = allOf(value.items, entryOf);
  return entries && { line: value.line, entries, isEnclosed: true };
}

/** Any digit under an unknown key may be a board's, unless the object gives its board under a known one. */
function mayHoldData(value: Value, isBoardGiven: boolean): boolean {
  if (isGroup(value) && squareOf(value, 0)) return true;
  if (isGroup(value)) return value.items.some((item) => mayHoldData(item, isBoardGiven && Boolean(value.keys)));
  if (typeof value === 'number') return !isBoardGiven;
  const text = String(value).slice(0, 100);
  if (isBoardGiven) return Boolean(namesIn(text, 0)) || /\d\W+\d+\W+\d+\W+\d/.test(text);
  return /\d/.test(text) || Boolean(cellsOf(text));
}

/** An object is read like a text of its own, whose size holds for every board in it. */
function addObject({ line, items, keys = [] }: Group, found: Collector): void {
  const entries = keys.map((name, index) => ({ name, value: items[index] as Value, meaning: meaningOf(name) }));
  // In "board": 1 and "solution": null, the key is known, but its value is no board.
  const data = entries.filter(
    ({ meaning = 'size', value }) => meaning !== 'size' && !/^(\d{0,3}|null)$/.test(`${value}`),
  );
  const [size, secondSize] = entries.filter(({ meaning }) => meaning === 'size');
  const twice = secondSize ?? data.filter(({ meaning }) => meaning === 'queens')[1];
  if (twice) throw unreadable(line, `an object gives its ${twice.meaning} a second time, under ${quote(twice.name)}`);
  if (!size && data.length === 0) throw unreadable(line, 'an object has none of the keys n, queens and blocked');
  const n = size ? requireSize(line, wholeNumberOf(size.value) ?? Number.NaN) : found.size;
  const inner = new Collector({ ...found.options, n });
  for (const entry of entries) {
    const { name, value } = entry;
    const at = isGroup(value) ? value.line : line;
    const isBoardGiven = data.length > 0 && (typeof value === 'number' || !misspeltKey(name));
    inner.label = { name, base: 0 };
    if (data.includes(entry)) addValue(value, at, inner);
    else if (entry !== size && (name === 'base' || mayHoldData(value, isBoardGiven)))
      throw unreadable(at, `the key ${quote(name)} is unknown, and its value may be a part of the board`);
  }
  if (n && inner.isEmpty) inner.addSize(line, n);
  for (const board of inner.finish()) found.addBoard(board);
}

/** A text in quotes, such as "b4 d5", "2 4 1 3" or "15863724". */
function itemsOfText(text: string): Value[] {
  return /^\d+$/.test(text) ? [...text] : text.split(/[\s,]+/).filter(Boolean);
}

/** Lists, grids or sets of squares, each in its own brackets. */
function addSeveral({ items, line }: Group, found: Collector): void {
  const odd =
    items.find((item) => !isGroup(item) && entryOf(item) === undefined) ?? items.find((item) => !isGroup(item));
  if (odd !== undefined) throw unreadable(line, `${quote(odd)} does not fit the other values in its bracket`);
  if (items.some((item) => squareOf(item, line)))
    throw unreadable(line, 'a square must be a name or a [row, column] pair');
  refuseMatrixOfNumbers(allOf(items, listOf) ?? []);
  const { label } = found;
  for (const item of items) {
    found.label = label;
    addValue(item, (item as Group).line, found);
    found.endSquares();
  }
}

function addValue(value: Value, line: number, found: Collector): void {
  const group = isGroup(value) ? value : { line, opening: '[', items: itemsOfText(String(value)), keys: undefined };
  const { items, keys } = group;
  const one = found.size === 2 && group.opening === '[' ? undefined : squareOf(group, line);
  const squares = one ? [one] : squaresOf(group);
  const list = listOf(group);
  const rows = squares || keys || typeof items[0] === 'number' ? undefined : allOf(items, (item) => rowOf(item, line));
  // ["0", "1", "0"] is a list, and [[0, 1, 0]] holds one.
  const isGrid = rows && (isGroup(items[0]) ? rows.length > 1 : !list || `${items[0]}`.length > 1);
  if (squares) {
    if (found.label || squares.length > 0) found.addSquares(squares, line);
  } else if (keys) addObject(group, found);
  else if (isGrid) addGrids(rows, found);
  else if (list) addList(list, found);
  else addSeveral(group, found);
}

export function readBrackets(cursor: Cursor, found: Collector): boolean {
  const { line, text } = cursor;
  // "(draft)" and "[Homework]" are titles.
  if (!opening.test(text) || /^\s*[[(][\p{L} ]+[\])]\s*$/u.test(text)) return false;
  const values = takeValues(cursor);
  if (cursor.text) throw unknownLine(cursor);
  cursor.next();
  const [only] = values;
  const isOne = values.length === 1 && isGroup(only);
  addValue(isOne ? only : { line, opening: '(', items: values, keys: undefined }, line, found);
  return true;
}

const yamlItem = /^ *- (- )?(\[.*\]|\{.*\}|\S+) *$/;
/** A pair as PyYAML writes it: "- - 3", and then "  - 4". */
const nestedPair = /- - (\S+) *\n +- (\S+)/g;

/** The items are put in brackets, and read like any other value. */
export function readYamlList(cursor: Cursor, found: Collector): boolean {
  const { line } = cursor;
  if (!found.label) return false;
  const items = cursor.takeWhile<string>(({ line, text }, { length }) => {
    requireWithin(line, length, 'lines in one block');
    return yamlItem.test(text) ? text : undefined;
  });
  const values = items.join('\n').replace(nestedPair, '- [$1\n$2]').replace(/^ *- /gm, '');
  return items.length > 0 && readBrackets(new Cursor(`[${values}\n]`, line), found);
}
