// Gathers the pieces that the scanners find (rows, lists, squares, sizes) into boards.
import { NQueensError, quote } from '../../engine/errors.ts';
import { limits } from '../../engine/limits.ts';
import type { Square } from '../../engine/problem.ts';
import { entriesOf, isPermutation, mayStartWithSize, readColumns } from './columns.ts';
import { mayBeRule, type Row, readGrids } from './grid.ts';
import {
  AmbiguityError,
  noSquares,
  type ParseOptions,
  pastLimit,
  type ReadBoard,
  requireSize,
  unreadable,
} from './reading.ts';
import { type Role, SquareList } from './square-list.ts';

const mostBoards = 1_000_000;
const mostSquares = 2 * limits.size;
// Above a board there may be two lone numbers, such as how many boards follow and its size. More are a list.
const mostHeadings = 2;

interface Located<Value> {
  value: Value;
  line: number;
}

export class Collector {
  /** What the latest label calls the squares that follow; undefined if it is unclear. */
  role: Role | undefined = 'queens';
  /** What pairs count from, in a notation that says. */
  base: number | undefined;

  readonly #options: ParseOptions;
  readonly #sizesLeadLists: boolean;
  readonly #boards: ReadBoard[] = [];
  /** Lone numbers that were no board's size, and could yet be the number of boards. */
  readonly #strays: Located<number>[] = [];
  #squareCount = 0;
  #boardsBeforeObject = 0;
  #titled = false;
  #lettered = false;
  /** A title that speaks of squares. Beside a whole board it is a remark; otherwise its squares would be lost. */
  #unreadSquares: Located<string> | undefined;

  // What is still open.
  #size: Located<number> | undefined;
  #numbers: number[] = [];
  #numbersLine = 0;
  #largestNumber = 0;
  #rows: Row[] = [];
  #rowWidth = 0;
  #squares: SquareList | undefined;
  /** 1 2 3 … is a grid's column labels if a grid follows, and a list if not. */
  #labels: Located<number[]> | undefined;

  /** `sizesLeadLists`: the text is a judge's input, where a list may start with its size. */
  constructor(options: ParseOptions, sizesLeadLists: boolean) {
    this.#options = options;
    this.#sizesLeadLists = sizesLeadLists;
  }

  /** Whether a line of numbers may be a labelled row of a grid. */
  get inGrid(): boolean {
    return this.#rows.length > 0 || this.#labels !== undefined || this.#lettered;
  }

  get lastRow(): string | undefined {
    return this.#rows.at(-1)?.text;
  }

  get inList(): boolean {
    return this.#numbers.length > mostHeadings;
  }

  get inSquares(): boolean {
    return this.#squares !== undefined;
  }

  /** The size of the next board as far as the text has hinted at it, or 0. */
  get likelySize(): number {
    return this.#sizedOptions().n ?? (this.#numbers.length && this.#largestNumber);
  }

  blankLine(): void {
    // A grid that is not yet square goes on: it may be double-spaced.
    if (this.#rows.length >= this.#rowWidth) this.#endRows();
    if (Math.abs(this.#numbers.length - this.#largestNumber) <= 1) this.#endNumbers();
  }

  title(unreadSquares?: Located<string>): void {
    this.endPicture();
    this.#endNumbers();
    this.#unreadSquares ??= unreadSquares;
    this.#titled = true;
  }

  /** a b c …, above or below a grid. */
  letterLabels(): void {
    this.endPicture();
    this.#titled = false;
    this.#lettered = true;
  }

  size(value: number, line: number): void {
    if (this.#size || !this.#squares) this.endBoard();
    this.#size = { value: requireSize(line, value), line };
  }

  number(value: number, line: number): void {
    this.endPicture();
    this.#endSquares();
    if (this.#numbers.length === 0) this.#numbersLine = line;
    this.#largestNumber = Math.max(this.#numbers.length && this.#largestNumber, value);
    if (this.#numbers.push(value) > limits.size + 1) throw pastLimit(line, limits.size, 'rows');
  }

  row(row: Row): void {
    this.#endSquares();
    this.#endNumbers();
    this.#labels = undefined;
    if (this.#rows.push(row) > mostBoards) throw pastLimit(row.line, mostBoards, 'rows of a grid');
    if (!mayBeRule(row)) this.#rowWidth = row.cells.replace(/^9|9$/g, '').length;
  }

  /** A list on one line, or in one pair of brackets if `enclosed`. */
  list(entries: number[], line: number, enclosed = false): void {
    const [first = 0] = entries;
    const countsUp = !enclosed && first >= 0 && first <= 1 && entries.every((entry, index) => entry === first + index);
    const isFooter = countsUp && this.#rows.length > 1;
    this.endPicture();
    if (isFooter) return;
    this.#endSquares();
    if (this.role === 'blocked') throw unreadable(line, 'blocked squares must be names or [row, column] pairs');
    const n = this.#size?.value ?? this.#options.n ?? 0;
    if (entries.length < n && !enclosed) {
      // A long list, wrapped.
      for (const entry of entries) this.number(entry, line);
      if (this.#numbers.length >= n) this.#endNumbers();
      return;
    }
    this.#endNumbers();
    if (countsUp) this.#labels = { value: entries, line };
    else this.#addList(entries, line, enclosed);
  }

  /** Lines of named squares add up to one board, unless each is a whole solution. */
  names(names: string[], line: number): void {
    if (this.role === 'queens' && this.#squares?.length === names.length && this.#squares.isWhole()) this.#endSquares();
    for (const name of names) this.square(name, line);
  }

  square(square: string | Square, line: number, bare = false): void {
    this.endPicture();
    this.#endNumbers();
    if (!this.role) throw unreadable(line, 'squares must follow the label "queens:" or "blocked:"');
    this.#squares ??= new SquareList();
    this.#squares.add({ role: this.role, square, line, base: this.base, bare });
  }

  whole(board: ReadBoard): void {
    this.endPicture();
    this.#endSquares();
    this.#endNumbers();
    this.#add(board);
  }

  openObject(): void {
    this.endPicture();
    this.#endSquares();
    this.#boardsBeforeObject = this.#boards.length;
  }

  closeObject(line: number): void {
    this.endPicture();
    const hasPicture = this.#boards.length > this.#boardsBeforeObject;
    if (hasPicture && this.#squares) throw unreadable(line, 'an object ends that holds both a whole board and squares');
    this.endBoard();
  }

  /** Ends a grid, or the list that looked like its labels. */
  endPicture(): void {
    this.#endRows();
    const labels = this.#labels;
    this.#labels = undefined;
    if (labels) this.#addList(labels.value, labels.line, false);
  }

  endBoard(): void {
    this.endPicture();
    this.#endSquares();
    this.#endNumbers();
    if (!this.#size) return;
    const { value: n, line } = this.#size;
    const previous = this.#boards.length > this.#boardsBeforeObject ? this.#boards.at(-1) : undefined;
    if (previous) this.#requireSizeOf(previous);
    else this.#addListed(emptyBoard(n, line));
    this.#size = undefined;
  }

  finish(): ReadBoard[] {
    this.endPicture();
    this.#endSquares();
    if (this.#boards.length === 0 && this.#numbers.length > 0) this.#readLoneNumbers();
    this.endBoard();
    this.#takeHeadings(0);
    const total = this.#boards.length;
    if (total === 0) this.#requireSquaresRead();
    if (total === 0) throw new NQueensError('invalid-input', 'The text holds no board.');
    const stray = this.#strays.find(({ value }) => value !== total);
    if (stray) throw unreadable(stray.line, `${stray.value} is neither the size of a board nor the number of boards`);
    return this.#boards;
  }

  #readLoneNumbers(): void {
    const [first = 0] = this.#numbers;
    // What `solve 1` prints is a list.
    if (this.#numbers.length > 1 || first === 1 || this.#options.base === first) this.#endNumbers(0);
    else this.#addListed(emptyBoard(requireSize(this.#numbersLine, first), this.#numbersLine));
  }

  #endNumbers(headings = mostHeadings): void {
    const entries = this.#numbers;
    if (entries.length <= headings) return;
    this.#numbers = [];
    this.#addList(entries, this.#numbersLine, false);
  }

  #endRows(): void {
    const rows = this.#rows;
    const [first] = rows;
    if (!first) return;
    this.#rows = [];
    // Alone, a row such as "0 1 0 0" is a list.
    const isList = rows.length === 1 && /^-$|^[\d-]+[\s,;][\d\s,;-]*$/.test(first.text);
    if (isList) this.#addList(entriesOf(first.text, first.line), first.line, false);
    else for (const board of readGrids(rows, this.#titled, this.#sizedOptions())) this.#add(board);
  }

  #endSquares(): void {
    const squares = this.#squares;
    this.#squares = undefined;
    if (!squares) return;
    // A judge gives N and the number of squares, on two lines or on one.
    const [above = 0, last] = [this.#numbers.at(-2), this.#numbers.at(-1)];
    if (last === squares.length && (above > last || this.#size) && !squares.isWhole()) this.#numbers.pop();
    const n = this.#sizedOptions().n ?? this.#numbers.at(-1);
    const isSizeWritten = this.#size || this.#numbers.includes(n ?? 0);
    const lists = (isSizeWritten ? undefined : squares.cases(n)) ?? squares.solutions(n) ?? [squares];
    for (const list of lists) this.#addListed(list.read({ ...this.#options, n }));
  }

  #requireSquaresRead(): void {
    if (!this.#unreadSquares) return;
    const { value, line } = this.#unreadSquares;
    const advice = 'List them after "queens:" or "blocked:", as b4, r5c2 or (row, column)';
    throw unreadable(line, `the squares in ${quote(value)} cannot be read. ${advice}`);
  }

  /** For a board that holds only the squares that were listed for it. */
  #addListed(board: ReadBoard): void {
    this.#requireSquaresRead();
    this.#add(board);
  }

  #sizedOptions(): ParseOptions {
    return { ...this.#options, n: this.#size?.value ?? this.#options.n };
  }

  #addList(entries: number[], line: number, enclosed: boolean): void {
    const n = this.#sizedOptions().n ?? this.#numbers.at(-1);
    if (!enclosed && n !== entries.length && mayStartWithSize(entries)) {
      if (n === entries[0] || this.#sizesLeadLists) entries.shift();
      else if (!isPermutation(entries, 0)) {
        throw new AmbiguityError('n', line, `the first number, ${entries[0]}, may be the board's size or a column`);
      }
    }
    this.#add(readColumns(entries, line, this.#options));
  }

  #requireSizeOf({ n, line }: ReadBoard): void {
    for (const stated of [this.#size?.value, this.#options.n]) {
      if (stated && stated !== n) throw unreadable(line, `a board of ${n} starts, but n is ${stated}`);
    }
  }

  /** A lone number may be the next board's size or number, or the 0 that ends a judge's input. */
  #takeHeadings(n: number): void {
    for (const value of this.#numbers) {
      if (![0, n, this.#boards.length + 1].includes(value)) this.#strays.push({ value, line: this.#numbersLine });
    }
    this.#numbers = [];
  }

  #add(board: ReadBoard): void {
    this.#requireSizeOf(board);
    this.#size = undefined;
    this.#takeHeadings(board.n);
    this.#titled = false;
    this.#lettered = false;
    this.#unreadSquares = undefined;
    this.#squareCount += (board.queens.length + board.blocked.length) / 2;
    if (this.#squareCount > mostSquares) throw pastLimit(board.line, mostSquares, 'queens and blocked squares');
    if (this.#boards.push(board) > mostBoards) throw pastLimit(board.line, mostBoards, 'boards');
  }
}

function emptyBoard(n: number, line: number): ReadBoard {
  return { n, queens: noSquares, blocked: noSquares, line, reading: 'the size of an empty board' };
}
