import type { Square } from '../problem.ts';
import type { NameIn } from '../tasks/enums.ts';

/** One step of a method, and the state after it. Rows and columns count from 0. */
export interface Frame {
  /** How many steps have been made. */
  step: number;
  event: NameIn<'LessonEvent'>;
  /** The total so far. */
  solutions: number;
  /** Where the step happened, if anywhere. */
  row?: number;
  column?: number;
  /** The column of each row's queen, or -1. In a `solution` frame, the whole solution. */
  columns: number[];
  /** Why a `try` failed: the line that it shares with `queen`, or a blocked square. */
  rejection?: { reason: Exclude<NameIn<'RejectionReason'>, 'accepted'>; queen?: Square };
  /** The second row of a swap, or the row that `row` is tested against along an arc. */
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
  /** From 1. It tells how many queens are down, not which row this one is in. */
  depth: number;
  row: number;
  column: number;
  /** The step at which the search entered it. */
  step: number;
  descendants: number;
  solutions: number;
  /** The greatest depth below it. */
  deepest: number;
  /** A bit for each column that was tried and rejected directly below it. */
  rejected: number;
  onPath: boolean;
}

export interface Timeline {
  /** The furthest step reached so far. */
  explored: number;
  /** Whether that is the last step. */
  complete: boolean;
  /** The steps of solutions; a fair sample if there are over 1,000. */
  marks: number[];
}
