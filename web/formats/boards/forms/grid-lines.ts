// The lines of a grid: its rows, and the dividers and labels around them.
import { NQueensError } from '../../../engine/errors.ts';
import { isColumnLabels, isDivider } from '../blocks/strips.ts';
import { unreadable } from '../reading.ts';
import { labelCell, type Strip } from '../scan/pieces.ts';
import { emptySign } from '../scan/row.ts';

export interface Row extends Strip {
  cells: string;
}

export const isBlank = (row?: Row): boolean => row?.cells.trim() === '';

/** Whether the rows that are `between` stand above or below each whole board, and nowhere else. */
function partsBoards(rows: Row[], isBetween: (row: Row) => boolean, width: number): boolean {
  const standAt = (place: number): boolean => rows.every((row, at) => isBetween(row) === (at % (width + 1) === place));
  return rows.length > 2 * width && (standAt(width) || standAt(0));
}

function withoutDividers(all: Row[]): Row[] {
  const drawn = all.filter((row) => !isDivider(row));
  const width = drawn[0]?.cells.length;
  if (!width || drawn.length === all.length) return all;
  if (drawn.length % width === 0 && partsBoards(all, isDivider, width)) return drawn;
  // Dashes are no squares in a grid whose empty squares are dots.
  const empties = new Set(drawn.flatMap(({ cells }) => cells.match(emptySign)?.[0] ?? []));
  const mayBeRow = ({ cells }: Row): boolean =>
    cells.length === width && (empties.size === 0 || empties.has(cells.charAt(0)) || !emptySign.test(cells));
  const rows = all.filter((row) => !isDivider(row) || mayBeRow(row));
  if (rows.length % width === 0) return rows;
  // Those that stand between whole boards are what makes the count uneven.
  const kept: Row[] = [];
  for (const row of rows) if (!isDivider(row) || kept.length % width !== 0) kept.push(row);
  return kept;
}

/** A row of blank fields is a margin where empty squares have a sign, or where it alone parts whole boards. */
function withoutMargins(rows: Row[]): Row[] {
  if (!rows.some(isBlank)) return rows;
  const width = rows[0]?.cells.length ?? 0;
  const hasSigns = rows.some((row) => !isDivider(row) && emptySign.test(row.cells));
  return hasSigns || partsBoards(rows, isBlank, width) ? rows.filter((row) => !isBlank(row)) : rows;
}

/** The labels 0 and 1 look like squares, so all rows lose the cell that is a label in any. */
function withoutLabels(rows: Row[]): Row[] {
  const start = rows.some(({ cells }) => cells.startsWith(labelCell)) ? 1 : 0;
  const end = rows.some(({ cells }) => cells.endsWith(labelCell)) ? -1 : undefined;
  return start || end ? rows.map((row) => ({ ...row, cells: row.cells.slice(start, end) })) : rows;
}

/** Only the squares. */
export function rowsIn(strips: readonly Strip[]): Row[] {
  return withoutLabels(withoutMargins(withoutDividers(strips.filter((strip): strip is Row => !isColumnLabels(strip)))));
}

/** Throws for a row that is not as long as most. */
export function commonWidth(rows: readonly Row[]): number {
  const isEven = rows.every(({ cells }) => cells.length === rows[0]?.cells.length);
  const byLength = isEven ? rows : [...rows].sort((a, b) => a.cells.length - b.cells.length);
  const width = byLength[rows.length >> 1]?.cells.length ?? 0;
  for (const { line, cells } of rows) {
    if (cells.includes(labelCell)) throw unreadable(line, 'a number stands among the squares of a grid');
    if (cells.length !== width) {
      const cause = `line ${line} has ${cells.length} squares, the others ${width}`;
      throw new NQueensError('invalid-input', `The grid is uneven: ${cause}.`);
    }
  }
  return width;
}
