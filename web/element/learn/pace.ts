import type { Frame } from '../../engine/lessons/frame.ts';

/** Steps a second: slow enough to follow each one. */
export const readingSpeed = 4;

const warmUpSeconds = 4;
const doublingSeconds = 2;
const backtrackSeconds = 1;
const solutionSeconds = 2.5;

/**
 * The speed for a reader who has not chosen one. It starts slowly and keeps speeding up, so that a solution comes soon
 * on any board. It rests on the first backtrack and on each solution, after which it starts slowly again.
 */
export class Pace {
  /** How long it has been speeding up; negative before that begins. */
  #seconds = -warmUpSeconds;
  #restSeconds = 0;
  #hasBacktracked = false;

  /** How many steps, or what part of one, fall due in the next `seconds`. */
  stepsIn(seconds: number): number {
    if (this.#restSeconds > 0) {
      this.#restSeconds -= seconds;
      return 0;
    }
    this.#seconds += seconds;
    return seconds * readingSpeed * 2 ** (Math.max(0, this.#seconds) / doublingSeconds);
  }

  notice(event: Frame['event']): void {
    if (event === 'solution') {
      this.#restSeconds = solutionSeconds;
      this.#seconds = 0;
    } else if ((event === 'remove' || event === 'swap-back') && !this.#hasBacktracked) {
      this.#restSeconds = backtrackSeconds;
      this.#hasBacktracked = true;
    }
  }
}
