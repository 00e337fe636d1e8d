// What the readers give. Numbers cannot be placed until the whole text has shown its base, so they wait as drafts.
import type { ReadBoard } from '../reading.ts';
import type { Convention, Role, WrittenSquare } from '../scan/pieces.ts';

export type Base = 0 | 1;

export interface ListDraft {
  notation: 'list';
  n: number;
  line: number;
  entries: number[];
}

export interface ListedSquare {
  square: WrittenSquare;
  role: Role;
  line: number;
}

export interface SquaresDraft {
  notation: 'squares' | 'sentences';
  n: number;
  line: number;
  squares: ListedSquare[];
  convention: Convention | undefined;
}

export type Draft = ListDraft | SquaresDraft | ReadBoard;

/** A sentence that names squares, but not a whole board. */
export interface Remark {
  notation: 'remark';
  line: number;
  text: string;
  squares: WrittenSquare[];
}

export function squareCountOf(draft: Draft): number {
  if ('queens' in draft) return (draft.queens.length + draft.blocked.length) / 2;
  return ('squares' in draft ? draft.squares : draft.entries).length;
}
