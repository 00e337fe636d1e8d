// Names the shards that would complete a count with the least work.
import type { MergeFault, NamedCount } from './merge.ts';
import { type CountPart, fractionDone, readShard, type Shard, shardName, unitsOfShard } from './state.ts';

/** Shards to count, as a chain from the last one back. */
interface Route {
  units: number;
  shards: number;
  last?: { shard: Shard; before: Route };
}

/** For each part of the count. The sum between two boundaries is known if they have the same origin. */
type Links = { part: CountPart; boundaries: Map<number, { origin: number }> }[];

/** Names the place where shard `index` of `of` ends. Two places have one name if the sum between them is known. */
function placeOf(links: Links, index: number, of: number): string {
  const origins = links.map(({ part, boundaries }) => {
    const unit = unitsOfShard({ index, of }, part.units).to;
    return boundaries.get(unit)?.origin ?? unit;
  });
  return origins.join();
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

/** The shortest route from the first unit to the last, through shards of these `splits`. A tie goes to fewer shards. */
function cheapestShards(splits: number[], links: Links, unitsLeft: (shard: Shard) => number): Shard[] {
  const all = splits.flatMap((of) => Array.from({ length: of }, (_, before) => ({ index: before + 1, of })));
  const routes = new Map<string, Route>([[placeOf(links, 0, 1), { units: 0, shards: 0 }]]);
  for (const shard of all.sort((a, b) => (a.index - 1) / a.of - (b.index - 1) / b.of)) {
    const before = routes.get(placeOf(links, shard.index - 1, shard.of)) as Route;
    const route = { units: before.units + unitsLeft(shard), shards: before.shards + 1, last: { shard, before } };
    const end = placeOf(links, shard.index, shard.of);
    const known = routes.get(end);
    if (!known || (route.units - known.units || route.shards - known.shards) < 0) routes.set(end, route);
  }
  const shards: Shard[] = [];
  for (let at = routes.get(placeOf(links, 1, 1)); at?.last; at = at.last.before) shards.push(at.last.shard);
  return shards.reverse();
}

/** The shards come from the splits that the files use, and may mix them. */
export function workLeft(files: NamedCount[], links: Links): MergeFault[] {
  const furthest = new Map<string, { name: string; done: number }>();
  for (const { name, saved } of files) {
    const done = fractionDone(saved);
    if (done >= (furthest.get(saved.shard)?.done ?? 0)) furthest.set(saved.shard, { name, done });
  }
  const unitsLeft = (shard: Shard): number => {
    const { from, to } = unitsOfShard(shard, files[0]?.saved.parts[0]?.units ?? 0);
    return Math.round((to - from) * (1 - (furthest.get(shardName(shard))?.done ?? 0)));
  };
  const splits = [...new Set(files.map(({ saved }) => readShard(saved.shard).of))].sort((a, b) => a - b);
  const shards = cheapestShards(splits, links, unitsLeft);
  const unfinished = shards.flatMap((shard): MergeFault | [] => {
    const name = shardName(shard);
    const file = furthest.get(name);
    if (!file) return [];
    const message = `${file.name} is unfinished: ${Math.floor(100 * file.done)}% of ${shard.of > 1 ? `shard ${name}` : 'the count'} is done.`;
    return { kind: 'unfinished', files: [file.name], shards: [name], message };
  });
  const missing = splits.flatMap((of): MergeFault | [] => {
    const absent = shards.filter((shard) => shard.of === of && !furthest.has(shardName(shard)));
    if (absent.length === 0) return [];
    const message = `Missing ${absent.length > 1 ? 'shards' : 'shard'} ${listRuns(absent.map(({ index }) => index))} of ${of}.`;
    return { kind: 'missing', files: [], shards: absent.map(shardName), message };
  });
  return [...unfinished, ...missing];
}
