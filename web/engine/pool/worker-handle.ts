import { NQueensError } from '../errors.ts';
import type { Reply, Request } from './messages.ts';
import type { Platform, Thread } from './thread.ts';

const idleSeconds = 3;
// A browser reports nothing when it kills a worker. Counted in ticks, as the clock jumps when a laptop wakes.
const silentSeconds = 15;

export interface PendingJob {
  request: Request & { type: 'run' };
  /** How much the job should keep others from sharing its worker. */
  weight: number;
  onProgress(progress: unknown): void;
  onWork(milliseconds: number): void;
  onResult(result: unknown): void;
  onError(error: NQueensError): void;
  /** The worker is gone. `suspect` is false if another job is known to have caused that. */
  onLost(error: NQueensError, suspect: boolean): void;
}

/** The pool's view of one worker: its jobs, and whether it is still alive and needed. */
export class WorkerHandle {
  readonly #thread: Thread;
  readonly #onEnd: () => void;
  readonly #jobs = new Map<number, PendingJob>();
  readonly #leases = new Set<number>();
  readonly #ticker = setInterval(() => this.#tick(), 1000);
  #quietTicks = 0;
  ended = false;

  constructor(platform: Platform, onEnd: () => void) {
    this.#onEnd = onEnd;
    this.#ticker.unref?.();
    try {
      this.#thread = platform.spawn((reply) => this.#receive(reply));
    } catch (error) {
      clearInterval(this.#ticker);
      throw error;
    }
  }

  get load(): number {
    return [...this.#jobs.values()].reduce((sum, job) => sum + job.weight, 0);
  }

  run(job: PendingJob): void {
    if (this.#jobs.size === 0) this.#quietTicks = 0;
    this.#thread.post(job.request);
    this.#jobs.set(job.request.job, job);
    this.#leases.add(job.request.lease);
    this.#thread.hold(true);
  }

  cancel(id: number): void {
    if (this.#take(id)) this.#thread.post({ type: 'cancel', job: id });
  }

  release(lease: number): void {
    if (this.#leases.delete(lease) && !this.ended) this.#thread.post({ type: 'release', lease });
  }

  #take(id: number): PendingJob | undefined {
    const job = this.#jobs.get(id);
    this.#jobs.delete(id);
    this.#thread.hold(this.#jobs.size > 0);
    return job;
  }

  #receive(reply: Reply): void {
    if (this.ended) return;
    this.#quietTicks = 0;
    if ('workedMs' in reply) this.#jobs.get(reply.job)?.onWork(reply.workedMs);
    if (reply.type === 'result') this.#take(reply.job)?.onResult(reply.result);
    else if (reply.type === 'error') this.#take(reply.job)?.onError(new NQueensError(reply.code, reply.message));
    else if (reply.type === 'crash') this.#lose(new NQueensError(reply.code, reply.message), reply.job);
    else if (reply.progress !== undefined) this.#jobs.get(reply.job)?.onProgress(reply.progress);
  }

  #tick(): void {
    this.#quietTicks++;
    if (this.#jobs.size > 0 && this.#quietTicks > silentSeconds) {
      this.#lose(new NQueensError('worker-failed', 'it stopped answering'));
    } else if (this.#leases.size === 0 && this.#quietTicks >= idleSeconds) {
      this.#end();
    }
  }

  #lose(error: NQueensError, culprit?: number): void {
    const jobs = [...this.#jobs];
    this.#jobs.clear();
    this.#end();
    for (const [id, job] of jobs) job.onLost(error, culprit === undefined || culprit === id);
  }

  #end(): void {
    this.ended = true;
    clearInterval(this.#ticker);
    this.#thread.end();
    this.#onEnd();
  }
}
