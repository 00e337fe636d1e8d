import type { Square } from '../problem.ts';
import type { Conflict } from '../tasks/board.ts';
import type { NameIn } from '../tasks/enums.ts';
import type { Goal } from './goals.ts';

export type Mistake = NameIn<'Mistake'>;

/** Something that all the faulty boards have in common. */
export type Clue = NameIn<'Clue'>;

/** How a program prints its boards. */
export type OutputForm = NameIn<'OutputForm'>;

/** A kind of conflict, or that the board is `unfinished` or has a queen `off-board`. */
export type BoardFault = NameIn<'BoardFault'>;

export interface PrintedBoard {
  /** Where it starts in the text, from 1. */
  line: number;
  /** Those that are on the board. */
  queens: Square[];
  /** The first 1,000 at most. */
  conflicts: Conflict[];
  unfinished: boolean;
  /** What lies off the board, counted as in the text, such as "column 8". */
  offBoard?: string;
}

export interface MissingSolution {
  columns: number[];
  /** Its place among all the solutions in lexicographic order, from 1. */
  number: number;
  /** The step at which the `backtracking` lesson finds it, unless that is too far. */
  step?: number;
}

/** Under the goal `one`, the tallies and the evidence are about the last board alone. */
export interface Review {
  n: number;
  /** The goal that was judged. */
  goal: Goal;
  unique: boolean;
  /** Whether the text meets the goal. */
  correct: boolean;
  /** Where no goal was set and the text is not `correct`: the goal that it seems to have, and meets. */
  rightIf?: Goal;
  /** How many boards were read. */
  boards: number;
  /** The different solutions that are present or, with `unique`, their classes. */
  valid: number;
  /** Their further copies. */
  repeated: number;
  /** The other boards. */
  invalid: number;
  /** The solutions or classes that are absent. */
  missing: number;
  /** How many solutions or classes are wanted. */
  wanted: number;
  /** The number of solutions that the text states. It is right if it equals `wanted`. */
  total?: number;
  /** The most telling first. */
  clues: Clue[];
  /** The classic mistakes that give exactly these boards or, without boards, this total. */
  mistakes: Mistake[];
  /** The mistakes that would take too long to run on this board. */
  untried: Mistake[];
  /** How many boards have each fault that occurs. */
  faults: Partial<Record<BoardFault, number>>;
  /** How many conflicts the boards have in all. */
  conflicts: number;
  /** Under the goal `one`, the board that was judged. */
  answer?: PrintedBoard;
  /** Every clue but `each-repeated` shows on this board. */
  firstInvalid?: PrintedBoard;
  firstRepeated?: PrintedBoard;
  firstMissing?: MissingSolution;
  /** How the boards were read, if there are any. */
  form?: OutputForm;
  /** The other forms in which the text has boards, the likeliest first. */
  otherForms: OutputForm[];
  /** The form and the base in words. */
  reading?: string;
  /** What the text's numbers count from, if its boards have any. */
  base?: 0 | 1;
  /** The first 1,000 runs of lines that became boards. */
  boardLines: (readonly [first: number, last: number])[];
  /** The first 100 lines that hold neither a board nor the total, and how many there are. */
  skipped: { lines: { line: number; text: string }[]; count: number };
}

export interface ReviewProgress {
  phase: 'counting' | 'reading' | 'checking' | 'diagnosing';
  /** Boards checked so far. */
  steps: number;
}
