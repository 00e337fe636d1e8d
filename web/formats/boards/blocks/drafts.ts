// Hands each block to the reader of its form, with the size and the numbers that stand above it.
import type { Steps } from '../../../engine/tasks/context.ts';
import { readBlock } from '../forms/index.ts';
import { emptyBoard } from '../forms/size.ts';
import { type Figure, piecesPerStep, unreadable } from '../reading.ts';
import type { Braces, Pieces } from '../scan/pieces.ts';
import type { Findings } from '../settle/findings.ts';
import type { Context } from './block.ts';
import { withDigitsRead } from './digits.ts';
import { itemsOf } from './items.ts';
import { blocksOf } from './split.ts';

/** A size that no board followed is that of the board above, or else an empty board. `first` is where to look from. */
export function spendUnusedSize(context: Context, found: Findings, first: number): void {
  const { size, options } = context;
  const above = found.drafts.length > first ? found.drafts.at(-1) : undefined;
  if (!size || options.expect === 'output') return;
  if (above && above.notation !== 'size') found.requireSize(above, size.value);
  else found.add(emptyBoard(size), context);
}

function noteSize(size: Figure, context: Context, found: Findings): void {
  if (context.size?.value !== size.value) spendUnusedSize(context, found, 0);
  context.size = size;
  found.note(size);
}

function* readObject(object: Braces, context: Context, found: Findings, outerSize?: Figure): Steps<void> {
  if (object.size) noteSize(object.size, context, found);
  const first = found.drafts.length;
  yield* readPieces(object.pieces, context, found, object.size ?? outerSize);
  const inside = found.drafts.length === first + 2 ? found.drafts.slice(first) : [];
  if (inside.filter(({ notation }) => notation === 'squares').length === 1) {
    throw unreadable(object.line, 'an object holds both a whole board and squares');
  }
  if (!object.size) return;
  if (found.drafts.length === first) spendUnusedSize(context, found, first);
  context.size = outerSize;
}

/** What stands above a board is that board's alone, but the size of an object holds for every board in it. */
export function* readPieces(pieces: Pieces, context: Context, found: Findings, objectSize?: Figure): Steps<void> {
  const items = itemsOf(withDigitsRead(pieces, context.options), (title) => found.skip(title));
  for (const part of blocksOf(items, context)) {
    if (!part) yield;
    else if ('form' in part) {
      for (const draft of readBlock(part, { ...context })) {
        if (draft.notation === 'remark') found.addRemark(draft);
        else found.add(draft, context);
        context.size ??= objectSize;
        if (found.drafts.length % piecesPerStep === 0) yield;
      }
    } else if (part.kind === 'object') yield* readObject(part, context, found, objectSize);
    else if (part.kind === 'size') noteSize(part, context, found);
    else context.numbers.push(part);
  }
}
