// What the comparison measures, and which runs can be set against each other.
import type { Frame } from '../../../engine/lessons/frame.ts';
import { type Method, methods } from '../../../engine/lessons/methods.ts';
import { grouped, range } from '../../../engine/numbers.ts';
import { catalogue } from '../../../methods/index.ts';

export interface Measure {
  title: string;
  of(frame: Frame): number;
}

export const queensPlaced: Measure = { title: 'Queens placed', of: (frame) => frame.queensPlaced };
export const checks: Measure = { title: 'Checks', of: (frame) => frame.checks };
/** It is not a number where no queen was placed. */
export const checksPerQueen: Measure = {
  title: 'Checks per queen',
  of: (frame) => (frame.queensPlaced ? Math.round((10 * frame.checks) / frame.queensPlaced) / 10 : Number.NaN),
};
const squaresTried: Measure = { title: 'Squares tried', of: (frame) => frame.squaresTried };

export const measures = [squaresTried, queensPlaced, checksPerQueen, checks];

/** The last frame that a method reached. One that is not finished was cut off. */
export type Run = Frame & { isFinished: boolean };

/** How far the methods run, and the runs so far. */
export class Race {
  readonly title: string;
  readonly goal: 'step' | 'solution';
  /** A local search cannot find all solutions, so it only races to the first. */
  readonly entrants: Method[];
  /** For the chart. A first solution comes soon enough on large boards, and that is where a local search gains. */
  readonly sizes: number[];
  readonly onBoard = new Map<Method, Run>();
  /** On empty boards of those sizes. */
  readonly bySize = new Map<Method, Run[]>();

  constructor(title: string, goal: Race['goal']) {
    this.title = title;
    this.goal = goal;
    this.sizes = goal === 'solution' ? range(8, 1).map((index) => 4 * index) : range(9, 4);
    this.entrants = methods.filter((method) => goal === 'solution' || catalogue[method].search === 'tree');
  }

  /** The methods with the lowest figure. A run that was cut off cannot win, and nobody does until all have run. */
  leastIn(measure: Measure): Method[] {
    if (this.onBoard.size < this.entrants.length) return [];
    const rivals = [...this.onBoard].filter(([, run]) => run.isFinished && !Number.isNaN(measure.of(run)));
    const least = Math.min(...rivals.map(([, run]) => measure.of(run)));
    return rivals.filter(([, run]) => measure.of(run) === least).map(([method]) => method);
  }

  /** Sets the smallest search against the one with the cheapest nodes, if they differ. */
  get trade(): string | undefined {
    const [smallest, cheapest] = [this.leastIn(queensPlaced), this.leastIn(checksPerQueen)];
    const [small, cheap] = [smallest.find((method) => this.onBoard.get(method)?.queensPlaced), cheapest[0]];
    if (!small || !cheap || cheapest.some((method) => smallest.includes(method))) return undefined;
    const both = (measure: Measure): string =>
      [small, cheap].map((method) => figureOf(measure, this.onBoard.get(method) as Run)).join(' against ');
    return `On this board, ${catalogue[small].title} places fewer queens than ${catalogue[cheap].title}, ${both(queensPlaced)}, but makes more checks for each, ${both(checksPerQueen)}.`;
  }
}

export function figureOf(measure: Measure, frame: Frame): string {
  const value = measure.of(frame);
  if (Number.isNaN(value)) return '–';
  return measure === checksPerQueen && value < 100 ? value.toFixed(1) : grouped(Math.round(value));
}
