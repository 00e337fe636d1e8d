import { NQueensError, quote } from '../errors.ts';
import { limits } from '../limits.ts';
import { grouped } from '../numbers.ts';
import { Lease, type RunOptions } from '../pool/pool.ts';
import {
  type Board,
  boardOf,
  type Cancellable,
  type Problem,
  pack,
  requireWholeNumber,
  type Square,
} from '../problem.ts';
import type { NameIn } from '../tasks/enums.ts';
import type { PackedLesson, Snapshot, Structures, Trip } from '../tasks/lessons.ts';
import type { Frame, Timeline, TreeNode } from './frame.ts';
import { type LessonOptions, type Method, methods } from './methods.ts';
import { frameAt, nodesIn } from './tables.ts';

/** Where a jump stops. */
export type Goal = NameIn<'Goal'>;

/** A frame with all that the Learn view draws. Rows and columns count from 0. */
export interface Moment<Which extends Method = Method> extends Board {
  method: Method;
  frame: Frame;
  /** How many of the method's calls are under way. */
  callCount: number;
  /** For each row, a bit for each square that is neither blocked nor ruled out by a fixed queen. */
  open: number[];
  /** For each square, row by row, a bit for each row whose queen attacks it. */
  attackers: Int32Array;
  /** The queens on the tree's current path, in the order in which they were placed. */
  path: Square[];
  /** In preorder, without the root. Large finished subtrees are folded into their top node. */
  tree: TreeNode[];
  /** A bit for each column that was tried and rejected with no queen down. */
  rejectedAtRoot: number;
  /** How many nodes have been entered at depth 1, 2 and so on, folded ones included. */
  nodesByDepth: number[];
  /** The method's own data, which only its module reads. */
  structure: Structures[Which];
  timeline: Timeline;
  /** In a replay, the line of the program's output that the step comes from. */
  line?: number;
}

/** A move that a practising reader has to find. */
export interface Decision {
  /** The step that makes it. */
  step: number;
  move: 'place' | 'remove';
  square: Square;
  /** The step before it. */
  before: Moment;
}

/** Why `square` is not the next move. The kind tells which of `row`, `column` and `queen` it speaks of. */
export interface Objection {
  kind: NameIn<'ObjectionKind'>;
  square: Square;
  row: number;
  column: number;
  queen?: Square;
  /** The step that it was judged on. */
  before: Moment;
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
  protected readonly lease = new Lease();

  constructor(problem: Problem, options: LessonOptions = {}) {
    this.#packed = packLesson(problem, options);
    this.#board = boardOf(this.#packed.problem);
  }

  /** Stops short at the lesson's last step, and at the limit on steps. */
  async go(trip: Trip, options?: RunOptions<'lessonSnapshot'>): Promise<Moment> {
    const bounded = { ...trip, to: Math.min(trip.to, limits.traceSteps) };
    const { frames, search, structure, timeline, line } = await this.snapshot(bounded, options);
    return {
      ...this.#board,
      ...search,
      method: this.#packed.method,
      frame: frameAt(frames, 0),
      open: Array.from(search.open, (mask) => mask >>> 0),
      tree: nodesIn(search.tree),
      nodesByDepth: [...search.nodesByDepth],
      structure,
      timeline: { ...timeline, marks: [...timeline.marks] },
      line,
    };
  }

  protected snapshot(trip: Trip, options?: RunOptions<'lessonSnapshot'>): Promise<Snapshot> {
    return this.lease.run('lessonSnapshot', { ...this.#packed, ...trip }, options);
  }

  /** Unfolds the finished node that was entered at `step`: gives it and what lies below it, in preorder. */
  async branch(step: number, options?: Cancellable): Promise<TreeNode[]> {
    const { frame } = await this.go({ from: step, goal: 'subtree-end', to: Infinity }, options);
    // Just before it is left, the node is the end of the path, and the rest of the tree is its own.
    const { tree } = await this.go({ to: frame.step - 1 }, options);
    return tree.filter((node) => node.step >= step).map((node) => ({ ...node, onPath: false }));
  }

  /** Finds the first move after step `from`. Placing or taking back a fixed queen is no decision. */
  async decision(from: number, options?: RunOptions<'lessonSnapshot'>): Promise<Decision | undefined> {
    const { frame } = await this.go({ from, goal: 'move', to: Infinity }, options);
    const { step, event: move, row = 0, column = 0 } = frame;
    if (step <= from || (move !== 'place' && move !== 'remove')) return undefined;
    return { step, move, square: [row, column], before: await this.go({ to: step - 1 }, options) };
  }

  /** Judges a reader who chose `square`, to take its queen off or to put one there. Gives nothing if that is right. */
  async objection(decision: Decision, square: Square, options?: Cancellable): Promise<Objection | undefined> {
    for (const line of square) requireWholeNumber('square', line, 0, this.#board.n - 1);
    const next = { square: decision.square, places: decision.move === 'place' };
    const input = { ...this.#packed, step: decision.step, next, square };
    const objection = await this.lease.run('lessonObjection', input, options);
    if (!objection) return undefined;
    return {
      ...objection,
      square,
      queen: objection.queen[0] < 0 ? undefined : objection.queen,
      before: decision.before,
    };
  }

  /** Cancels what is under way. The lesson can be used again, at the cost of replaying it. */
  close(): void {
    this.lease.release();
  }
}

/** The step at which plain backtracking finds its solution of this `number`, from 1. Undefined if that is too far. */
export async function stepOfSolution(
  board: Problem,
  number: number,
  signal?: AbortSignal,
): Promise<number | undefined> {
  if (pack(board).n > limits.traceSize) return undefined;
  const lesson = new Lesson(board);
  // This covers the whole search of N = 12, in about a second.
  const { frame } = await lesson.go({ solution: number, to: 2 ** 24 }, { signal }).finally(() => lesson.close());
  return frame.solutions === number ? frame.step : undefined;
}
