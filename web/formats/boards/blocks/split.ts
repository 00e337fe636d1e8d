// Splits the pieces into blocks: runs of lines that are all in one form.
import { limits } from '../../../engine/limits.ts';
import { type Figure, mostBoards, pastLimit } from '../reading.ts';
import type { Braces } from '../scan/pieces.ts';
import type { Block, Context } from './block.ts';
import type { Data, Item, Items } from './items.ts';
import { countOf, endsBlock, formOf, meaningOf } from './recognise.ts';

function add(block: Block, item: Item, next: Item | undefined): void {
  const { line } = item.piece;
  block.count += countOf(item.piece, { open: block, next });
  if ('squares' in item.piece && block.count > limits.listedSquares) {
    throw pastLimit(line, limits.listedSquares, 'listed squares');
  }
  if (block.items.push(item) > mostBoards) {
    throw pastLimit(line, mostBoards, block.form === 'grid' ? 'rows of a grid' : 'boards');
  }
}

/** The size may follow its squares, and "blocked = []" may stand among them. */
function staysOpen({ form }: Block, { kind }: Data, { size, options }: Context): boolean {
  return form === 'squares' && (kind === 'size' ? !size : kind === 'empty' && options.expect !== 'output');
}

/** The caller keeps `context` up to date as it reads each block, since the size helps to recognise the next one. */
export function* blocksOf(items: Items, context: Context): Generator<Block | Figure | Braces | undefined> {
  let open: Block | undefined;
  for (const step of items) {
    if (!step) {
      yield;
      continue;
    }
    const [item, next] = step;
    if (open && endsBlock(open, item, next)) {
      yield open;
      open = undefined;
    }
    const around = { open, next };
    item.piece = meaningOf(item, around, context);
    const form = formOf(item.piece, around);
    if (open && open.form !== form && !staysOpen(open, item.piece, context)) {
      yield open;
      open = undefined;
    }
    if (!form) yield item.piece as Figure | Braces;
    else open ??= { form, items: [], count: 0 };
    if (open && open.form === form) add(open, item, next);
  }
  if (open) yield open;
}
