// The reader of each form. One that gives undefined leaves the block to the next.
import type { Block, Context, Form } from '../blocks/block.ts';
import type { WholeBoard } from '../scan/pieces.ts';
import type { Draft, Remark } from './draft.ts';
import { readPositions } from './fen.ts';
import { readGrids } from './grid.ts';
import { readLinkedBoard } from './link.ts';
import { readLists } from './lists.ts';
import { readMatrices } from './matrix.ts';
import { readEmptyLists } from './size.ts';
import { readSentences, readSquares } from './squares.ts';

type Reader = (block: Block<never>, context: Context) => (Draft | Remark)[];

const readers: Record<Form, Reader> = {
  grid: (block, context) => readMatrices(block, context) ?? readGrids(block, context) ?? readLists(block, context),
  lists: (block, context) => readMatrices(block, context) ?? readLists(block, context),
  squares: readSquares,
  sentence: readSentences,
  empty: readEmptyLists,
  position: ({ items }: Block<WholeBoard>) => items.flatMap(({ piece }) => readPositions(piece)),
  link: ({ items }: Block<WholeBoard>) => items.map(({ piece }) => readLinkedBoard(piece)),
};

export function readBlock(block: Block, context: Context): (Draft | Remark)[] {
  // `formOf` gives each form only its own kind of piece.
  return readers[block.form](block as Block<never>, context);
}
