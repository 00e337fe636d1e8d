// What the signs of one grid stand for.
import { quote } from '../../../engine/errors.ts';
import { limits } from '../../../engine/limits.ts';
import {
  AmbiguityError,
  expectsFinished,
  noSquares,
  pastLimit,
  type ReadBoard,
  type ReadOptions,
  unreadable,
} from '../reading.ts';
import { emptySign, signs, unknownSign } from '../scan/row.ts';
import type { Row } from './grid-lines.ts';

/** A grid's cells, row after row. They are rewritten until each is a Q, a # or else empty. */
interface Picture {
  cells: string;
  n: number;
  rowAt: (index: number) => Row;
  reading: string;
}

const anyOfSigns = (characters: string): RegExp => new RegExp(`[${characters}]`, 'gi');
const [queens, light, dark] = [signs.queen, signs.light, signs.dark].map(anyOfSigns) as [RegExp, RegExp, RegExp];
const plainGrid = /^[.Q]*$/;

function occurrences(sign: RegExp | string, cells: string): number {
  return cells.length - cells.replaceAll(sign, '').length;
}

/** A sign that is not known is the empty one if it fills most of the grid, or the queen if there is no other. */
function readUnknownSigns(picture: Picture, options: ReadOptions): void {
  const { n } = picture;
  for (let at = picture.cells.search(unknownSign); at >= 0; at = picture.cells.search(unknownSign)) {
    const { cells } = picture;
    const sign = cells.charAt(at);
    const count = occurrences(sign, cells);
    const isEmpty = 2 * count > cells.length && count < cells.length && !emptySign.test(cells);
    const isQueen = !cells.includes('Q') && (count === n || (count < n && expectsFinished(options)));
    const { line, text } = picture.rowAt(at);
    if (!isEmpty && !isQueen)
      throw unreadable(line, `${quote(text)} is not a row of a grid, as '${sign}' is no square`);
    picture.cells = cells.replaceAll(sign, isEmpty ? '.' : 'Q');
    if (!isEmpty) picture.reading += `, with ${sign} for queens`;
  }
}

/** Whether dark and light squares alternate, as on a chessboard. Then both are empty. */
function isChequered({ cells, n }: Picture): boolean {
  if (cells.search(light) < 0) return false;
  if (cells.includes('Q')) return true;
  const colours = new Set<number>();
  for (const [shift, sign] of [light, dark].entries()) {
    for (const { index } of cells.matchAll(sign)) colours.add((Math.floor(index / n) + (index % n) + shift) % 2);
  }
  return colours.size === 1;
}

/** Marks are blocked beside a queen, and otherwise the option tells. A program's queens are the fewer of its signs. */
function readMarks(picture: Picture, options: ReadOptions): void {
  const { cells } = picture;
  const isOutput = options.expect === 'output';
  const marks = anyOfSigns(signs.mark + (isChequered(picture) ? '' : signs.dark) + (isOutput ? '#' : ''));
  const at = cells.search(marks);
  if (at < 0) return;
  const byNumber = (): 'queens' | 'empty' => (2 * occurrences(marks, cells) <= cells.length + 1 ? 'queens' : 'empty');
  const meaning = cells.includes('Q') ? 'blocked' : (options.marks ?? (isOutput ? byNumber() : undefined));
  if (!meaning) {
    throw new AmbiguityError('marks', picture.rowAt(at).line, `'${cells[at]}' may mean a queen or a blocked square`);
  }
  picture.cells = cells.replace(marks, { queens: 'Q', blocked: '#', empty: '.' }[meaning]);
  picture.reading += `, with ${cells[at]} for ${meaning === 'queens' ? meaning : `${meaning} squares`}`;
  if (meaning === 'empty') readRings(picture);
}

/** O is a queen among empty squares, and an empty square where nothing else is. */
function readRings(picture: Picture): void {
  const { cells } = picture;
  if (emptySign.test(cells) || cells.includes(' ')) picture.cells = cells.replace(/o/gi, 'Q');
}

function squaresWith(sign: string, { cells, n, rowAt }: Picture): Int32Array {
  const flat: number[] = [];
  for (let at = cells.indexOf(sign); at >= 0; at = cells.indexOf(sign, at + 1)) {
    if (flat.push(Math.floor(at / n), at % n) > 2 * limits.listedSquares) {
      throw pastLimit(rowAt(at).line, limits.listedSquares, 'marked squares');
    }
  }
  return flat.length > 0 ? new Int32Array(flat) : noSquares;
}

/** The board of `n` that has these rows at its top left. */
export function boardOfRows(rows: readonly Row[], n: number, options: ReadOptions): ReadBoard {
  const width = Math.min(n, rows[0]?.cells.length ?? n);
  const cells = rows.map((row) => row.cells.slice(0, width)).join('');
  const picture = { cells, n: width, rowAt: (at: number) => rows[Math.floor(at / width)] as Row, reading: 'a grid' };
  if (!plainGrid.test(cells)) {
    picture.cells = cells.replace(queens, 'Q');
    readUnknownSigns(picture, options);
    readRings(picture);
    readMarks(picture, options);
  }
  const [line, { reading }] = [picture.rowAt(0).line, picture];
  return { n, queens: squaresWith('Q', picture), blocked: squaresWith('#', picture), line, notation: 'grid', reading };
}
