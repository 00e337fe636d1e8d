// The engine's calls that both the module and the global offer.
export { type Conflict, check, type Verdict } from './check.ts';
export { type CountOptions, count, countUnique } from './count/count.ts';
export type { CountProgress } from './count/run.ts';
export { type ErrorCode, NQueensError } from './errors.ts';
export type { Frame } from './lessons/frame.ts';
export { type Method, methods } from './lessons/methods.ts';
export { limits } from './limits.ts';
export type { Board, Cancellable, Problem, Square } from './problem.ts';
export { type ListOptions, type ListProgress, type SeekProgress, solutionAt, solutions } from './solutions.ts';
export { type SolveOptions, type SolveProgress, solve } from './solve.ts';
export { type TraceOptions, trace } from './trace.ts';
