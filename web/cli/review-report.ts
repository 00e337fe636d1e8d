// A review as the terminal shows it.
import { NQueensError } from '../engine/errors.ts';
import { grouped } from '../engine/numbers.ts';
import type { Board, Square } from '../engine/problem.ts';
import { CrashError, SourceCodeError } from '../engine/review/refusals.ts';
import type { PrintedBoard, Review } from '../engine/review/result.ts';
import { writeBoard } from '../formats/boards/write.ts';
import { counted } from '../formats/quantities.ts';
import { callerOf } from '../formats/replay-caller.ts';
import { replayHint } from '../formats/replay-words.ts';
import * as words from '../formats/review-words.ts';
import { sameSquare } from '../formats/squares.ts';
import { defaultView, writeView } from '../formats/view.ts';

// A larger board is wider than a terminal.
const largestPicture = 38;

/** Empty for a board that is too large to draw. */
export function picture({ n, blocked }: Board, queens: Square[]): string {
  if (n > largestPicture) return '';
  const uncovered = blocked.filter((square) => !queens.some((queen) => sameSquare(queen, square)));
  return writeBoard({ n, queens, blocked: uncovered }, 'grid').replace(/./g, ' $&').replace(/^ /gm, '  ').trimEnd();
}

function lines(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join('\n');
}

function mistakesIn(review: Review): string {
  const described = review.mistakes.map((name) => {
    const { title, cause } = words.diagnoses[name];
    return `  ${title} (${name}).\n    ${cause}`;
  });
  return described.length > 0 ? lines(`${words.mistakesLead(review)}:`, ...described) : '';
}

function firstMissingIn({ firstMissing }: Review, board: Board): string {
  if (!firstMissing) return '';
  const { columns, step } = firstMissing;
  const link = step && new URLSearchParams(writeView({ ...defaultView, ...board, mode: 'learn', step }));
  const where = link ? `To watch it being found, open the page at #${decodeURIComponent(String(link))}` : '';
  return lines('The first missing solution:', picture(board, [...columns.entries()]) || columns.join(' '), where);
}

function howRead({ reading, otherForms, valid, skipped }: Review): string {
  const some = skipped.lines.slice(0, 5).map(({ line }) => grouped(line));
  return lines(
    reading &&
      `Each board was read as ${reading}.${valid === 0 && otherForms[0] ? ` If that is wrong, try --form ${otherForms[0]}.` : ''}`,
    skipped.count > 0 &&
      `Skipped ${counted(skipped.count, 'line')}: ${some.join(', ')}${skipped.count > 5 ? ', …' : '.'}`,
  );
}

/** `replay` is the report on the program's own moves, if it printed any. */
export function reportOn(review: Review, board: Board, replay?: string): string {
  const { correct, rightIf, answer, firstInvalid } = review;
  const shown = (lead: string, printed: PrintedBoard): string =>
    lines(
      `${lead} on line ${grouped(printed.line)}:`,
      picture(board, printed.queens),
      words.whyInvalid(printed, review),
    );
  const clue = words.clueOf(review);
  const example = answer
    ? shown('The board', answer)
    : clue
      ? shown('For example, the board', clue.example)
      : firstInvalid && shown('The first invalid board is', firstInvalid);
  const findings = correct
    ? [answer && board.n <= largestPicture && example]
    : rightIf
      ? [words.goalAdvice(review, (goal) => `--goal ${goal}`), mistakesIn(review)]
      : [
          lines(clue?.sentence, example, clue?.advice),
          mistakesIn(review),
          replay ?? (words.needsReplay(review) && replayHint),
          firstMissingIn(review, board),
        ];
  const remarks = lines(...words.remarksOn(review), !correct && !rightIf && howRead(review));
  return [words.headline(review), ...findings, remarks].filter(Boolean).join('\n\n');
}

/** Adds the next step to a refusal, where there is one. */
export function withNextStep(error: NQueensError, text: string, n: number): NQueensError {
  const caller = error instanceof SourceCodeError && callerOf(text, n);
  const step = caller
    ? lines(`To call it, add ${caller.where}:`, caller.code, caller.imports && `And at the top:\n${caller.imports}`)
    : error instanceof CrashError && replayHint;
  return step ? new NQueensError(error.code, `${error.message}\n${step}`) : error;
}
