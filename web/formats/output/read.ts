// Reads what a program printed for a board of N: its boards, and the total that it states.
import type { Steps } from '../../engine/tasks/context.ts';
import { readPlainText } from '../boards/read.ts';
import type { ParseOptions, Reading, ReadProgress } from '../boards/reading.ts';
import { plainText } from '../boards/scan/noise.ts';
import { withTotalsInWords } from './bare-totals.ts';
import { refuseBrokenOutput } from './broken.ts';
import { otherSizeOf, refuseMisread } from './misreadings.ts';
import { likeliestTotals, refuseRivalTotals, type Total, totalsIn, totalsInSizes } from './totals.ts';

export interface ProgramOutput extends Pick<Reading, 'boards' | 'skipped'> {
  total: Total | undefined;
}

/** The answer for the output of another size of board. */
export interface OtherSize {
  otherSize: number;
}

export function* readOutput(
  text: string,
  options: ParseOptions & { n: number; solutions: number },
  unique: boolean,
): Steps<ProgramOutput | OtherSize, ReadProgress> {
  const { n } = options;
  const plain = withTotalsInWords(plainText(text), n);
  // A traceback quotes the program, so it is looked for before the reader refuses source code.
  refuseBrokenOutput(plain);
  const { boards: read, skipped, notes } = yield* readPlainText(plain, { ...options, expect: 'output' });
  // A lone [] is an empty list of solutions, and not an empty board.
  const boards = read.length === 1 && read[0]?.notation === 'size' ? [] : read;
  const stated = totalsIn(notes, n);
  const totals = read.length + stated.length > 0 ? stated : totalsInSizes(notes, n);
  const likeliest = likeliestTotals(totals, n, unique);
  const total = likeliest.at(-1);
  const otherSize = boards.length > 0 ? otherSizeOf(boards, n) : total?.n;
  if (otherSize && otherSize !== n) return { otherSize };
  refuseMisread(plain, { boards, skipped, totals }, n);
  if (boards.length === 0) refuseRivalTotals(likeliest);
  const lines = skipped.lines.filter(({ line }) => line !== total?.line);
  return {
    boards,
    skipped: { lines, count: skipped.count - (skipped.lines.length - lines.length) },
    total: (total?.n ?? n) === n ? total : undefined,
  };
}
