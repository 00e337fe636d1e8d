// A count that can be put down and taken up again, anywhere: what it is of, and how far it has come.
import { type Finished, sizeOf, Tally, type UnitRange } from '../count/tally.ts';
import { NQueensError, quote } from '../errors.ts';
import { grouped } from '../numbers.ts';
import { type Board, keyOf, pack } from '../problem.ts';

/** A numbering of work units, and which of them are finished. */
export interface CountPart {
  method: string;
  /** The version of the method's numbering. */
  plan: number;
  units: number;
  /** The sum over all units is the count times this. */
  divisor: number;
  finished: readonly Finished[];
}

export interface SavedCount {
  problem: Board;
  /** Whether it counts classes under symmetry. */
  unique: boolean;
  /** Such as "3/64", the third of 64 shares. A whole count is "1/1". */
  shard: string;
  /** All solutions and then, for a unique count, the symmetric ones. */
  parts: readonly CountPart[];
  /** How long it has run so far. */
  seconds: number;
}

/** What tells one count, or one shard of it, from another. */
export type CountName = Pick<SavedCount, 'problem' | 'unique' | 'shard'>;

export interface Shard {
  /** From 1. */
  index: number;
  of: number;
}

export const wholeCount = '1/1';
export const symmetries = 8n;
const maxShards = 1_000_000;
// A shorter run is mostly the start of its workers.
const leastMeasuredSeconds = 1;

export function readShard(text: string): Shard {
  const [index = 0, of = 0] = /^(\d+)\/(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= of && of <= maxShards) return { index, of };
  const allowed = `like 3/64: a share from 1, out of at most ${grouped(maxShards)}`;
  throw new NQueensError('invalid-input', `shard must be ${allowed}, not ${quote(text)}.`);
}

export function shardName({ index, of }: Shard): string {
  return `${index}/${of}`;
}

/** Shards 1/4 and 2/4 are together exactly shard 1/2, and so on. */
export function unitsOfShard({ index, of }: Shard, units: number): UnitRange {
  // The products stay below 2⁵³.
  return { from: Math.floor(((index - 1) * units) / of), to: Math.floor((index * units) / of) };
}

/** The same text for the same shard of the same count, however far it has come. */
export function countKey({ problem, unique, shard }: CountName): string {
  return `${keyOf(pack(problem))};${unique};${shard}`;
}

/** The same text for all shards of a count. */
export function wholeKey(count: CountName): string {
  return countKey({ ...count, shard: wholeCount });
}

/** For sentences: "N = 23", "N = 20 with 2 fixed", "N = 16, up to symmetry". */
export function describeCount({
  problem: { n, queens, blocked },
  unique,
}: Pick<SavedCount, 'problem' | 'unique'>): string {
  const extras = [queens.length && `${queens.length} fixed`, blocked.length && `${blocked.length} blocked`];
  const squares = extras.filter(Boolean).join(' and ');
  return `N = ${n}${squares && ` with ${squares}`}${unique ? ', up to symmetry' : ''}`;
}

/** The same, with the shard if it is one: "N = 23, shard 3/64". */
export function describeShard(saved: CountName): string {
  return `${describeCount(saved)}${saved.shard === wholeCount ? '' : `, shard ${saved.shard}`}`;
}

/** The part of its shard that is done, from 0 to 1. It is 1 only when nothing is left. */
export function fractionDone({ parts, shard }: SavedCount): number {
  const [all = 0, symmetric = 1] = parts.map((part) => {
    const { from, to } = unitsOfShard(readShard(shard), part.units);
    return from === to ? 1 : sizeOf(part.finished) / (to - from);
  });
  // The symmetric solutions take next to no time beside all of them.
  return symmetric === 1 ? all : Math.min(all, 0.999);
}

/** How long one unit of all solutions has taken on average. Undefined until it has run for long enough to tell. */
export function measuredSecondsPerUnit({ parts: [all], seconds }: SavedCount): number | undefined {
  const units = sizeOf(all?.finished ?? []);
  return units > 0 && seconds >= leastMeasuredSeconds ? seconds / units : undefined;
}

/**
 * The last step of Burnside's lemma: an empty board's classes, from all its solutions and the core's `symmetric` count.
 * Null if the two cannot belong together. It is not in the core, so that a saved count's total needs no worker.
 */
export function classesFrom(n: number, all: bigint, symmetric: bigint): bigint | null {
  // The symmetric count leaves out the reflections, which keep no solution but that of a single square.
  return n === 1 ? all : exactQuotient(all + symmetric, symmetries);
}

function exactQuotient(sum: bigint, divisor: bigint): bigint | null {
  return sum % divisor ? null : sum / divisor;
}

/** Null for a shard, until the count is finished, and if its sums cannot be right. */
export function totalOf(saved: SavedCount): bigint | null {
  if (saved.shard !== wholeCount || fractionDone(saved) < 1) return null;
  const [all = null, symmetric = null] = saved.parts.map(({ finished, divisor }) =>
    exactQuotient(new Tally(finished).sum, BigInt(divisor)),
  );
  if (!saved.unique) return all;
  return all === null || symmetric === null ? null : classesFrom(saved.problem.n, all, symmetric);
}

/** The number of all solutions, even where the count is of classes. */
export function solutionsOf(saved: SavedCount): bigint | undefined {
  return totalOf({ ...saved, unique: false }) ?? undefined;
}
