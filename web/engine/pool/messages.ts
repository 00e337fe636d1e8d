import type { ErrorCode } from '../errors.ts';
import type { TaskName } from '../tasks/index.ts';

export type Request =
  | { type: 'start'; packedWasm: string }
  | { type: 'run'; job: number; lease: number; task: TaskName; input: unknown }
  | { type: 'cancel'; job: number }
  | { type: 'release'; lease: number };

/** `workedMs` is how long the worker has spent on the job since its last reply. */
export type Reply =
  | { type: 'result'; job: number; result: unknown; workedMs: number }
  | { type: 'error'; job: number; code: ErrorCode; message: string }
  /** Sent without `progress` too, as a sign of life. */
  | { type: 'progress'; job: number; progress: unknown; workedMs: number }
  /** The worker cannot go on. `job` is the one that was running, if any. */
  | { type: 'crash'; job?: number; code: ErrorCode; message: string };
