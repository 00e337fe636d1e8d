// What a text says about the size of its boards: "n = 8", and lone numbers above a board.
import { type ReadOptions, type Total, unreadable } from './reading.ts';

export interface Located {
  value: number;
  line: number;
}

interface Heading extends Located {
  /** The size that was stated above it. */
  n?: number;
}

export class Sizes {
  /** The size that the text has stated for the next board. */
  awaitsBoard: Located | undefined;
  /** The lone numbers since the last board: its size, its number, the number of boards, or a total. */
  headings: Heading[] = [];

  readonly options: ReadOptions;
  /** Headings that were none of the first two. */
  readonly #strays: Heading[] = [];

  constructor(options: ReadOptions) {
    this.options = options;
  }

  get stated(): number | undefined {
    return this.awaitsBoard?.value ?? this.options.n;
  }

  get likely(): number | undefined {
    return this.stated ?? this.headings.at(-1)?.value;
  }

  /** Whether the text itself gives this size for the next board. */
  mentions(n: number | undefined): boolean {
    return this.awaitsBoard !== undefined || this.headings.some(({ value }) => value === n);
  }

  /** Throws if a board of `n` goes against a stated size. A review judges such a board itself. */
  require(n: number, line: number): void {
    if (this.options.expect === 'output') return;
    for (const stated of [this.awaitsBoard?.value, this.options.n]) {
      if (stated && stated !== n) throw unreadable(line, `a board of ${n} starts, but n is ${stated}`);
    }
  }

  /** Spends the size and the headings on the board with this `number`, from 1. */
  spend(n: number, number: number): void {
    // A judge's input ends with 0.
    for (const heading of this.headings) if (![0, n, number].includes(heading.value)) this.#strays.push(heading);
    this.headings = [];
    this.awaitsBoard = undefined;
  }

  /** Throws for a lone number that nothing explains. In a program's output those may be totals, and are returned. */
  finish(boards: number): Total[] {
    const strays = [...this.#strays, ...this.headings];
    if (this.options.expect === 'output') {
      const numbers = strays.filter(({ value }, index) => value !== this.options.n || index === strays.length - 1);
      const wholes = numbers.filter(({ value }) => Number.isFinite(value));
      return wholes.map(({ value, n }) => ({ value: BigInt(value), n }));
    }
    const stray = strays.find(({ value }) => ![0, boards].includes(value));
    if (stray) throw unreadable(stray.line, `${stray.value} is neither the size of a board nor the number of boards`);
    return [];
  }
}
