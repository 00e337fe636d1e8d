// The public API: the module dist/n-queens.mjs, and the global NQueens.
import * as counting from './engine/count/count.ts';
import { mappable } from './engine/options.ts';
import * as plans from './engine/saved-count/plans.ts';
import * as running from './engine/saved-count/run.ts';
import * as listing from './engine/solutions.ts';
import * as solving from './engine/solve.ts';
import * as tracing from './engine/trace.ts';
import * as reading from './formats/boards/in-worker.ts';

export const count = mappable(counting.count);
export const countUnique = mappable(counting.countUnique);
export const solve = mappable(solving.solve);
export const solutions = mappable(listing.solutions);
export const trace = mappable(tracing.trace);
export const parseBoards = mappable(reading.parseBoards);
export const newCount = mappable(plans.newCount);
export const runCount = mappable(running.runCount);

export { type Conflict, check, type Verdict } from './engine/check.ts';
export type { CountOptions } from './engine/count/count.ts';
export type { CountProgress } from './engine/count/run.ts';
export { type ErrorCode, NQueensError } from './engine/errors.ts';
export type { Frame } from './engine/lessons/frame.ts';
export { type Method, methods } from './engine/lessons/methods.ts';
export { limits } from './engine/limits.ts';
export type { Board, Cancellable, Problem, Square } from './engine/problem.ts';
export type { BoardFault, Mistake, Review, ReviewProgress } from './engine/review/result.ts';
export { type ReviewOptions, review } from './engine/review/review.ts';
export type { MergedCount, MergeFault } from './engine/saved-count/merge.ts';
export type { NewCountOptions } from './engine/saved-count/plans.ts';
export type { RunCountOptions } from './engine/saved-count/run.ts';
export { type CountPart, fractionDone, type SavedCount, totalOf } from './engine/saved-count/state.ts';
export { type ListOptions, type ListProgress, type SeekProgress, solutionAt } from './engine/solutions.ts';
export type { SolveOptions, SolveProgress } from './engine/solve.ts';
export type { TraceOptions } from './engine/trace.ts';
export { AmbiguityError, type ParseOptions } from './formats/boards/reading.ts';
export { mergeCountFiles, readCountFile, writeCountFile } from './formats/count-file.ts';
