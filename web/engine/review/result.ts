import type { Reading } from '../../formats/boards/reading.ts';
import type { Square } from '../problem.ts';
import type { Conflict } from '../tasks/board.ts';
import type { NameIn } from '../tasks/enums.ts';

export type Mistake = NameIn<'Mistake'>;

/** A kind of conflict, or that the board is `unfinished` or has a queen `off-board`. */
export type BoardFault = NameIn<'BoardFault'>;

export interface InvalidBoard {
  /** Where it starts in the text, from 1. */
  line: number;
  queens: Square[];
  conflicts: Conflict[];
  unfinished: boolean;
  /** What lies off the board, as the text has it, such as "column 8". */
  offBoard?: string;
}

export interface MissingSolution {
  columns: number[];
  /** Its place among all the solutions in lexicographic order, from 1. */
  number: number;
  /** The step at which the `backtracking` lesson finds it, unless that is too far. */
  step?: number;
}

export interface Review {
  /** The different solutions that are present or, with `unique`, their classes. */
  valid: number;
  /** Their further copies. */
  repeated: number;
  /** The other boards. */
  invalid: number;
  /** The solutions or classes that are absent. */
  missing: number;
  /** The classic mistakes that give exactly this output or, for a total alone, this total. Empty if it is right. */
  mistakes: Mistake[];
  /** Whether the text has every solution once, and no other board. */
  correct: boolean;
  /** How many solutions or classes there are. */
  wanted: number;
  /** The number of solutions that the text states. */
  total?: number;
  /** How many boards have each fault that occurs. */
  faults: Partial<Record<BoardFault, number>>;
  firstInvalid?: InvalidBoard;
  firstRepeated?: { line: number };
  firstMissing?: MissingSolution;
  /** The mistakes that would take too long to run on this board. */
  untried: Mistake[];
  /** How the first board was read. */
  reading?: string;
  /** What the text's numbers count from, if it has any. */
  base?: 0 | 1;
  /** The lines that were passed over as titles. */
  skipped: Reading['skipped'];
}

export interface ReviewProgress {
  phase: 'counting' | 'reading' | 'checking' | 'diagnosing';
  /** Lines read or boards checked so far. */
  steps: number;
}
