import type { SavedCount } from '../engine/saved-count/state.ts';
import { compareWithPublished } from '../formats/published.ts';
import { warn } from './output.ts';

/** A person at a terminal is told that a total equals the published one. Everyone is told when it does not. */
export function reportPublished({ problem, unique }: Pick<SavedCount, 'problem' | 'unique'>, total: bigint): void {
  const comparison = compareWithPublished(problem, unique ? { classes: total } : { all: total });
  if (comparison && (process.stderr.isTTY || !comparison.agrees)) warn(comparison.sentence);
}
