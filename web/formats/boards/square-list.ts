// Queens and blocked squares given one by one: by name (b4, r5c2) or as [row, column] pairs.
import { limits } from '../../engine/limits.ts';
import { pack, type Square } from '../../engine/problem.ts';
import { isOnBoard, squareNamed } from '../squares.ts';
import { AmbiguityError, type ParseOptions, pastLimit, type ReadBoard, requireSize, unreadable } from './reading.ts';

export type Role = 'queens' | 'blocked';

interface Item {
  role: Role;
  square: string | Square;
  line: number;
  /** What the notation counts from, if it says. */
  base: number | undefined;
  /** Two numbers alone on a line. */
  bare: boolean;
}

const smallestSolvedSize = 4;

export class SquareList {
  readonly #items: Item[];

  constructor(items: Item[] = []) {
    this.#items = items;
  }

  get length(): number {
    return this.#items.length;
  }

  add(item: Item): void {
    if (this.#items.push(item) > limits.listedSquares)
      throw pastLimit(item.line, limits.listedSquares, 'listed squares');
  }

  /** Whether these are K queens that fill every row of a board of K, which then needs no size. */
  isWhole(): boolean {
    const n = this.#items.length;
    const isWholeFrom = (base: number): boolean => {
      const rows = new Set<number>();
      return this.#items.every((item) => {
        const square = squareOf(item, n, base);
        return item.role === 'queens' && isOnBoard(square, n) && !rows.has(square[0]) && rows.add(square[0]);
      });
    };
    return n >= smallestSolvedSize && [0, 1].some(isWholeFrom);
  }

  /** A judge's cases, if bare pairs fall exactly into runs that each follow `n` and their number. */
  cases(n: number | undefined): SquareList[] | undefined {
    const cases: SquareList[] = [];
    for (let start = 0; start < this.length; ) {
      const { bare, square } = this.#items[start++] as Item;
      const end = start + Number(square[1]);
      if (!bare || square[0] !== n || end > this.length) return undefined;
      cases.push(new SquareList(this.#items.slice(start, end)));
      start = end;
    }
    return this.isWhole() ? undefined : cases;
  }

  /** The boards, if the squares are whole solutions one after another. */
  solutions(n: number | undefined): SquareList[] | undefined {
    const rows = new Set(this.#items.map(({ square, base }) => base === undefined && square[0])).size;
    if (rows < smallestSolvedSize || rows !== (n ?? rows) || this.length % rows !== 0) return undefined;
    const runs = Array.from(
      { length: this.length / rows },
      (_, run) => new SquareList(this.#items.slice(run * rows, (run + 1) * rows)),
    );
    return runs.every((run) => run.isWhole()) ? runs : undefined;
  }

  read(options: ParseOptions): ReadBoard {
    const line = this.#items[0]?.line ?? 1;
    if (!options.n && !this.isWhole())
      throw new AmbiguityError('n', line, "squares are listed without the board's size");
    const n = requireSize(line, options.n ?? this.#items.length);
    const pair = this.#items.find(({ square }) => typeof square !== 'string');
    const mentions = (number: number): boolean =>
      this.#items.some(({ square }) => typeof square !== 'string' && square.includes(number));
    const base = pair ? (options.base ?? pair.base ?? (mentions(0) ? 0 : mentions(n) ? 1 : undefined)) : 0;
    if (base === undefined) throw new AmbiguityError('base', line, 'rows and columns may be counted from 0 or from 1');
    const squares: Record<Role, Square[]> = { queens: [], blocked: [] };
    for (const item of this.#items) {
      const square = squareOf(item, n, base);
      if (!isOnBoard(square, n)) {
        const name = typeof item.square === 'string' ? item.square : `[${item.square}], counted from ${base},`;
        throw unreadable(item.line, `${name} is off a board of ${n}`);
      }
      squares[item.role].push(square);
    }
    const reading = pair ? `[row, column] pairs, counted from ${base}` : 'squares by name';
    return { ...pack({ n, ...squares }), line, reading };
  }
}

function squareOf({ square }: Item, n: number, base: number): Square {
  return typeof square === 'string' ? (squareNamed(square, n) ?? [-1, -1]) : [square[0] - base, square[1] - base];
}
