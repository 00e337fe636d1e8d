// Reads what a program printed for a board of N: its boards, and the total that it states.
import type { Steps } from '../../engine/tasks/context.ts';
import { readInSteps } from '../boards/read.ts';
import { noSquares, type ParseOptions, type ReadBoard, type Reading, type ReadProgress } from '../boards/reading.ts';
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

/** What the program was asked for. */
interface Question {
  n: number;
  unique: boolean;
  solutions: number;
}

/** Corrects the two readings that depend on the text being a list of all solutions. */
function boardsPrinted(read: ReadBoard[], { n, solutions }: Question): ReadBoard[] {
  // A lone [] is an empty list of solutions, and not an empty board.
  if (read.length === 1 && read[0]?.notation === 'size') return [];
  // N lines of zeros for each solution are the rows of an emptied matrix.
  const isZeros = ({ notation, queens }: ReadBoard): boolean =>
    notation === 'list' && queens.every((place, at) => at % 2 === 0 || place === 0);
  if (n === 1 || read.length !== n * solutions || !read.every(isZeros)) return read;
  const firstRows = read.filter((_, at) => at % n === 0);
  return firstRows.map(({ line }) => ({
    n,
    queens: noSquares,
    blocked: noSquares,
    line,
    notation: 'grid',
    reading: 'a grid',
  }));
}

export function* readOutput(
  text: string,
  options: ParseOptions,
  question: Question,
): Steps<ProgramOutput | OtherSize, ReadProgress> {
  const { n, unique } = question;
  const plain = withTotalsInWords(plainText(text), n);
  // A traceback quotes the program, so it is looked for before the reader refuses source code.
  refuseBrokenOutput(plain);
  const { boards: read, skipped, notes } = yield* readInSteps(plain, { ...options, n, expect: 'output' });
  const boards = boardsPrinted(read, question);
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
