// Reads the numbers that core/lessons/frame.hpp describes.
import type { Square } from '../problem.ts';

// In the order of the core's `Event` and `Reason`.
const events = [
  'start',
  'try',
  'place',
  'remove',
  'solution',
  'done',
  'dead-end',
  'scan',
  'swap',
  'swap-back',
  'phase',
  'pick',
  'move',
  'restart',
] as const;
const reasons = ['row', 'column', 'diagonal', 'antidiagonal', 'blocked'] as const;

/** One step of a method, and the state after it. Rows and columns count from 0. */
export interface Frame {
  /** How many steps have been made. */
  step: number;
  event: (typeof events)[number];
  /** The total so far. */
  solutions: number;
  /** Where the step happened, if anywhere. */
  row?: number;
  column?: number;
  /** The column of each row's queen, or -1. In a `solution` frame, the whole solution. */
  columns: number[];
  /** Why a `try` failed: the line that it shares with `queen`, or a blocked square. */
  rejection?: { reason: (typeof reasons)[number]; queen?: Square };
  /** In `swap` and `swap-back`, the row that changed places with `row`. */
  otherRow?: number;
  /** In `move`, the column that the queen left. */
  fromColumn?: number;
  /** In `solution` and `phase`, what a solution adds to the total: 2 if it stands for its reflection too. */
  worth?: number;
  squaresTried: number;
  queensPlaced: number;
  checks: number;
}

export interface TreeNode {
  /** From 1: the row whose queen it places. */
  depth: number;
  column: number;
  /** At which the search entered it. */
  step: number;
  descendants: number;
  solutions: number;
  /** The greatest depth below it. */
  deepest: number;
  onPath: boolean;
}

/** A frame with all that the Learn view draws. */
export interface Snapshot {
  frame: Frame;
  /** In the method's source file; 0 at the first and last steps. */
  line: number;
  /** The arguments of each call under way, outermost first. */
  calls: number[][];
  /** In preorder, without the root. Large finished subtrees are folded into their top node. */
  tree: TreeNode[];
  /** For each row, a bit for each square that is neither blocked nor ruled out by a fixed queen. */
  open: number[];
  /** What the method's `describe` gives. */
  data: number[];
  timeline: Timeline;
}

export interface Timeline {
  /** The furthest step reached so far. */
  explored: number;
  /** Whether that is the last step. */
  complete: boolean;
  /** The steps of solutions; a fair sample if there are over 1,000. */
  marks: number[];
}

export function frameLength(n: number): number {
  return 12 + n;
}

export function readFrame(numbers: Float64Array, start: number, n: number): Frame {
  const at = (index: number): number => numbers[start + index] as number;
  const event = events[at(1)] as Frame['event'];
  const columns: number[] = [];
  for (let row = 0; row < n; row++) columns.push(at(frameLength(row)));
  const frame: Frame = {
    step: at(0),
    event,
    solutions: at(5),
    columns,
    squaresTried: at(6),
    queensPlaced: at(7),
    checks: at(8),
  };
  if (at(2) >= 0) frame.row = at(2);
  if (at(3) >= 0) frame.column = at(3);
  const reason = reasons[at(9)];
  if (reason) frame.rejection = reason === 'blocked' ? { reason } : { reason, queen: [at(10), at(11)] };
  if (event === 'swap' || event === 'swap-back') frame.otherRow = at(4) - 1;
  else if (event === 'move') frame.fromColumn = at(4) - 1;
  else if (event === 'solution' || event === 'phase') frame.worth = at(4);
  return frame;
}

export function chunks(numbers: readonly number[], size: number): number[][] {
  return Array.from({ length: numbers.length / size }, (_, index) => numbers.slice(index * size, (index + 1) * size));
}

export function readSnapshot(numbers: Float64Array, n: number): Snapshot {
  let position = frameLength(n);
  const next = (): number => numbers[position++] as number;
  const list = (): number[] => Array.from({ length: next() }, next);
  return {
    frame: readFrame(numbers, 0, n),
    line: next(),
    calls: chunks(list(), 5).map(([count, ...values]) => values.slice(0, count)),
    tree: chunks(list(), 7).map(
      ([depth = 0, column = 0, step = 0, descendants = 0, solutions = 0, deepest = 0, onPath]) => ({
        depth,
        column,
        step,
        descendants,
        solutions,
        deepest,
        onPath: onPath === 1,
      }),
    ),
    open: list(),
    data: list(),
    timeline: { explored: next(), complete: next() === 1, marks: [...numbers.subarray(position)] },
  };
}
