// A grid with blank fields. A spreadsheet leaves out the empty rows and columns at its bottom and right, and may add some.
import { AmbiguityError } from '../../../engine/ambiguity.ts';
import { counted } from '../../quantities.ts';
import type { Collector } from '../collector.ts';
import { type ReadBoard, unreadable } from '../reading.ts';
import { boardOfRows, type Row } from './signs.ts';

const isBlank = ({ cells }: Row): boolean => cells.trim() === '';

export function boardOfSheet(rows: Row[], width: number, found: Collector): ReadBoard {
  const line = rows[0]?.line ?? 1;
  const table = `a table of ${counted(rows.length, 'row')} of ${counted(width, 'square')}`;
  const n = found.size ?? (found.numberAbove || undefined) ?? (rows.length === width ? width : undefined);
  if (!n) throw new AmbiguityError('n', line, `${table} starts, which is not square`);
  if (rows.length === n && width === n) return boardOfRows(rows, n, found.options);

  const spare = rows.length - n;
  const mayHaveTopMargin = found.isUnderTitle && spare > 0 && isBlank(rows[0] as Row);
  if (mayHaveTopMargin && (isBlank(rows.at(-1) as Row) || !rows.slice(0, spare).every(isBlank)))
    throw unreadable(line, `${table} starts with an empty row, which may be a part of the title`);
  const inside = mayHaveTopMargin ? rows.slice(spare) : rows;
  if (inside.some(({ cells }, row) => cells.slice(row < n ? n : 0).trim()))
    throw unreadable(line, `${table} starts, but n is ${n}`);
  const board = boardOfRows(inside, n, found.options);
  return { ...board, reading: `${board.reading}, from ${table}` };
}
