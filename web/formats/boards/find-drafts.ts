// Takes a text's pieces through `blocks/` and `forms/`.
import type { Steps } from '../../engine/tasks/context.ts';
import { withDigitsRead } from './blocks/digits.ts';
import { itemsOf } from './blocks/items.ts';
import { blocksOf } from './blocks/split.ts';
import { readBlock } from './forms/index.ts';
import { piecesPerStep, type ReadOptions, unreadable } from './reading.ts';
import type { Cursor } from './scan/cursor.ts';
import type { Braces, Pieces } from './scan/pieces.ts';
import { scan } from './scan/text.ts';
import { Figures } from './settle/figures.ts';
import { Findings } from './settle/findings.ts';

/** An object is read like a text of its own. */
function* readObject({ line, size, pieces }: Braces, figures: Figures, found: Findings): Steps<void> {
  if (size) figures.note(size);
  const first = found.drafts.length;
  yield* figures.withSize(size, readPieces(pieces, figures, found));
  const inside = found.drafts.length === first + 2 ? found.drafts.slice(first) : [];
  if (inside.filter(({ notation }) => notation === 'squares').length === 1) {
    throw unreadable(line, 'an object holds both a whole board and squares');
  }
}

function* readPieces(pieces: Pieces, figures: Figures, found: Findings): Steps<void> {
  const items = itemsOf(withDigitsRead(pieces, figures.options), (title) => found.skip(title));
  for (const part of blocksOf(items, figures)) {
    if (!part) yield;
    else if ('form' in part) {
      for (const draft of readBlock(part, figures)) {
        if (draft.notation === 'remark') found.addRemark(draft);
        else figures.spendOn(draft);
        if (found.drafts.length % piecesPerStep === 0) yield;
      }
    } else if (part.kind === 'object') yield* readObject(part, figures, found);
    else figures.note(part);
  }
}

export function* findDrafts(cursor: Cursor, options: ReadOptions): Steps<Findings> {
  const found = new Findings(options);
  const figures = new Figures(cursor.text, options, found);
  yield* readPieces(scan(cursor), figures, found);
  figures.finish();
  return found;
}
