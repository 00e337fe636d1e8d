// Takes what the forms have read, in order, and decides which size, label and squares belong to which board.
import { AmbiguityError } from '../../engine/ambiguity.ts';
import { NQueensError, quote } from '../../engine/errors.ts';
import { limits } from '../../engine/limits.ts';
import { boardsOfSquares, type WrittenSquare } from './placing.ts';
import {
  type Base,
  noSquares,
  pastLimit,
  type ReadBoard,
  type Reading,
  type ReadOptions,
  requireSize,
  type TextLine,
  unreadable,
} from './reading.ts';
import { meaningOf, putsColumnsFirst, type Role, speaksOfBlocking, unknownLine } from './words.ts';

const mostBoards = 1_000_000;
const mostSquares = 20_000_000;
const mostSkippedLines = 100;

/** The name before a value, or alone on the line above it. */
export interface Label {
  name: string;
  /** How it is joined to its value. */
  syntax: 'json' | 'essence' | 'yaml' | 'other';
  /** Then it holds for every line of squares down to the next blank line. */
  isAbove?: boolean;
}

interface Figure {
  line: number;
  value: number;
}

export class Collector {
  readonly options: ReadOptions;
  /** Set by whoever reads a label, for the next value. */
  label: Label | undefined;
  readonly #boards: ReadBoard[] = [];
  readonly #skipped: Reading['skipped'] = { lines: [], count: 0 };
  #squaresInAll = 0;
  #base: { line: number; value: Base } | undefined;
  /** The size of every board, from the option or from the object that is being read. */
  #commonSize: number | undefined;
  /** The number that a judge's text starts with, which can only be checked at the end. */
  #boardCount: Figure | undefined;
  /** The size of the last board, if none stood above it. */
  #unstatedSize: number | undefined;

  // What has been read of the next board.
  #size: Figure | undefined;
  #numbers: Figure[] = [];
  #squares: WrittenSquare[] | undefined;
  #roles = new Set<Role>();
  /** The label of the last squares. */
  #usedLabel: Label | undefined;
  /** The last title, until data follows it. */
  #title: TextLine | undefined;
  /** A title that may be data, by its place or its numbers. It is an error unless what follows shows it to be a title. */
  #doubtful: (TextLine & { numbers: number }) | undefined;

  constructor(options: ReadOptions) {
    this.options = options;
    this.#commonSize = options.n;
  }

  /** The size of the next board, as far as it is known. */
  get size(): number | undefined {
    return this.#size?.value ?? this.#commonSize;
  }

  get hasOwnSize(): boolean {
    return this.#size !== undefined;
  }

  get hasSquares(): boolean {
    return this.#squares !== undefined;
  }

  get isUnderTitle(): boolean {
    return this.#title !== undefined;
  }

  get numberAbove(): number | undefined {
    return this.#numbers.at(-1)?.value;
  }

  get isEmpty(): boolean {
    return this.#boards.length === 0 && !this.#squares;
  }

  /** One text has one base. No list is read otherwise than it would be alone, so two that differ are a question. */
  useBase(value: Base, line: number): Base {
    this.#base ??= { line, value };
    if (this.#base.value === value) return value;
    const reason = `the numbers seem to count from ${value}, but those on line ${this.#base.line} from ${this.#base.value}`;
    throw new AmbiguityError('base', line, reason);
  }

  /** `numbers` is how many the line has, and undefined for a comment, which may hold anything. */
  addTitle(title: TextLine, numbers: number | undefined): void {
    if (this.#skipped.count++ < mostSkippedLines) this.#skipped.lines.push({ ...title, text: title.text.trim() });
    this.#title = title;
    this.addBlankLine();
    const isInsideBoard = this.#size || this.#squares || this.#numbers.length > 0;
    if (numbers === undefined || (!isInsideBoard && numbers <= 1)) return;
    if (!this.#doubtful || numbers > this.#doubtful.numbers) this.#doubtful = { ...title, numbers };
  }

  /** A number alone on its line: a size, a count of boards or squares, a board's number, or a judge's closing 0. */
  addNumber(line: number, value: number): void {
    this.#acceptTitle(1);
    this.endSquares();
    if (this.#numbers.push({ line, value }) > 3) throw unreadable(line, 'too many numbers stand above one board');
  }

  /** The size may stand below the squares, as it does where keys are sorted. A second size starts another board. */
  addSize(line: number, value: number): void {
    this.#acceptTitle(1);
    if (this.#size) this.#endBoard();
    this.#size = { line, value: requireSize(line, value) };
    this.label = undefined;
  }

  addSquares(squares: WrittenSquare[], line: number): void {
    const { label } = this;
    const role = label ? meaningOf(label.name) : 'queens';
    if (role !== 'queens' && role !== 'blocked') throw this.#unclearRole(line, label?.name);
    if (label && label !== this.#usedLabel && this.#roles.has(role)) this.#endBoard();
    // Between squares that have no label, a title may start another board.
    if (label || !this.#squares) this.#acceptTitle(0);
    else if (this.#doubtful) throw unknownLine(this.#doubtful);
    const above = this.#title?.text ?? '';
    if (putsColumnsFirst(above)) throw unreadable(line, 'a pair must give the row first, and then the column');
    if (!label && (this.#roles.has('blocked') || speaksOfBlocking(above) || /:\s*$/.test(above)))
      throw this.#unclearRole(line, above.trim());
    this.#squares ??= [];
    for (const square of squares) this.#squares.push(Object.assign(square, { role: square.role ?? role }));
    if (this.#squares.length > limits.listedSquares) throw pastLimit(line, limits.listedSquares, 'listed squares');
    this.#roles.add(role);
    this.#usedLabel = label;
    this.#title = undefined;
    if (!label?.isAbove) this.label = undefined;
  }

  addBlankLine(): void {
    if (this.label === this.#usedLabel) this.label = undefined;
  }

  /** A board in a form that gives its size too. */
  addBoard(board: ReadBoard): void {
    if (this.label && speaksOfBlocking(this.label.name))
      throw unreadable(board.line, 'blocked squares must be names or [row, column] pairs');
    if (this.#squares && !this.#roles.has('queens')) throw this.#mixed(board.line);
    this.#startWholeBoard();
    this.#keep(board);
  }

  /** Ends the board that is being listed square by square, if there is one. */
  endSquares(): void {
    if (this.#squares) this.#endBoard();
  }

  /** Reads the values of an object. Its size holds for every board in it, and without any it is an empty board. */
  addObject(line: number, size: number | undefined, readValues: () => void): void {
    this.#startWholeBoard();
    if (size !== undefined) this.addSize(line, size);
    const [outerSize, first] = [this.#commonSize, this.#boards.length];
    if (this.#size) this.#requireStatedSize(this.#size.value, line);
    this.#commonSize = this.size;
    readValues();
    if (this.#squares && this.#boards.length > first) throw this.#mixed(line);
    if (this.#boards.length === first) this.#endBoard();
    this.#commonSize = outerSize;
  }

  finish(): Reading {
    if (this.isEmpty && !this.#size && this.#numbers.length === 1) this.#size = this.#numbers.pop();
    const size = this.#size;
    if (size && !this.#squares && size.value === this.#unstatedSize)
      throw unreadable(size.line, 'a size stands below a board, and may be its own or a new one’s. Put it above');
    this.#endBoard();
    const { length } = this.#boards;
    const stray = [this.#boardCount, ...this.#numbers].find((number) => number?.value && number.value !== length);
    if (stray) throw this.#stray(stray);
    if (length === 0) throw new NQueensError('invalid-input', 'The text holds no board.');
    return { boards: this.#boards, skipped: this.#skipped };
  }

  /** No title can be a part of a board that is given as a whole. */
  #startWholeBoard(): void {
    this.#acceptTitle(this.#squares ? 1 : Infinity);
    this.endSquares();
    this.label = this.#title = undefined;
  }

  #acceptTitle(mostNumbers: number): void {
    if (this.#doubtful && this.#doubtful.numbers <= mostNumbers) this.#doubtful = undefined;
  }

  #endBoard(): void {
    if (this.#squares) this.#acceptTitle(0);
    if (this.#doubtful) throw unknownLine(this.#doubtful);
    const squares = this.#squares;
    this.#squares = undefined;
    if (squares) this.#keepSquares(squares);
    else if (this.#size) this.#keep(emptyBoard(this.#size));
    this.#roles.clear();
    this.addBlankLine();
  }

  #keepSquares(squares: WrittenSquare[]): void {
    const line = this.#size?.line ?? squares[0]?.line ?? 1;
    if (!this.#size && !this.#roles.has('queens') && this.#boards.length > 0) throw this.#mixed(line);
    // A judge gives N, and may then give the number of squares.
    const [size, count] = this.#numbers.slice(-2).map(({ value }) => value);
    if (count === squares.length && count <= (size as number)) this.#numbers.pop();
    const n = this.size ?? this.numberAbove;
    for (const board of boardsOfSquares(squares, n, line, this)) this.#keep(board);
  }

  #keep(board: ReadBoard): void {
    const { n, line, queens, blocked } = board;
    this.#requireStatedSize(n, line);
    for (const number of this.#numbers) {
      if (number.value === n || number.value === this.#boards.length + 1) continue;
      if (this.#boards.length > 0 || this.#boardCount) throw this.#stray(number);
      this.#boardCount = number;
    }
    this.#unstatedSize = this.#size ? undefined : n;
    this.#size = undefined;
    this.#numbers = [];
    this.#squaresInAll += (queens.length + blocked.length) / 2;
    if (this.#squaresInAll > mostSquares) throw pastLimit(line, mostSquares, 'queens and blocked squares');
    if (this.#boards.push(board) > mostBoards) throw pastLimit(line, mostBoards, 'boards');
  }

  #requireStatedSize(n: number, line: number): void {
    const stated = [this.#size?.value, this.#commonSize].find((size) => size !== undefined && size !== n);
    if (stated) throw unreadable(line, `a board of ${n} starts, but n is ${stated}`);
  }

  #stray({ line, value }: Figure): NQueensError {
    return unreadable(line, `${value} is neither the size of a board nor the number of boards`);
  }

  #mixed(line: number): NQueensError {
    return unreadable(line, 'one board is given both as a whole and by its squares');
  }

  #unclearRole(line: number, words = ''): NQueensError {
    const under = words && ` under ${quote(words)}`;
    return unreadable(line, `the squares${under} may be queens or blocked. Label them “queens:” or “blocked:”`);
  }
}

function emptyBoard({ line, value }: Figure): ReadBoard {
  return {
    n: requireSize(line, value),
    queens: noSquares,
    blocked: noSquares,
    line,
    reading: 'the size of an empty board',
  };
}
