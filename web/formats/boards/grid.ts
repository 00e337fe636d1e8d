// A picture of the board: typed, framed, labelled, a matrix or a spreadsheet.
import { NQueensError } from '../../engine/errors.ts';
import { limits } from '../../engine/limits.ts';
import { counted } from '../quantities.ts';
import { AmbiguityError, type ParseOptions, pastLimit, type ReadBoard, unreadable } from './reading.ts';

export interface Row {
  line: number;
  text: string;
  /** A character for each square: a space for a blank field, and 9 for any number above 1, which can only be a label. */
  cells: string;
}

/** In characters. A grid with longer rows would not fit in a text. */
export const longestRow = 100_000;

const emptyCell = /[-._·•∙⋅–—0□◻⬜]/;
const onlyCells = /^[-._·•∙⋅–—0□◻⬜■◼⬛█q♛♕1o#*x×9 ]+$/i;
const blank = (row?: Row): boolean => row?.cells.trim() === '';

/** Dashes or underscores alone may be a row of empty squares, or only a line. */
export const mayBeRule = (row: Row): boolean => /^(---+|___+)$/.test(row.text);

/** Undefined if the text is not a row of a grid. */
export function cellsOf(text: string): string | undefined {
  const plain = text
    .replace(/["']|\ufe0f/g, '')
    .replace(/👑|👸/g, 'Q')
    .replace(/\] ?\[|[[\]│┃║]/g, '|')
    .replace(/(\s|^|[,;])([01])\.0+\b/g, '$1$2');
  const labelled = /^\s*[01]+[\s,;]*$/.test(plain) ? plain : plain.replace(/\d\d+|[2-9]/g, '9');
  const separator = [...'|;,\t'].find((character) => labelled.includes(character));
  const fields = separator ? labelled.split(separator).map((field) => field.trim()) : [];
  if (separator === '|') {
    if (!fields[0]) fields.shift();
    if (!fields.at(-1)) fields.pop();
  }
  const isTable = separator && fields.every((field) => field.length < 2);
  const cells = isTable ? fields.map((field) => field || ' ').join('') : labelled.replace(/[\s|;,]/g, '');
  if (!onlyCells.test(cells)) return undefined;
  // Where empty squares have a sign of their own, blank fields are margins.
  return emptyCell.test(cells) ? cells.trim() : cells;
}

function withoutDecoration(all: Row[]): Row[] {
  const drawn = all.filter((row) => !mayBeRule(row));
  const signs = new Set(drawn.map((row) => row.cells.match(emptyCell)?.[0]).filter(Boolean));
  const width = drawn[0]?.cells.length;
  let rows = all.filter(
    (row) => !mayBeRule(row) || !width || (row.cells.length === width && (!signs.size || signs.has(row.cells[0]))),
  );
  if (signs.size > 0) rows = rows.filter((row) => !blank(row));
  const start = rows.some((row) => row.cells.startsWith('9')) ? 1 : 0;
  const end = rows.some((row) => row.cells.endsWith('9')) ? -1 : undefined;
  return rows.map((row) => ({ ...row, cells: row.cells.slice(start, end) }));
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

function readSquare(rows: Row[], n: number, options: ParseOptions): ReadBoard {
  const cells = rows.map((row) => row.cells.slice(0, n)).join('');
  const width = cells.length / rows.length;
  const lineOf = (index: number): number => rows[Math.floor(index / width)]?.line ?? 0;
  // O is a queen among empty squares, and an empty square where nothing else is.
  const ring = emptyCell.test(cells) || cells.includes(' ') ? 'o' : '';
  let queen = `q♛♕1${ring}`;
  let blocked = '#';
  const marks = /[□◻⬜]/.test(cells) ? '*x×' : '*x×■◼⬛█';
  const mark = new RegExp(`[${marks}]`, 'i').exec(cells);
  let reading = 'a grid';
  if (mark) {
    const meaning = new RegExp(`[${queen}]`, 'i').test(cells) ? 'blocked' : options.marks;
    if (!meaning) {
      throw new AmbiguityError('marks', lineOf(mark.index), `'${mark[0]}' may mean a queen or a blocked square`);
    }
    if (meaning === 'queens') queen += marks;
    else blocked += marks;
    reading += `, with ${mark[0]} for ${meaning === 'queens' ? 'queens' : 'blocked squares'}`;
  }
  const squaresOf = (signs: string): Int32Array => {
    const flat: number[] = [];
    for (const { index } of cells.matchAll(new RegExp(`[${signs}]`, 'gi'))) {
      if (flat.push(Math.floor(index / width), index % width) > 2 * limits.listedSquares) {
        throw pastLimit(lineOf(index), limits.listedSquares, 'marked squares');
      }
    }
    return new Int32Array(flat);
  };
  return { n, queens: squaresOf(queen), blocked: squaresOf(blocked), line: lineOf(0), reading };
}

/** Spreadsheets add blank rows and a blank column at the edge, and leave out those that were never typed in. */
function readSheet(all: Row[], width: number, titled: boolean, options: ParseOptions): ReadBoard {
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

/** The boards in a run of rows: none if they are only decoration, several if they are stacked. */
export function readGrids(all: Row[], titled: boolean, options: ParseOptions): ReadBoard[] {
  const rows = withoutDecoration(all);
  const [first] = rows;
  const isSquare = rows.every((row) => row.cells.length === rows.length);
  if (!first || (rows.every(mayBeRule) && !isSquare)) return [];
  if (rows.every(blank) && !(isSquare && rows.length > 3)) return [];
  const width = commonWidth(rows);
  if (rows.some((row) => row.cells.includes(' '))) return [readSheet(rows, width, titled, options)];
  if (rows.length % width !== 0) {
    throw unreadable(
      first.line,
      `a grid of ${counted(rows.length, 'row')} of ${width} squares starts, which is not square`,
    );
  }
  return Array.from({ length: rows.length / width }, (_, index) =>
    readSquare(rows.slice(index * width, (index + 1) * width), width, options),
  );
}
