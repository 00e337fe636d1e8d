// The one record of a board's count. The card in Solve and the list of saved counts both show this.
import { joinCounts, type MergeFault, mergeCounts, type NamedCount } from '../../engine/saved-count/merge.ts';
import {
  type CountName,
  describeShard,
  type SavedCount,
  wholeCount,
  wholeKey,
} from '../../engine/saved-count/state.ts';
import type { Piece } from './store.ts';

export interface CountRecord {
  key: string;
  pieces: Piece[];
  /** The work of all the pieces, as one count. Undefined for a piece that cannot be read, which is a record by itself. */
  whole?: SavedCount;
  shards: SavedCount[];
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

function named(saved: SavedCount): NamedCount {
  return { name: describeShard(saved), saved };
}

/** A count of classes starts with a count of all solutions. */
function withoutClasses(saved: SavedCount): NamedCount {
  return named({ ...saved, unique: false, parts: saved.parts.slice(0, 1) });
}

function recordOf(key: string, pieces: Piece[]): CountRecord {
  const counts = pieces.flatMap(({ saved }) => saved ?? []);
  const shards = counts.filter(({ shard }) => shard !== wholeCount);
  const [first] = counts;
  if (!first) return { key, pieces, shards, missing: [], faults: [] };
  const unstarted = first.parts.slice(0, 1).map((part) => ({ ...part, finished: [] }));
  const blank = { ...first, unique: false, shard: wholeCount, parts: unstarted, seconds: 0 };
  const unsplit = counts.find(({ shard }) => shard === wholeCount) ?? blank;
  const { saved, faults, workLeft } = joinCounts(withoutClasses(unsplit), counts.map(withoutClasses));
  const whole = { ...unsplit, parts: [...saved.parts, ...unsplit.parts.slice(1)], seconds: saved.seconds };
  const classes = mergeCounts(counts.filter(({ unique }) => unique).map(named)).total ?? undefined;
  const missing = workLeft(shards.map(withoutClasses)).filter(({ kind }) => kind === 'missing');
  return { key, pieces, whole, shards, classes, missing, faults: faults.map(({ message }) => message) };
}

export function recordsOf(pieces: readonly Piece[]): CountRecord[] {
  const groups = new Map<string, Piece[]>();
  for (const piece of pieces) {
    const key = piece.saved ? recordKey(piece.saved) : `unreadable ${piece.key}`;
    if (!groups.get(key)?.push(piece)) groups.set(key, [piece]);
  }
  return [...groups].map(([key, pieces]) => recordOf(key, pieces));
}
