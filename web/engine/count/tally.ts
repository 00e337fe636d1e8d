/** Units `from` to `to - 1`. */
export interface UnitRange {
  from: number;
  to: number;
}

export interface Finished extends UnitRange {
  sum: bigint;
}

export function sizeOf(ranges: readonly UnitRange[]): number {
  return ranges.reduce((units, { from, to }) => units + to - from, 0);
}

/** The units of a count that are finished, with their exact sums. Neighbours are merged, so it stays small. */
export class Tally {
  #ranges: Finished[] = [];

  constructor(finished: readonly Finished[] = []) {
    for (const range of finished) this.add(range);
  }

  /** In order; no two touch. */
  get ranges(): readonly Finished[] {
    return this.#ranges;
  }

  get sum(): bigint {
    return this.#ranges.reduce((total, { sum }) => total + sum, 0n);
  }

  /** Nothing changes if any of the units is already in: a result that comes twice counts once. */
  add({ from, to, sum }: Finished): void {
    if (this.#ranges.some((range) => range.from < to && from < range.to)) return;
    const before = this.#ranges.find((range) => range.to === from);
    const after = this.#ranges.find((range) => range.from === to);
    const merged = {
      from: before?.from ?? from,
      to: after?.to ?? to,
      sum: sum + (before?.sum ?? 0n) + (after?.sum ?? 0n),
    };
    const others = this.#ranges.filter((range) => range !== before && range !== after);
    this.#ranges = [...others, merged].sort((a, b) => a.from - b.from);
  }

  /** The parts of the range that are not finished. */
  missing({ from, to }: UnitRange): UnitRange[] {
    const starts = [from, ...this.#ranges.map((range) => Math.max(from, range.to))];
    return starts
      .map((start, index) => ({ from: start, to: Math.min(to, this.#ranges[index]?.from ?? to) }))
      .filter((gap) => gap.from < gap.to);
  }
}
