// A picture of the board: typed, framed, labelled, a matrix or a spreadsheet.
import { NQueensError } from '../../../engine/errors.ts';
import { limits } from '../../../engine/limits.ts';
import { counted } from '../../quantities.ts';
import { chunksOf, countsUp, type Strip } from '../pieces.ts';
import {
  AmbiguityError,
  expectsFinished,
  noSquares,
  pastLimit,
  type ReadBoard,
  type ReadOptions,
  smallestSolvedSize,
  unreadable,
} from '../reading.ts';
import { emptySign, signs } from '../scan/strip.ts';

interface Row extends Strip {
  cells: string;
}

const blank = (row?: Row): boolean => row?.cells.trim() === '';

/** A run of one such sign may be a row of squares, or only a line. */
export function isDecoration({ text }: Strip): boolean {
  return /^(---+|___+|\*\*\*+|###+)$/.test(text);
}

/** Whether it may be the labels of a grid's columns: 1 2 3 …, or letters, which have neither cells nor entries. */
export function isRuler({ cells, entries, enclosed }: Strip): boolean {
  return entries ? !enclosed && entries.length > 2 && countsUp(entries) : cells === undefined;
}

export function labelOf({ text }: Strip): number {
  return Number.parseInt(text, 10);
}

export function widthOf({ cells = '' }: Strip): number {
  return cells.replace(/^9|9$/g, '').length;
}

function withoutDecoration(all: Row[]): Row[] {
  const drawn = all.filter((row) => !isDecoration(row));
  const empties = new Set(drawn.map((row) => row.cells.match(emptySign)?.[0]).filter(Boolean));
  const width = drawn[0]?.cells.length;
  const fits = ({ cells }: Row): boolean =>
    cells.length === width && (!empties.size || empties.has(cells[0]) || !emptySign.test(cells));
  let rows = all.filter((row) => !isDecoration(row) || !width || fits(row));
  // Such a run is a line after all if it stands between whole boards, which it would otherwise leave uneven.
  if (width && rows.length % width !== 0) {
    let above = 0;
    rows = rows.filter((row) => (isDecoration(row) && above % width === 0 ? false : ++above > 0));
  }
  if (empties.size > 0) rows = rows.filter((row) => !blank(row));
  const start = rows.some((row) => row.cells.startsWith('9')) ? 1 : 0;
  const end = rows.some((row) => row.cells.endsWith('9')) ? -1 : undefined;
  return start || end ? rows.map((row) => ({ ...row, cells: row.cells.slice(start, end) })) : rows;
}

function commonWidth(rows: Row[]): number {
  const widths = rows.map((row) => row.cells.length).sort((a, b) => a - b);
  const width = widths[widths.length >> 1] ?? 0;
  for (const { line, cells } of rows) {
    if (cells.includes('9')) throw unreadable(line, 'a number stands among the squares of a grid');
    if (cells.length !== width) {
      const cause = `line ${line} has ${cells.length} squares, the others ${width}`;
      throw new NQueensError('invalid-input', `The grid is uneven: ${cause}.`);
    }
  }
  return width;
}

const patterns = new Map<string, RegExp>();

/** A text can hold a million grids, so each pattern is compiled once. */
function anyOf(characters: string): RegExp {
  if (!patterns.has(characters)) patterns.set(characters, new RegExp(`[${characters}]`, 'gi'));
  return patterns.get(characters) as RegExp;
}

/** Where these signs stand, as far as the first one past the limit. */
function placesOf(characters: string, cells: string): number[] {
  const [pattern, places] = [anyOf(characters), [] as number[]];
  pattern.lastIndex = 0;
  while (places.length <= limits.listedSquares && pattern.test(cells)) places.push(pattern.lastIndex - 1);
  return places;
}

const countOf = (characters: string, cells: string): number => placesOf(characters, cells).length;

/** Whether dark and light squares alternate, as on a chessboard. Then both are empty. */
function isChequered(cells: string, width: number): boolean {
  const colours = (characters: string, shift: number): number[] =>
    placesOf(characters, cells).map((index) => (Math.floor(index / width) + (index % width) + shift) % 2);
  const [light, dark] = [colours(signs.light, 0), colours(signs.dark, 1)];
  return light.length > 0 && (countOf(signs.queen, cells) > 0 || new Set([...light, ...dark]).size === 1);
}

/** What the marks of a program's board without a Q stand for: its queens are the fewer of its signs. */
function marksOfOutput(marks: string, cells: string): 'queens' | 'empty' {
  return countOf(marks, cells) <= Math.ceil(cells.length / 2) ? 'queens' : 'empty';
}

function readSquare(rows: Row[], n: number, options: ReadOptions): ReadBoard {
  const cells = rows.map((row) => row.cells.slice(0, n)).join('');
  const width = cells.length / rows.length;
  const lineOf = (index: number): number => rows[Math.floor(index / width)]?.line ?? 0;
  // O is a queen among empty squares, and an empty square where nothing else is.
  let queen = signs.queen + (emptySign.test(cells) || cells.includes(' ') ? 'o' : '');
  const isOutput = options.expect === 'output';
  let blocked = isOutput ? '' : '#';
  const marks = signs.mark + (isChequered(cells, width) ? '' : signs.dark) + (isOutput ? '#' : '');
  const mark = cells.search(anyOf(marks));
  let reading = 'a grid';
  if (mark >= 0) {
    const guess = isOutput ? marksOfOutput(marks, cells) : undefined;
    const meaning = countOf(queen, cells) > 0 ? 'blocked' : (options.marks ?? guess);
    if (!meaning)
      throw new AmbiguityError('marks', lineOf(mark), `'${cells[mark]}' may mean a queen or a blocked square`);
    if (meaning === 'blocked') blocked += marks;
    else queen += meaning === 'queens' ? marks : 'o';
    reading += `, with ${cells[mark]} for ${meaning === 'queens' ? meaning : `${meaning} squares`}`;
  }
  const squaresOf = (characters: string): Int32Array => {
    const places = placesOf(characters, cells);
    const excess = places[limits.listedSquares];
    if (excess !== undefined) throw pastLimit(lineOf(excess), limits.listedSquares, 'marked squares');
    const flat = places.length > 0 ? new Int32Array(2 * places.length) : noSquares;
    places.forEach((index, at) => {
      flat[2 * at] = Math.floor(index / width);
      flat[2 * at + 1] = index % width;
    });
    return flat;
  };
  return { n, queens: squaresOf(queen), blocked: squaresOf(blocked), line: lineOf(0), notation: 'grid', reading };
}

/** Spreadsheets add blank rows and a blank column at the edge, and leave out those that were never typed in. */
function readSheet(all: Row[], width: number, titled: boolean, options: ReadOptions): ReadBoard {
  const line = all[0]?.line ?? 0;
  const table = `a table of ${counted(all.length, 'row')} of ${width} squares`;
  const spare = all.length - (options.n ?? width);
  const hasTopMargin = titled && spare > 0 && blank(all[0]);
  if (hasTopMargin && (blank(all.at(-1)) || !all.slice(0, spare).every(blank))) {
    throw unreadable(line, `${table} starts with an empty row, which may be a part of the title`);
  }
  const rows = hasTopMargin ? all.slice(spare) : all;
  const n = options.n ?? (rows.length === width - 1 ? rows.length : width);
  const fits = rows.every((row, index) => !row.cells.slice(index < n ? n : 0).trim());
  if (fits && (options.n || rows.length >= n)) {
    const board = readSquare(rows.slice(0, n), n, options);
    return all.length === n && width === n ? board : { ...board, reading: `${board.reading}, from ${table}` };
  }
  if (options.n) throw unreadable(line, `${table} starts, but n is ${n}`);
  throw new AmbiguityError('n', line, `${table} starts, which is not square`);
}

/** The rows of the matrices, if each line holds a whole one. */
function unfolded(rows: Row[], width: number, { n: stated }: ReadOptions): Row[] | undefined {
  const n = Math.sqrt(width);
  const isBoard = ({ cells }: Row): boolean => n === stated || countOf(signs.queen, cells) === n;
  if (!Number.isInteger(n) || n < smallestSolvedSize || (stated ?? n) !== n || !rows.every(isBoard)) return undefined;
  return rows.flatMap((row) =>
    Array.from({ length: n }, (_, at) => ({ ...row, cells: row.cells.slice(at * n, at * n + n) })),
  );
}

/** Whether lines such as "0 1 0 0" are lists of columns after all, because they make no grid. */
function areLists(strips: readonly Strip[], rows: Row[], options: ReadOptions): boolean {
  const [first] = rows;
  if (!first || !strips.every(({ entries }) => entries)) return false;
  const width = first.cells.length;
  if (unfolded(rows, width, options)) return false;
  if (rows.length === 1) return true;
  const areCopies = expectsFinished(options) && rows.every(({ cells }) => cells === first.cells);
  if (areCopies) return rows.length !== width;
  const isGrid = width > 1 && rows.length % width === 0 && rows.every(({ cells }) => cells.length === width);
  return !isGrid && (rows.length === 2 || strips.some(({ cells }) => cells?.includes('9')));
}

/** The boards in a block: none if it is only decoration, several if they are stacked. Undefined if it is lists. */
export function readGrids(strips: readonly Strip[], titled: boolean, options: ReadOptions): ReadBoard[] | undefined {
  const drawn = withoutDecoration(strips.filter((strip): strip is Row => !isRuler(strip)));
  if (areLists(strips, drawn, options)) return undefined;
  const [first] = drawn;
  const isSquare = drawn.every((row) => row.cells.length === drawn.length);
  if (!first) return strips.some(({ entries }) => entries) ? undefined : [];
  const areSquares = drawn.every((row) => row.cells === first.cells) && drawn.length % first.cells.length === 0;
  if (drawn.every(isDecoration) && !isSquare && !areSquares) return [];
  if (drawn.every(blank) && !(isSquare && drawn.length > 3)) return [];
  const lineWidth = commonWidth(drawn);
  const rows = unfolded(drawn, lineWidth, options) ?? drawn;
  const width = rows[0]?.cells.length ?? lineWidth;
  const isStack = rows.length % width === 0;
  const isSheet = rows.some((row) => row.cells.includes(' '));
  const hasBoardsBelow = rows.length > width && isStack && rows.slice(width).some((row) => !blank(row));
  if (isSheet && !hasBoardsBelow) return [readSheet(rows, width, titled, options)];
  if (!isStack || (width === 1 && rows.length > 1)) {
    const shape = `${counted(rows.length, 'row')} of ${counted(width, 'square')}`;
    throw unreadable(first.line, `a grid of ${shape} starts, which is not square`);
  }
  return chunksOf(rows, width).map((square) => readSquare(square, width, options));
}
