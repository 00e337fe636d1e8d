// The list's entries: each is one count, with all that is stored of it.
import type { MergeFault } from '../../engine/saved-count/merge.ts';
import { describeShard, type SavedCount, wholeCount, wholeKey } from '../../engine/saved-count/state.ts';
import type { Listed } from './keeper.ts';

export interface Entry {
  key: string;
  /** The count's own state and its shards, or a single text that cannot be read. */
  parts: Listed[];
  /** The whole count, with the plan of its first part. Undefined where that cannot be read. */
  whole?: SavedCount;
  total: bigint | null;
  /** What keeps the parts from adding up. */
  faults: MergeFault[];
}

function addUp(key: string, parts: Listed[]): Entry {
  const first = parts[0]?.saved;
  if (!first) return { key, parts, total: null, faults: [] };
  const files = parts.map(({ saved = first, text }) => ({ name: describeShard(saved), text }));
  const { total, faults } = NQueens.mergeCountFiles(files);
  const plan = first.parts.map((part) => ({ ...part, finished: [] }));
  return { key, parts, whole: { ...first, shard: wholeCount, parts: plan, seconds: 0 }, total, faults };
}

export function entriesOf(counts: readonly Listed[]): Entry[] {
  const groups = new Map<string, Listed[]>();
  for (const listed of counts) {
    const key = listed.saved ? wholeKey(listed.saved) : `unreadable ${listed.key}`;
    if (!groups.get(key)?.push(listed)) groups.set(key, [listed]);
  }
  return [...groups].map(([key, parts]) => addUp(key, parts));
}
