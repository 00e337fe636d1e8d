// Reads boards from text in any of the notations of docs/boards.md, which also has a guide to this folder.
import { NQueensError } from '../../engine/errors.ts';
import type { Steps } from '../../engine/tasks/context.ts';
import { findDrafts } from './find-drafts.ts';
import { requireReadable } from './input.ts';
import { piecesPerStep, type ReadBoard, type Reading, type ReadOptions, type ReadProgress } from './reading.ts';
import { Cursor } from './scan/cursor.ts';
import { plainText } from './scan/noise.ts';
import { boardMaker } from './settle/boards.ts';
import { refuseLostRemarks, withoutEchoes } from './settle/repeats.ts';
import { refuseSourceCode } from './source-code.ts';

function* readText(cursor: Cursor, options: ReadOptions): Steps<Reading> {
  const { drafts, remarks, skipped, notes } = yield* findDrafts(cursor, options);
  const place = boardMaker(drafts, options);
  const boards: ReadBoard[] = [];
  for (const draft of drafts) if (boards.push(place(draft)) % piecesPerStep === 0) yield;
  refuseLostRemarks(remarks, boards);
  if (boards.length === 0 && options.expect !== 'output')
    throw new NQueensError('invalid-input', 'The text holds no board.');
  return { boards: withoutEchoes(boards, options), skipped, notes };
}

/** For a text that has passed `requireReadable` and `plainText`. */
export function* readPlainText(text: string, options: ReadOptions): Steps<Reading, ReadProgress> {
  refuseSourceCode(text);
  const cursor = new Cursor(text);
  const steps = readText(cursor, options);
  let step = steps.next();
  for (; !step.done; step = steps.next()) yield { phase: 'reading', steps: cursor.line };
  return step.value;
}

export function* readInSteps(text: string, options: ReadOptions): Steps<Reading, ReadProgress> {
  requireReadable(text, options);
  return yield* readPlainText(plainText(text), options);
}

/** Like `parseBoards`, with each board in flat lists and a few words on how it was read. */
export function readBoards(text: string, options: ReadOptions = {}): ReadBoard[] {
  const steps = readInSteps(text, options);
  let step = steps.next();
  while (!step.done) step = steps.next();
  return step.value.boards;
}
