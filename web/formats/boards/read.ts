// Reads boards from text in any of the notations of docs/boards.md.
import { NQueensError } from '../../engine/errors.ts';
import type { Steps } from '../../engine/tasks/context.ts';
import { settleBase } from './base.ts';
import { blocksOf } from './blocks.ts';
import { Drafts } from './drafts.ts';
import { requireReadable } from './input.ts';
import { refuseBrokenOutput, refuseSourceCode } from './not-boards.ts';
import { piecesPerStep, type ReadBoard, type Reading, type ReadOptions, type ReadProgress } from './reading.ts';
import { refuseLostRemarks, withoutEchoes } from './remarks.ts';
import { Scanner } from './scan/text.ts';

/** Without a byte order mark, a terminal's colours, or unusual spaces, quotes, line ends and full-width signs. */
function plainText(text: string): string {
  return (
    text
      // biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's codes start with an escape
      .replace(/\x1b\[[\d;]*[A-Za-z]|[\ufeff\u200b]/g, '')
      .replace(/\r+\n?|[\u2028\u2029]/g, (ends) => '\n'.repeat(ends.endsWith('\n') ? 1 : ends.length))
      .replace(/[\u00a0\u2002-\u200a\u202f\u3000]/g, ' ')
      .replace(/[“”]/g, '"')
      .replace(/[\uff01-\uff5e]/g, (sign) => sign.normalize('NFKC'))
  );
}

export function* readInSteps(text: string, options: ReadOptions): Steps<Reading, ReadProgress> {
  requireReadable(text, options);
  const plain = plainText(text);
  // A traceback quotes the program, so it is looked for first.
  if (options.expect === 'output') refuseBrokenOutput(plain);
  refuseSourceCode(plain);
  const endsLikeJudge = /\d \d+\s*\n0\s*$/.test(plain.slice(-200));
  const drafts = new Drafts(options, endsLikeJudge);
  const scanner = new Scanner(plain, options);
  const progress = (): ReadProgress => ({ phase: 'reading', steps: scanner.line });
  for (const block of blocksOf(scanner.pieces(), drafts.sizes)) {
    if (!block) yield progress();
    else for (const _ of drafts.read(block)) yield progress();
  }
  const totals = drafts.finish();
  const boardOfDraft = settleBase(drafts.all, options);
  const boards: ReadBoard[] = [];
  for (const draft of drafts.all) if (boards.push(boardOfDraft(draft)) % piecesPerStep === 0) yield progress();
  refuseLostRemarks(drafts.remarks, boards);
  if (boards.length === 0 && options.expect !== 'output')
    throw new NQueensError('invalid-input', 'The text holds no board.');
  return { boards: withoutEchoes(boards, options), skipped: drafts.skipped, totals };
}

/** Like `parseBoards`, with each board in flat lists and a few words on how it was read. */
export function readBoards(text: string, options: ReadOptions = {}): ReadBoard[] {
  const steps = readInSteps(text, options);
  let step = steps.next();
  while (!step.done) step = steps.next();
  return step.value.boards;
}
