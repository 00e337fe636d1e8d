// The file of a saved count or a shard. docs/long-counts.md defines it.
import { countRefusal } from '../engine/count/plan.ts';
import type { Finished } from '../engine/count/tally.ts';
import { NQueensError, quote } from '../engine/errors.ts';
import { isEmpty, pack } from '../engine/problem.ts';
import { type MergedCount, type MergeFault, mergeCounts, type NamedCount } from '../engine/saved-count/merge.ts';
import { type CountPart, readShard, type SavedCount, unitsOfShard, wholeCount } from '../engine/saved-count/state.ts';

const format = 'n-queens-count';
const version = 1;

type WrittenRange = [from: number, to: number, sum: string];
type WrittenPart = Omit<CountPart, 'finished'> & { finished: WrittenRange[] };
type Written = Omit<SavedCount, 'parts'> & { format: string; version: number; parts: WrittenPart[]; checksum?: string };

/** CRC-32 as in zlib. `crypto.subtle` is missing from pages served over plain HTTP. */
function checksumOf(content: Written): string {
  let crc = ~0;
  for (const byte of new TextEncoder().encode(JSON.stringify(content))) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return (~crc >>> 0).toString(16).padStart(8, '0');
}

/** The fields in the order that the checksum takes them. */
function contentOf({ problem: { n, queens, blocked }, unique, shard, parts, seconds }: SavedCount): Written {
  return {
    format,
    version,
    problem: { n, queens, blocked },
    unique,
    shard,
    parts: parts.map(({ method, plan, units, divisor, finished }) => {
      // As text, because JSON's numbers are exact only up to 2⁵³.
      return { method, plan, units, divisor, finished: finished.map(({ from, to, sum }) => [from, to, `${sum}`]) };
    }),
    seconds,
  };
}

export function writeCountFile(saved: SavedCount): string {
  const content = contentOf(saved);
  const fields = Object.entries({ ...content, checksum: checksumOf(content) });
  return `{\n${fields.map(([key, value]) => `  "${key}": ${JSON.stringify(value)}`).join(',\n')}\n}\n`;
}

/** The name that a download of it gets. */
export function countFileName({ problem, shard }: SavedCount): string {
  return `count-${problem.n}${shard === wholeCount ? '' : `-part-${shard.replace('/', '-of-')}`}.json`;
}

/** Tells a count from a board, for a place that takes both. It may yet be damaged. */
export function isCountFile(text: string): boolean {
  return text.slice(0, 1_000_000).includes(`"${format}"`);
}

function isSoundPart({ method, plan, units, divisor, finished }: CountPart, shard: string): boolean {
  const range = unitsOfShard(readShard(shard), units);
  const bounds = [range.from, ...finished.flatMap(({ from, to }) => [from, to]), range.to];
  return (
    typeof method === 'string' &&
    [plan, units, divisor, ...bounds].every((number) => Number.isInteger(number) && number >= 0 && number < 2 ** 32) &&
    divisor > 0 &&
    bounds.every((bound, index) => bound >= (bounds[index - 1] ?? 0)) &&
    finished.every(({ from, to, sum }) => from < to && sum >= 0n)
  );
}

/** Undefined unless the fields make sense and match the checksum. */
function verified({ problem, unique, shard, parts, seconds, checksum }: Written): SavedCount | undefined {
  try {
    const read = ([from, to, sum]: WrittenRange): Finished => ({ from, to, sum: BigInt(sum) });
    const readParts = parts.map((part) => ({ ...part, finished: part.finished.map(read) }));
    const saved = { problem, unique, shard, parts: readParts, seconds };
    const isSound =
      !countRefusal(pack(problem)) &&
      (unique === false || (unique === true && isEmpty(problem))) &&
      Array.isArray(problem.queens) &&
      Array.isArray(problem.blocked) &&
      parts.length === (unique ? 2 : 1) &&
      saved.parts.every((part) => isSoundPart(part, shard)) &&
      Number.isFinite(seconds);
    return isSound && checksumOf(contentOf(saved)) === checksum ? saved : undefined;
  } catch {
    return undefined;
  }
}

/** Throws `invalid-input` for a file that is cut short, edited, newer or something else. `name` is for the message. */
export function readCountFile(text: string, name = 'The file'): SavedCount {
  const refuse = (reason: string): never => {
    throw new NQueensError('invalid-input', `${name} ${reason}.`);
  };
  if (typeof text !== 'string') refuse(`must be text, not ${quote(text)}`);
  if (!text.trim()) refuse('is empty');
  let written: Written | undefined;
  try {
    written = JSON.parse(text.trim());
  } catch {
    if (isCountFile(text) || /^\s*\{[^}]*$/.test(text)) refuse('is damaged: it is cut short, or is no longer JSON');
  }
  if (written?.format !== format) return refuse('is not a saved count');
  if (written.version > version) {
    refuse(
      `was written by a newer version of N-Queens (file version ${quote(written.version)}; this one reads ${version})`,
    );
  }
  return (written.version === version && verified(written)) || refuse('is damaged or was edited: it fails its checks');
}

/** The total of a count from the files of its shards, or all that keeps it from being known. */
export function mergeCountFiles(files: readonly { name: string; text: string }[]): MergedCount {
  if (!Array.isArray(files) || files.length === 0) {
    throw new NQueensError('invalid-input', 'Merging needs a list of files, each as {name, text}.');
  }
  const damaged: MergeFault[] = [];
  const readable: NamedCount[] = [];
  for (const { name, text } of files) {
    try {
      readable.push({ name, saved: readCountFile(text, name) });
    } catch (error) {
      damaged.push({ kind: 'damaged', files: [name], shards: [], message: (error as Error).message });
    }
  }
  const merged = mergeCounts(readable);
  return damaged.length > 0 ? { ...merged, total: null, faults: [...damaged, ...merged.faults] } : merged;
}
