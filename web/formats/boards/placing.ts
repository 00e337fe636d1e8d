// Puts squares that were listed one by one on a board, once its size and base are known.
import { AmbiguityError } from '../../engine/ambiguity.ts';
import { pack, type Square } from '../../engine/problem.ts';
import { isOnBoard, squareNamed } from '../squares.ts';
import { type Base, chunksOf, type ReadBoard, requireSize, smallestSolvedSize, unreadable } from './reading.ts';
import type { Label, Role } from './words.ts';

export interface WrittenSquare {
  line: number;
  /** A name such as b4, or a row and a column. */
  place: string | Square;
  role?: Role;
  label?: Label;
  isArray?: boolean;
}

const rowOf = ({ place }: WrittenSquare): number => Number(typeof place === 'string' ? /\d+/.exec(place) : place[0]);

function fillsEveryRow(squares: WrittenSquare[], n: number): boolean {
  return (
    squares.every(({ role }) => role === 'queens') && squares.length === n && new Set(squares.map(rowOf)).size === n
  );
}

/** Squares give their own size only as whole solutions: a queen in every row. */
function impliedSize(squares: WrittenSquare[], line: number): number {
  const rows = new Set(squares.map(rowOf));
  const n = rows.size;
  const hasNoGap = [...rows].every((row) => row < (rows.has(0) ? n : n + 1));
  if (n >= smallestSolvedSize && hasNoGap && chunksOf(squares, n).every((some) => fillsEveryRow(some, n))) return n;
  throw new AmbiguityError('n', line, "squares are listed, but not the board's size");
}

/** Undefined if no square needs one. */
function baseOfPairs(squares: WrittenSquare[], n: number): Base | undefined {
  const open = squares.filter(({ place, label }) => typeof place !== 'string' && label?.base === undefined);
  const [first] = open;
  const mentions = (number: number): boolean => open.some(({ place }) => place[0] === number || place[1] === number);
  const isYaml = first?.label?.hasColon && first.isArray;
  const base = mentions(0) ? 0 : mentions(n) ? 1 : isYaml ? 0 : undefined;
  if (!first || base !== undefined) return base;
  throw new AmbiguityError('base', first.line, 'rows and columns may be counted from 0 or from 1');
}

export function boardsOfSquares(
  squares: WrittenSquare[],
  size: number | undefined,
  line: number,
  given?: Base,
): ReadBoard[] {
  const n = requireSize(line, size ?? impliedSize(squares, line));
  const base = given ?? baseOfPairs(squares, n);
  const baseOf = ({ label }: WrittenSquare): Base => given ?? label?.base ?? base ?? 0;

  const placed = (written: WrittenSquare): Square => {
    const [{ place }, base] = [written, baseOf(written)];
    const square = typeof place === 'string' ? squareNamed(place, n) : ([place[0] - base, place[1] - base] as const);
    if (square && isOnBoard(square, n)) return square;
    const name = typeof place === 'string' ? place : `[${place}], counted from ${base},`;
    throw unreadable(written.line, `${name} is off a board of ${n}`);
  };
  const boardOf = (some: WrittenSquare[], line: number): ReadBoard => {
    const all = (role: Role): Square[] => some.filter((square) => square.role === role).map(placed);
    const pair = some.find(({ place }) => typeof place !== 'string');
    const named = some.length > 0 ? 'a list of squares' : 'the size of an empty board';
    const reading = pair ? `[row, column] pairs, counted from ${baseOf(pair)}` : named;
    return { ...pack({ n, queens: all('queens'), blocked: all('blocked') }), line, reading, base };
  };

  const solutions = chunksOf(squares, n);
  const areSeveral = solutions.length > 1 && solutions.every((some) => fillsEveryRow(some, n));
  return areSeveral ? solutions.map((some) => boardOf(some, some[0]?.line ?? line)) : [boardOf(squares, line)];
}
