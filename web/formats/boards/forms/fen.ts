// A chess position in Forsyth-Edwards notation, of any size.
import type { Collector } from '../collector.ts';
import type { Cursor } from '../cursor.ts';
import { noSquares, smallestSolvedSize, unreadable } from '../reading.ts';

/** The ranks, and then whose move it is, who may castle, and so on. */
const position = /^\s*([\dkqrbnp/]+)(?: [wb](?: \S+){0,4})?\s*$/i;

export function readFen(cursor: Cursor, found: Collector): boolean {
  const { line, text } = cursor;
  const ranks = position.exec(text)?.[1]?.split('/', 10_000) ?? [];
  const n = ranks.length;
  if (n < smallestSolvedSize) return false;
  const queens: number[] = [];
  ranks.forEach((rank, row) => {
    let column = 0;
    for (const [piece] of rank.matchAll(/\d+|./g)) {
      if (/q/i.test(piece)) queens.push(row, column++);
      else if (/\d/.test(piece)) column += Number(piece);
      else throw unreadable(line, `the position has a piece that is not a queen: ${piece}`);
    }
    if (column !== n) throw unreadable(line, `rank ${n - row} has ${column} squares on a board of ${n}`);
  });
  found.addBoard({ n, queens: new Int32Array(queens), blocked: noSquares, line, reading: 'a chess position (FEN)' });
  cursor.next();
  return true;
}
