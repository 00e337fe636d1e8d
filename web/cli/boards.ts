// solve and list: the commands that only read boards and print.
import { NQueensError } from '../engine/errors.ts';
import { grouped } from '../engine/numbers.ts';
import { boardOf, type PackedProblem } from '../engine/problem.ts';
import { type ListProgress, solutions } from '../engine/solutions.ts';
import { solveCompact } from '../engine/solve.ts';
import { joinColumns } from '../formats/boards/write.ts';
import { type Flags, numberFlag } from './arguments.ts';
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
