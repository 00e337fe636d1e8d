// Writes a board as text that `readBoards` reads back unchanged, with no options.
import { NQueensError } from '../../engine/errors.ts';
import { limits } from '../../engine/limits.ts';
import { grouped } from '../../engine/numbers.ts';
import { boardOf, type PackedProblem, type Problem, pack, unpackSquares } from '../../engine/problem.ts';
import { chessName, maxChessSize } from '../squares.ts';

// Its text stays under the limit for importing.
const largestGrid = 9_999;
const pieceLength = 4096;

function refuse(reason: string): never {
  throw new NQueensError('limit', reason);
}

function requireListable({ queens, blocked }: PackedProblem): void {
  if (queens.length + blocked.length <= 2 * limits.listedSquares) return;
  refuse(`This form holds at most ${grouped(limits.listedSquares)} squares. Use a list of columns.`);
}

function writeGrid(board: PackedProblem): string {
  const { n } = board;
  if (n > largestGrid) refuse(`A grid holds boards up to N = ${grouped(largestGrid)}. Use a list of columns or JSON.`);
  requireListable(board);
  const [empty, newline, queen, blocked] = new TextEncoder().encode('.\nQ#');
  const bytes = new Uint8Array(n * (n + 1)).fill(empty as number);
  for (let row = 1; row <= n; row++) bytes[row * (n + 1) - 1] = newline as number;
  for (const [row, column] of unpackSquares(board.blocked)) bytes[row * (n + 1) + column] = blocked as number;
  for (const [row, column] of unpackSquares(board.queens)) {
    if (bytes[row * (n + 1) + column] === blocked) refuse('A grid cannot show a queen on a blocked square. Use JSON.');
    bytes[row * (n + 1) + column] = queen as number;
  }
  return new TextDecoder().decode(bytes);
}

/** `columns` counts from 0, with -1 for an empty row. The text counts from 1. */
export function joinColumns(columns: Int32Array, separator: string): string {
  // In pieces, so that ten million small strings never exist at once.
  const pieces: string[] = [];
  for (let start = 0; start < columns.length; start += pieceLength) {
    const piece = columns.subarray(start, start + pieceLength);
    pieces.push(Array.from(piece, (column) => (column < 0 ? '-' : column + 1)).join(separator));
  }
  return pieces.join(separator);
}

/** A solution, or any list that `joinColumns` takes, as a file. */
export function writeColumns(columns: ArrayLike<number>): string {
  const list = new Int32Array(columns);
  const n = list.length;
  const mayStartWithSize = list[0] === n - 2 && !list.includes(n - 1) && !list.includes(-1);
  return `${mayStartWithSize ? `n = ${n}\n` : ''}${joinColumns(list, ' ')}\n`;
}

function writeColumnsOf({ n, queens, blocked }: PackedProblem): string {
  if (blocked.length > 0) refuse('A list of columns cannot hold blocked squares. Use a grid or JSON.');
  const columns = new Int32Array(n).fill(-1);
  for (let index = 0; index < queens.length; index += 2) {
    const row = queens[index] as number;
    if (columns[row] !== -1)
      refuse(`A list of columns cannot hold the two queens of row ${row + 1}. Use a grid or JSON.`);
    columns[row] = queens[index + 1] as number;
  }
  return writeColumns(columns);
}

function writeChess(board: PackedProblem): string {
  const { n } = board;
  if (n > maxChessSize) refuse(`Chess squares have letters for boards up to N = ${maxChessSize}. Use a grid or JSON.`);
  const lines = (['queens', 'blocked'] as const)
    .filter((role) => board[role].length > 0)
    .map(
      (role) =>
        `${role}: ${unpackSquares(board[role])
          .map((square) => chessName(square, n))
          .join(', ')}\n`,
    );
  return `n = ${n}\n${lines.join('')}`;
}

function writeJson(board: PackedProblem): string {
  requireListable(board);
  return `${JSON.stringify(boardOf(board))}\n`;
}

const writers = { grid: writeGrid, columns: writeColumnsOf, chess: writeChess, json: writeJson };

export type BoardFormat = keyof typeof writers;

/** Throws `limit`, with a form to use instead, if this one cannot hold the board. */
export function writeBoard(problem: Problem, format: BoardFormat): string {
  return writers[format](pack(problem));
}
