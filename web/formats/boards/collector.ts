// Takes what the forms have read, in order, and decides which size, label and squares belong to which board.
import { AmbiguityError } from '../../engine/ambiguity.ts';
import { NQueensError, quote } from '../../engine/errors.ts';
import { boardsOfSquares, type WrittenSquare } from './placing.ts';
import { type ReadBoard, type ReadOptions, requireSize, requireWithin, type TextLine, unreadable } from './reading.ts';
import { type Label, meaningOf, putsColumnsFirst, type Role, speaksOfBlocking, unknownLine } from './words.ts';

interface Figure {
  line: number;
  value: number;
}

const stray = ({ line, value }: Figure): NQueensError =>
  unreadable(line, `${value} is neither the size of a board nor the number of boards`);

export class Collector {
  readonly options: ReadOptions;
  /** Set by whoever reads a label, for the values that follow it. */
  label: Label | undefined;
  /** The last title or comment, until data follows it. */
  title = '';
  readonly #boards: ReadBoard[] = [];
  #squaresInAll = 0;
  #firstWithBase: ReadBoard | undefined;
  /** The number that a judge's text starts with, which can only be checked at the end. */
  #boardCount: Figure | undefined;
  /** Whether a size was given for the last board. */
  #hadSize = false;

  // What has been read of the next board.
  #size: Figure | undefined;
  #numbers: Figure[] = [];
  #squares: WrittenSquare[] = [];
  readonly #labels = new Map<Role, Label | undefined>();
  /** A title that may be data, by its place or its numbers. It is an error unless what follows shows it to be a title. */
  #doubtful: (TextLine & { numbers: number }) | undefined;

  constructor(options: ReadOptions) {
    this.options = options;
  }

  /** The size of the next board, as far as it is known. */
  get size(): number | undefined {
    return this.#size?.value ?? this.options.n;
  }

  get numberAbove(): number | undefined {
    return this.#numbers.at(-1)?.value;
  }

  get isInsideBoard(): boolean {
    return this.#size !== undefined || this.hasSquares;
  }

  get isEmpty(): boolean {
    return this.#boards.length === 0 && !this.hasSquares;
  }

  get hasSquares(): boolean {
    return this.#labels.size > 0;
  }

  /** `numbers` is how many the line has, and undefined for a comment, which may hold anything. */
  addTitle({ line, text }: TextLine, numbers: number | undefined): void {
    this.title = text;
    if (numbers !== undefined) this.dropUsedLabel();
    if (numbers === undefined || (numbers <= 1 && !this.isInsideBoard && this.#numbers.length === 0)) return;
    if (!this.#doubtful || numbers > this.#doubtful.numbers) this.#doubtful = { line, text, numbers };
  }

  /** A number alone on its line: a size, a count of boards or squares, or a judge's closing 0. */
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

  /** A second label for one role starts another board. */
  addSquares(squares: WrittenSquare[], line: number): void {
    const [label, title] = [this.label, this.title.trim()];
    const mayBeBlocked = this.#labels.has('blocked') || speaksOfBlocking(title) || title.endsWith(':');
    const role = label ? meaningOf(label.name) : !mayBeBlocked && 'queens';
    if (role !== 'queens' && role !== 'blocked') {
      const under = label || title ? ` under ${quote(label?.name ?? title)}` : '';
      throw unreadable(line, `the squares${under} may be queens or blocked. Label them “queens:” or “blocked:”`);
    }
    if (putsColumnsFirst(title)) throw unreadable(line, 'a pair must give the row first, and then the column');
    if (label && this.#labels.has(role) && this.#labels.get(role) !== label) this.#endBoard();
    // Between squares that have no label, a title may start another board.
    if (!label && this.hasSquares && this.#doubtful) throw unknownLine(this.#doubtful);
    this.#acceptTitle(0);
    for (const square of squares) this.#squares.push({ role, label, ...square });
    requireWithin(line, this.#squares.length, 'listed squares');
    this.#labels.set(role, label);
    this.title = '';
  }

  /** A board in a form that gives its size too. No title can be a part of it. */
  addBoard(board: ReadBoard): void {
    if (this.#hasOnlyBlocked() || speaksOfBlocking(this.label?.name ?? '')) throw this.#mixed(board.line);
    this.#acceptTitle(this.hasSquares ? 1 : Infinity);
    this.endSquares();
    [this.label, this.title] = [undefined, ''];
    this.#keep(board);
  }

  /** A label above squares holds down to a blank line or a title. */
  dropUsedLabel(): void {
    if ([...this.#labels.values()].includes(this.label)) this.label = undefined;
  }

  /** Ends the board that is being listed square by square, if there is one. */
  endSquares(): void {
    if (this.hasSquares) this.#endBoard();
  }

  finish(): ReadBoard[] {
    if (this.isEmpty && !this.#size && this.#numbers.length === 1) this.#size = this.#numbers.pop();
    const [size, last] = [this.#size, this.#boards.at(-1)];
    if (size && !this.hasSquares && size.value === last?.n && !this.#hadSize)
      throw unreadable(size.line, 'a size stands below a board, and may be its own or a new one’s. Put it above');
    this.#endBoard();
    const { length } = this.#boards;
    const odd = [this.#boardCount, ...this.#numbers].find((number) => number?.value && number.value !== length);
    if (odd) throw stray(odd);
    if (length === 0) throw new NQueensError('invalid-input', 'The text holds no board.');
    return this.#boards;
  }

  #hasOnlyBlocked(): boolean {
    return this.hasSquares && !this.#labels.has('queens');
  }

  #mixed(line: number): NQueensError {
    return unreadable(line, 'blocked squares need a board whose squares are all given as names or pairs');
  }

  #acceptTitle(mostNumbers: number): void {
    if (this.#doubtful && this.#doubtful.numbers <= mostNumbers) this.#doubtful = undefined;
  }

  #endBoard(): void {
    if (this.hasSquares) this.#acceptTitle(0);
    if (this.#doubtful) throw unknownLine(this.#doubtful);
    if (!this.isInsideBoard) return;
    const squares = this.#squares;
    const line = this.#size?.line ?? squares[0]?.line ?? 1;
    if (!this.#size && this.#hasOnlyBlocked() && this.#boards.length > 0) throw this.#mixed(line);
    // A judge gives N, and may then give the number of squares.
    const [size, count] = this.#numbers.slice(-2).map(({ value }) => value);
    if (count === squares.length && count <= (size as number)) this.#numbers.pop();
    for (const board of boardsOfSquares(squares, this.size ?? this.numberAbove, line, this.options.base))
      this.#keep(board);
    this.dropUsedLabel();
    this.#squares = [];
    this.#labels.clear();
  }

  #keep(board: ReadBoard): void {
    const { n, line, queens, blocked, base } = board;
    const stated = [this.#size?.value, this.options.n].find((size) => size !== undefined && size !== n);
    if (stated) throw unreadable(line, `a board of ${n} starts, but n is ${stated}`);
    for (const number of this.#numbers) {
      if (number.value === n || number.value === this.#boards.length + 1) continue;
      if (this.#boards.length > 0 || this.#boardCount) throw stray(number);
      this.#boardCount = number;
    }
    if (base !== undefined) this.#requireOneBase(board);
    this.#hadSize = this.#size !== undefined;
    [this.#size, this.#numbers] = [undefined, []];
    this.#squaresInAll += (queens.length + blocked.length) / 2;
    requireWithin(line, this.#squaresInAll, 'queens and blocked squares');
    requireWithin(line, this.#boards.push(board), 'boards');
  }

  /** No board is read otherwise than it would be alone, so two that count differently are a question. */
  #requireOneBase(board: ReadBoard): void {
    this.#firstWithBase ??= board;
    const { line, base } = this.#firstWithBase;
    const reason = `the numbers seem to count from ${board.base}, but those on line ${line} from ${base}`;
    if (board.base !== base) throw new AmbiguityError('base', board.line, reason);
  }
}
