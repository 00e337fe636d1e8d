import type { ReactiveControllerHost } from 'lit';
import type { Board } from '../../engine/problem.ts';
import { type Overlay, overlay, puzzleLimits } from '../../engine/puzzle.ts';
import { Job } from '../common/job.ts';
import type { Host } from '../common/mode-element.ts';

const seconds = 3;

/** Counts the solutions through each square of the board on show, and renders its owner as the counts come in. */
export class LiveOverlay {
  readonly job: Job;
  /** It lags a moment behind a move, since clearing it would make the board flicker. */
  value: Overlay | undefined;
  readonly #owner: ReactiveControllerHost;

  constructor(owner: ReactiveControllerHost & { host: Host }) {
    this.job = new Job(owner);
    this.#owner = owner;
  }

  get foundNoSolution(): boolean {
    return this.value?.total === 0 && !this.job.busy;
  }

  /** Without a board, the overlay is switched off. */
  follow(board: Board | undefined): void {
    if (!board || board.n > puzzleLimits.overlay) {
      this.value = undefined;
      this.job.cancel();
      return;
    }
    const onProgress = (counts: Overlay): void => {
      this.value = counts;
      this.#owner.requestUpdate();
    };
    const work = async (signal: AbortSignal): Promise<void> => {
      const counts = await overlay(board, { signal, onProgress, seconds });
      signal.throwIfAborted();
      onProgress(counts);
    };
    this.job.start(work, { asked: true });
  }
}
