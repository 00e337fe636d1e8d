// Reading ten million columns takes seconds, so pages read in a worker. The script then holds the readers only there.
import { run } from '../../engine/pool/pool.ts';
import type { Board, Cancellable } from '../../engine/problem.ts';
import { boardOf, requireReadable } from './read.ts';
import { AmbiguityError, type ParseOptions, type ReadBoard } from './reading.ts';

export async function readBoardsInWorker(text: string, options: ParseOptions & Cancellable): Promise<ReadBoard[]> {
  const { n, marks, base, signal } = options;
  requireReadable(text, options);
  const read = await run('readBoards', { text, options: { n, marks, base } }, { signal });
  if (Array.isArray(read)) return read;
  throw new AmbiguityError(read.option, read.line, read.doubt.replace(/^On line \d+, |\.$/g, ''));
}

/**
 * The problems in a text: grids, lists of columns, chess squares, FEN, JSON and more. Where the text could mean several
 * things it throws an `AmbiguityError`, which names the option to set.
 */
export async function parseBoards(text: string, options: ParseOptions = {}): Promise<Board[]> {
  return (await readBoardsInWorker(text, options)).map(boardOf);
}
