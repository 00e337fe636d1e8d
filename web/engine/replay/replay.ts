import { NQueensError } from '../errors.ts';
import { Lesson } from '../lessons/lesson.ts';
import { requireOptions } from '../options.ts';
import { type RunOptions, run } from '../pool/pool.ts';
import { type Board, boardOf, type Cancellable, type Problem, pack, type Square } from '../problem.ts';
import { requireChoices } from '../review/read.ts';
import type { Snapshot, Trip } from '../tasks/lessons.ts';
import type { ReplayRequest } from '../tasks/replay.ts';
import { requireText } from '../text.ts';
import type { Replay } from './result.ts';

export interface ReplayOptions extends Cancellable {
  /** What the program counts rows and columns from. By default, its moves tell. */
  base?: 0 | 1;
}

/** A program's search, judged. */
export interface OwnSearch {
  result: Replay;
  /** As the replay shows it, with the lines that the program fills as rows. */
  board: Board;
  request: ReplayRequest;
}

/** A program's moves as a lesson, whose moments are those of plain backtracking without its `try` steps. */
export class OwnLesson extends Lesson {
  readonly #request: ReplayRequest;

  constructor({ board, request }: OwnSearch) {
    super(board);
    this.#request = request;
  }

  /** The text may be long, so it is sent only to a worker that lacks it. */
  protected override snapshot(trip: Trip, options?: RunOptions<'lessonSnapshot'>): Promise<Snapshot> {
    const send = (text?: string): Promise<Snapshot> =>
      this.lease.run('replaySnapshot', { ...this.#request, ...trip, text }, { ...options });
    return send().catch((error) => (error.code === 'worker-failed' ? send(this.#request.text) : Promise.reject(error)));
  }
}

/** Gives nothing if the text has no line `place ROW COLUMN`. */
export async function findSearch(
  problem: Problem,
  text: string,
  options: ReplayOptions = {},
): Promise<OwnSearch | undefined> {
  requireOptions(options, 'base');
  const { base, signal } = options;
  const request = { problem: pack(problem), text, base };
  requireText(text);
  requireChoices({ base });
  const result = await run('replay', request, { signal });
  if (!result) return undefined;
  const { n, queens, blocked } = boardOf(request.problem);
  const shown = ([row, column]: Square): Square => (result.transposed ? [column, row] : [row, column]);
  return { result, board: { n, queens: queens.map(shown), blocked: blocked.map(shown) }, request };
}

export async function requireSearch(problem: Problem, text: string, options?: ReplayOptions): Promise<OwnSearch> {
  const search = await findSearch(problem, text, options);
  if (search) return search;
  const message = 'This text has no moves. Have the program print “place ROW COLUMN” for each queen that it puts down.';
  throw new NQueensError('invalid-input', message);
}

/** Follows the moves that a program printed, and finds the first wrong one. Other lines are ignored. */
export async function replay(problem: Problem, text: string, options?: ReplayOptions): Promise<Replay> {
  return (await requireSearch(problem, text, options)).result;
}
