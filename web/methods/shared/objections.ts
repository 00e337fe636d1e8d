// Why a practising reader's move is not the method's.
import type { Objection } from '../../engine/lessons/lesson.ts';
import type { Base } from './module.ts';

/** `square` reads "Row 2, column 3". The numbers count from the reader's base. */
interface Words {
  square: string;
  row: number;
  column: number;
  queenRow: number;
  sharesRow: boolean;
}

const wordings: Record<Objection['kind'], (words: Words) => string> = {
  fixed: () => 'That queen is fixed, so she stays where she is.',
  'too-soon': ({ row }) => `No queen comes off yet: row ${row} still has a square to try.`,
  'not-latest': () => 'Not that one: the queen who was placed last comes off first.',
  blocked: ({ square }) => `${square} is blocked.`,
  attacked: ({ square, queenRow, sharesRow }) =>
    sharesRow ? `Row ${queenRow} already has a queen.` : `${square} is attacked by the queen in row ${queenRow}.`,
  'attacked-by-fixed': ({ square, queenRow, sharesRow }) =>
    sharesRow ? `Row ${queenRow} has a fixed queen.` : `${square} is attacked by the fixed queen in row ${queenRow}.`,
  'already-tried': ({ square }) => `${square} is safe, but the method has already tried it with these queens.`,
  'later-column': ({ square, column }) => `${square} is safe, but the method tries column ${column} first.`,
  'later-row': ({ square, row }) => `${square} is safe, but the method fills row ${row} first.`,
  exhausted: ({ square, row }) => `${square} is safe, but row ${row} comes first, and has nothing left to try.`,
  'only-counted': ({ square }) =>
    `${square} is safe, but this method only counts the last row’s zeros, and puts no queen there.`,
  mirrored: ({ square }) => `${square} is in the right half, whose solutions come for free as reflections.`,
  'wiped-out': ({ square, row }) =>
    `No queen attacks ${square.toLowerCase()}, but row ${row} has no safe square, so this board is a dead end.`,
  'all-unsupported': ({ row }) =>
    `This is a dead end: each safe square of row ${row} attacks every option of another row, which its → names.`,
  unsupported: ({ square, row }) => `${square} is struck: a queen there would attack every option of row ${row}.`,
  'more-options': ({ square, row }) => `${square} is safe, but row ${row} has fewer options.`,
  'lower-on-tie': ({ square, row }) =>
    `${square} is safe, but row ${row} has just as few options, and the topmost goes first.`,
};

/** Whether the reason depends on which safe squares the method has struck. */
export function isAboutOptions(kind: Objection['kind']): boolean {
  return ['unsupported', 'all-unsupported', 'later-column', 'exhausted'].includes(kind);
}

export function objectionText({ kind, square, row, column, queen }: Objection, base: Base): string {
  return wordings[kind]({
    square: `Row ${square[0] + base}, column ${square[1] + base}`,
    row: row + base,
    column: column + base,
    queenRow: (queen?.[0] ?? 0) + base,
    sharesRow: queen?.[0] === square[0],
  });
}
