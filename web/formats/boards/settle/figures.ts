// A text's sizes and lone numbers. Each belongs to a board, is a board, or is an error.
import type { Steps } from '../../../engine/tasks/context.ts';
import { type Context, likelySize } from '../blocks/block.ts';
import { type Draft, squareCountOf } from '../forms/draft.ts';
import { emptyBoard, readLoneNumbers } from '../forms/size.ts';
import { type Figure, type ReadOptions, unreadable } from '../reading.ts';
import type { Findings } from './findings.ts';

/** Only this class changes the `Context` that the other stages see. */
export class Figures implements Context {
  readonly options: ReadOptions;
  readonly isJudges: boolean;
  size: Figure | undefined;
  numbers: Figure[] = [];

  readonly #found: Findings;
  #objectSize: Figure | undefined;
  /** Lone numbers that say nothing about the board below them. */
  readonly #strays: Figure[] = [];
  /** A board of one square whose size the text does not give. */
  #loneSign: Draft | undefined;

  constructor(text: string, options: ReadOptions, found: Findings) {
    this.options = options;
    this.isJudges = /\d \d+\s*\n0\s*$/.test(text.slice(-200));
    this.#found = found;
  }

  note(figure: Figure): void {
    if (figure.kind === 'number') {
      this.numbers.push(figure);
      return;
    }
    if (this.size?.value !== figure.value) this.#spendUnusedSize();
    this.size = figure;
    this.#found.note(figure);
  }

  /** Adds the draft to the findings. What stands above a board is that board's alone. */
  spendOn(draft: Draft): void {
    const { n, notation } = draft;
    this.#requireSize(draft, this.size?.value);
    this.#requireSize(draft, this.options.n);
    if (n === 1 && likelySize(this) !== 1 && notation !== 'size') this.#loneSign ??= draft;
    this.#found.add(draft);
    this.size = this.#objectSize;
    if (this.numbers.length === 0) return;
    const explained = [0, n, this.#found.drafts.length, notation === 'squares' && squareCountOf(draft)];
    for (const number of this.numbers) if (!explained.includes(number.value)) this.#strays.push(number);
    this.numbers = [];
  }

  /** The size of an object holds for every board in it. An object without any is an empty board. */
  *withSize(size: Figure | undefined, reading: Steps<void>): Steps<void> {
    if (!size) return yield* reading;
    const [outer, boards] = [this.#objectSize, this.#found.drafts.length];
    this.#objectSize = size;
    yield* reading;
    if (this.#found.drafts.length === boards) this.#spendUnusedSize(boards);
    this.size = this.#objectSize = outer;
  }

  /** Spends what stands under the last board, and throws for a sign or a number that nothing explains. */
  finish(): void {
    const { drafts } = this.#found;
    const lone = drafts.length === 0 ? readLoneNumbers(this) : undefined;
    if (lone) this.spendOn(lone);
    else this.#spendUnusedSize();
    this.#refuseLoneSign();
    const strays = this.#strays.concat(this.numbers);
    // A judge's input ends with 0, and a program's number may be its total.
    const stray = strays.find(({ value }) => value !== 0 && value !== drafts.length);
    if (stray && this.options.expect !== 'output') {
      throw unreadable(stray.line, `${stray.value} is neither the size of a board nor the number of boards`);
    }
    this.#found.noteLast(strays);
  }

  /** A size that no board followed is that of the board above, or else an empty board. `first` is where to look from. */
  #spendUnusedSize(first = 0): void {
    const { drafts } = this.#found;
    const above = drafts.length > first ? drafts.at(-1) : undefined;
    if (!this.size || this.options.expect === 'output') return;
    if (above && above.notation !== 'size') this.#requireSize(above, this.size.value);
    else this.spendOn(emptyBoard(this.size));
  }

  /** A review judges a board of another size itself. */
  #requireSize({ n, line }: Draft, stated = n): void {
    if (stated === n || this.options.expect === 'output') return;
    throw unreadable(line, `a board of ${n} starts, but n is ${stated}`);
  }

  #refuseLoneSign(): void {
    const [sign, { drafts, skipped }] = [this.#loneSign, this.#found];
    const isAmongWords = sign?.notation === 'grid' && squareCountOf(sign) === 0 && skipped.count > 0;
    if (sign && (drafts.length > 1 || isAmongWords)) {
      throw unreadable(sign.line, 'one sign stands alone. For a board of one square, write "n = 1" above it');
    }
  }
}
