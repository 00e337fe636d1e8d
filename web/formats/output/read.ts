// Reads what a program printed for a board of N: its boards, and the total that it states.
import type { Steps } from '../../engine/tasks/context.ts';
import { readInSteps } from '../boards/read.ts';
import type { ParseOptions, Reading, ReadProgress } from '../boards/reading.ts';
import { plainText } from '../boards/scan/noise.ts';
import { refuseBrokenOutput } from './broken.ts';
import { otherSizeOf, refuseMisread } from './misreadings.ts';
import { type Total, totalFor, totalsIn } from './totals.ts';

export interface ProgramOutput extends Pick<Reading, 'boards' | 'skipped'> {
  total: Total | undefined;
}

/** The answer for the output of another size of board. */
export interface OtherSize {
  otherSize: number;
}

export function* readOutput(
  text: string,
  options: ParseOptions & { n: number },
  unique: boolean,
): Steps<ProgramOutput | OtherSize, ReadProgress> {
  const { n } = options;
  const plain = plainText(text);
  // A traceback quotes the program, so it is looked for before the reader refuses source code.
  refuseBrokenOutput(plain);
  const { boards: read, skipped, notes } = yield* readInSteps(plain, { ...options, expect: 'output' });
  // A lone [] is an empty list of solutions, and not an empty board.
  const boards = read.length === 1 && read[0]?.notation === 'size' ? [] : read;
  const totals = totalsIn(notes, n);
  const total = totalFor(totals, n, unique);
  const otherSize = boards.length > 0 ? otherSizeOf(boards, n) : total?.n;
  if (otherSize && otherSize !== n) return { otherSize };
  refuseMisread(plain, { boards, skipped, totals }, n);
  return { boards, skipped, total: (total?.n ?? n) === n ? total : undefined };
}
