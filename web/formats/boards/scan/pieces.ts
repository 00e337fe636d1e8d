// What scanning makes of a text: a piece for each line, or for each innermost pair of brackets.
import type { Square } from '../../../engine/problem.ts';
import type { Figure } from '../reading.ts';

/** What words call the squares that follow them. */
export type Role = 'queens' | 'blocked' | 'unclear';

/** A name such as b4, or a row and a column as they were written. */
export type WrittenSquare = string | Square;

/** A notation that has a base of its own, which settle/base.ts knows. */
export type Convention = 'json' | 'yaml' | 'essence' | 'essence-init';

/** In a list: a row that is marked as empty by something other than a number. */
export const emptyRow = -2;

/** In a row's cells: any number above 1, which can only be the row's label. */
export const labelCell = '9';

/** A row of a grid, a list of columns, or something like "0 1 0 0" that could be either. */
export interface Strip {
  kind: 'strip';
  line: number;
  text: string;
  /** As a row: a character for each square, with a space for a blank field. */
  cells?: string;
  /** As a list. */
  entries?: number[];
  /** Brackets or spelling show where the list starts and ends, so it has no label and does not go on. */
  enclosed?: boolean;
  /** It is neither, but the letters above or below a grid. */
  letters?: boolean;
}

export interface Squares {
  /** Squares in a `sentence` may be a remark on another board. */
  kind: 'squares' | 'sentence';
  line: number;
  text: string;
  squares: WrittenSquare[];
  convention?: Convention;
  /** `keyed` pairs map a row to a column. `bare` ones are two numbers alone on a line. */
  style?: 'keyed' | 'bare';
}

/** Lines that each hold one number. They are one piece, since there may be ten million. */
export interface Digits {
  kind: 'digits';
  text: string;
  values: number[];
  /** The line of each value, and then the line on which the text goes on. */
  lines: number[];
  /** How many characters follow. */
  lengthBelow: number;
}

/** A `title` has its line to itself, and a `label` has data after it. An `id-heading` tops a table of numbered lists. */
export interface Words {
  kind: 'title' | 'label' | 'id-heading';
  line: number;
  text: string;
  calls?: Role;
  /** Only its being a comment keeps it from being read as a board. */
  hidesBoard?: boolean;
}

/** A notation that gives a whole board in one word, which starts `text`. */
export interface WholeBoard {
  kind: 'position' | 'link';
  line: number;
  text: string;
}

/** JSON's, or the like. It holds a whole problem. */
export interface Braces {
  kind: 'object';
  line: number;
  size: Figure | undefined;
  pieces: Pieces;
}

export type Piece =
  | Strip
  | Squares
  | Digits
  | Figure
  | Words
  | Braces
  | WholeBoard
  /** `[]`, alone or inside another list. */
  | { kind: 'empty'; line: number; nested: boolean }
  /** An empty line, or the end of a list of lists. */
  | { kind: 'blank' | 'edge' };

/** Undefined marks a point at which a worker may pause. */
export type Pieces = Iterable<Piece | undefined>;

export const blank: Piece = { kind: 'blank' };
export const edge: Piece = { kind: 'edge' };

/** One number that shares its line with something else. */
export function digitsOf(text: string, line: number): Digits {
  return { kind: 'digits', text, values: [Number(text)], lines: [line, line], lengthBelow: 0 };
}
