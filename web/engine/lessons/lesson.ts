import { NQueensError, quote } from '../errors.ts';
import { limits } from '../limits.ts';
import { grouped } from '../numbers.ts';
import { Lease, type RunOptions } from '../pool/pool.ts';
import { type Board, type Problem, pack, requireWholeNumber, unpackSquares } from '../problem.ts';
import type { PackedLesson, Trip } from '../tasks/lessons.ts';
import { readSnapshot, type Snapshot } from './frame.ts';
import { type Method, methods } from './methods.ts';

export interface LessonOptions {
  /** `backtracking` by default. */
  method?: Method;
  /** For `min-conflicts`; 1 by default. */
  seed?: number;
}

/** A snapshot that knows its lesson. */
export interface Moment extends Snapshot, Board {
  method: Method;
}

/** Throws `invalid-input` or `limit` for anything that cannot be stepped through. */
export function packLesson(problem: Problem, { method = 'backtracking', seed = 1 }: LessonOptions): PackedLesson {
  const packed = pack(problem);
  if (packed.n > limits.traceSize) {
    const message = `Stepping through a method needs N ≤ ${limits.traceSize}, not ${grouped(packed.n)}.`;
    throw new NQueensError('limit', message);
  }
  if (!methods.includes(method)) {
    throw new NQueensError('invalid-input', `method must be one of ${methods.join(', ')}, not ${quote(method)}.`);
  }
  return { problem: packed, method, seed: requireWholeNumber('seed', seed, 0, Number.MAX_SAFE_INTEGER) };
}

export function pastTheEnd(step: number, last: number): NQueensError {
  const message = `Step ${grouped(step)} is past the end: this search finishes at step ${grouped(last)}.`;
  return new NQueensError('invalid-input', message);
}

/** One method on one board, with random access to its steps. Close it when done, to free its worker. */
export class Lesson {
  readonly #packed: PackedLesson;
  readonly #board: Board;
  readonly #lease = new Lease();

  constructor(problem: Problem, options: LessonOptions = {}) {
    this.#packed = packLesson(problem, options);
    const { n, queens, blocked } = this.#packed.problem;
    this.#board = { n, queens: unpackSquares(queens), blocked: unpackSquares(blocked) };
  }

  /** Stops short at the lesson's last step, and at the limit on steps. */
  async go(trip: Trip, options?: RunOptions<'lessonSnapshot'>): Promise<Moment> {
    const input = { ...this.#packed, ...trip, to: Math.min(trip.to, limits.traceSteps) };
    const numbers = await this.#lease.run('lessonSnapshot', input, options);
    return { ...this.#board, method: input.method, ...readSnapshot(numbers, this.#board.n) };
  }

  /** Cancels what is under way. The lesson can be used again, at the cost of replaying it. */
  close(): void {
    this.#lease.release();
  }
}
