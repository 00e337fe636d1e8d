// Listing a board's solutions, in order or by number.
import { abortError, NQueensError, quote } from './errors.ts';
import { limits } from './limits.ts';
import { grouped } from './numbers.ts';
import { requireOptions } from './options.ts';
import { Lease } from './pool/pool.ts';
import { type Cancellable, type Problem, pack, requireSymmetric } from './problem.ts';
import { withinSignals } from './signals.ts';
import { skipTowards } from './skip.ts';
import type { Listed, Listing, ListRequest } from './tasks/search.ts';
import { lifetimeSeconds, longestSilenceMs } from './waits.ts';

export interface ListProgress {
  /** How many solutions have been given so far. */
  listed: bigint;
  /** Present if listing them all would take more than a century. */
  beyondLifetime?: true;
}

export interface SeekProgress {
  /** A rough part of the work that is done, from 0 to 1. It never falls. */
  fraction: number;
}

export interface ListOptions<Progress = ListProgress> extends Cancellable {
  /** Only the lexicographically first solution of each symmetry class. For empty boards. */
  unique?: boolean;
  onProgress?: (progress: Progress) => void;
}

type SeekOptions = Omit<ListOptions<SeekProgress>, 'unique'>;

// Past the end of any list that can be numbered, as 20! is less.
const farthest = 2n ** 63n;
const largestBatch = 4096;
// Plain listing gets this long to reach a solution before any counting starts.
const firstTryMs = 10;
// No board is listed more quickly than this.
const leastMsPerSolution = 0.0003;
const longestTimeoutMs = 2 ** 31 - 1;

function packListing(problem: Problem, unique: boolean | undefined): Listing {
  const packed = pack(problem);
  if (unique) requireSymmetric(packed);
  if (packed.n <= limits.listingSize) return { problem: packed, unique: Boolean(unique) };
  throw new NQueensError('limit', `Solutions are listed up to N = ${limits.listingSize}, not ${grouped(packed.n)}.`);
}

function packNumbering(problem: Problem, unique: boolean | undefined): Listing {
  const listing = packListing(problem, unique);
  const { n, queens } = listing.problem;
  if (unique && n > limits.numberedUniqueSize) {
    throw new NQueensError('limit', `Unique solutions are numbered up to N = ${limits.numberedUniqueSize}, not ${n}.`);
  }
  const freeRows = n - new Set(queens.filter((_, index) => index % 2 === 0)).size;
  if (freeRows <= limits.numberedFreeRows) return listing;
  throw new NQueensError(
    'limit',
    `Solutions are numbered when at most ${limits.numberedFreeRows} rows lack a fixed queen; this board has ${freeRows}.`,
  );
}

function split(flat: Int32Array, n: number): Int32Array[] {
  return Array.from({ length: flat.length / n }, (_, index) => flat.slice(index * n, (index + 1) * n));
}

/** Never settles if the signal fires first. */
function delay(milliseconds: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, Math.min(milliseconds, longestTimeoutMs));
    signal.addEventListener('abort', () => clearTimeout(timer));
  });
}

/** Whether `solutionAt` and `SolutionList` take this board. */
export function canNumber(problem: Problem, { unique }: { unique?: boolean } = {}): boolean {
  try {
    packNumbering(problem, unique);
    return true;
  } catch (error) {
    if (error instanceof NQueensError) return false;
    throw error;
  }
}

/** A board's solutions by number. Its workers remember the way, so the neighbours of any solution come at once. */
export class SolutionList {
  /** Known once a range has met the end of the list. */
  total: bigint | undefined;
  readonly #listing: Listing;
  readonly #lister = new Lease();
  readonly #skipper = new Lease();
  #open = new AbortController();
  #lastRange: Promise<unknown> = Promise.resolve();

  /** Throws unless `canNumber`. */
  constructor(problem: Problem, { unique }: { unique?: boolean } = {}) {
    this.#listing = packNumbering(problem, unique);
  }

  /** `count` solutions from number `from`, which counts from 0; fewer at the end of the list. */
  async range(from: bigint, count: number, { signal, onProgress }: SeekOptions = {}): Promise<Int32Array[]> {
    if (from >= farthest) return [];
    const request = { ...this.#listing, from, count, patient: true };
    const signals = [signal, this.#open.signal];
    // Ranges take turns, so that two in the same far place share the counting.
    const range = this.#lastRange.then(() =>
      withinSignals(signals, (signal) => this.#fetch(request, signal, onProgress)),
    );
    this.#lastRange = range.catch(() => {});
    const { columns, position } = await range;
    const found = split(columns as Int32Array, this.#listing.problem.n);
    if (found.length < count) this.total = position;
    return found;
  }

  /** Cancels what is under way and lets the workers go. The list can be used again. */
  close(): void {
    this.#open.abort();
    this.#open = new AbortController();
    this.#lister.release();
    this.#skipper.release();
  }

  /**
   * Skipping is far quicker than listing on most boards, but no estimate can promise that. So listing joins in once
   * skipping has taken as long as listing could at best, and the first to arrive wins. Together they take at most three
   * times as long as listing alone.
   */
  async #fetch(request: ListRequest, signal: AbortSignal, onProgress: SeekOptions['onProgress']): Promise<Listed> {
    const { from } = request;
    let fraction = 0;
    const onFraction = (reached: number): void => {
      fraction = Math.max(fraction, Math.min(1, reached));
      onProgress?.({ fraction });
    };
    const list = (extras: Partial<ListRequest>, signal: AbortSignal): Promise<Listed> => {
      const onPosition = (position: bigint): void => onFraction(Number(position) / Number(from + 1n));
      return this.#lister.run('list', { ...request, ...extras }, { signal, onProgress: onPosition });
    };
    const firstTry = await list({ milliseconds: firstTryMs }, signal);
    if (firstTry.columns) return firstTry;
    const first = await withinSignals([signal], (signal) =>
      Promise.race([
        skipTowards(this.#skipper, this.#listing, from, { signal, onFraction }),
        delay(Number(from - firstTry.position) * leastMsPerSolution, signal).then(() => list({}, signal)),
      ]),
    );
    return 'position' in first ? first : list({ landmark: first }, signal);
  }
}

/** The solution with this number in lexicographic order, from 0, or null past the end. */
export async function solutionAt(
  problem: Problem,
  index: number | bigint,
  options: ListOptions<SeekProgress> = {},
): Promise<number[] | null> {
  requireOptions(options, 'unique', 'onProgress');
  if (!(typeof index === 'bigint' || Number.isSafeInteger(index)) || index < 0) {
    throw new NQueensError('invalid-input', `index must be a whole number or a bigint from 0, not ${quote(index)}.`);
  }
  const list = new SolutionList(problem, options);
  try {
    const [solution] = await list.range(BigInt(index), 1, options);
    return solution ? [...solution] : null;
  } finally {
    list.close();
  }
}

/** Every solution, in lexicographic order. The search runs only as far ahead as the loop that reads it. */
export async function* solutions(problem: Problem, options: ListOptions = {}): AsyncGenerator<number[], void, void> {
  requireOptions(options, 'unique', 'onProgress');
  const { unique, signal, onProgress } = options;
  const listing = packListing(problem, unique);
  const { n } = listing.problem;
  const lease = new Lease();
  try {
    const isEndless = onProgress && (await lease.run('leastSecondsToList', listing, { signal })) > lifetimeSeconds;
    let from = 0n;
    let reportedAt = performance.now();
    const report = (): void => {
      if (performance.now() - reportedAt < longestSilenceMs) return;
      reportedAt = performance.now();
      onProgress?.({ listed: from, ...(isEndless && { beyondLifetime: true }) });
    };
    for (let count = 1; ; count = Math.min(4 * count, largestBatch)) {
      const request = { ...listing, from, count, patient: false };
      const { columns } = await lease.run('list', request, { signal, onProgress: report });
      if (!columns?.length) return;
      for (let start = 0; start < columns.length; start += n, from++) {
        if (signal?.aborted) throw abortError(signal);
        yield Array.from(columns.subarray(start, start + n));
      }
      report();
    }
  } finally {
    lease.release();
  }
}
