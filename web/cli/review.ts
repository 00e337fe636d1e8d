import { NQueensError } from '../engine/errors.ts';
import { boardOf, requireSymmetric } from '../engine/problem.ts';
import { findSearch } from '../engine/replay/replay.ts';
import { requireChoices } from '../engine/review/read.ts';
import { TooManySolutionsError } from '../engine/review/refusals.ts';
import type { Review } from '../engine/review/result.ts';
import { Reviewer, type ReviewOptions } from '../engine/review/review.ts';
import { needsReplay, summaryOf } from '../formats/review-words.ts';
import type { Flags } from './arguments.ts';
import { aboutFile, loadOneBoard, parseOptions, readText, withFlags } from './input.ts';
import { exitStatus, harmless, print, statusOf, whileWorking } from './output.ts';
import { replayReport } from './replay.ts';
import { reportOn, withNextStep } from './review-report.ts';

/** Throws what is no fault of one file, and so stops the command. */
function faultOfFile(error: unknown): NQueensError {
  if (error instanceof TooManySolutionsError || !(error instanceof NQueensError)) throw error;
  return withFlags(error);
}

function statusFor(outcome: Review | NQueensError): number {
  if (outcome instanceof NQueensError) return statusOf(outcome);
  return outcome.correct ? exitStatus.done : exitStatus.negative;
}

function tableOf(rows: string[][]): string {
  const cells = rows.map((row) => row.map((cell) => harmless(cell).replaceAll('\n', ' ')));
  const widths = cells.reduce((most, row) => row.map((cell, at) => Math.max(cell.length, most[at] ?? 0)), [0]);
  const padded = cells.map((row) => row.map((cell, at) => cell.padEnd(widths[at] ?? 0)));
  return padded.map((row) => row.join('  ').trimEnd()).join('\n');
}

export async function reviewCommand(operands: string[], flags: Flags): Promise<number> {
  const { base, marks } = parseOptions(flags);
  const options = { goal: flags.goal, form: flags.form, unique: flags.unique, base, marks } as ReviewOptions;
  requireChoices(options);
  const packed = await loadOneBoard('review', operands, flags);
  if (options.unique) requireSymmetric(packed);
  const board = boardOf(packed);
  const reviewer = new Reviewer(board);
  const reviewText = (text: string): Promise<Review> => whileWorking('Reviewing', () => reviewer.review(text, options));

  const [, first = '', ...others] = operands;
  if (others.length === 0 && !flags.json) {
    const text = await readText(first);
    const review = await reviewText(text).catch((error) => {
      throw aboutFile(first, withNextStep(faultOfFile(error), text, board.n));
    });
    const search = needsReplay(review) ? await findSearch(board, text, { base }).catch(() => undefined) : undefined;
    await print(reportOn(review, board, search && (await replayReport(search))));
    return statusFor(review);
  }
  const rows = [['File', 'Verdict', 'Tallies', 'First clue']];
  let worst: number = exitStatus.done;
  for (const file of [first, ...others]) {
    const outcome = await readText(file).then(reviewText).catch(faultOfFile);
    worst = Math.max(worst, statusFor(outcome));
    const { verdict, tallies, clue } = summaryOf(outcome);
    rows.push([file, verdict, tallies, clue]);
    const json = outcome instanceof NQueensError ? { error: outcome.code, message: outcome.message } : outcome;
    if (flags.json) await print(JSON.stringify({ file, ...json }));
  }
  if (!flags.json) await print(tableOf(rows));
  return worst;
}
