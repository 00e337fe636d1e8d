// Which form an item is in, where that depends on its neighbours: "5 2", "0 1 0 0" and "1 2 3 4" have several.
import { labelCell, type Strip } from '../scan/pieces.ts';
import { type Block, type Context, type Form, statedSize } from './block.ts';
import type { Data, Item } from './items.ts';
import { isColumnLabels, isDivider, widthOf } from './strips.ts';

export interface Neighbours {
  /** The block that the item could go on. */
  open: Block | undefined;
  next: Item | undefined;
}

function stripIn(item: Item | undefined): Strip | undefined {
  return item?.piece.kind === 'strip' ? item.piece : undefined;
}

/** The next strip, unless words or a bracket come first. */
function stripBelow({ next }: Neighbours): Strip | undefined {
  return next?.gap === 'none' || next?.gap === 'blank' ? stripIn(next) : undefined;
}

function pairIn(strip: Strip | undefined): [number, number] | undefined {
  const entries = strip?.enclosed ? undefined : strip?.entries;
  return entries?.length === 2 && entries.every((entry) => entry >= 0) ? (entries as [number, number]) : undefined;
}

/** Whether the block holds the short lines of a long list, and that has not ended yet. */
function isWrapping(open: Block | undefined, n = 0): boolean {
  const first = open?.form === 'lists' ? stripIn(open.items[0]) : undefined;
  const length = first?.entries?.length ?? n;
  return !first?.enclosed && length > 2 && length < n && (open?.count ?? 0) % n !== 0;
}

/** Two numbers alone on a line are a square, unless what surrounds them makes them something else. */
function meaningOfPair(strip: Strip, pair: [number, number], around: Neighbours, context: Context): Data {
  const [{ line, text }, [first, second], { open, next }] = [strip, pair, around];
  const square: Data = { kind: 'squares', line, text, squares: [pair], style: 'bare' };
  const nextPair = pairIn(stripBelow(around));
  const n = statedSize(context) ?? Math.max(0, ...context.numbers.slice(-2).map(({ value }) => value));

  const endsTinyBoard = stripIn(open?.items.at(-1))?.cells?.trim().length === 2;
  if (n === 1 || n === 2 || endsTinyBoard || isWrapping(open, statedSize(context))) return strip;
  if (open?.form === 'squares') return square;
  // Without a size, pairs of 0 and 1 are a matrix.
  if (nextPair) return n > 0 || Math.max(...pair, ...nextPair) > 1 ? square : strip;
  // "8 92" is a program's N and its total, which no column could be.
  if (context.options.expect === 'output' && !open && first === n && second > n)
    return { kind: 'number', line, value: second };
  // "8 8" above a grid gives its sides.
  if (first === second && first > 2 && (n === 0 || stripBelow(around))) return { kind: 'number', line, value: first };
  // Without a size, "1 2" is a list.
  return n > 0 || (!next && Math.max(...pair) > 2) ? square : strip;
}

/** What a line of one or two numbers is. Any other piece is itself. */
export function meaningOf({ piece }: Item, around: Neighbours, context: Context): Data {
  if (piece.kind === 'number' && isWrapping(around.open, statedSize(context))) {
    const { line, value } = piece;
    return value <= (statedSize(context) ?? 0) ? { kind: 'strip', line, text: '', entries: [value] } : piece;
  }
  if (piece.kind !== 'strip') return piece;
  const { line, text, entries = [] } = piece;
  // In a program's (5, -1), row 5 has no queen.
  if (piece.enclosed && entries.length === 2 && entries[1] === -1 && context.options.expect === 'output')
    return { kind: 'squares', line, text, squares: [entries as [number, number]] };
  const pair = pairIn(piece);
  return pair ? meaningOfPair(piece, pair, around, context) : piece;
}

/** Of the last few lines of a grid, the latest that is more than a divider. */
function lastDrawn(open: Block | undefined): Strip | undefined {
  for (let back = 1; open?.form === 'grid' && back <= 3; back++) {
    const strip = stripIn(open.items.at(-back));
    if (strip && !isDivider(strip)) return strip;
  }
  return undefined;
}

/** "3 0 1 0 0" is a labelled row only under the column labels, or under row 2 or 4. */
function isRowUnder(above: Strip, { cells, entries, text }: Strip): boolean {
  if (!entries || !cells?.includes(labelCell)) return cells !== undefined;
  const step = Number.parseInt(above.text, 10) - Number.parseInt(text, 10);
  return isColumnLabels(above) || (cells.startsWith(labelCell) && Math.abs(step) === 1);
}

/** "0 1 0 0" is a row, unless it stands alone among lists of its length. */
function isRow(strip: Strip, around: Neighbours): boolean {
  const { cells, entries } = strip;
  if (!entries || cells === undefined) return !entries;
  const [above, below] = [lastDrawn(around.open), stripBelow(around)];
  const isAboveItsPicture = strip.enclosed && below?.text && !below.entries;
  if (isAboveItsPicture) return false;
  if (above) return isRowUnder(above, strip);
  if (cells.includes(labelCell)) return false;
  const lists = [stripIn(around.open?.items.at(-1)), below];
  return (below && isRowUnder(strip, below)) || lists.every((list) => list?.entries?.length !== entries.length);
}

function isHeader(strip: Strip, around: Neighbours): boolean {
  const below = stripBelow(around);
  return isColumnLabels(strip) && below?.cells !== undefined && !isColumnLabels(below);
}

function formOfStrip(strip: Strip, around: Neighbours): Form {
  if (!strip.entries || !isColumnLabels(strip)) return isRow(strip, around) ? 'grid' : 'lists';
  const isFooter = around.open?.form === 'grid' && around.open.count > 1;
  return isFooter || isHeader(strip, around) ? 'grid' : 'lists';
}

/** Undefined for what is no part of a board: a size, a lone number, or an object, which is a text of its own. */
export function formOf(piece: Data, around: Neighbours): Form | undefined {
  if (piece.kind === 'strip') return formOfStrip(piece, around);
  return piece.kind === 'size' || piece.kind === 'number' || piece.kind === 'object' ? undefined : piece.kind;
}

/** A grid that is not yet square goes on below a blank line, as it may be double-spaced. */
function endsGrid(open: Block, { gap, piece }: Item, next: Item | undefined): boolean {
  if (gap !== 'none' && gap !== 'blank') return true;
  if (piece.kind === 'strip' && isHeader(piece, { open, next })) return true;
  if (open.count === 0) return false;
  // Labels may be set off from the rows above them, if those have labels too.
  const isLabelled = (): boolean => open.items.slice(-3).some((item) => stripIn(item)?.cells?.startsWith(labelCell));
  if (gap === 'none' || (piece.kind === 'strip' && isColumnLabels(piece) && isLabelled())) return false;
  const last = lastDrawn(open);
  return !last || isColumnLabels(last) || open.count >= widthOf(last);
}

/** Whether the block ends above an item, even if that is in its form. Squares go on, as their reader parts them. */
export function endsBlock(open: Block, item: Item, next: Item | undefined): boolean {
  if (open.form === 'grid') return endsGrid(open, item, next);
  return open.form === 'lists' && (item.gap === 'edge' || item.gap === 'title' || item.gap === 'id-heading');
}

/** What an item adds to its block's `count`. A divider is a row if the row beside it is as long, and has its sign. */
export function countOf(piece: Data, { open, next }: Neighbours): number {
  if (piece.kind !== 'strip') return 'squares' in piece ? piece.squares.length : 1;
  if (open?.form === 'lists') return piece.entries?.length ?? 0;
  if (!isDivider(piece)) return Number(!isColumnLabels(piece));
  const cells = (lastDrawn(open) ?? stripIn(next))?.cells;
  return Number(cells?.length === piece.cells?.length && cells?.includes(piece.text.charAt(0)));
}
