// Frames and tree nodes are bulk data, so they leave the worker as tables, with a typed array for each field.
import type { FrameTable, TreeTable } from '#core';
import type { NameIn } from '../tasks/enums.ts';
import type { Frame, TreeNode } from './frame.ts';

/** The names are indexed by the values in the table's `event` and `reason`. */
export interface Frames extends FrameTable {
  events: NameIn<'LessonEvent'>[];
  reasons: NameIn<'RejectionReason'>[];
}

function itemAt<Item>(items: ArrayLike<Item>, index: number): Item {
  return items[index] as Item;
}

export function frameAt(frames: Frames, index: number): Frame {
  const n = frames.boards.length / frames.step.length;
  const read = (field: Float64Array): number => itemAt(field, index);
  const columns: number[] = [];
  for (let row = 0; row < n; row++) columns.push(itemAt(frames.boards, index * n + row));
  const frame: Frame = {
    step: read(frames.step),
    event: itemAt(frames.events, read(frames.event)),
    solutions: read(frames.solutions),
    columns,
    squaresTried: read(frames.squaresTried),
    queensPlaced: read(frames.queensPlaced),
    checks: read(frames.checks),
  };
  if (read(frames.row) >= 0) frame.row = read(frames.row);
  if (read(frames.column) >= 0) frame.column = read(frames.column);
  if (read(frames.otherRow) >= 0) frame.otherRow = read(frames.otherRow);
  if (read(frames.fromColumn) >= 0) frame.fromColumn = read(frames.fromColumn);
  if (read(frames.worth) > 0) frame.worth = read(frames.worth);
  const reason = itemAt(frames.reasons, read(frames.reason));
  if (reason === 'blocked') frame.rejection = { reason };
  else if (reason !== 'accepted')
    frame.rejection = { reason, queen: [read(frames.attackerRow), read(frames.attackerColumn)] };
  return frame;
}

export function nodesIn(table: TreeTable): TreeNode[] {
  return Array.from(table.step, (step, index) => ({
    step,
    depth: itemAt(table.depth, index),
    row: itemAt(table.row, index),
    column: itemAt(table.column, index),
    descendants: itemAt(table.descendants, index),
    solutions: itemAt(table.solutions, index),
    deepest: itemAt(table.deepest, index),
    rejected: itemAt(table.rejected, index),
    onPath: itemAt(table.onPath, index) === 1,
  }));
}
