// Gathers what the readers find, and keeps account of whatever gave no board, so that nothing is lost unseen.
import { quote } from '../../../engine/errors.ts';
import { limits } from '../../../engine/limits.ts';
import { type Context, likelySize } from '../blocks/block.ts';
import type { Draft, Remark } from '../forms/draft.ts';
import {
  type Figure,
  mostBoards,
  pastLimit,
  type Reading,
  type ReadOptions,
  type TextLine,
  unreadable,
} from '../reading.ts';
import { glance } from '../scan/patterns.ts';
import type { Words } from '../scan/pieces.ts';

const mostSquares = 2 * limits.size;
const mostLinesKept = 100;

function squaresOn(draft: Draft): number {
  if ('queens' in draft) return (draft.queens.length + draft.blocked.length) / 2;
  return ('squares' in draft ? draft.squares : draft.entries).length;
}

export class Findings {
  readonly drafts: Draft[] = [];
  /** Each with the number of drafts above it. */
  readonly remarks: [Remark, number][] = [];
  readonly skipped: Reading['skipped'] = { lines: [], count: 0 };
  readonly notes: Reading['notes'] = [];

  readonly #options: ReadOptions;
  /** Lone numbers that say nothing about the board below them. */
  readonly #strays: Figure[] = [];
  /** A board of one square whose size the text does not give. It may be a stray sign. */
  #speck: Draft | undefined;
  #squareCount = 0;

  constructor(options: ReadOptions) {
    this.#options = options;
  }

  /** Spends the context's size and numbers on the board. */
  add(draft: Draft, context: Context): void {
    const { n, line, notation } = draft;
    this.requireSize(draft, context.size?.value);
    this.requireSize(draft, this.#options.n);
    if (n === 1 && likelySize(context) !== 1 && notation !== 'size') this.#speck ??= draft;
    this.#squareCount += squaresOn(draft);
    if (this.#squareCount > mostSquares) throw pastLimit(line, mostSquares, 'queens and blocked squares');
    if (this.drafts.push(draft) > mostBoards) throw pastLimit(line, mostBoards, 'boards');
    context.size = undefined;
    if (context.numbers.length === 0) return;
    const explained = [0, n, this.drafts.length, notation === 'squares' && squaresOn(draft)];
    for (const number of context.numbers) if (!explained.includes(number.value)) this.#strays.push(number);
    context.numbers = [];
  }

  /** A review judges a board of another size itself. */
  requireSize({ n, line }: Draft, stated = n): void {
    if (stated !== n && this.#options.expect !== 'output')
      throw unreadable(line, `a board of ${n} starts, but n is ${stated}`);
  }

  addRemark(remark: Remark): void {
    if (this.remarks.push([remark, this.drafts.length]) > mostBoards)
      throw pastLimit(remark.line, mostBoards, 'sentences');
    this.skip(remark);
  }

  skip({ line, text, hidesBoard }: TextLine & Pick<Words, 'hidesBoard'>): void {
    if (hidesBoard && this.#options.expect === 'output') {
      throw unreadable(line, `${quote(text)} may be a comment or a board. Delete the line, or its first sign`);
    }
    const title = { line, text: text.slice(0, glance) };
    if (++this.skipped.count <= mostLinesKept) this.skipped.lines.push(title);
    this.note(title);
  }

  note(note: TextLine | Figure): void {
    if (this.notes.push(note) > 2 * mostLinesKept) this.notes.splice(0, mostLinesKept);
  }

  /** Throws for a sign or a number that nothing explains. `below` are the numbers under the last board. */
  finish(below: Figure[]): void {
    const [speck, boards] = [this.#speck, this.drafts.length];
    const isBareSign = speck?.notation === 'grid' && squaresOn(speck) === 0 && this.skipped.count > 0;
    if (speck && (boards > 1 || isBareSign)) {
      throw unreadable(speck.line, 'one sign stands alone. For a board of one square, write "n = 1" above it');
    }
    const strays = this.#strays.concat(below);
    // A judge's input ends with 0, and a program's number may be its total.
    const stray = strays.find(({ value }) => value !== 0 && value !== boards);
    if (stray && this.#options.expect !== 'output') {
      throw unreadable(stray.line, `${stray.value} is neither the size of a board nor the number of boards`);
    }
    this.notes.push(...strays.slice(-mostLinesKept));
    this.notes.sort((a, b) => a.line - b.line);
  }
}
