// What scanning makes of a text: a piece for each line, or for each innermost pair of brackets.
import type { Square } from '../../engine/problem.ts';
import type { ReadBoard } from './reading.ts';

/** What a label calls the squares that follow it. */
export type Role = 'queens' | 'blocked' | 'unclear';

/** A name such as b4, or a row and a column as they were written. */
export type WrittenSquare = string | Square;

/** In a list: a row that is marked as empty by something other than a number. */
export const gap = -2;

/** A row of a grid, a list of columns, or something like "0 1 0 0" that could be either. */
export interface Strip {
  kind: 'strip';
  line: number;
  text: string;
  /** As a row: a character for each square, a space for a blank field, and 9 for any number above 1. */
  cells?: string;
  /** As a list. */
  entries?: number[];
  /** Brackets or spelling show where the list starts and ends, so it has no label and does not go on. */
  enclosed?: boolean;
}

export interface Squares {
  /** Squares in a `sentence` may be a remark on another board. */
  kind: 'squares' | 'sentence';
  line: number;
  text: string;
  squares: WrittenSquare[];
  /** What the notation counts from, if it says. */
  base?: 0 | 1;
  /** `keyed` pairs map a row to a column. `bare` ones are two numbers alone on a line. `bulleted` ones are YAML's. */
  style?: 'keyed' | 'bare' | 'bulleted';
}

/** Numbers that each stand alone on a line. */
export interface Numbers {
  kind: 'numbers';
  line: number;
  values: number[];
}

export type Piece =
  | Strip
  | Squares
  | Numbers
  | { kind: 'size'; line: number; n: number }
  | { kind: 'board'; line: number; board: ReadBoard }
  /** Words that hold no data. A `heading` stands over a table whose first column numbers the lists. */
  | { kind: 'title' | 'heading'; line: number; text: string; role?: Role }
  /** Words before data. */
  | { kind: 'label'; line: number; role: Role }
  /** `[]`, alone or inside another list. */
  | { kind: 'empty'; line: number; nested: boolean }
  /** An empty line; the edge of a list of lists; or the edges of an object, which holds a whole problem. */
  | { kind: 'blank' | 'edge' | 'open' | 'close'; line: number };

/** Undefined marks a point at which a worker may pause. */
export type Pieces = Generator<Piece | undefined, void, void>;

export function isPermutation(entries: readonly number[], first: number): boolean {
  const seen = new Uint8Array(entries.length);
  return entries.every((entry) => {
    const fresh = seen[entry - first] === 0;
    seen[entry - first] = 1;
    return fresh;
  });
}

/** Whether each row has its own column, counted from 0 or from 1. */
export function isArrangement(entries: readonly number[]): boolean {
  return isPermutation(entries, 0) || isPermutation(entries, 1);
}

/** Whether the numbers go 0, 1, 2… or 1, 2, 3… */
export function countsUp(numbers: readonly number[]): boolean {
  const [first] = numbers;
  return (first === 0 || first === 1) && numbers.every((number, index) => number === first + index);
}

export function chunksOf<Item>(items: readonly Item[], length: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / length) }, (_, index) =>
    items.slice(index * length, (index + 1) * length),
  );
}
