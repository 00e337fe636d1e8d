// What the comparison measures, and which runs can be set against each other.
import type { Frame } from '../../../engine/lessons/frame.ts';
import { type Method, methods } from '../../../engine/lessons/methods.ts';
import { grouped } from '../../../engine/numbers.ts';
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

/** The last frame that each method reached on one board. */
export type Runs = ReadonlyMap<Method, Frame>;

export function isFinished(frame: Frame | undefined): boolean {
  return frame?.event === 'done';
}

export function figureOf(measure: Measure, frame: Frame): string {
  const value = measure.of(frame);
  if (Number.isNaN(value)) return '–';
  return measure === checksPerQueen && value < 100 ? value.toFixed(1) : grouped(Math.round(value));
}

/**
 * The methods with the lowest figure. Only a search of the whole board can win: one that was cut off, or that stops at
 * its first solution, has done a smaller job. Nobody wins until every method has had its run.
 */
export function leastIn(runs: Runs, measure: Measure): Method[] {
  if (runs.size < methods.length) return [];
  const rivals = [...runs].filter(
    ([method, frame]) => catalogue[method].search === 'tree' && isFinished(frame) && !Number.isNaN(measure.of(frame)),
  );
  const least = Math.min(...rivals.map(([, frame]) => measure.of(frame)));
  return rivals.filter(([, frame]) => measure.of(frame) === least).map(([method]) => method);
}

/** Sets the smallest search against the one with the cheapest nodes, if they differ. */
export function tradeIn(runs: Runs): string | undefined {
  const [smallest, cheapest] = [leastIn(runs, queensPlaced), leastIn(runs, checksPerQueen)];
  const [small, cheap] = [smallest.find((method) => runs.get(method)?.queensPlaced), cheapest[0]];
  if (!small || !cheap || cheapest.some((method) => smallest.includes(method))) return undefined;
  const costOf = (method: Method): string => {
    const frame = runs.get(method) as Frame;
    return `${catalogue[method].title} places ${figureOf(queensPlaced, frame)} at ${figureOf(checksPerQueen, frame)} checks each`;
  };
  return `Fewer queens, more work for each. ${costOf(small)}. ${costOf(cheap)}.`;
}

/** For the `style` of whatever is drawn in a method's colour. */
export function seriesStyle(method: Method): string {
  const { light, dark, dashes = 'none' } = catalogue[method].colour;
  return `--series: var(--_light, ${light}) var(--_dark, ${dark}); --dashes: ${dashes}`;
}
