// The engine's public calls.
export { type Conflict, check, type Verdict } from './check.ts';
export { type ErrorCode, NQueensError } from './errors.ts';
export { limits } from './limits.ts';
export type { Board, Cancellable, Problem, Square } from './problem.ts';
