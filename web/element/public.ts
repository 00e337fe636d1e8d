// What TypeScript users see of the script: the tag, its events and the global. Types only, and none of them Lit's.

import type * as api from '../api.ts';
import type { ErrorCode } from '../engine/errors.ts';
import type { Frame } from '../engine/lessons/frame.ts';
import type { Method } from '../engine/lessons/methods.ts';
import type { Square } from '../engine/problem.ts';
import type { Panel } from '../formats/panels.ts';
import type { Labelling, Language, Mode, Settings, View } from '../formats/view.ts';

export type { Labelling, Language, Method, Mode, Panel, Settings };

/** Text as in a link, such as `b4,d5`, or `[row, column]` pairs from 0. It reads back as text. */
type Squares = string | readonly Square[] | undefined;

/** It reads back as text. */
type Panels = string | readonly Panel[] | undefined;

/** Each reflects the attribute of its name. Setting `undefined` removes the attribute. */
export interface NQueensProperties {
  n: number;
  mode: Mode;
  queens: Squares;
  blocked: Squares;
  moves: Squares;
  crosses: Squares;
  board: string | undefined;
  /** From 1. It reads back as a bigint only where a number would not be exact. */
  solution: number | bigint | undefined;
  unique: boolean;
  method: Method;
  language: Language;
  step: number;
  from: number;
  until: number | undefined;
  practice: boolean;
  seed: number | undefined;
  autoplay: boolean;
  overlay: boolean;
  speed: number | 'max' | undefined;
  labels: Labelling | undefined;
  hide: Panels;
  open: Panels;
  theme: View['theme'];
  shard: string | undefined;
  goal: View['goal'];
}

export interface NQueensControls {
  /** The view on show, as the names and texts of a link. */
  readonly settings: Settings;
  /** In Learn, plays from the step on show. */
  play(): void;
  pause(): void;
  /** In Learn, goes to the view after this many steps. */
  seek(step: number | string): void;
}

export interface NQueensElement extends HTMLElement, NQueensProperties, NQueensControls {}

export type NQueensResult =
  /** The count has finished. `unique` is the number of symmetry classes, on an empty board. */
  | { mode: 'solve'; n: number; count: bigint; unique: bigint | undefined; seconds: number }
  /** The method has reached its last step, or `until`. With `practice`, `right` moves were right at the first try. */
  | {
      mode: 'learn';
      n: number;
      method: Method;
      solutions: number;
      steps: number;
      practice?: { moves: number; right: number };
    }
  /** The board is finished. `solution` is the column of each row's queen, from 0; `by` is who made the last move. */
  | { mode: 'puzzle'; n: number; solution: number[]; by: 'player' | 'solver' | 'given' }
  /** A program's own moves have been replayed. */
  | { mode: 'replay'; n: number; replay: api.Replay }
  /** A program's output has been checked. */
  | {
      mode: 'review';
      n: number;
      /** The file's name, where several are marked at once. */
      file?: string;
      review: Pick<
        api.Review,
        'valid' | 'repeated' | 'invalid' | 'missing' | 'mistakes' | 'correct' | 'goal' | 'total' | 'wanted' | 'clues'
      >;
    };

/** All of them bubble, out of shadow roots too. */
export interface NQueensEventMap {
  'nq-ready': CustomEvent<{ settings: Settings }>;
  /** `replace` is true for a change that does not deserve an entry in a history, such as one step of a lesson. */
  'nq-change': CustomEvent<{ settings: Settings; replace: boolean }>;
  'nq-step': CustomEvent<Frame & { method: Method }>;
  'nq-result': CustomEvent<NQueensResult>;
  'nq-error': CustomEvent<{ code: ErrorCode | 'internal'; message: string }>;
}

declare global {
  interface HTMLElementTagNameMap {
    'n-queens': NQueensElement;
  }
  interface GlobalEventHandlersEventMap extends NQueensEventMap {}
  var NQueens: typeof api;
}
