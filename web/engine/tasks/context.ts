import type { MainModule } from '#core';

export interface Deletable {
  delete(): void;
}

export interface TaskContext {
  core: MainModule;
  /**
   * An object of the core that lasts from one task of a lease to the next. There is one for each lease: another `key`
   * replaces it, and it is deleted with the lease. It is only a cache, since a task may find itself on a new worker.
   */
  keep<Kept extends Deletable>(key: string, create: () => Kept): Kept;
}

/**
 * What a long task returns. It must yield every few milliseconds, which is when the worker serves other jobs and hears
 * of a cancellation. The latest value yielded, if any, reaches the caller's `onProgress`.
 */
export type Steps<Result, Progress = never> = Generator<Progress | undefined, Result, void>;
