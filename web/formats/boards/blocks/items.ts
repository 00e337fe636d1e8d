// Takes the words and blank lines out of the pieces. What they say about the data stays with it.
import type { Digits, Piece, Pieces, Role, Words } from '../scan/pieces.ts';

export type Data = Exclude<Piece, Words | Digits | { kind: 'blank' | 'edge' }>;

/** What can stand between two pieces of data. */
const gapStrength = { none: 0, blank: 1, label: 2, edge: 3, title: 4, 'id-heading': 5 };

export type Gap = keyof typeof gapStrength;

export interface Item<Kind extends Data = Data> {
  piece: Kind;
  /** The strongest thing that stands between it and the item before. */
  gap: Gap;
  /** What the latest words call squares. */
  role: Role;
}

/** Each item with the one after it. Undefined marks a point at which a worker may pause. */
export type Items = Iterable<[item: Item, next: Item | undefined] | undefined>;

type Between = Extract<Piece, { kind: Gap }>;

function isBetween(piece: Piece): piece is Between {
  return piece.kind in gapStrength;
}

/** A spreadsheet of pairs writes an empty line as two blank fields. */
function isEmptyPair(piece: Piece, above: Data | undefined): boolean {
  const isUnderNumbers = above?.kind === 'squares' || (above?.kind === 'strip' && above.entries !== undefined);
  return isUnderNumbers && piece.kind === 'strip' && piece.cells === '  ';
}

/** `skip` is given each title. */
export function* itemsOf(pieces: Pieces, skip: (title: Words) => void): Items {
  let held: Item | undefined;
  let gap: Gap = 'none';
  let role: Role = 'queens';
  for (const piece of pieces) {
    if (!piece) yield;
    else if (isBetween(piece)) {
      if (gapStrength[piece.kind] > gapStrength[gap]) gap = piece.kind;
      if ('text' in piece) role = piece.calls ?? role;
      if (piece.kind === 'title' || piece.kind === 'id-heading') skip(piece);
    } else if (!isEmptyPair(piece, held?.piece)) {
      const item = { piece: piece as Data, gap, role };
      if (held) yield [held, item];
      held = item;
      gap = 'none';
    }
  }
  if (held) yield [held, undefined];
}
