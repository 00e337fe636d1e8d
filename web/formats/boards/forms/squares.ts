// Squares by name: b4 as in chess, or r5c2.
import { limits } from '../../../engine/limits.ts';
import type { Collector } from '../collector.ts';
import type { Cursor } from '../cursor.ts';
import type { WrittenSquare } from '../placing.ts';
import { pastLimit } from '../reading.ts';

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
    if (place && squares.push({ line, place }) > limits.listedSquares)
      throw pastLimit(line, limits.listedSquares, 'listed squares');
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
