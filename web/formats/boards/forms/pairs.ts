// A row and a column on each line. Pairs in brackets are read with the other values.
import { AmbiguityError } from '../../../engine/ambiguity.ts';
import type { Square } from '../../../engine/problem.ts';
import type { Collector } from '../collector.ts';
import type { Cursor } from '../cursor.ts';
import type { WrittenSquare } from '../placing.ts';

/** "5 2", "5,2" or "Row 5: 2". */
function pairIn(text: string): Square | undefined {
  const [, row, column] = /^\s*(?:row )?"?(\d+)"?(?: *[,;:\t] *| +)"?(\d+)"?[\s,;]*$/i.exec(text) ?? [];
  return row === undefined ? undefined : [Number(row), Number(column)];
}

/** A judge's case is N and a number of pairs, and then that many pairs. 0 unless the lines from here are such cases. */
function countCases(cursor: Cursor): number {
  const { at, line } = cursor;
  let [cases, n, left] = [0, 0, 0];
  for (let pair = pairIn(cursor.text); pair && left >= 0; pair = pairIn(cursor.text)) {
    if (left > 0) left = Math.max(...pair) > n ? -1 : left - 1;
    else [[n, left], cases] = [pair, cases + 1];
    cursor.next();
    cursor.skipBlankLines();
  }
  cursor.moveTo(at, line);
  return left === 0 ? cases : 0;
}

function readCases(cursor: Cursor, found: Collector): void {
  const take = (): WrittenSquare & { place: Square } => {
    const square = { line: cursor.line, place: pairIn(cursor.text) as Square };
    cursor.next();
    cursor.skipBlankLines();
    return square;
  };
  while (pairIn(cursor.text)) {
    const { line, place } = take();
    // Some judges end their input with "0 0".
    if (place[0] === 0) continue;
    found.addSize(line, place[0]);
    found.addSquares(Array.from({ length: place[1] }, take), line);
    found.endSquares();
  }
}

export function readPairs(cursor: Cursor, found: Collector): boolean {
  const { line, text } = cursor;
  const place = pairIn(text);
  if (!place) return false;
  const [n] = place;
  const isFirst = !found.hasSquares && /^(board|puzzle|case)/i.test(found.label?.name ?? 'board');
  const isListOfTwo = (found.size ?? 2) === 2 && place.every((column) => column === 1 || column === 2);
  if (isFirst && isListOfTwo && !cursor.peek()) return false;
  const mayBeHeader = isFirst && !found.hasOwnSize && n > 0 && n !== found.numberAbove && n === (found.size ?? n);
  const cases = mayBeHeader ? countCases(cursor) : 0;
  if (cases === 1 && !found.size) throw new AmbiguityError('n', line, `${n} may be the board's size or a queen's row`);
  if (cases > 0) readCases(cursor, found);
  else {
    found.addSquares([{ line, place }], line);
    cursor.next();
  }
  return true;
}
