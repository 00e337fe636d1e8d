// The one record of a board's count. The card in Solve and the list of saved counts both show this.
import { combineCounts, type MergedCount, type MergeFault, mergeCounts } from '../../engine/saved-count/merge.ts';
import {
  type CountName,
  describeShard,
  type SavedCount,
  solutionsOf,
  wholeCount,
  wholeKey,
} from '../../engine/saved-count/state.ts';
import type { Stored } from './store.ts';

/** One stored file: of the whole count or a shard, of solutions or classes. */
export interface Piece extends Stored {
  running?: 'here' | 'elsewhere';
}

export interface CountRecord {
  key: string;
  pieces: Piece[];
  /** The work of all the pieces, as one count. Undefined for a piece that cannot be read, which is a record by itself. */
  whole?: SavedCount;
  shards: SavedCount[];
  total?: bigint;
  /** Known only where the pieces count classes too. */
  classes?: bigint;
  /** The shards that would complete it with the least work. */
  missing: MergeFault[];
  /** Why some of the pieces do not add up. */
  faults: string[];
}

export function recordKey(count: CountName): string {
  return wholeKey({ ...count, unique: false });
}

/** A count of classes starts with a count of all solutions. */
function withoutClasses(saved: SavedCount): SavedCount {
  return { ...saved, unique: false, parts: saved.parts.slice(0, 1) };
}

function merge(counts: SavedCount[]): MergedCount {
  return mergeCounts(counts.map((saved) => ({ name: describeShard(saved), saved })));
}

function recordOf(key: string, pieces: Piece[]): CountRecord {
  const counts = pieces.flatMap(({ saved }) => saved ?? []);
  const shards = counts.filter(({ shard }) => shard !== wholeCount);
  const [first] = counts;
  if (!first) return { key, pieces, shards, missing: [], faults: [] };
  const blank = {
    ...first,
    shard: wholeCount,
    parts: first.parts.map((part) => ({ ...part, finished: [] })),
    seconds: 0,
  };
  const unsplit = counts.find(({ shard }) => shard === wholeCount) ?? withoutClasses(blank);
  const all = [unsplit, ...counts.filter((saved) => saved !== unsplit)].map(withoutClasses);
  const { parts, seconds } = combineCounts(all) ?? withoutClasses(unsplit);
  const whole = { ...unsplit, parts: [...parts, ...unsplit.parts.slice(1)], seconds };
  const total = solutionsOf(whole);
  const classes = merge(counts.filter(({ unique }) => unique)).total ?? undefined;
  const lacking = total === undefined ? merge(shards.map(withoutClasses)).faults : [];
  const wrong = merge(counts.map(withoutClasses)).faults.filter(
    ({ kind }) => kind !== 'missing' && kind !== 'unfinished',
  );
  const missing = lacking.filter(({ kind }) => kind === 'missing');
  return { key, pieces, whole, shards, total, classes, missing, faults: wrong.map(({ message }) => message) };
}

export function recordsOf(pieces: readonly Piece[]): CountRecord[] {
  const groups = new Map<string, Piece[]>();
  for (const piece of pieces) {
    const key = piece.saved ? recordKey(piece.saved) : `unreadable ${piece.key}`;
    if (!groups.get(key)?.push(piece)) groups.set(key, [piece]);
  }
  return [...groups].map(([key, pieces]) => recordOf(key, pieces));
}
