// solve, list and check: the commands that only read boards and print.
import { type Conflict, check, conflictsAmong } from '../engine/check.ts';
import { NQueensError } from '../engine/errors.ts';
import { grouped } from '../engine/numbers.ts';
import { type PackedProblem, unpackSquares } from '../engine/problem.ts';
import { type ListProgress, solutions } from '../engine/solutions.ts';
import { solveCompact } from '../engine/solve.ts';
import { boardOf, joinColumns } from '../formats/boards/index.ts';
import { writeSquares } from '../formats/squares.ts';
import { type Flags, misuse, numberFlag } from './arguments.ts';
import { loadBoards } from './input.ts';
import { exitStatus, print, showProgress, statusOf, warn, whileWorking } from './output.ts';

type Answer = (board: PackedProblem, index: number) => Promise<number>;

/** One bad board among several still gets a line, so that the results stay in step. */
async function answerOrExplain(board: PackedProblem, index: number, flags: Flags, answer: Answer): Promise<number> {
  try {
    return await answer(board, index);
  } catch (error) {
    if (!(error instanceof NQueensError)) throw error;
    const { code, message } = error;
    warn(`Board ${index + 1}: ${message}`);
    const word = code === 'undecided' ? code : 'error';
    await print(flags.json ? JSON.stringify({ n: board.n, error: code, message }) : word);
    return statusOf(error);
  }
}

/** Gives the worst status. `doing` describes a long wait for the present board. */
export function forEachBoard(
  boards: PackedProblem[],
  flags: Flags,
  answer: Answer,
  doing = (): string => 'working',
): Promise<number> {
  const [only] = boards;
  if (only && boards.length === 1) return whileWorking(doing, () => answer(only, 0));
  let done = 0;
  const describe = (): string => `board ${grouped(done + 1)} of ${grouped(boards.length)}: ${doing()}`;
  return whileWorking(describe, async () => {
    let worst: number = exitStatus.done;
    for (const board of boards) {
      worst = Math.max(worst, await answerOrExplain(board, done, flags, answer));
      done++;
    }
    return worst;
  });
}

export async function solveCommand([operand = '']: string[], flags: Flags): Promise<number> {
  const seed = numberFlag(flags, 'seed');
  return forEachBoard(await loadBoards(operand, flags), flags, async (board) => {
    const columns = await solveCompact(boardOf(board), {
      seed,
      onProgress: ({ phase, steps }) => showProgress(`${phase}, step ${grouped(steps)}`),
    });
    if (flags.json) await print(`{"n":${board.n},"solution":${columns && `[${joinColumns(columns, ',')}]`}}`);
    else await print(columns ? joinColumns(columns, ' ') : 'none');
    return columns ? exitStatus.done : exitStatus.negative;
  });
}

export async function listCommand([operand = '']: string[], flags: Flags): Promise<number> {
  let progress: ListProgress = { listed: 0n };
  const onProgress = (latest: ListProgress): void => {
    // On a terminal, a stream of solutions leaves no room for a line of progress.
    if (latest.beyondLifetime && !progress.beyondLifetime && process.stderr.isTTY) {
      warn('This list cannot finish in a lifetime. Press Ctrl+C when you have enough.');
    }
    progress = latest;
  };
  const list: Answer = async (board, index) => {
    progress = { listed: 0n };
    if (index > 0 && !flags.json) await print('');
    for await (const columns of solutions(boardOf(board), { unique: flags.unique, onProgress })) {
      const solution = columns.map((column) => column + 1);
      await print(flags.json ? JSON.stringify({ board: index + 1, n: board.n, solution }) : solution.join(' '));
    }
    return exitStatus.done;
  };
  return forEachBoard(
    await loadBoards(operand, flags),
    flags,
    list,
    () => `looking for solution ${grouped(progress.listed + 1n)}`,
  );
}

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
  const fillsEachRow = queens.length === 2 * n && queens.every((line, index) => index % 2 === 1 || line === index / 2);
  if (!fillsEachRow) return conflictsAmong({ n, queens: unpackSquares(queens), blocked: closed });
  const columns = new Int32Array(n).map((_, row) => queens[2 * row + 1] as number);
  return (await check({ n, queens: puzzle && unpackSquares(puzzle.queens), blocked: closed }, columns)).conflicts;
}

export async function checkCommand([first = '', second]: string[], flags: Flags): Promise<number> {
  if (first === '-' && second === '-') throw misuse('Only one of the two can come from standard input.');
  const boards = await loadBoards(first, flags, second === undefined ? 'solution' : undefined);
  const answers = second === undefined ? boards : await loadBoards(second, flags, 'solution');
  if (boards.length > 1 && boards.length !== answers.length) {
    throw new NQueensError(
      'invalid-input',
      `${first} has ${boards.length} boards, but ${second} has ${answers.length}.`,
    );
  }
  return forEachBoard(answers, flags, async (answer, index) => {
    const { n } = answer;
    const queens = answer.queens.length / 2;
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
