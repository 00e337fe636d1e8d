import { type Conflict, check, conflictsAmong } from '../engine/check.ts';
import { NQueensError } from '../engine/errors.ts';
import { type PackedProblem, unpackSquares } from '../engine/problem.ts';
import { printedBoards } from '../engine/review/read.ts';
import type { OutputForm } from '../engine/review/result.ts';
import { readBoards } from '../formats/boards/read.ts';
import { writeSquares } from '../formats/squares.ts';
import { type Flags, misuse } from './arguments.ts';
import { forEachBoard } from './boards.ts';
import { aboutFile, loadBoards, parseOptions, readText } from './input.ts';
import { exitStatus, print } from './output.ts';

function describe({ kind, squares }: Conflict): string {
  const names = writeSquares(squares).replace(',', ' and ');
  if (kind === 'blocked') return `${names} is blocked`;
  if (kind === 'missing-queen') return `the fixed queen on ${names} is missing`;
  return `${names} share a ${kind === 'antidiagonal' ? 'diagonal' : kind}`;
}

async function conflictsOf({ n, queens, blocked }: PackedProblem, puzzle?: PackedProblem): Promise<Conflict[]> {
  if (puzzle && puzzle.n !== n)
    throw new NQueensError('invalid-input', `A board of ${n} cannot solve one of ${puzzle.n}.`);
  const closed = [...unpackSquares(blocked), ...(puzzle ? unpackSquares(puzzle.blocked) : [])];
  const columns = new Int32Array(n).fill(-1);
  for (let at = 0; at < queens.length; at += 2) columns[queens[at] as number] = queens[at + 1] as number;
  const fillsEachRow = queens.length === 2 * n && !columns.includes(-1);
  if (!fillsEachRow) return conflictsAmong({ n, queens: unpackSquares(queens), blocked: closed });
  return (await check({ n, queens: puzzle && unpackSquares(puzzle.queens), blocked: closed }, columns)).conflicts;
}

/** Reads a program's output. That reader needs one N and knows no FEN, so other answers are read as boards are. */
async function loadAnswers(operand: string, boards: PackedProblem[], flags: Flags): Promise<PackedProblem[]> {
  const [problem] = boards;
  if (!problem || boards.some(({ n }) => n !== problem.n)) return loadBoards(operand, flags, 'solution');
  const { n } = problem;
  const text = /^\d+$/.test(operand) ? operand : await readText(operand);
  const { base, marks } = parseOptions(flags);
  try {
    const printed = await printedBoards({ problem, text, goal: 'one', form: flags.form as OutputForm, base, marks });
    if (printed.length === 0) throw new NQueensError('invalid-input', 'The text holds no board to check.');
    const blocked = new Int32Array();
    return printed.map((queens) => ({ n, queens, blocked }));
  } catch (refusal) {
    try {
      if (!flags.form) return readBoards(text, { n, base, marks, expect: 'solution' });
    } catch {
      // The first reader's refusal says more about a program's output.
    }
    throw aboutFile(operand, refusal);
  }
}

export async function checkCommand([first = '', second]: string[], flags: Flags): Promise<number> {
  if (flags.form && second === undefined) throw misuse('--form needs the board, and then the file to check.');
  const boards = await loadBoards(first, flags, second === undefined ? 'solution' : undefined);
  const answers = second === undefined ? boards : await loadAnswers(second, boards, flags);
  if (boards.length > 1 && boards.length !== answers.length) {
    throw new NQueensError(
      'invalid-input',
      `${first} has ${boards.length} boards, but ${second} has ${answers.length}.`,
    );
  }
  return forEachBoard(answers, flags, async (answer, index) => {
    const { n } = answer;
    const queens = answer.queens.length / 2;
    if (answer.queens.some((line) => line < 0 || line >= n)) {
      await print(
        flags.json
          ? JSON.stringify({ n, valid: false, queens, conflicts: [], offBoard: true })
          : 'invalid: a queen is off the board',
      );
      return exitStatus.negative;
    }
    const conflicts = await conflictsOf(answer, second === undefined ? undefined : (boards[index] ?? boards[0]));
    const valid = conflicts.length === 0 && queens === n;
    if (flags.json) {
      const named = conflicts.map(({ kind, squares }) => ({ kind, squares: writeSquares(squares).split(',') }));
      await print(JSON.stringify({ n, valid, queens, conflicts: named }));
    } else if (conflicts[0]) await print(`invalid: ${describe(conflicts[0])}`);
    else await print(valid ? 'valid' : `incomplete: ${queens} of ${n} queens, with no conflict`);
    return valid ? exitStatus.done : exitStatus.negative;
  });
}
