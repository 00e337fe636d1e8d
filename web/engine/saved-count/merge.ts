// Adds up the shards of a count, or says what keeps them from adding up.
import type { Finished, UnitRange } from '../count/tally.ts';
import {
  describeCount,
  fractionDone,
  readShard,
  type SavedCount,
  tallyOf,
  totalFromSums,
  unitsOfShard,
  wholeCount,
  wholeKey,
} from './state.ts';

export interface MergeFault {
  kind: 'damaged' | 'other-count' | 'disagreement' | 'unfinished' | 'missing';
  /** The names of the files at fault, if any. */
  files: string[];
  /** The shards to run or to finish, such as "3/64", if any. */
  shards: string[];
  message: string;
}

export interface MergedCount {
  /** Null if there is any fault. */
  total: bigint | null;
  /** What most of the files count; undefined if none could be read. */
  of?: Pick<SavedCount, 'problem' | 'unique'>;
  faults: MergeFault[];
}

export interface NamedCount {
  name: string;
  saved: SavedCount;
}

/** The sum of the units before a boundary, relative to the first boundary that ranges link it to. */
interface Boundary {
  origin: number;
  sum: bigint;
  /** The range that it was reached by. */
  via?: { name: string; from: Boundary };
}

const mostNamed = 40;

function namesBetween(first: Boundary, second: Boundary): string[] {
  const path = new Set<Boundary>();
  for (const end of [first, second]) {
    // What the two ways to the origin share has no part in the difference.
    for (let at = end; at.via; at = at.via.from) if (!path.delete(at)) path.add(at);
  }
  return [...path].map(({ via }) => via?.name ?? '');
}

/**
 * Each finished range fixes the difference between the running sums at its two ends. Following these links counts
 * every unit once, however the files repeat or overlap, and checks any that were counted twice.
 */
function link(ranges: (Finished & { name: string })[]): { boundaries: Map<number, Boundary>; disagreeing: string[] } {
  const steps = new Map<number, { to: number; sum: bigint; name: string }[]>();
  for (const { from, to, sum, name } of ranges) {
    for (const end of [from, to]) if (!steps.has(end)) steps.set(end, []);
    steps.get(from)?.push({ to, sum, name });
    steps.get(to)?.push({ to: from, sum: -sum, name });
  }
  const boundaries = new Map<number, Boundary>();
  const units = [...steps.keys()].sort((a, b) => a - b);
  let disagreeing: string[] | undefined;
  for (const origin of units) {
    if (boundaries.has(origin)) continue;
    const reached = new Map<number, Boundary>([[origin, { origin, sum: 0n }]]);
    for (const [unit, from] of reached) {
      boundaries.set(unit, from);
      for (const { to, sum, name } of steps.get(unit) ?? []) {
        const known = reached.get(to);
        if (!known) reached.set(to, { origin, sum: from.sum + sum, via: { name, from } });
        else if (known.sum !== from.sum + sum) disagreeing ??= [...namesBetween(from, known), name];
      }
    }
    // No unit has a negative sum.
    const inOrder = [...reached].sort(([a], [b]) => a - b).map(([, boundary]) => boundary);
    for (const [index, boundary] of inOrder.entries()) {
      const before = inOrder[index - 1];
      if (before && before.sum > boundary.sum) disagreeing ??= namesBetween(before, boundary);
    }
  }
  return { boundaries, disagreeing: disagreeing ?? [] };
}

/** Tells, for ranges asked about in ascending order, whether any unit of one is in none of `ranges`. */
function gapFinder(ranges: UnitRange[]): (range: UnitRange) => boolean {
  const waiting = [...ranges].sort((a, b) => b.from - a.from);
  let reach = 0;
  return ({ from, to }) => {
    reach = Math.max(reach, from);
    while ((waiting.at(-1)?.from ?? Number.POSITIVE_INFINITY) <= reach) reach = Math.max(reach, waiting.pop()?.to ?? 0);
    return reach < to;
  };
}

/** "2,5-9", as Slurm's --array takes it. */
function listRuns(indexes: number[]): string {
  const runs: [number, number][] = [];
  for (const index of indexes) {
    const last = runs.at(-1);
    if (last?.[1] === index - 1) last[1] = index;
    else runs.push([index, index]);
  }
  return runs.map(([first, last]) => (first === last ? first : `${first}-${last}`)).join(',');
}

function lackingFaults(files: NamedCount[], lacking: number[], of: number): MergeFault[] {
  const furthest = new Map<string, { name: string; done: number }>();
  for (const { name, saved } of files) {
    const done = fractionDone(saved);
    if (done >= (furthest.get(saved.shard)?.done ?? 0)) furthest.set(saved.shard, { name, done });
  }
  const faults: MergeFault[] = [];
  const absent = lacking.filter((index) => {
    const shard = `${index}/${of}`;
    const file = furthest.get(shard);
    if (!file) return true;
    const message = `${file.name} is unfinished: ${Math.floor(100 * file.done)}% of ${of > 1 ? `shard ${shard}` : 'the count'} is done.`;
    faults.push({ kind: 'unfinished', files: [file.name], shards: [shard], message });
    return false;
  });
  if (absent.length === 0) return faults;
  const message = `Missing ${absent.length > 1 ? 'shards' : 'shard'} ${listRuns(absent)} of ${of}.`;
  return [...faults, { kind: 'missing', files: [], shards: absent.map((index) => `${index}/${of}`), message }];
}

function rangesOf(files: NamedCount[], part: number): (Finished & { name: string })[] {
  return files.flatMap(({ name, saved }) => saved.parts[part]?.finished.map((range) => ({ ...range, name })) ?? []);
}

/** The same text for counts whose units are the same. */
function planKey(saved: SavedCount): string {
  const plans = saved.parts.map(({ method, plan, units, divisor }) => [method, plan, units, divisor]);
  return `${wholeKey(saved)};${plans}`;
}

function addUp(files: NamedCount[], model: SavedCount): { total: bigint | null; faults: MergeFault[] } {
  const parts = model.parts.map(({ units }, index) => {
    const ranges = rangesOf(files, index);
    const { boundaries, disagreeing } = link(ranges);
    const sumOf = ({ from, to }: UnitRange): bigint | undefined => {
      const [start, end] = [boundaries.get(from), boundaries.get(to)];
      if (from === to) return 0n;
      return start && end && start.origin === end.origin ? end.sum - start.sum : undefined;
    };
    return { units, disagreeing, sumOf, hasGap: gapFinder(ranges) };
  });
  const faults: MergeFault[] = [];
  const disagree = (names: string[], claim: string): void => {
    const distinct = [...new Set(names)].sort();
    const listed = distinct.length > mostNamed ? `${distinct.length} files` : distinct.join(' and ');
    faults.push({ kind: 'disagreement', files: distinct, shards: [], message: `${listed}: ${claim}.` });
  };
  const disagreeing = parts.flatMap((part) => part.disagreeing);
  if (disagreeing.length > 0) disagree(disagreeing, 'the files disagree about the sum of the same work');

  const sums = parts.flatMap(({ units, sumOf }) => sumOf({ from: 0, to: units }) ?? []);
  if (sums.length < parts.length) {
    const of = files.reduce((most, { saved }) => Math.max(most, readShard(saved.shard).of), 1);
    const shardsWhere = (lacks: (part: (typeof parts)[number], range: UnitRange) => boolean): number[] =>
      Array.from({ length: of }, (_, index) => index + 1).filter((index) =>
        parts.some((part) => lacks(part, unitsOfShard({ index, of }, part.units))),
      );
    const uncounted = shardsWhere((part, range) => part.hasGap(range));
    // Shards of different sizes can cover every unit and still overlap in a way that leaves the total open.
    const lacking = uncounted.length > 0 ? uncounted : shardsWhere((part, range) => part.sumOf(range) === undefined);
    faults.push(...lackingFaults(files, lacking, of));
  }
  if (faults.length > 0) return { total: null, faults };
  const total = totalFromSums(model, sums);
  if (total === null)
    disagree(
      files.map(({ name }) => name),
      'the sums do not add up to a whole count, so one is wrong',
    );
  return { total, faults };
}

export function mergeCounts(files: NamedCount[]): MergedCount {
  const groups = new Map<string, NamedCount[]>();
  for (const file of files) {
    const key = planKey(file.saved);
    if (!groups.get(key)?.push(file)) groups.set(key, [file]);
  }
  const [chosen = [], ...others] = [...groups.values()].sort((a, b) => b.length - a.length);
  const [first] = chosen;
  if (!first) return { total: null, faults: [] };
  const strangers = others.flat().map(({ name, saved }): MergeFault => {
    const difference =
      wholeKey(saved) === wholeKey(first.saved)
        ? `was cut into units by another plan than ${first.name}`
        : `is from another problem (${describeCount(saved)}) than ${first.name} (${describeCount(first.saved)})`;
    return { kind: 'other-count', files: [name], shards: [], message: `${name} ${difference}.` };
  });
  const { total, faults } = addUp(chosen, first.saved);
  const { problem, unique } = first.saved;
  return { total: strangers.length > 0 ? null : total, of: { problem, unique }, faults: [...strangers, ...faults] };
}

/** Ranges that do not overlap, each as long as the links allow. */
function longestRanges(boundaries: Map<number, Boundary>): Finished[] {
  const inOrder = [...boundaries].sort(([a], [b]) => a - b);
  const lastLinked = new Map(inOrder.map(([unit, { origin, sum }]) => [origin, { unit, sum }]));
  const ranges: Finished[] = [];
  for (const [from, { origin, sum }] of inOrder) {
    const end = lastLinked.get(origin);
    if (end && end.unit > from && from >= (ranges.at(-1)?.to ?? 0))
      ranges.push({ from, to: end.unit, sum: end.sum - sum });
  }
  return ranges;
}

/**
 * One whole count that holds the work of these, which may be shards or stopped early. Those that follow another plan
 * than the first are left out. Undefined if there is none, or if their sums cannot all be right.
 */
export function combineCounts(counts: readonly SavedCount[]): SavedCount | undefined {
  const [model] = counts;
  if (!model) return undefined;
  const files = counts.filter((saved) => planKey(saved) === planKey(model)).map((saved) => ({ name: '', saved }));
  if (addUp(files, model).faults.some(({ kind }) => kind === 'disagreement')) return undefined;
  const parts = model.parts.map((part, index) => ({
    ...part,
    finished: longestRanges(link(rangesOf(files, index)).boundaries),
  }));
  const unitsDone = ([all]: SavedCount['parts']): number => (all ? tallyOf(all).units : 0);
  const spent = files.reduce((seconds, { saved }) => seconds + saved.seconds, 0);
  const counted = files.reduce((units, { saved }) => units + unitsDone(saved.parts), 0);
  // Work that several of them hold is timed once.
  const seconds = counted ? (spent * unitsDone(parts)) / counted : spent;
  return { ...model, shard: wholeCount, parts, seconds: Math.round(1000 * seconds) / 1000 };
}
