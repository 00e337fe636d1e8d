// What the signs of a grid stand for.
import { AmbiguityError } from '../../../engine/ambiguity.ts';
import { limits } from '../../../engine/limits.ts';
import { noSquares, type ParseOptions, pastLimit, type ReadBoard } from '../reading.ts';

/** One character for each square. A blank field is a space. */
export interface Row {
  line: number;
  cells: string;
}

/** For use in a character class. */
const signs = {
  queen: 'q♛♕1',
  empty: '._·•∙⋅–—0○□◻⬜░\\-',
  dark: '■◼⬛█▓▒',
  /** These mean a queen to some people and a blocked square to others. */
  mark: '*Xx×@●',
  other: 'Q#Oo ',
};

export const everySign = Object.values(signs).join('');
export const emptySign = new RegExp(`[${signs.empty}]`);
const otherQueens = new RegExp(`[${signs.queen}]`, 'g');
const marks = new RegExp(`[${signs.mark}]`, 'g');
const marksAndDarkSquares = new RegExp(`[${signs.mark}${signs.dark}]`, 'g');
const lightSign = /[□◻⬜░]/;
const darkSign = new RegExp(`[${signs.dark}]`);

/** Whether dark and light squares alternate, as on a chessboard. Then both are empty. */
function isChequered(rows: Row[]): boolean {
  if (!rows.some(({ cells }) => lightSign.test(cells))) return false;
  const parities = new Set<number>();
  rows.forEach(({ cells }, row) => {
    for (const [column, sign] of [...cells].entries()) {
      if (lightSign.test(sign) || darkSign.test(sign)) parities.add((row + column + Number(darkSign.test(sign))) % 2);
    }
  });
  return parities.size === 1;
}

function squaresWith(sign: string, rows: Row[]): Int32Array {
  const flat: number[] = [];
  rows.forEach(({ cells, line }, row) => {
    for (let at = cells.indexOf(sign); at >= 0; at = cells.indexOf(sign, at + 1)) flat.push(row, at);
    if (flat.length > 2 * limits.listedSquares) throw pastLimit(line, limits.listedSquares, 'marked squares');
  });
  return flat.length > 0 ? new Int32Array(flat) : noSquares;
}

const rowWith = (sign: RegExp, rows: Row[]): Row | undefined => rows.find(({ cells }) => cells.search(sign) >= 0);

function replaced(rows: Row[], sign: RegExp, meaning: 'Q' | '#'): Row[] {
  return rowWith(sign, rows) ? rows.map(({ line, cells }) => ({ line, cells: cells.replace(sign, meaning) })) : rows;
}

/** The board of `n` that has these rows at its top left. Each queen becomes a Q, and each blocked square a #. */
export function boardOfRows(written: Row[], n: number, options: ParseOptions): ReadBoard {
  let rows = replaced(written, otherQueens, 'Q');
  // O is a queen among empty squares, and an empty square where nothing else is.
  if (rowWith(emptySign, rows) || rowWith(/ /, rows)) rows = replaced(rows, /o/gi, 'Q');
  let reading = 'a grid';
  const markSign = isChequered(rows) ? marks : marksAndDarkSquares;
  const marked = rowWith(markSign, rows);
  if (marked) {
    const mark = marked.cells.match(markSign)?.[0];
    const meaning = rowWith(/Q/, rows) ? 'blocked' : options.marks;
    if (!meaning) throw new AmbiguityError('marks', marked.line, `'${mark}' may mean a queen or a blocked square`);
    rows = replaced(rows, markSign, meaning === 'queens' ? 'Q' : '#');
    reading += `, with ${mark} for ${meaning === 'queens' ? meaning : 'blocked squares'}`;
  }
  return { n, queens: squaresWith('Q', rows), blocked: squaresWith('#', rows), line: rows[0]?.line ?? 1, reading };
}
