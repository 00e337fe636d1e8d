import type { Scene } from '../../draw/scene.ts';
import { AttackFinder } from '../../engine/geometry.ts';
import type { Square } from '../../engine/problem.ts';

/** The lines of attack of one queen at a time, as the core gives them. */
export class AttackLines {
  lines: NonNullable<Scene['lines']> = [];
  readonly #finder = new AttackFinder();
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
    this.#finder.endsOf(queen, n).then(
      (ends) => {
        if (wanted !== this.#wanted) return;
        this.lines = ends.map((to) => ({ from: queen, to }));
        this.#onChange();
      },
      // The mode reports an engine that does not work; a hover need not repeat it.
      () => {},
    );
  }

  close(): void {
    this.#finder.close();
  }
}
