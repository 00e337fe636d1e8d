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
  queen: 'Qq♛♕1',
  empty: '._·•∙⋅–—0○□◻⬜░\\-',
  dark: '■◼⬛█▓▒',
  /** These mean a queen to some people and a blocked square to others. */
  mark: '*Xx×@●',
  other: '#Oo ',
};

export const everySign = Object.values(signs).join('');
export const emptySign = new RegExp(`[${signs.empty}]`);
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

function squaresWith(wanted: string, rows: Row[]): Int32Array {
  const sign = new RegExp(`[${wanted}]`, 'g');
  const flat: number[] = [];
  rows.forEach(({ cells, line }, row) => {
    while (sign.test(cells)) flat.push(row, sign.lastIndex - 1);
    if (flat.length > 2 * limits.listedSquares) throw pastLimit(line, limits.listedSquares, 'marked squares');
  });
  return flat.length > 0 ? new Int32Array(flat) : noSquares;
}

/** The board of `n` that has these rows at its top left. */
export function boardOfRows(rows: Row[], n: number, options: ParseOptions): ReadBoard {
  const rowWith = (sign: RegExp): Row | undefined => rows.find(({ cells }) => sign.test(cells));
  // O is a queen among empty squares, and an empty square where nothing else is.
  let queens = signs.queen + (rowWith(emptySign) || rowWith(/ /) ? 'Oo' : '');
  let blocked = '#';
  let reading = 'a grid';
  const marks = signs.mark + (isChequered(rows) ? '' : signs.dark);
  const markSign = new RegExp(`[${marks}]`);
  const marked = rowWith(markSign);
  if (marked) {
    const mark = markSign.exec(marked.cells);
    const meaning = rowWith(new RegExp(`[${queens}]`)) ? 'blocked' : options.marks;
    if (!meaning) throw new AmbiguityError('marks', marked.line, `'${mark}' may mean a queen or a blocked square`);
    if (meaning === 'queens') queens += marks;
    else blocked += marks;
    reading += `, with ${mark} for ${meaning === 'queens' ? meaning : 'blocked squares'}`;
  }
  return {
    n,
    queens: squaresWith(queens, rows),
    blocked: squaresWith(blocked, rows),
    line: rows[0]?.line ?? 1,
    reading,
  };
}
