// Squares as people write them: r5c2 from the top left, or b4 as in chess.
import { NQueensError, quote } from '../engine/errors.ts';
import { grouped } from '../engine/numbers.ts';
import type { Square } from '../engine/problem.ts';

export const maxChessSize = 26;
const firstLetter = 'a'.charCodeAt(0);

/** The square that a name stands for, which may lie off the board; undefined if it is no name of a square. */
export function squareNamed(name: string, n: number): Square | undefined {
  const numbered = /^r(\d+)c(\d+)$/i.exec(name);
  if (numbered) return [Number(numbered[1]) - 1, Number(numbered[2]) - 1];
  if (/^[a-z]\d+$/i.test(name)) return [n - Number(name.slice(1)), name.toLowerCase().charCodeAt(0) - firstLetter];
  return undefined;
}

export function isOnBoard([row, column]: Square, n: number): boolean {
  return row >= 0 && row < n && column >= 0 && column < n;
}

export function sameSquare(a: Square | undefined, b: Square | undefined): boolean {
  return a?.[0] === b?.[0] && a?.[1] === b?.[1];
}

export function withoutRepeats(squares: readonly Square[], n: number): Square[] {
  return [...new Map(squares.map((square) => [square[0] * n + square[1], square])).values()];
}

/** Reads a list such as `r5c2,r4c4` or `b4 d5`. `label` names it in errors. */
export function readSquares(label: string, text: string, n: number): Square[] {
  const squares = (text.match(/[^\s,;]+/g) ?? []).map((name): Square => {
    const square = squareNamed(name, n);
    if (square && isOnBoard(square, n)) return square;
    throw new NQueensError(
      'invalid-input',
      square
        ? `${label} holds ${quote(name)}, which is off a board of ${grouped(n)} × ${grouped(n)} squares.`
        : `${label} holds ${quote(name)}. Write squares like r5c2 (row and column from the top left) or like b4.`,
    );
  });
  return withoutRepeats(squares, n);
}

export function writeSquares(squares: readonly Square[]): string {
  return squares.map(([row, column]) => `r${row + 1}c${column + 1}`).join(',');
}

/** Needs n <= maxChessSize. */
export function chessName([row, column]: Square, n: number): string {
  return String.fromCharCode(firstLetter + column) + (n - row);
}

/** For sentences: "row 5, column 2". */
export function spokenSquare([row, column]: Square, base: 0 | 1 = 1): string {
  return `row ${grouped(row + base)}, column ${grouped(column + base)}`;
}
