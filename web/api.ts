// The public API: dist/n-queens.mjs.
export * from './engine/index.ts';
export type { BoardFault, Mistake, Review, ReviewProgress } from './engine/review/result.ts';
export { type ReviewOptions, review } from './engine/review/review.ts';
export type { MergedCount, MergeFault } from './engine/saved-count/merge.ts';
export { type NewCountOptions, newCount } from './engine/saved-count/plans.ts';
export { type RunCountOptions, runCount } from './engine/saved-count/run.ts';
export {
  type CountPart,
  fractionDone,
  type SavedCount,
  totalOf,
} from './engine/saved-count/state.ts';
export { parseBoards } from './formats/boards/in-worker.ts';
export { AmbiguityError, type ParseOptions } from './formats/boards/reading.ts';
export { mergeCountFiles, readCountFile, writeCountFile } from './formats/count-file.ts';
