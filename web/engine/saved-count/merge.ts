// Adds up the shards of a count, or says what keeps them from adding up.
import { type Finished, sizeOf } from '../count/tally.ts';
import { describeCount, fractionDone, type SavedCount, totalOf, wholeCount, wholeKey } from './state.ts';
import { workLeft } from './work-left.ts';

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

function rangesOf(files: NamedCount[], part: number): (Finished & { name: string })[] {
  return files.flatMap(({ name, saved }) => saved.parts[part]?.finished.map((range) => ({ ...range, name })) ?? []);
}

/** The same text for counts whose units are the same. */
function planKey(saved: SavedCount): string {
  const plans = saved.parts.map(({ method, plan, units, divisor }) => [method, plan, units, divisor]);
  return `${wholeKey(saved)};${plans}`;
}

/** Of the sets of ranges that do not overlap and have known sums, the one with the most units. */
function longestRanges(boundaries: Map<number, Boundary>): Finished[] {
  let best = { units: 0, ranges: [] as Finished[] };
  // For each set of linked boundaries, the best one to start a range at, with the best ranges before it.
  const starts = new Map<number, { from: number; sum: bigint; before: typeof best }>();
  for (const [unit, { origin, sum }] of [...boundaries].sort(([a], [b]) => a - b)) {
    const start = starts.get(origin);
    const units = start ? start.before.units + unit - start.from : 0;
    if (start && units >= best.units) {
      best = { units, ranges: [...start.before.ranges, { from: start.from, to: unit, sum: sum - start.sum }] };
    } else {
      starts.set(origin, { from: unit, sum, before: best });
    }
  }
  return best.ranges;
}

function stranger({ name, saved }: NamedCount, model: NamedCount): MergeFault {
  const difference =
    wholeKey(saved) === wholeKey(model.saved)
      ? `was cut into units by another plan than ${model.name}`
      : `is from another problem (${describeCount(saved)}) than ${model.name} (${describeCount(model.saved)})`;
  return { kind: 'other-count', files: [name], shards: [], message: `${name} ${difference}.` };
}

function disagreement(names: string[], claim: string): MergeFault {
  const files = [...new Set(names)].sort();
  const listed = files.length > mostNamed ? `${files.length} files` : files.join(' and ');
  return { kind: 'disagreement', files, shards: [], message: `${listed}: ${claim}.` };
}

interface JoinedCount {
  /** The model, with the work of all the files that follow its plan. It is unchanged if they disagree. */
  saved: SavedCount;
  /** The files that follow another plan, or disagree. */
  faults: MergeFault[];
  /** The shards that would complete it with the least work, from the splits that these files use. */
  workLeft(files: NamedCount[]): MergeFault[];
}

/** Puts the work of the `files`, which may be shards or stopped early, in place of the `model`'s own. */
export function joinCounts(model: NamedCount, files: NamedCount[]): JoinedCount {
  const fits = ({ saved }: NamedCount): boolean => planKey(saved) === planKey(model.saved);
  const fitting = files.filter(fits);
  const links = model.saved.parts.map((part, index) => ({ part, ...link(rangesOf(fitting, index)) }));
  const parts = links.map(({ part, boundaries }) => ({ ...part, finished: longestRanges(boundaries) }));
  // Work that several files hold is timed once.
  const kept = sizeOf(parts[0]?.finished ?? []) / sizeOf(rangesOf(fitting, 0)) || 1;
  const spent = fitting.reduce((seconds, { saved }) => seconds + saved.seconds, 0);
  const joined = { ...model.saved, parts, seconds: Math.round(1000 * spent * kept) / 1000 };

  const disagreeing = links.flatMap((linked) => linked.disagreeing);
  const isComplete = fractionDone({ ...joined, shard: wholeCount }) === 1;
  const wrong: MergeFault[] = [];
  if (disagreeing.length > 0) {
    wrong.push(disagreement(disagreeing, 'the files disagree about the sum of the same work'));
  } else if (isComplete && totalOf({ ...joined, shard: wholeCount }) === null) {
    const names = fitting.map(({ name }) => name);
    wrong.push(disagreement(names, 'the sums do not add up to a whole count, so one is wrong'));
  }
  return {
    saved: wrong.length > 0 ? model.saved : joined,
    faults: [...files.filter((file) => !fits(file)).map((file) => stranger(file, model)), ...wrong],
    workLeft: (files) => (isComplete ? [] : workLeft(files.filter(fits), links)),
  };
}

/** The first count, with the work of the others that fit it. */
export function combineCounts(first: SavedCount, ...others: SavedCount[]): SavedCount {
  const files = [first, ...others].map((saved) => ({ name: '', saved }));
  return joinCounts({ name: '', saved: first }, files).saved;
}

/** Most of the files decide what is being counted. */
export function mergeCounts(files: NamedCount[]): MergedCount {
  const groups = new Map<string, NamedCount[]>();
  for (const file of files) {
    const key = planKey(file.saved);
    if (!groups.get(key)?.push(file)) groups.set(key, [file]);
  }
  const model = [...groups.values()].sort((a, b) => b.length - a.length)[0]?.[0];
  if (!model) return { total: null, faults: [] };
  const joined = joinCounts(model, files);
  const faults = [...joined.faults, ...joined.workLeft(files)];
  const { problem, unique } = model.saved;
  const total = faults.length > 0 ? null : totalOf({ ...joined.saved, shard: wholeCount });
  return { total, of: { problem, unique }, faults };
}
