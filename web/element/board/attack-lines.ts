import type { Scene } from '../../draw/scene.ts';
import { Lease } from '../../engine/pool/pool.ts';
import { type Square, unpackSquares } from '../../engine/problem.ts';

/** The lines of attack of one queen at a time, as the core gives them. */
export class AttackLines {
  lines: NonNullable<Scene['lines']> = [];
  readonly #lease = new Lease();
  readonly #onChange: () => void;
  #wanted = '';

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  follow(n: number, queen: Square | undefined): void {
    const wanted = queen ? `${n};${queen}` : '';
    if (wanted === this.#wanted) return;
    this.#wanted = wanted;
    this.lines = [];
    if (!queen) return;
    this.#lease.run('attackEnds', { n, queen }).then(
      (ends) => {
        if (wanted !== this.#wanted) return;
        this.lines = unpackSquares(ends).map((to) => ({ from: queen, to }));
        this.#onChange();
      },
      // The mode reports an engine that does not work; a hover need not repeat it.
      () => {},
    );
  }

  close(): void {
    this.#lease.release();
  }
}
