// Squares outside brackets: names such as b4 and r5c2, or a row and a column on each line.
import { AmbiguityError } from '../../../engine/ambiguity.ts';
import type { Square } from '../../../engine/problem.ts';
import type { Collector } from '../collector.ts';
import type { Cursor } from '../cursor.ts';
import type { WrittenSquare } from '../placing.ts';
import { requireWithin } from '../reading.ts';
import { sizeAboveGrid } from './size.ts';

type Pair = WrittenSquare & { place: Square };

/** Without the Q of chess notation. Undefined if the word names no square. */
export function squareName(word: string): string | undefined {
  return /^Q?([a-z]\d\d?|r\d+c\d+)$/i.exec(word)?.[1];
}

/** The squares on a line that has nothing else. */
export function namesIn(text: string, line: number): WrittenSquare[] | undefined {
  const squares: WrittenSquare[] = [];
  for (const [word] of text.matchAll(/[^\s,;"]+/g)) {
    const place = squareName(word);
    if (!place && word !== 'and') return undefined;
    if (place) requireWithin(line, squares.push({ line, place }), 'listed squares');
  }
  return squares.length > 0 ? squares : undefined;
}

export function readSquareNames(cursor: Cursor, found: Collector): boolean {
  const squares = namesIn(cursor.text, cursor.line);
  if (!squares) return false;
  found.addSquares(squares, cursor.line);
  cursor.next();
  return true;
}

/** "5 2", "5,2" or "Row 5: 2". */
function pairIn(cursor: Cursor, above: Pair[]): Pair | undefined {
  const { line, text } = cursor;
  const [, row, column] = /^\s*(?:row )?"?(\d+)"?(?: *[,;:\t] *| +)"?(\d+)"?[\s,;]*$/i.exec(text) ?? [];
  requireWithin(line, above.length, 'lines in one block');
  return row === undefined || sizeAboveGrid(cursor) ? undefined : { line, place: [Number(row), Number(column)] };
}

/** A judge's case is N and a number of pairs, and then that many pairs. There are none unless all of these fit. */
function casesIn(pairs: Pair[]): { line: number; n: number; squares: Pair[] }[] {
  const cases = [];
  for (let at = 0; at < pairs.length; ) {
    const { line, place } = pairs[at] as Pair;
    const [n, count] = place;
    const squares = pairs.slice(at + 1, at + 1 + count);
    if (squares.length < count || squares.some(({ place }) => Math.max(...place) > n)) return [];
    // Some judges end their input with "0 0".
    if (n > 0) cases.push({ line, n, squares });
    at += 1 + count;
  }
  return cases;
}

export function readPairs(cursor: Cursor, found: Collector): boolean {
  const pairs = cursor.takeWhile(pairIn);
  if (!pairs[0]) return false;
  const { line, place } = pairs[0];
  const [n] = place;
  const isFirst = !found.hasSquares && /^(board|puzzle|case)/i.test(found.label?.name ?? 'board');
  const isListOfTwo = (found.size ?? 2) === 2 && place.every((column) => column === 1 || column === 2);
  if (isFirst && isListOfTwo && pairs.length === 1 && cursor.done) return false;
  const mayBeHeader = isFirst && !found.isInsideBoard && n > 0 && n !== found.numberAbove && n === (found.size ?? n);
  const cases = mayBeHeader ? casesIn(pairs) : [];
  if (cases.length === 1 && !found.size)
    throw new AmbiguityError('n', line, `${n} may be the board's size or a queen's row`);
  if (cases.length === 0) found.addSquares(pairs, line);
  for (const { line, n, squares } of cases) {
    found.addSize(line, n);
    found.addSquares(squares, line);
    found.endSquares();
  }
  return true;
}
