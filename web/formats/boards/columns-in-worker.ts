import { run } from '../../engine/pool/pool.ts';
import type { Cancellable } from '../../engine/problem.ts';

/** Writing ten million columns would hold up the page. */
export function writeColumnsInWorker(columns: Int32Array, options: Cancellable = {}): Promise<string> {
  return run('writeColumns', columns, options);
}
