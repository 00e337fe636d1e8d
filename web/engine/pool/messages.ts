import type { ErrorCode } from '../errors.ts';
import type { TaskName } from '../tasks/index.ts';

export type Request =
  | { type: 'start'; packedWasm: string }
  | { type: 'run'; job: number; lease: number; task: TaskName; input: unknown }
  | { type: 'cancel'; job: number }
  | { type: 'release'; lease: number };

export type Reply =
  | { type: 'result'; job: number; result: unknown }
  | { type: 'error'; job: number; code: ErrorCode; message: string }
  /** Sent without `progress` too, as a sign of life. */
  | { type: 'progress'; job: number; progress: unknown }
  /** The worker cannot go on. `job` is the one that was running, if any. */
  | { type: 'crash'; job?: number; code: ErrorCode; message: string };
