// Where one board ends and the next begins, in a run of squares.
import type { Square } from '../../../engine/problem.ts';
import { isOnBoard, squareNamed } from '../../squares.ts';
import type { Item } from '../blocks/items.ts';
import { expectsFinished, type ReadOptions, smallestSolvedSize } from '../reading.ts';
import type { Squares, WrittenSquare } from '../scan/pieces.ts';
import { chunksOf } from '../sequences.ts';
import type { ListedSquare } from './draft.ts';

export interface RunSquare extends ListedSquare {
  /** The line or bracket that it comes from. */
  item: Item<Squares>;
}

export type Run = RunSquare[];

export function squareOf(square: WrittenSquare, n: number, base: number): Square {
  return typeof square === 'string' ? (squareNamed(square, n) ?? [-1, -1]) : [square[0] - base, square[1] - base];
}

/** Whether these are K queens that fill every row or every column of a board of K, which then needs no size. */
export function isWhole(run: Run): boolean {
  const n = run.length;
  const fills = (base: number, axis: 0 | 1): boolean => {
    const lines = new Set<number>();
    return run.every(({ square: written, role }) => {
      const square = squareOf(written, n, base);
      return role !== 'blocked' && isOnBoard(square, n) && !lines.has(square[axis]) && lines.add(square[axis]);
    });
  };
  return n >= smallestSolvedSize && [0, 1].some((base) => fills(base, 0) || fills(base, 1));
}

/** A judge's cases, if bare pairs fall exactly into runs that each follow `n` and their number. */
export function judgeCases(run: Run, n: number | undefined): Run[] | undefined {
  const cases: Run[] = [];
  for (let start = 0; start < run.length; ) {
    const { item, square } = run[start++] as RunSquare;
    const end = start + Number(square[1]);
    if (item.piece.style !== 'bare' || square[0] !== n || end > run.length) return undefined;
    cases.push(run.slice(start, end));
    start = end;
  }
  return isWhole(run) ? undefined : cases;
}

/** Whole solutions, one after another. Without a size, each is as long as there are rows. */
function wholeSolutions(run: Run, n: number | undefined): Run[] | undefined {
  const rowOf = ({ square }: RunSquare): unknown => (typeof square === 'string' ? /\d+/.exec(square)?.[0] : square[0]);
  const length = n ?? new Set(run.map(rowOf)).size;
  if (length < smallestSolvedSize || run.length % length !== 0) return undefined;
  const solutions = chunksOf(run, length);
  return solutions.every(isWhole) ? solutions : undefined;
}

function splitWhere(run: Run, starts: (square: RunSquare, before: RunSquare) => boolean): Run[] {
  const groups: Run[] = [];
  run.forEach((square, index) => {
    if (index === 0 || starts(square, run[index - 1] as RunSquare)) groups.push([]);
    groups.at(-1)?.push(square);
  });
  return groups;
}

/** The boards that lines show, or else titles and brackets. Up to half of them may be faulty. */
function laidOut(run: Run, n: number | undefined, options: ReadOptions): Run[] | undefined {
  if (run.some(({ role }) => role === 'blocked')) return undefined;
  const isParted = ({ item }: RunSquare, before: RunSquare): boolean => item !== before.item && item.gap !== 'none';
  // A program may have solved another size than the one that was asked for.
  const isBoard = (group: Run): boolean =>
    group.length === n
      ? expectsFinished(options) || isWhole(group)
      : (!n || options.expect === 'output') && isWhole(group);
  const byLines = splitWhere(run, (square, before) => isParted(square, before) || square.line !== before.line);
  const areBoards = (groups: Run[]): boolean => groups.length > 1 && 2 * groups.filter(isBoard).length >= groups.length;
  return [byLines, splitWhere(run, isParted)].find(areBoards);
}

/** Undefined if the run does not fall into whole boards. */
export function boardsIn(run: Run, n: number | undefined, options: ReadOptions): Run[] | undefined {
  const addsUp = options.expect === 'output' && n !== undefined && run.length % n === 0;
  return wholeSolutions(run, n) ?? laidOut(run, n, options) ?? (addsUp ? chunksOf(run, n) : undefined);
}
