// A chess position in Forsyth-Edwards notation, of any size.
import { noSquares, type ReadBoard, unreadable } from '../reading.ts';
import { fenPattern } from '../scan/data.ts';
import type { WholeBoard } from '../scan/pieces.ts';

function readFen(placement: string, line: number): ReadBoard {
  const ranks = placement.split('/');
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

/** The other words of a position, such as whose move it is, have no slashes. */
export function readPositions({ text, line }: WholeBoard): ReadBoard[] {
  return text.split(/\s+/).flatMap((word) => (fenPattern.test(word) ? readFen(word, line) : []));
}
