// A picture of the board: typed, framed, labelled, a matrix of 0 and 1, or a spreadsheet.
import { counted } from '../../quantities.ts';
import { type Block, type Context, statedSize } from '../blocks/block.ts';
import { isDivider } from '../blocks/strips.ts';
import { expectsFinished, type ReadBoard, type ReadOptions, smallestSolvedSize, unreadable } from '../reading.ts';
import { labelCell, type Strip } from '../scan/pieces.ts';
import { chunksOf } from '../sequences.ts';
import { commonWidth, isBlank, type Row, rowsIn } from './grid-lines.ts';
import { boardOfRows } from './legend.ts';
import { readSheet } from './sheet.ts';

/** The rows of the grids, if each line holds a whole one. */
function unfolded(lines: Row[], { n: stated }: ReadOptions): Row[] | undefined {
  const n = Math.sqrt(lines[0]?.cells.length ?? 0);
  const isBoard = ({ cells }: Row): boolean =>
    cells.length === n * n && (stated ?? cells.match(/[q♛♕1]/gi)?.length) === n;
  if (!Number.isInteger(n) || n < smallestSolvedSize || !lines.every(isBoard)) return undefined;
  return lines.flatMap((row) =>
    Array.from({ length: n }, (_, at) => ({ ...row, cells: row.cells.slice(at * n, at * n + n) })),
  );
}

const areCopies = (rows: Row[]): boolean => rows.every(({ cells }) => cells === rows[0]?.cells);

/** Whether lines such as "0 1 0 0" are lists of columns after all, because they make no grid. */
function areLists(strips: Strip[], rows: Row[], options: ReadOptions): boolean {
  if (!strips.every(({ entries }) => entries)) return false;
  const width = rows[0]?.cells.length ?? 0;
  if (rows.length <= 1) return true;
  // A program that stores no copies prints the same list or matrix for each solution.
  if (expectsFinished(options) && areCopies(rows)) return ![1, options.solutions].includes(rows.length / width);
  const isGrid = width > 1 && rows.length % width === 0 && rows.every(({ cells }) => cells.length === width);
  return !isGrid && (rows.length === 2 || strips.some(({ cells }) => cells?.includes(labelCell)));
}

/** Dividers or blank fields alone are an empty board only if they are square. */
function isDecoration(rows: Row[]): boolean {
  const width = rows[0]?.cells.length ?? 0;
  const isSquare = rows.every(({ cells }) => cells.length === rows.length);
  if (rows.every(isBlank)) return !isSquare || width < smallestSolvedSize;
  return rows.every(isDivider) && !isSquare && !(areCopies(rows) && rows.length % width === 0);
}

/** The boards in a block: none if it is only decoration, several if they are stacked. Undefined if it is lists. */
export function readGrids({ items }: Block<Strip>, context: Context): ReadBoard[] | undefined {
  const options = { ...context.options, n: statedSize(context) };
  const strips = items.map(({ piece }) => piece);
  const lines = rowsIn(strips);
  const rows = unfolded(lines, options) ?? lines;
  if (rows === lines && areLists(strips, rows, options)) return undefined;
  if (isDecoration(rows)) return [];
  const width = commonWidth(rows);
  const isStack = rows.length % width === 0;
  const hasBoardsBelow = isStack && !rows.slice(width).every(isBlank);
  if (!hasBoardsBelow && rows.some(({ cells }) => cells.includes(' '))) {
    return [readSheet(rows, width, items[0]?.gap === 'title', options)];
  }
  if (!isStack || (width === 1 && rows.length > 1)) {
    const shape = `${counted(rows.length, 'row')} of ${counted(width, 'square')}`;
    throw unreadable(rows[0]?.line ?? 0, `a grid of ${shape} starts, which is not square`);
  }
  return chunksOf(rows, width).map((square) => boardOfRows(square, width, options));
}
