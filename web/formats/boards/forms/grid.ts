// A picture of the board: typed, framed, labelled, or a matrix of 0 and 1.
import { AmbiguityError } from '../../../engine/ambiguity.ts';
import { NQueensError } from '../../../engine/errors.ts';
import { counted } from '../../quantities.ts';
import type { Collector } from '../collector.ts';
import type { Cursor } from '../cursor.ts';
import { chunksOf, requireWithin, smallestSolvedSize, unreadable } from '../reading.ts';
import { isRule, numbersInTitle, unknownLine } from '../words.ts';
import { areInSequence, cellsOf, headedColumns, labelledRow, startsMatrix } from './rows.ts';
import { boardOfRows, emptySign, type Row } from './signs.ts';

/** A line may be read with a label or without, since 0 and 1 are both labels and squares. */
interface GridLine {
  line: number;
  text: string;
  cells: string | undefined;
  labelled: { label: string; cells: string } | undefined;
}

/** A line of one sign may be a row, or may only set something off. */
const isPlain = (cells = ''): boolean => /^(?:--+|__+|#+|\*+| +)$/.test(cells);

/** The lines of one grid, or of several with nothing between them. Blank lines and rules may stand inside one. */
function takeLines(cursor: Cursor): { lines: GridLine[]; hasGaps: boolean } {
  const lines: GridLine[] = [];
  let [drawnWidth, hasGaps] = [Infinity, false];
  for (; !cursor.done; cursor.next()) {
    const { line, text } = cursor;
    if (isRule(text) || (cursor.isAfterBlankLine && lines.length > 0)) {
      if (lines.length >= (drawnWidth < Infinity ? drawnWidth : (lines.at(-1)?.cells?.length ?? Infinity))) break;
      hasGaps ||= drawnWidth < Infinity;
      if (isRule(text)) continue;
    }
    const isNumber = /^\s*\d+[\s,;]*$/.test(text) && !/[,;\t]/.test(text.replace(/^\s*1/, ''));
    const continuesMatrix = /^\d+$/.test(lines[0]?.text.trim() ?? '') && text.trim().length > 1;
    if (isNumber && !(lines.length > 0 ? continuesMatrix : startsMatrix(cursor))) break;
    const cells = cellsOf(text);
    const labelled = labelledRow(text);
    const width = (cells ?? labelled?.cells)?.length;
    if (!width) break;
    if (!isPlain(cells)) drawnWidth = Math.min(drawnWidth, width);
    requireWithin(line, lines.push({ line, text, cells, labelled }), 'lines in one block');
  }
  return { lines, hasGaps };
}

/** The squares of each line, or undefined if some lines have labels that are in no order. */
function withoutLabels(lines: GridLine[]): Row[] | undefined {
  if (lines.every(({ cells }) => cells)) return lines as Row[];
  const rows = lines.filter(({ cells }) => !isPlain(cells));
  const labels = rows.map(({ labelled }) => labelled?.label ?? '?');
  if (!areInSequence(labels, 1) && !areInSequence(labels, -1)) return undefined;
  return rows.map(({ line, labelled }) => ({ line, cells: labelled?.cells ?? '' }));
}

/** A line of one sign is a row where the grid has that width and, for empty squares, that sign. */
function withoutDecoration(rows: Row[]): Row[] {
  const drawn = rows.filter(({ cells }) => !isPlain(cells));
  const width = drawn[0]?.cells.length;
  if (!width) return rows.every(({ cells }) => cells.length === rows.length) ? rows : [];
  const empties = new Set(drawn.map(({ cells }) => (emptySign.exec(cells) ?? / /.exec(cells))?.[0]));
  const isRow = ({ cells }: Row): boolean =>
    cells[0] === ' ' ? empties.has(' ') : cells.length === width && (/[#*]/.test(cells) || empties.has(cells[0]));
  return rows.filter((row) => !isPlain(row.cells) || isRow(row));
}

/** Throws for a row that is not as long as most. */
function commonWidth(rows: Row[]): number {
  const width = rows.map(({ cells }) => cells.length).sort((a, b) => a - b)[rows.length >> 1] as number;
  const odd = rows.find(({ cells }) => cells.length !== width);
  if (!odd) return width;
  const cause = `line ${odd.line} has ${counted(odd.cells.length, 'square')}, the others ${width}`;
  throw new NQueensError('invalid-input', `The grid is uneven: ${cause}.`);
}

/** Adds one board, or with `mayBeSeveral` as many as the rows make. */
export function addGrids(rows: Row[], found: Collector, mayBeSeveral = false): void {
  const n = commonWidth(rows);
  if (mayBeSeveral && n > 1 ? rows.length % n !== 0 : rows.length !== n) {
    const shape = `${counted(rows.length, 'row')} of ${counted(n, 'square')}`;
    throw unreadable(rows[0]?.line ?? 1, `a grid of ${shape} starts, which is not square`);
  }
  for (const square of chunksOf(rows, n)) found.addBoard(boardOfRows(square, n, found.options));
}

/** A whole matrix on one line. */
export function addFlatMatrix({ line, cells }: Row, found: Collector): void {
  const n = Math.sqrt(cells.length);
  if (!Number.isInteger(n) || (n < smallestSolvedSize && n !== found.size))
    throw unreadable(line, `${cells.length} zeros and ones make neither a square matrix nor a list of columns`);
  const rows = Array.from({ length: n }, (_, row) => ({ line, cells: cells.slice(row * n, row * n + n) }));
  addGrids(rows, found);
}

/** "0 1 0 0" and "2 - - -" are lists, unless enough of them stand together to be a grid. */
function areLists(lines: GridLine[]): boolean {
  if (!lines.every(({ text }) => /^[\d\s,;"[\]-]+$/.test(text) && /[\d-][\s,;"]+[\d-]/.test(text))) return false;
  const width = lines[0]?.cells?.length ?? 0;
  if (lines.some(({ cells }) => !cells) || width < 3) return true;
  const isWholeMatrix = width >= smallestSolvedSize ** 2 && lines[0]?.cells?.match(/1/g)?.length === Math.sqrt(width);
  return lines.length < 3 || (isWholeMatrix && lines.length !== width);
}

/** A spreadsheet leaves out the empty rows and columns at its bottom and right, and may add some. */
function addSheet(rows: Row[], found: Collector): void {
  const [{ line, cells }, width] = [rows[0] as Row, commonWidth(rows)];
  const table = `a table of ${counted(rows.length, 'row')} of ${counted(width, 'square')}`;
  const n = found.size ?? (found.numberAbove || undefined) ?? (rows.length === width ? width : undefined);
  // If the title is a row of the sheet, an empty row under it may stand in for one that was lost at the bottom.
  const mayBeShifted = rows.length > (n ?? width) || (/[,;\t]$/.test(found.title) && rows.at(-1)?.cells.trim());
  if (line > 1 && !cells.trim() && mayBeShifted)
    throw unreadable(line, 'an empty row may belong to the board or not. Delete the title and any spare empty rows');
  const cause =
    rows.length > width ? 'spare empty rows, or lost empty columns' : 'lost empty rows, or spare empty columns';
  if (!n) throw new AmbiguityError('n', line, `${table} starts, which is not square. It may have ${cause}`);
  if (rows.some(({ cells }, row) => cells.slice(row < n ? n : 0).trim()))
    throw unreadable(line, `${table} starts, but n is ${n}`);
  found.addBoard(boardOfRows(rows, n, found.options));
}

function skipFooter(cursor: Cursor, width: number): void {
  const goBack = cursor.mark();
  if (isRule(cursor.text)) cursor.next();
  if (!cursor.isAfterBlankLine && headedColumns(cursor.text) === width && !labelledRow(cursor.peek())) cursor.next();
  else goBack();
}

/** A grid that ends too soon was most likely cut off by a slip in its next row, so that row is named. */
function refuseSpoiltRow(cursor: Cursor): void {
  const { text } = cursor;
  if (!/^[\d\s]*$/.test(text) && !isRule(text) && !headedColumns(text) && numbersInTitle(text) === undefined)
    throw unknownLine(cursor);
}

export function readGrid(cursor: Cursor, found: Collector): boolean {
  const { text } = cursor;
  const headed = headedColumns(text);
  if (headed) cursor.next();
  const { lines, hasGaps } = takeLines(cursor);
  const unlabelled = withoutLabels(lines);
  const rows = withoutDecoration(unlabelled ?? []);
  const width = rows[0]?.cells.length ?? 0;
  if (headed ? width !== headed || rows.length <= 2 : lines.length === 0 || !unlabelled || areLists(lines))
    return false;
  // One sign, or a table with nothing in it, is a board only where nothing else can be meant.
  const isSlight = width * rows.length === 1 || rows.every(({ cells }) => !cells.trim());
  const isAlone = found.isEmpty && cursor.done && (width > 1 || !found.title);
  if (isSlight && !(rows.length > 0 && (isAlone || found.size === 1))) {
    if (text.includes('--')) found.endSquares();
    return lines.every(({ cells }) => isPlain(cells));
  }
  if (rows.length < width) refuseSpoiltRow(cursor);
  const isSheet = rows.some(({ cells }) => cells.includes(' ')) && lines.some(({ text }) => /[,;\t]/.test(text));
  if (isSheet && !hasGaps) addSheet(rows, found);
  else addGrids(rows, found, !hasGaps);
  skipFooter(cursor, width);
  return true;
}
