import { abortError, NQueensError, quote } from './errors.ts';
import { limits } from './limits.ts';
import { grouped } from './numbers.ts';
import { Lease } from './pool/pool.ts';
import { type Cancellable, isEmpty, type PackedProblem, type Problem, pack } from './problem.ts';

export interface ListOptions extends Cancellable {
  /** Only the lexicographically first solution of each symmetry class. For empty boards. */
  unique?: boolean;
}

// Past the end of any list that can be numbered, as 20! is less.
const farthest = 2n ** 63n;
const largestBatch = 4096;

function listingRefusal(problem: PackedProblem, unique: boolean): NQueensError | undefined {
  if (unique && !isEmpty(problem)) {
    return new NQueensError('invalid-input', 'unique needs an empty board: queens and blocked squares break symmetry.');
  }
  if (problem.n <= limits.listingSize) return undefined;
  return new NQueensError('limit', `Solutions are listed up to N = ${limits.listingSize}, not ${grouped(problem.n)}.`);
}

function numberingRefusal({ n, queens }: PackedProblem, unique: boolean): NQueensError | undefined {
  if (unique && n > limits.numberedUniqueSize) {
    return new NQueensError('limit', `Unique solutions are numbered up to N = ${limits.numberedUniqueSize}, not ${n}.`);
  }
  const freeRows = n - new Set(queens.filter((_, index) => index % 2 === 0)).size;
  if (freeRows <= limits.numberedFreeRows) return undefined;
  return new NQueensError(
    'limit',
    `Solutions are numbered when at most ${limits.numberedFreeRows} rows lack a fixed queen; this board has ${freeRows}.`,
  );
}

function split(flat: Int32Array, n: number): Int32Array[] {
  return Array.from({ length: flat.length / n }, (_, index) => flat.slice(index * n, (index + 1) * n));
}

/** Whether `solutionAt` and `SolutionList` take this board. */
export function canNumber(problem: Problem, { unique = false }: ListOptions = {}): boolean {
  const packed = pack(problem);
  return !(listingRefusal(packed, unique) ?? numberingRefusal(packed, unique));
}

/** A board's solutions by number. Its worker remembers the way, so the neighbours of any solution come at once. */
export class SolutionList {
  readonly #lease = new Lease();
  readonly #problem: PackedProblem;
  readonly #unique: boolean;

  /** Throws unless `canNumber`. */
  constructor(problem: Problem, { unique = false }: ListOptions = {}) {
    this.#problem = pack(problem);
    this.#unique = unique;
    const refusal = listingRefusal(this.#problem, unique) ?? numberingRefusal(this.#problem, unique);
    if (refusal) throw refusal;
  }

  /** `count` solutions from number `from`, which counts from 0; fewer at the end of the list. */
  async range(from: bigint, count: number, { signal }: Cancellable = {}): Promise<Int32Array[]> {
    const request = { problem: this.#problem, unique: this.#unique, from, count, patient: true };
    return from < farthest ? split(await this.#lease.run('list', request, { signal }), this.#problem.n) : [];
  }

  /** Cancels what is under way and lets the worker go. */
  close(): void {
    this.#lease.release();
  }
}

/** The solution with this number in lexicographic order, from 0, or null past the end. */
export async function solutionAt(
  problem: Problem,
  index: number | bigint,
  options: ListOptions = {},
): Promise<number[] | null> {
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
  const { unique = false, signal } = options;
  const packed = pack(problem);
  const refusal = listingRefusal(packed, unique);
  if (refusal) throw refusal;
  const lease = new Lease();
  try {
    for (let from = 0n, count = 1; ; count = Math.min(4 * count, largestBatch)) {
      const flat = await lease.run('list', { problem: packed, unique, from, count, patient: false }, { signal });
      if (flat.length === 0) return;
      for (let start = 0; start < flat.length; start += packed.n, from++) {
        if (signal?.aborted) throw abortError(signal);
        yield Array.from(flat.subarray(start, start + packed.n));
      }
    }
  } finally {
    lease.release();
  }
}
