import type { Assignment, Review as CoreReview, MainModule, PackedOutput } from '#core';
import { type ParseOptions, type ReadBoard, withDoubt } from '../../formats/boards/reading.ts';
import { type OtherSize, type ProgramOutput, readOutput } from '../../formats/output/read.ts';
import { unpackSquares } from '../problem.ts';
import type { InvalidBoard, Review, ReviewProgress } from '../review/result.ts';
import { conflictFrom } from './board.ts';
import type { Steps, TaskContext } from './context.ts';
import { memberOf, nameOf, namesIn } from './enums.ts';

export interface ReviewRequest {
  assignment: Assignment;
  text: string;
  options: ParseOptions;
}

// No count comes near this, and the core takes 64 bits.
const largestTotal = 2n ** 62n;

function queensWithin({ n: size, queens }: ReadBoard, n: number): Int32Array {
  if (size <= n) return queens;
  return queens.filter((_, at) => Math.max(queens[at & ~1] as number, queens[at | 1] as number) < n);
}

function packOutput(boards: readonly ReadBoard[], n: number): PackedOutput {
  const queens = new Uint8Array(boards.reduce((sum, board) => sum + board.queens.length, 0));
  const ends = new Int32Array(boards.length);
  const offBoard: number[] = [];
  let length = 0;
  boards.forEach((board, number) => {
    const within = queensWithin(board, n);
    queens.set(within, length);
    length += within.length;
    ends[number] = length;
    if (board.offBoard || board.n > n) offBoard.push(number);
  });
  const drawn = boards.some(({ notation }) => notation !== 'list');
  return { queens: queens.subarray(0, length), ends, offBoard: new Int32Array(offBoard), drawn };
}

function invalidBoard(core: MainModule, review: CoreReview, board: ReadBoard, n: number): InvalidBoard {
  const queens = unpackSquares(queensWithin(board, n));
  const offBoard = board.offBoard ?? (board.n > n ? `row ${board.n}` : undefined);
  const conflicts = review.conflicts().map((conflict) => conflictFrom(core, conflict));
  return { line: board.line, queens, conflicts, unfinished: !offBoard && queens.length < n, offBoard };
}

function resultOf(core: MainModule, review: CoreReview, assignment: Assignment, output: ProgramOutput): Review {
  const { boards, skipped, total } = output;
  const { valid, repeated, invalid, firstInvalid, firstRepeated, solutionsBeforeMissing } = review.findings();
  const wanted = assignment.unique ? assignment.classes : assignment.solutions;
  const missing = Number(wanted) - valid;
  const [bad, columns] = [boards[firstInvalid], [...review.firstMissing()]];
  const faults = namesIn(core.BoardFault).map((fault) => [fault, review.boardsWith(memberOf(core.BoardFault, fault))]);
  return {
    valid,
    repeated,
    invalid,
    missing,
    mistakes: review.mistakes().map((mistake) => nameOf(core.Mistake, mistake)),
    correct: repeated + invalid + missing === 0 && (boards.length > 0 || !total?.value),
    wanted: Number(wanted),
    total: total && Number(total.value),
    faults: Object.fromEntries(faults.filter(([, count]) => count)),
    firstInvalid: bad && invalidBoard(core, review, bad, assignment.problem.n),
    firstRepeated: boards[firstRepeated] && { line: boards[firstRepeated].line },
    firstMissing: columns.length > 0 ? { columns, number: solutionsBeforeMissing + 1 } : undefined,
    untried: review.skipped().map((mistake) => nameOf(core.Mistake, mistake)),
    reading: boards[0]?.reading,
    base: boards[0]?.base,
    skipped,
  };
}

function* reviewText(
  core: MainModule,
  { assignment, text, options }: ReviewRequest,
): Steps<Review | OtherSize, ReviewProgress> {
  const { n } = assignment.problem;
  const { unique, solutions } = assignment;
  const output = yield* readOutput(text, { ...options, n, solutions: Number(solutions) }, unique);
  if ('otherSize' in output) return output;
  const { boards, total } = output;
  const alone = boards.length === 0 && total ? (total.value < largestTotal ? total.value : largestTotal) : -1n;
  const review = new core.Review(assignment, packOutput(boards, n), alone);
  try {
    while (!review.advance()) {
      const steps = review.boardsJudged();
      yield { phase: steps < boards.length ? 'checking' : 'diagnosing', steps };
    }
    return resultOf(core, review, assignment, output);
  } finally {
    review.delete();
  }
}

export const reviewTasks = {
  review: ({ core }: TaskContext, request: ReviewRequest) => withDoubt(reviewText(core, request)),
};
