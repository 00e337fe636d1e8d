// What the stored counts of a board give to one count of it.
import { combineCounts } from '../../engine/saved-count/merge.ts';
import { fractionDone, type SavedCount, wholeCount } from '../../engine/saved-count/state.ts';
import type { KeptCount } from './count-keeper.ts';

export interface Recalled extends KeptCount {
  /** Whether the count itself is stored, and not only shards of it. */
  begun: boolean;
  /** How many stored shards have added their work to it. */
  shards: number;
}

function withoutClasses(saved: SavedCount): SavedCount {
  return { ...saved, unique: false, parts: saved.parts.slice(0, 1) };
}

/** `fresh` is the count with nothing done. A stored count of classes serves too, since it counts all solutions first. */
export function recall(fresh: SavedCount, kept: readonly KeptCount[]): Recalled {
  const same = kept.filter(({ saved }) => saved.shard === fresh.shard && (saved.unique || !fresh.unique));
  const own = same.find(({ saved }) => !saved.unique) ?? same[0];
  const alone = { saved: fresh, elsewhere: false, ...own, begun: Boolean(own), shards: 0 };
  if (fresh.shard !== wholeCount || fractionDone(alone.saved) === 1) return alone;
  const shards = kept
    .map(({ saved }) => (alone.saved.unique ? saved : withoutClasses(saved)))
    .filter(({ shard }) => shard !== wholeCount);
  const combined = shards.length > 0 && combineCounts([alone.saved, ...shards]);
  if (!combined || fractionDone(combined) <= fractionDone(alone.saved)) return alone;
  return { ...alone, saved: combined, shards: shards.length };
}
