// The worker's side: runs the jobs of all its leases in turn, a short slice each.
import type { MainModule } from '#core';
import { NQueensError } from '../errors.ts';
import type { Deletable, Steps, TaskContext } from '../tasks/context.ts';
import type { Tasks } from '../tasks/index.ts';
import { loadCore } from './load-core.ts';
import type { Reply, Request } from './messages.ts';

const sliceMs = 6;
/** A slice that lasts longer than this was held up by the system, which is no work of the job's. */
const longestSliceMs = 50;
const progressEveryMs = 100;

interface RunningJob {
  id: number;
  lease: number;
  steps: Steps<unknown, unknown>;
  reportedAt: number;
  /** Since the last reply. */
  workedMs: number;
}

interface Port {
  onmessage: ((event: { data: Request }) => void) | null;
  postMessage(reply: Reply): void;
}

/** Defined in front of this script by thread.ts. */
declare const port: Port;

let core: MainModule | undefined;
let queue: RunningJob[] = [];
let scheduled = false;
const kept = new Map<number, { key: string; object: Deletable }>();

function forget(lease: number): void {
  kept.get(lease)?.object.delete();
  kept.delete(lease);
}

function* stepsOf(tasks: Tasks, { lease, task, input }: Request & { type: 'run' }): Steps<unknown, unknown> {
  const context: TaskContext = {
    core: core as MainModule,
    keep<Kept extends Deletable>(key: string, create: () => Kept): Kept {
      if (kept.get(lease)?.key !== key) {
        forget(lease);
        kept.set(lease, { key, object: create() });
      }
      return kept.get(lease)?.object as Kept;
    },
  };
  const outcome: unknown = tasks[task](context, input as never);
  const isLong = Object.prototype.toString.call(outcome) === '[object Generator]';
  return isLong ? yield* outcome as Steps<unknown, unknown> : outcome;
}

/** True if the job has more to do. */
function runSlice(job: RunningJob): boolean {
  const start = performance.now();
  const end = start + sliceMs;
  try {
    let step = job.steps.next();
    while (!step.done && performance.now() < end) step = job.steps.next();
    job.workedMs += Math.min(longestSliceMs, performance.now() - start);
    if (step.done) {
      port.postMessage({ type: 'result', job: job.id, result: step.value, workedMs: job.workedMs });
    } else if (end - job.reportedAt > progressEveryMs) {
      job.reportedAt = end;
      port.postMessage({ type: 'progress', job: job.id, progress: step.value, workedMs: job.workedMs });
      job.workedMs = 0;
    }
    return !step.done;
  } catch (error) {
    // Anything but our own errors is a trap or an abort, which leaves the core's memory in an unknown state.
    if (error instanceof NQueensError) {
      port.postMessage({ type: 'error', job: job.id, code: error.code, message: error.message });
    } else {
      core = undefined;
      port.postMessage({ type: 'crash', job: job.id, code: 'worker-failed', message: String(error) });
    }
    return false;
  }
}

function takeTurn(): void {
  scheduled = false;
  // A lease's jobs share its kept object, so they run one after another.
  const job = queue.find(({ id, lease }) => !queue.some((other) => other.lease === lease && other.id < id));
  if (!job || !core) return;
  queue = queue.filter((other) => other !== job);
  if (runSlice(job)) queue.push(job);
  schedule();
}

// Timers would add 4 ms to each turn. Node drains a busy channel before it reads any other, so there it is no pause.
const turns = new MessageChannel();
turns.port1.onmessage = takeTurn;

function schedule(): void {
  if (scheduled || queue.length === 0) return;
  scheduled = true;
  if (typeof setImmediate === 'function') setImmediate(takeTurn);
  else turns.port2.postMessage(null);
}

function drop(matches: (job: RunningJob) => boolean): void {
  for (const job of queue.filter(matches)) job.steps.return(undefined);
  queue = queue.filter((job) => !matches(job));
}

async function start(packedWasm: string): Promise<void> {
  try {
    core = await loadCore(packedWasm);
    schedule();
  } catch (error) {
    const { code, message } =
      error instanceof NQueensError ? error : { code: 'worker-failed' as const, message: String(error) };
    port.postMessage({ type: 'crash', code, message });
  }
}

function answer(tasks: Tasks, request: Request): void {
  if (request.type === 'start') {
    void start(request.packedWasm);
  } else if (request.type === 'run') {
    // At the front, so that a click never waits behind long jobs.
    queue.unshift({
      id: request.job,
      lease: request.lease,
      steps: stepsOf(tasks, request),
      reportedAt: performance.now(),
      workedMs: 0,
    });
    schedule();
  } else if (request.type === 'cancel') {
    drop((job) => job.id === request.job);
  } else {
    drop((job) => job.lease === request.lease);
    forget(request.lease);
  }
}

export function serve(tasks: Tasks): void {
  port.onmessage = ({ data }): void => answer(tasks, data);
}
