// The lines around a grid that are no rows of it.
import { labelCell, type Strip } from '../scan/pieces.ts';
import { countsUp } from '../sequences.ts';

/** A run of one sign, which may be a row of squares or only a line. So may an indented # in a grid this narrow. */
export function isDivider({ text, cells = '' }: Strip): boolean {
  if (!'-_*#'.includes(text.charAt(0))) return false;
  return /^(---+|___+|\*\*\*+|###+)$/.test(text) || (text === '#' && cells.length > 1 && cells.length < 4);
}

/** "a b c …", or "1 2 3 …", which may also be a list. */
export function isColumnLabels({ entries, enclosed, letters = false }: Strip): boolean {
  return entries ? !enclosed && entries.length > 2 && countsUp(entries) : letters;
}

/** Without the row's labels. */
export function widthOf({ cells = '' }: Strip): number {
  return cells.length - Number(cells.startsWith(labelCell)) - Number(cells.endsWith(labelCell));
}
