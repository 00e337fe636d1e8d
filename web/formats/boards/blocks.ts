// Splits the pieces into blocks: runs of lines that are all in one form.
import { limits } from '../../engine/limits.ts';
import { isDecoration, isRuler, labelOf, widthOf } from './forms/grid.ts';
import type { Piece, Pieces, Role, Squares, Strip } from './pieces.ts';
import { mostBoards, pastLimit } from './reading.ts';
import type { Sizes } from './sizes.ts';

export interface StripBlock {
  kind: 'grid' | 'lists';
  strips: Strip[];
  /** The rows of a grid, or the entries of the lists. */
  count: number;
  /** The last strip that is not only a line. */
  last?: Strip;
  /** What stands directly above. */
  above: Piece['kind'] | undefined;
  role: Role;
}

export interface Phrase extends Squares {
  role: Role;
  /** Whether a title, a label, a blank line or a bracket parts it from the one before. */
  parted: boolean;
}

export interface SquaresBlock {
  kind: 'listed' | 'sentences';
  phrases: Phrase[];
  count: number;
}

/** Any other piece stands for itself. */
export type Block = StripBlock | SquaresBlock | Exclude<Piece, Strip | Squares>;

type Open = StripBlock | SquaresBlock | undefined;

/** Each piece that is not blank with the next such one, and whether there are blank lines before it. */
function* withNext(
  pieces: Pieces,
): Generator<[piece: Piece, next: Piece | undefined, afterBlank: boolean] | undefined> {
  let held: Piece | undefined;
  let [heldAfterBlank, afterBlank] = [false, false];
  for (const piece of pieces) {
    if (!piece) yield;
    else if (piece.kind === 'blank') afterBlank = true;
    else {
      if (held) yield [held, piece, heldAfterBlank];
      [held, heldAfterBlank, afterBlank] = [piece, afterBlank, false];
    }
  }
  if (held) yield [held, undefined, heldAfterBlank];
}

/** Whether these are the short lines of a long list, and it has not ended yet. */
function isWrapping(open: Open, n = 0): boolean {
  const first = open?.kind === 'lists' ? open.strips[0] : undefined;
  const length = first?.entries?.length ?? n;
  return !first?.enclosed && length > 2 && length < n && (open?.count ?? 0) % n !== 0;
}

function pairIn(piece: Piece | undefined): [number, number] | undefined {
  const entries = piece?.kind === 'strip' && !piece.enclosed ? piece.entries : undefined;
  return entries?.length === 2 && entries.every((entry) => entry >= 0) ? (entries as [number, number]) : undefined;
}

/** Two numbers alone on a line are a square, unless what surrounds them makes them something else. */
function resolvePair(strip: Strip, next: Piece | undefined, open: Open, sizes: Sizes): Piece {
  const [pair, nextPair] = [pairIn(strip), pairIn(next)];
  if (!pair) return strip;
  const { line, text } = strip;
  const [first, second] = pair;
  const square: Piece = { kind: 'squares', line, text, squares: [pair], style: 'bare' };
  const n = sizes.stated ?? sizes.headings.reduce((most, { value }) => Math.max(most, value), 0);

  // They end a long list, or are a board of 2 or a row of one.
  const isInTinyGrid = open?.kind === 'grid' && open.last !== undefined && widthOf(open.last) <= 2;
  if (isWrapping(open, sizes.stated) || isInTinyGrid || n === 1 || n === 2) return strip;
  // They are a program's N and its total, which no column could be.
  const isTotal = sizes.options.expect === 'output' && first === n && second > n && !open && !nextPair;
  if (isTotal) return { kind: 'numbers', line, values: pair };
  if (open?.kind === 'listed') return square;
  // Without a size, pairs of 0 and 1 are a matrix, and a lone "1 2" is a list.
  if (nextPair) return n > 0 || Math.max(...pair, ...nextPair) > 1 ? square : strip;
  if (first !== second) return n > 0 || (!next && Math.max(...pair) > 2) ? square : strip;
  // "8 8" above a grid gives its sides.
  if (n > 0 && next?.kind !== 'strip') return square;
  return first > 2 ? { kind: 'numbers', line, values: [first] } : strip;
}

/** What a line of one or two numbers is among its neighbours. */
function resolved(piece: Piece, next: Piece | undefined, open: Open, sizes: Sizes): Piece {
  if (piece.kind === 'strip') return resolvePair(piece, next, open, sizes);
  const endsList = piece.kind === 'numbers' && piece.values.length === 1 && isWrapping(open, sizes.stated);
  return endsList ? { kind: 'strip', line: piece.line, text: '', entries: piece.values } : piece;
}

function isRow(strip: Strip, open: Open): boolean {
  if (strip.cells === undefined) return false;
  if (!strip.entries || !strip.cells.includes('9')) return true;
  // "3 0 1 0 0" is a labelled row only under the column labels, or next to row 2 or 4.
  const above = open?.kind === 'grid' ? open.last : undefined;
  return above !== undefined && (isRuler(above) || Math.abs(labelOf(above) - labelOf(strip)) === 1);
}

/** Dashes alone are a row if the row beside them is as long, and has dashes too. */
function countsAsRow(strip: Strip, beside: Piece | undefined): boolean {
  if (!isDecoration(strip)) return !isRuler(strip);
  const cells = beside?.kind === 'strip' ? beside.cells : undefined;
  return cells?.length === strip.text.length && cells.includes(strip.text.charAt(0));
}

function formOf(strip: Strip, next: Piece | undefined, open: Open): StripBlock['kind'] {
  if (!isRuler(strip)) return isRow(strip, open) ? 'grid' : 'lists';
  const isFooter = open?.kind === 'grid' && open.count > 1;
  const isHeader = next?.kind === 'strip' && next.cells !== undefined && !isRuler(next);
  return isFooter || isHeader || !strip.entries ? 'grid' : 'lists';
}

/** Whether one or two lines such as "0 1 0 0" were lists after all, because a list of their length follows. */
function beganWithLists({ strips }: StripBlock, { entries }: Strip): boolean {
  const isAlike = (strip: Strip): boolean => strip.entries?.length === entries?.length && !isRuler(strip);
  return strips.length <= 2 && (entries?.length ?? 0) > 2 && strips.every(isAlike);
}

/** A grid that is not yet square goes on after a blank line, as it may be double-spaced. So may its labels. */
function endsAtBlank(open: Open, piece: Piece): boolean {
  if (open?.kind !== 'grid') return false;
  const { last } = open;
  const isFooter =
    piece.kind === 'strip' && isRuler(piece) && open.strips.slice(-3).some(({ cells }) => cells?.startsWith('9'));
  return open.count > 0 && (!last || isRuler(last) || open.count >= widthOf(last)) && !isFooter;
}

/** Whether the block stays open past a piece that is not its data. */
function survives(open: Open, piece: Piece, sizes: Sizes): boolean {
  if (piece.kind === 'label') return open?.kind !== 'grid';
  const isSquares = open?.kind === 'listed' || open?.kind === 'sentences';
  // The size may come after the squares, and an object repeats its one size before each key.
  const isItsSize = piece.kind === 'size' && (sizes.awaitsBoard?.line ?? piece.line) === piece.line;
  return isSquares && (/title|edge|empty/.test(piece.kind) || isItsSize);
}

function addStrip(block: StripBlock, strip: Strip, next: Piece | undefined): void {
  const isGrid = block.kind === 'grid';
  if (isGrid && !isDecoration(strip)) block.last = strip;
  block.count += isGrid ? Number(countsAsRow(strip, block.last ?? next)) : (strip.entries?.length ?? 0);
  if (block.strips.push(strip) > mostBoards)
    throw pastLimit(strip.line, mostBoards, isGrid ? 'rows of a grid' : 'boards');
}

function addPhrase(block: SquaresBlock, phrase: Phrase): void {
  block.phrases.push(phrase);
  block.count += phrase.squares.length;
  if (block.count > limits.listedSquares) throw pastLimit(phrase.line, limits.listedSquares, 'listed squares');
}

export function* blocksOf(pieces: Pieces, sizes: Sizes): Generator<Block | undefined> {
  let open: Open;
  let role: Role = 'queens';
  let above: Piece['kind'] | undefined;
  for (const step of withNext(pieces)) {
    if (!step) {
      yield;
      continue;
    }
    const [scanned, next, afterBlank] = step;
    if (afterBlank && endsAtBlank(open, scanned)) {
      yield open;
      open = undefined;
    }
    const piece = resolved(scanned, next, open, sizes);
    if (piece.kind === 'strip') {
      const kind = formOf(piece, next, open);
      if (kind === 'lists' && open?.kind === 'grid' && beganWithLists(open, piece)) {
        open = { ...open, kind, count: open.strips.length * (piece.entries?.length ?? 0), last: undefined };
      }
      if (open && open.kind !== kind) yield open;
      if (open?.kind !== kind) open = { kind, strips: [], count: 0, above, role };
      addStrip(open as StripBlock, piece, next);
    } else if ('squares' in piece) {
      const kind = piece.kind === 'squares' ? 'listed' : 'sentences';
      if (open && open.kind !== kind) yield open;
      if (open?.kind !== kind) open = { kind, phrases: [], count: 0 };
      addPhrase(open as SquaresBlock, { ...piece, role, parted: afterBlank || above !== piece.kind });
    } else {
      if (open && !survives(open, piece, sizes)) {
        yield open;
        open = undefined;
      }
      if ('role' in piece) role = piece.role ?? role;
      else if (piece.kind === 'close') role = 'queens';
      yield piece;
    }
    above = piece.kind;
  }
  if (open) yield open;
}
