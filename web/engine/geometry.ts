// What the core knows of a board's symmetries, for the views that draw them.
import { run } from './pool/pool.ts';
import type { Cancellable } from './problem.ts';
import type { Image } from './tasks/board.ts';

export type { Image };

/** The eight rotations and reflections of a solution, starting with itself. */
export function imagesOf(solution: Int32Array, options?: Cancellable): Promise<Image[]> {
  return run('images', solution, options);
}
