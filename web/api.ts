// The public API: the module dist/n-queens.mjs, and the global NQueens.

export { AmbiguityError } from './engine/ambiguity.ts';
export { type Conflict, check, type Verdict } from './engine/check.ts';
export { type CountOptions, count, countUnique } from './engine/count/count.ts';
export type { CountProgress } from './engine/count/run.ts';
export { type ErrorCode, NQueensError } from './engine/errors.ts';
export type { Frame } from './engine/lessons/frame.ts';
export { type Method, methods } from './engine/lessons/methods.ts';
export { limits } from './engine/limits.ts';
export type { Board, Cancellable, Problem, Square } from './engine/problem.ts';
export { type ReplayOptions, replay } from './engine/replay/replay.ts';
export type { Replay, ReplayFault } from './engine/replay/result.ts';
export type { Goal } from './engine/review/goals.ts';
export type {
  BoardFault,
  Clue,
  Mistake,
  OutputForm,
  PrintedBoard,
  Review,
  ReviewProgress,
} from './engine/review/result.ts';
export { type ReviewOptions, review } from './engine/review/review.ts';
export type { MergedCount, MergeFault } from './engine/saved-count/merge.ts';
export { type NewCountOptions, newCount } from './engine/saved-count/plans.ts';
export { type RunCountOptions, runCount } from './engine/saved-count/run.ts';
export { type CountPart, fractionDone, type SavedCount, totalOf } from './engine/saved-count/state.ts';
export { type ListOptions, type ListProgress, type SeekProgress, solutionAt, solutions } from './engine/solutions.ts';
export { type SolveOptions, type SolveProgress, solve } from './engine/solve.ts';
export { type TraceOptions, trace } from './engine/trace.ts';
export { parseBoards } from './formats/boards/in-worker.ts';
export type { ParseOptions } from './formats/boards/reading.ts';
export { mergeCountFiles, readCountFile, writeCountFile } from './formats/count-file.ts';
