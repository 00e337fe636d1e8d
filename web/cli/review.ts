import { NQueensError } from '../engine/errors.ts';
import { grouped } from '../engine/numbers.ts';
import type { Board, Square } from '../engine/problem.ts';
import type { Review } from '../engine/review/result.ts';
import { review } from '../engine/review/review.ts';
import { boardOf, writeBoard } from '../formats/boards/index.ts';
import { counted } from '../formats/quantities.ts';
import { diagnoses, faultLines, headline, mistakesLead, remarksOn, whyInvalid } from '../formats/review-words.ts';
import { sameSquare } from '../formats/squares.ts';
import { defaultView, writeView } from '../formats/view.ts';
import { type Flags, misuse } from './arguments.ts';
import { aboutFile, loadBoards, parseOptions, readText } from './input.ts';
import { exitStatus, print, whileWorking } from './output.ts';

function picture({ n, blocked }: Board, queens: Square[]): string {
  const uncovered = blocked.filter((square) => !queens.some((queen) => sameSquare(queen, square)));
  return writeBoard({ n, queens, blocked: uncovered }, 'grid').replace(/./g, ' $&').replace(/^ /gm, '  ').trimEnd();
}

function paragraphsOf(result: Review, board: Board, unique: boolean): string[] {
  const { firstInvalid, firstMissing, mistakes, skipped } = result;
  const paragraphs = [headline(result, unique)];
  if (mistakes.length > 0) {
    const described = mistakes.map((name) => {
      const { title, cause, cure } = diagnoses[name];
      return `  ${title} (${name}).\n    ${cause}\n    ${cure}`;
    });
    paragraphs.push([`${mistakesLead(result)}:`, ...described].join('\n'));
  }
  if (firstInvalid) {
    const lead = `The first invalid board is on line ${grouped(firstInvalid.line)}.`;
    paragraphs.push(
      [lead, picture(board, firstInvalid.queens), whyInvalid(firstInvalid, board.n, result.base)].join('\n'),
    );
    paragraphs.push(faultLines(result).join('\n'));
  }
  if (firstMissing) {
    const { columns, step } = firstMissing;
    const link = step && new URLSearchParams(writeView({ ...defaultView, ...board, mode: 'learn', step }));
    const where = link ? `\nTo watch it being found, open the page at #${decodeURIComponent(String(link))}` : '';
    paragraphs.push(`The first missing solution:\n${picture(board, [...columns.entries()])}${where}`);
  }
  const lines = skipped.lines.slice(0, 5).map(({ line }) => grouped(line));
  const titles = `Skipped ${counted(skipped.count, 'line')} of words: ${lines.join(', ')}${skipped.count > 5 ? ', …' : '.'}`;
  paragraphs.push([...remarksOn(result, unique), ...(skipped.count > 0 && !result.correct ? [titles] : [])].join('\n'));
  return paragraphs.filter(Boolean);
}

export async function reviewCommand([operand = '', file]: string[], flags: Flags): Promise<number> {
  if (file === undefined) throw misuse("review needs the board, and then a file of your program's output or -.");
  if (operand === '-' && file === '-') throw misuse('Only one of the two can come from standard input.');
  const [packed, another] = await loadBoards(operand, flags);
  if (!packed || another)
    throw new NQueensError('invalid-input', `${operand} has several boards, but review takes one.`);
  const [board, text, unique] = [boardOf(packed), await readText(file), flags.unique === true];
  const { base, marks } = parseOptions(flags);
  const result = await whileWorking('Reviewing', () => review(board, text, { unique, base, marks })).catch((error) => {
    throw error instanceof NQueensError && error.code === 'limit' ? error : aboutFile(file, error);
  });
  await print(
    flags.json ? JSON.stringify({ n: board.n, ...result }) : paragraphsOf(result, board, unique).join('\n\n'),
  );
  return result.correct ? exitStatus.done : exitStatus.negative;
}
