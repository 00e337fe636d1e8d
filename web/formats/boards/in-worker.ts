// Reading or writing ten million columns takes seconds, so pages do it in a worker.
import { withoutDoubt } from '../../engine/ambiguity.ts';
import { requireOptions } from '../../engine/options.ts';
import { run } from '../../engine/pool/pool.ts';
import { type Board, boardOf, type Cancellable } from '../../engine/problem.ts';
import { type ParseOptions, type Reading, type ReadOptions, type ReadProgress, requireReadable } from './reading.ts';

interface Watched extends Cancellable {
  onProgress?: (progress: ReadProgress) => void;
}

export async function readBoardsInWorker(text: string, options: ReadOptions & Watched): Promise<Reading> {
  const { n, marks, base, expect, signal, onProgress } = options;
  requireReadable(text, options);
  return withoutDoubt(await run('readBoards', { text, options: { n, marks, base, expect } }, { signal, onProgress }));
}

/**
 * The problems in a text: grids, lists of columns, chess squares, FEN, JSON and more. Where the text could mean several
 * things it throws an `AmbiguityError`, which names the option to set.
 */
export async function parseBoards(text: string, options: ParseOptions & Watched = {}): Promise<Board[]> {
  requireOptions(options, 'n', 'marks', 'base', 'onProgress');
  return (await readBoardsInWorker(text, options)).boards.map(boardOf);
}

export function writeColumnsInWorker(columns: Int32Array, options: Cancellable = {}): Promise<string> {
  return run('writeColumns', columns, options);
}
