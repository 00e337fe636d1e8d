// A grid with blank fields. Spreadsheets add blank rows and a blank column at the edge, and leave out those that were
// never typed in.
import { counted } from '../../quantities.ts';
import { AmbiguityError, type ReadBoard, type ReadOptions, unreadable } from '../reading.ts';
import { isBlank, type Row } from './grid-lines.ts';
import { boardOfRows } from './legend.ts';

export function readSheet(all: Row[], width: number, titled: boolean, options: ReadOptions): ReadBoard {
  const line = all[0]?.line ?? 0;
  const table = `a table of ${counted(all.length, 'row')} of ${width} squares`;
  const spare = all.length - (options.n ?? width);
  const hasTopMargin = titled && spare > 0 && isBlank(all[0]);
  if (hasTopMargin && (isBlank(all.at(-1)) || !all.slice(0, spare).every(isBlank))) {
    throw unreadable(line, `${table} starts with an empty row, which may be a part of the title`);
  }
  const rows = hasTopMargin ? all.slice(spare) : all;
  const n = options.n ?? (rows.length === width - 1 ? rows.length : width);
  const fits = rows.every((row, index) => !row.cells.slice(index < n ? n : 0).trim());
  if (fits && (options.n || rows.length >= n)) {
    const board = boardOfRows(rows.slice(0, n), n, options);
    return all.length === n && width === n ? board : { ...board, reading: `${board.reading}, from ${table}` };
  }
  if (options.n) throw unreadable(line, `${table} starts, but n is ${n}`);
  throw new AmbiguityError('n', line, `${table} starts, which is not square`);
}
