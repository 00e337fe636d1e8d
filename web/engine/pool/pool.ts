// The one pool of workers that all jobs share. It never has more workers than the device has cores.
import { abortError, NQueensError } from '../errors.ts';
import type { Cancellable } from '../problem.ts';
import type { InputOf, ProgressOf, ResultOf, TaskName } from '../tasks/index.ts';
import { reportWork } from '../work-meter.ts';
import { loadPlatform, type Platform } from './thread.ts';
import { type PendingJob, WorkerHandle } from './worker-handle.ts';

const attempts = 4;

/**
 * How much a job keeps others from sharing its worker. A `brief` one is better waited for than a second worker, and
 * `heavy` ones want a core each.
 */
const weights = { brief: 0, ordinary: 1, heavy: 100 };

export interface RunOptions<Name extends TaskName> extends Cancellable {
  onProgress?: (progress: ProgressOf<Name>) => void;
}

const workers = new Set<WorkerHandle>();
let loading: Promise<Platform> | undefined;
let lastId = 0;

export function platform(): Promise<Platform> {
  loading ??= loadPlatform();
  return loading;
}

function leastBusyWorker(host: Platform): WorkerHandle {
  const [best] = [...workers].sort((a, b) => a.load - b.load);
  if (best && (best.load === 0 || workers.size >= host.cores)) return best;
  const worker: WorkerHandle = new WorkerHandle(host, () => workers.delete(worker));
  workers.add(worker);
  return worker;
}

/** Starts a worker ahead of its first job. If that fails, the job will tell why. */
export function warmUp(): void {
  platform()
    .then(leastBusyWorker)
    .catch(() => {});
}

/**
 * Sends a series of jobs to the same worker, in order, so that they can share what `TaskContext.keep` holds.
 * If the worker dies, they are run again on another. Release a lease when done with it, or its worker never ends.
 */
export class Lease {
  readonly #id = ++lastId;
  readonly #weight: number;
  readonly #cancels = new Set<() => void>();
  #worker: WorkerHandle | undefined;

  constructor(load: keyof typeof weights = 'ordinary') {
    this.#weight = weights[load];
  }

  run<Name extends TaskName>(
    task: Name,
    input: InputOf<Name>,
    options: RunOptions<Name> = {},
  ): Promise<ResultOf<Name>> {
    const { signal, onProgress } = options;
    if (signal?.aborted) return Promise.reject(abortError(signal));
    return new Promise((resolve, reject) => {
      const id = ++lastId;
      let failures = 0;
      const settle = (): void => {
        this.#cancels.delete(cancel);
        signal?.removeEventListener('abort', cancel);
      };
      const fail = (error: unknown): void => {
        settle();
        this.#worker?.cancel(id);
        reject(error);
      };
      const cancel = (): void => fail(abortError(signal));
      const send = (): void => {
        platform()
          .then((host) => {
            if (!this.#cancels.has(cancel)) return;
            if (!this.#worker || this.#worker.ended) this.#worker = leastBusyWorker(host);
            this.#worker.run(job);
          })
          .catch(fail);
      };
      const job: PendingJob = {
        request: { type: 'run', job: id, lease: this.#id, task, input },
        weight: this.#weight,
        onProgress(progress): void {
          try {
            onProgress?.(progress as ProgressOf<Name>);
          } catch (error) {
            fail(error);
          }
        },
        onWork: (milliseconds) => reportWork(signal, milliseconds),
        onResult(result): void {
          settle();
          resolve(result as ResultOf<Name>);
        },
        onError: fail,
        onLost(error, suspect): void {
          if (error.code === 'unsupported') fail(error);
          else if (!suspect || ++failures < attempts) send();
          else
            fail(
              new NQueensError('worker-failed', `A worker keeps failing, maybe for lack of memory: ${error.message}`),
            );
        },
      };
      this.#cancels.add(cancel);
      signal?.addEventListener('abort', cancel);
      send();
    });
  }

  /** Cancels the lease's jobs and frees what it keeps. It can be used again afterwards. */
  release(): void {
    for (const cancel of this.#cancels) cancel();
    this.#worker?.release(this.#id);
    this.#worker = undefined;
  }
}

/** One job on its own. */
export function run<Name extends TaskName>(
  task: Name,
  input: InputOf<Name>,
  options: RunOptions<Name> & { load?: keyof typeof weights } = {},
): Promise<ResultOf<Name>> {
  const lease = new Lease(options.load);
  return lease.run(task, input, options).finally(() => lease.release());
}
