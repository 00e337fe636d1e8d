import type { Diagram } from '../../draw/diagram.ts';
import type { ProgressSample } from '../../draw/progress-chart.ts';
import type { Scene } from '../../draw/scene.ts';
import type { Frame } from '../../engine/lessons/frame.ts';
import type { Moment } from '../../engine/lessons/lesson.ts';
import type { Method } from '../../engine/lessons/methods.ts';
import type { Square } from '../../engine/problem.ts';
import type { Sketch } from './sketch.ts';

/** What the reader counts rows and columns from. */
export type Base = 0 | 1;

/** These are the chooser's headings, in order. */
export const groups = ['The basic idea', 'Cheaper tests', 'A smaller search', 'Local search'] as const;

/** A moment, as one reader counts. */
export interface Step<Which extends Method = Method> extends Moment<Which> {
  base: Base;
  /** Where the step happened, counted from `base`. `square` reads "row 2, column 3". */
  at: { row: number; column: number; otherRow: number; square: string };
}

export type Wording<Which extends Method = Method> = Partial<Record<Frame['event'], (step: Step<Which>) => string>>;

/** A variable is undefined at the steps where it has no value. */
export type Variables = Record<string, string | number | undefined>;

export interface Call {
  call: string;
  /** Where its loop stands while it waits for the next call. */
  waitsAt?: string;
}

/** What can be said of a method without running it. None of it names a row or a column, so it suits both bases. */
export interface Description {
  title: string;
  group: (typeof groups)[number];
  idea: string;
  cost: string;
  /** A few words on why its figures in the comparison are what they are. */
  reason: string;
  /** A local search has a seed, restarts instead of backtracking, and stops at one solution. */
  search: 'tree' | 'local';
  /** Whether a node at depth d always places the queen of the d-th row. */
  rowsInOrder: boolean;
  /** Tells a practising reader how the next move is picked. A method that cannot be practised has none. */
  rule?: string;
}

/** All that the page knows about one teaching method. */
export interface MethodModule<Which extends Method> extends Description {
  /** A sentence for each of its events. */
  wording: Wording<Which>;
  /** Names the line of the listing in web/programs that made the step, where that is not the event's name. */
  mark?(moment: Moment<Which>): string;
  /** The same names at every step, without `queen`, which all methods have. */
  variables(step: Step<Which>): Variables;
  /** Outermost first. */
  calls(step: Step<Which>): Call[];
  /** Draws its own data on the board, between the current row's tint and the current square. */
  sketch(sketch: Sketch, step: Step<Which>): void;
  /** What its data says of a square, for screen readers. */
  describe?(step: Step<Which>, square: Square): string | undefined;
  /** Its data structure, where that does not fit on the board. It has the same shape at every step. */
  diagram?(step: Step<Which>): Diagram;
  /** What a practising reader cannot see from the queens alone, and needs to check an objection. */
  hiddenMarks?(step: Step<Which>): Scene['labels'];
  /** Data that can be copied as text. */
  table?(moment: Moment<Which>): { name: string; text: string };
  /** What a local search plots in place of a tree. */
  progress?(moment: Moment<Which>): ProgressSample[];
}
