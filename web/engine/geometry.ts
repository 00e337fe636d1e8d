// What the core knows of a board's lines and symmetries, for the views that draw them.
import { Lease, run } from './pool/pool.ts';
import { type Cancellable, type Square, unpackSquares } from './problem.ts';
import type { Image } from './tasks/board.ts';

export type { Image };

/** The eight rotations and reflections of a solution, starting with itself. */
export function imagesOf(solution: Int32Array, options?: Cancellable): Promise<Image[]> {
  return run('images', solution, options);
}

/** Keeps a worker awake until it is closed, so that the lines can follow a pointer without delay. */
export class AttackFinder {
  readonly #lease = new Lease();

  /** The last square in each of the eight directions in which the queen attacks. */
  async endsOf(queen: Square, n: number): Promise<Square[]> {
    return unpackSquares(await this.#lease.run('attackEnds', { n, queen }));
  }

  close(): void {
    this.#lease.release();
  }
}
