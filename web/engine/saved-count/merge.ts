// Adds up the shards of a count, or says what keeps them from adding up.
import type { Finished } from '../count/tally.ts';
import { describeCount, type SavedCount, tallyOf, totalFromSums, unitsOfShard, wholeCount, wholeKey } from './state.ts';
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

function addUp(files: NamedCount[], model: SavedCount): { total: bigint | null; faults: MergeFault[] } {
  const parts = model.parts.map(({ units }, index) => ({ units, ...link(rangesOf(files, index)) }));
  const faults: MergeFault[] = [];
  const disagree = (names: string[], claim: string): void => {
    const distinct = [...new Set(names)].sort();
    const listed = distinct.length > mostNamed ? `${distinct.length} files` : distinct.join(' and ');
    faults.push({ kind: 'disagreement', files: distinct, shards: [], message: `${listed}: ${claim}.` });
  };
  const disagreeing = parts.flatMap((part) => part.disagreeing);
  if (disagreeing.length > 0) disagree(disagreeing, 'the files disagree about the sum of the same work');

  const sums = parts.flatMap(({ units, boundaries }) => {
    const end = boundaries.get(units);
    return units === 0 ? 0n : end?.origin === 0 ? end.sum : [];
  });
  if (sums.length < parts.length) {
    const placeOf = (index: number, of: number): string =>
      parts
        .map(({ units, boundaries }) => {
          const unit = unitsOfShard({ index, of }, units).to;
          return boundaries.get(unit)?.origin ?? unit;
        })
        .join();
    faults.push(...workLeft(files, placeOf));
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

/**
 * One count that holds the work of these, which may be shards or stopped early. It is a whole count, unless all are the
 * same shard. Those that follow another plan than the first are left out. Undefined if there is none, or if their sums
 * cannot all be right.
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
  const shard = files.every(({ saved }) => saved.shard === model.shard) ? model.shard : wholeCount;
  return { ...model, shard, parts, seconds: Math.round(1000 * seconds) / 1000 };
}
