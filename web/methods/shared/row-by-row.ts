// For the methods that fill the rows from the top, with one call of `solve` for each row.
import type { Moment } from '../../engine/lessons/lesson.ts';
import { range } from '../../engine/numbers.ts';
import type { Call, Step, Variables } from './module.ts';
import { takingBack } from './search.ts';

export function isLastRow({ n, frame }: Moment): boolean {
  return frame.row === n - 1;
}

export function takenBack(step: Step): string {
  const why = isLastRow(step) ? 'Look for more' : `Row ${step.at.row + 1} has nothing left to try`;
  return `${why}: ${takingBack(step)}.`;
}

/** `rows` is the number of calls of `solve` under way. */
export function rowAndColumn({ frame, base, at, callCount }: Step, rows = callCount): Variables {
  return { row: rows > 0 ? rows - 1 + base : undefined, column: frame.column === undefined ? undefined : at.column };
}

/** `others` gives a call's arguments after its row. */
export function callsByRow(step: Step, rows = step.callCount, others = (_row: number): number[] => []): Call[] {
  const { base, path } = step;
  return range(rows).map((row) => ({
    call: `solve(${[row + base, ...others(row)].join(', ')})`,
    waitsAt: row < rows - 1 ? `column ${(path[row]?.[1] ?? 0) + base}` : undefined,
  }));
}

/** What such a method's module starts from. */
export const rowByRow = {
  search: 'tree',
  rowsInOrder: true,
  rule: 'It fills the rows from the top, each from the left. When a row has no safe square left, the latest queen comes off.',
  variables: rowAndColumn,
  calls: callsByRow,
} as const;
