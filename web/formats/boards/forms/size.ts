// A board's size, and the other numbers that stand alone on a line.
import { limits } from '../../../engine/limits.ts';
import type { Collector } from '../collector.ts';
import type { Cursor } from '../cursor.ts';
import { requireWithin, smallestSolvedSize } from '../reading.ts';
import { addList } from './list.ts';
import { cellsOf, startsMatrix } from './rows.ts';

const namedSize =
  /^\s*(?:letting )?(?:n|size|board[ _]?size) *(?::|=|be\b) *(\d{1,3}(?:,\d{3})+\b|\d+)(?: ?[x×] ?\1)?(?:[;,]+\s*|\s+|$)/i;

const bareSize = /^\s*(\d{1,3}(?:,000)+(?=\s*$)|\d+(?= ?[x×]))(?: ?[x×] ?\1)?\s*$/;

/** A judge's "8 8" above a grid, which is no pair. */
export function sizeAboveGrid(cursor: Cursor): RegExpExecArray | undefined {
  const twice = /^\s*([3-9]|[1-9]\d+) +\1\s*$/.exec(cursor.text);
  return twice && cellsOf(cursor.peek())?.length === Number(twice[1]) ? twice : undefined;
}

/** "n = 8", which other values may follow on its line, "8x8" or "1,000". */
export function readSize(cursor: Cursor, found: Collector): boolean {
  const { text } = cursor;
  const [head, digits] = sizeAboveGrid(cursor) ?? namedSize.exec(text) ?? bareSize.exec(text) ?? [];
  if (!head || !digits) return false;
  found.addSize(cursor.line, Number(digits.replaceAll(',', '')));
  cursor.advance(head.length);
  if (!cursor.text) cursor.next();
  return true;
}

/** A spreadsheet pads the line with separators. */
const loneNumber = /^\s*(\d+)(?:[,;]*|\s*)$/;

/** The columns, if the digits are a list such as 15863724 and no size. */
function columnsIn(digits: string, cursor: Cursor, found: Collector): number[] | undefined {
  const { length } = digits;
  if (length < smallestSolvedSize || length > 10 || !/[2-9]/.test(digits) || digits.endsWith('00')) return undefined;
  const columns = [...digits].map(Number);
  const mayBeSize = !digits.startsWith('0') && Number(digits) <= limits.size && found.size !== length && !found.label;
  const isWanted = !mayBeSize || (found.options.expect === 'solution' && cursor.peek().length < Number(digits));
  return isWanted && columns.every((column) => column <= length) ? columns : undefined;
}

/** A few numbers above a board are a judge's header. More, or several with nothing else, are a list of columns. */
export function readNumbers(cursor: Cursor, found: Collector): boolean {
  const { line, text } = cursor;
  const digits = loneNumber.exec(text)?.[1];
  if (!digits) return false;
  const columns = columnsIn(digits, cursor, found);
  if (columns) {
    addList({ line, entries: columns, isEnclosed: true }, found);
    cursor.next();
    return true;
  }
  const values = cursor.takeWhile<number>(({ line, text, isAfterBlankLine }, { length }) => {
    requireWithin(line, length - 1, 'rows');
    const isOver = length > 0 && (isAfterBlankLine || (length < smallestSolvedSize && startsMatrix(cursor)));
    const digits = isOver ? undefined : loneNumber.exec(text)?.[1];
    return digits ? Number(digits) : undefined;
  });
  const isAll = cursor.done && found.isEmpty;
  // The only solution of N = 1 is written as 1, or from 0 as 0.
  const isList = values.length > 1 || values[0] === (found.options.base ?? 1) || found.size === 1;
  if (values.length >= smallestSolvedSize || (isAll && isList)) addList({ line, entries: values }, found);
  else for (const [index, value] of values.entries()) found.addNumber(line + index, value);
  return true;
}
