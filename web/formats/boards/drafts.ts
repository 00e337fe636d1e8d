// Hands each block to the reader of its form, and gathers what they find.
import { limits } from '../../engine/limits.ts';
import type { Steps } from '../../engine/tasks/context.ts';
import type { Draft } from './base.ts';
import type { Block, SquaresBlock, StripBlock } from './blocks.ts';
import { readGrids } from './forms/grid.ts';
import { type List, listsIn, readLists, readNumberedQueens } from './forms/lists.ts';
import { readSentences, readSquares } from './forms/squares.ts';
import { chunksOf, type Numbers } from './pieces.ts';
import {
  mostBoards,
  noSquares,
  pastLimit,
  piecesPerStep,
  type ReadBoard,
  type Reading,
  type ReadOptions,
  requireSize,
  type TextLine,
  type Total,
  unreadable,
} from './reading.ts';
import type { Remark } from './remarks.ts';
import { mostHeadings } from './scan/numbers.ts';
import { glance } from './scan/prose.ts';
import { Sizes } from './sizes.ts';
import { totalIn } from './totals.ts';

const mostSquares = 2 * limits.size;
const mostLinesKept = 100;

function emptyBoard(n: number, line: number): ReadBoard {
  return { n, queens: noSquares, blocked: noSquares, line, notation: 'size', reading: 'the size of an empty board' };
}

function squaresOn(draft: Draft): number {
  if ('queens' in draft) return (draft.queens.length + draft.blocked.length) / 2;
  return ('items' in draft ? draft.items : draft.entries).length;
}

export class Drafts {
  readonly all: Draft[] = [];
  readonly remarks: Remark[] = [];
  readonly skipped: Reading['skipped'] = { lines: [], count: 0 };
  readonly sizes: Sizes;

  readonly #options: ReadOptions;
  readonly #judge: boolean;
  readonly #totals: Total[] = [];
  /** For each object that is open, how many drafts came before it. */
  readonly #objects: number[] = [];
  /** Boards of one square whose size the text does not give. They may be stray signs. */
  readonly #specks: Draft[] = [];
  #squareCount = 0;

  /** `judge`: the text ends as a judge's input does. */
  constructor(options: ReadOptions, judge: boolean) {
    this.#options = options;
    this.#judge = judge;
    this.sizes = new Sizes(options);
  }

  *read(block: Block): Steps<void> {
    for (const draft of this.#draftsOf(block)) {
      this.#add(draft);
      if (this.all.length % piecesPerStep === 0) yield;
    }
  }

  finish(): Total[] {
    const { all, sizes } = this;
    const isOutput = this.#options.expect === 'output';
    const isOneByOne = this.#options.n === 1 && sizes.headings.length === 1 && (sizes.headings[0]?.value ?? 0) <= 1;
    if (all.length === 0 && (!isOutput || isOneByOne)) for (const draft of this.#loneNumbers()) this.#add(draft);
    const totals = isOutput ? [...this.#totals, ...sizes.finish(all.length)] : [];
    for (const draft of this.#ofUnusedSize(0)) this.#add(draft);
    if (!isOutput) sizes.finish(all.length);
    const [speck] = this.#specks;
    if (speck && (all.length > 1 || (this.skipped.count > 0 && speck.notation === 'grid' && squaresOn(speck) === 0))) {
      throw unreadable(speck.line, 'one sign stands alone. For a board of one square, write "n = 1" above it');
    }
    // A lone [] is an empty list of solutions, and not an empty board.
    if (isOutput && all.length === 1 && all[0]?.notation === 'size') all.pop();
    return totals;
  }

  #draftsOf(block: Block): Iterable<Draft> {
    switch (block.kind) {
      case 'grid':
      case 'lists':
        return this.#ofStrips(block);
      case 'listed':
        return readSquares(block.phrases, this.sizes, this.#options);
      case 'sentences':
        return readSentences(block.phrases, this.sizes, this.#options) ?? this.#asRemarks(block);
      case 'numbers':
        return this.#ofNumbers(block);
      case 'board':
        return [block.board];
      case 'empty':
        return this.#ofEmptyList(block.line, block.nested);
      case 'size':
        return this.#ofSize(block.line, block.n);
      case 'open':
        this.#objects.push(this.all.length);
        return [];
      case 'close':
        return this.#closeObject(block.line);
      case 'title':
      case 'heading':
        this.#skip(block);
        return [];
      default:
        return [];
    }
  }

  #ofStrips({ kind, strips, above, role }: StripBlock): Iterable<Draft> {
    const sized = { ...this.#options, n: this.sizes.stated };
    const grids = kind === 'grid' ? readGrids(strips, above === 'title', sized) : undefined;
    if (grids) return grids;
    if (role === 'blocked')
      throw unreadable(strips[0]?.line ?? 0, 'blocked squares must be names or [row, column] pairs');
    const lists = listsIn(strips);
    const matrix = readNumberedQueens(lists);
    return matrix ? [matrix] : this.#ofLists(lists, above === 'heading');
  }

  #ofLists(lists: List[], numbered = false): Iterable<Draft> {
    const { stated, likely } = this.sizes;
    return readLists(lists, { options: this.#options, stated, likely, numbered, judge: this.#judge });
  }

  /** A few lone numbers are headings, and more are a list. A program may print its total under its lists. */
  *#ofNumbers({ values, line }: Numbers): Iterable<Draft> {
    const n = this.#options.expect === 'output' ? this.sizes.stated : undefined;
    const spare = values.length <= mostHeadings ? values.length : n ? values.length % n : 0;
    const listed = spare <= mostHeadings ? values.slice(0, values.length - spare) : values;
    const lists = listed.length === 0 ? [] : n && spare <= mostHeadings ? chunksOf(listed, n) : [listed];
    yield* this.#ofLists(lists.map((entries, index) => ({ line: line + index * entries.length, entries })));
    for (const value of values.slice(listed.length))
      this.sizes.headings.push({ value, line, n: this.sizes.awaitsBoard?.value });
  }

  /** In a text without other boards, a lone number is a size. What `solve 1` prints is a list. */
  #loneNumbers(): Iterable<Draft> {
    const headings = this.sizes.headings.splice(0);
    const [first] = headings;
    if (!first) return [];
    const { value, line } = first;
    const isList = headings.length > 1 || value === 1 || this.#options.n === 1 || value === this.#options.base;
    const entries = headings.map((heading) => heading.value);
    return isList ? this.#ofLists([{ line, entries }]) : [emptyBoard(requireSize(line, value), line)];
  }

  /** A program that keeps one list and empties it prints `[]` for each solution. */
  #ofEmptyList(line: number, nested: boolean): Draft[] {
    const { expect, n = 1 } = this.#options;
    if (expect !== 'output' || (!nested && this.#objects.length > 0)) return [];
    return [nested ? { ...emptyBoard(n, line), notation: 'list', reading: 'an empty list' } : emptyBoard(n, line)];
  }

  *#ofSize(line: number, n: number): Iterable<Draft> {
    if (this.sizes.awaitsBoard?.value !== n) yield* this.#ofUnusedSize(this.all.length);
    this.sizes.awaitsBoard = { value: requireSize(line, n), line };
  }

  /** A size that no board followed belongs to the last draft from `first` on, or else is an empty board. */
  #ofUnusedSize(first: number): Draft[] {
    const size = this.sizes.awaitsBoard;
    const last = this.all.length > first ? this.all.at(-1) : undefined;
    if (size && last) this.sizes.require(last.n, last.line);
    if (size && !last && this.#options.expect !== 'output') return [emptyBoard(size.value, size.line)];
    if (last) this.sizes.awaitsBoard = undefined;
    return [];
  }

  #closeObject(line: number): Draft[] {
    const first = this.#objects.pop() ?? 0;
    const inside = this.all.length - first === 2 ? this.all.slice(first) : [];
    if (inside.filter(({ notation }) => notation === 'squares').length === 1) {
      throw unreadable(line, 'an object holds both a whole board and squares');
    }
    return this.#ofUnusedSize(first);
  }

  #asRemarks({ phrases }: SquaresBlock): Draft[] {
    for (const phrase of phrases) {
      this.remarks.push({ ...phrase, boardsAbove: this.all.length });
      this.#skip(phrase);
    }
    return [];
  }

  #skip({ line, text }: TextLine): void {
    const start = text.slice(0, glance);
    if (++this.skipped.count <= mostLinesKept) this.skipped.lines.push({ line, text: start });
    const total = this.#options.expect === 'output' ? totalIn(start, this.sizes.awaitsBoard?.value) : undefined;
    if (total && this.#totals.push(total) > mostLinesKept) this.#totals.shift();
  }

  #add(draft: Draft): void {
    const { n, line } = draft;
    this.sizes.require(n, line);
    if (n === 1 && this.sizes.likely !== 1 && draft.notation !== 'size') this.#specks.push(draft);
    this.sizes.spend(n, this.all.length + 1);
    this.#squareCount += squaresOn(draft);
    if (this.#squareCount > mostSquares) throw pastLimit(line, mostSquares, 'queens and blocked squares');
    if (this.all.push(draft) > mostBoards) throw pastLimit(line, mostBoards, 'boards');
  }
}
