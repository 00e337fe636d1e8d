// A chess position in Forsyth-Edwards notation, of any size.
import { noSquares, type ReadBoard, unreadable } from '../reading.ts';
import type { WholeBoard } from '../scan/pieces.ts';

export function readFen({ text, line }: WholeBoard): ReadBoard {
  const ranks = text.split('/');
  const n = ranks.length;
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
  return {
    n,
    queens: new Int32Array(queens),
    blocked: noSquares,
    line,
    notation: 'position',
    reading: 'a chess position (FEN)',
  };
}
