// What the signs of a grid stand for.
import { AmbiguityError } from '../../../engine/ambiguity.ts';
import { noSquares, type ParseOptions, type ReadBoard, requireWithin } from '../reading.ts';

/** One character for each square. A blank field is a space. */
export interface Row {
  line: number;
  cells: string;
}

/** For use in a character class. */
const signs = {
  queen: 'Qq♛♕1',
  empty: '._·•∙⋅–—0○□◻⬜░\\-',
  /** Empty on a chequered board, and otherwise marks. */
  dark: '■⬛',
  /** These mean a queen to some people and a blocked square to others. */
  mark: '*Xx×@●',
  other: '#Oo ',
};

export const everySign = Object.values(signs).join('');
export const emptySign = new RegExp(`[${signs.empty}]`);
const queenSign = new RegExp(`[${signs.queen}]`);

/** Whether dark and light squares alternate, as on a chessboard. */
function isChequered(rows: Row[]): boolean {
  const paritiesOf = (sign: RegExp): number[] =>
    rows.flatMap(({ cells }, row) => Array.from(cells.matchAll(sign), ({ index }) => (row + index) % 2));
  const dark = new Set(paritiesOf(new RegExp(`[${signs.dark}]`, 'g')));
  const light = new Set(dark.size === 1 ? paritiesOf(/[□⬜]/g) : []);
  return light.size === 1 && new Set([...dark, ...light]).size === 2;
}

function squaresWith(wanted: string, rows: Row[]): Int32Array {
  const sign = new RegExp(`[${wanted}]`, 'g');
  const flat: number[] = [];
  rows.forEach(({ cells, line }, row) => {
    while (sign.test(cells)) flat.push(row, sign.lastIndex - 1);
    requireWithin(line, flat.length / 2, 'marked squares');
  });
  return flat.length > 0 ? new Int32Array(flat) : noSquares;
}

/** The board of `n` that has these rows at its top left. */
export function boardOfRows(rows: Row[], n: number, options: ParseOptions): ReadBoard {
  const rowWith = (sign: RegExp): Row | undefined => rows.find(({ cells }) => sign.test(cells));
  // O is a queen among empty squares, and an empty square where nothing else is.
  const areRingsQueens = rowWith(/o/i) && (rowWith(emptySign) || rowWith(/ /));
  const signsOf = { queens: signs.queen + (areRingsQueens ? 'Oo' : ''), blocked: '#' };
  let reading = 'a grid';
  const marks = signs.mark + (isChequered(rows) ? '' : signs.dark);
  const markSign = new RegExp(`[${marks}]`);
  const marked = rowWith(markSign);
  if (marked) {
    const mark = markSign.exec(marked.cells)?.[0];
    const meaning = areRingsQueens || rowWith(queenSign) ? 'blocked' : options.marks;
    if (!meaning) throw new AmbiguityError('marks', marked.line, `'${mark}' may mean a queen or a blocked square`);
    signsOf[meaning] += marks;
    reading += `, with ${mark} for ${meaning === 'queens' ? meaning : 'blocked squares'}`;
  }
  const [queens, blocked] = [squaresWith(signsOf.queens, rows), squaresWith(signsOf.blocked, rows)];
  return { n, queens, blocked, line: rows[0]?.line ?? 1, reading };
}
