// How each method's cost grows with N, on a logarithmic scale.
import { html, nothing, type SVGTemplateResult, svg, type TemplateResult } from 'lit';
import type { Frame } from '../../../engine/lessons/frame.ts';
import type { Method } from '../../../engine/lessons/methods.ts';
import { range } from '../../../engine/numbers.ts';
import { catalogue } from '../../../methods/index.ts';
import { checksPerQueen, figureOf, isFinished, type Measure, seriesStyle } from './measures.ts';

export const sizes = range(9, 4);

// Heights are in percent of the plot's, and offsets in ems, so that the chart grows with the type.
const [top, bottom] = [3, 93];
const labelHeight = 4.2;

interface Series {
  method: Method;
  /** Those of the runs that finished, from the first size on. */
  frames: Frame[];
  isCutOff: boolean;
  /** The height of each frame's point. */
  ys: number[];
}

/** In percent, so that the chart needs no width. */
function xOf(index: number): string {
  return `${(100 * index) / (sizes.length - 1)}%`;
}

/** Moves labels that are in order from the top just far enough apart to be read. */
function spread(wanted: number[]): number[] {
  const ys: number[] = [];
  for (const y of wanted) ys.push(Math.max(y, (ys.at(-1) ?? -Infinity) + labelHeight));
  return ys.map((y, index) => Math.min(y, bottom - (ys.length - 1 - index) * labelHeight));
}

/** A line that ends early is named where it ends, so that its name does not stand among the results for the last N. */
function lineOf({ method, frames, ys, isCutOff }: Series, measure: Measure, labelY?: number): SVGTemplateResult {
  const { title } = catalogue[method];
  // The margin has no room for an abbreviation in brackets.
  const name = title.replace(/ \(.*/, '');
  const last = frames.length - 1;
  const points = frames.map((frame, index) => {
    const before = Math.max(0, index - 1);
    return svg`<line x1=${xOf(before)} y1="${ys[before]}%" x2=${xOf(index)} y2="${ys[index]}%" />
      <circle cx=${xOf(index)} cy="${ys[index]}%" r="2"><title>${title}, N = ${sizes[index]}: ${figureOf(measure, frame)}</title></circle>`;
  });
  const ending = svg`<text class="cut-off" x=${xOf(last)} y="${ys[last]}%" dx="-0.5em" dy="-0.45em">${name}</text>
    <text x=${xOf(last)} y="${ys[last]}%" dy="0.35em">✕</text>`;
  const label = svg`<svg x="100%" y="${labelY}%" overflow="visible">
    <line x1="0.5em" x2="1.6em" /><text class="name" x="2em" dy="0.35em">${name}</text></svg>`;
  return svg`${points}${isCutOff ? ending : nothing}${labelY === undefined ? nothing : label}`;
}

/** How many sizes all the running methods have had. Lines that ended at different sizes could not be compared by name. */
function sizesReached(runs: Frame[][]): number {
  const running = runs.filter((frames) => isFinished(frames.at(-1)));
  return Math.min(...running.map(({ length }) => length));
}

export function chartOf(bySize: ReadonlyMap<Method, Frame[]>, measure: Measure, emphasised: Method): TemplateResult {
  const reached = sizesReached([...bySize.values()]);
  const shown = [...bySize].map(([method, runs]) => ({ method, runs: runs.slice(0, reached) }));
  const values = shown.flatMap(({ runs }) => runs.filter(isFinished).map(measure.of));
  const decades = Math.ceil(Math.log10(Math.max(measure === checksPerQueen ? 1e3 : 1e6, ...values)));
  const yOf = (value: number): number => bottom - ((bottom - top) * Math.log10(Math.max(1, value))) / decades;
  const all = shown.map(({ method, runs }): Series => {
    const frames = runs.filter(isFinished);
    return { method, frames, isCutOff: frames.length < runs.length, ys: frames.map((each) => yOf(measure.of(each))) };
  });

  const endOf = ({ ys }: Series): number => ys.at(-1) ?? bottom;
  const named = all.filter(({ frames, isCutOff }) => frames.length && !isCutOff).sort((a, b) => endOf(a) - endOf(b));
  const labelYs = spread(named.map(endOf));
  const lines = all.map(
    (series) => svg`<g class="series ${series.method === emphasised ? 'chosen' : ''}"
      .style=${seriesStyle(series.method)}>${lineOf(series, measure, labelYs[named.indexOf(series)])}</g>`,
  );
  const grid = range(decades + 1).map(
    (power) => svg`<line class="grid" x2="100%" y1="${yOf(10 ** power)}%" y2="${yOf(10 ** power)}%" />
      <text x="-2em" y="${yOf(10 ** power)}%" dy="0.35em">${(10 ** power).toLocaleString('en-US', { notation: 'compact' })}</text>`,
  );
  const reach = ({ method, frames }: Series): string =>
    `${catalogue[method].title} after N = ${sizes[frames.length - 1]}`;
  const cutOff = all.filter(({ isCutOff }) => isCutOff).map(reach);
  const ends = all.flatMap(({ method, frames }) =>
    frames
      .slice(-1)
      .map((last) => `${catalogue[method].title} ${figureOf(measure, last)} at N = ${sizes[frames.length - 1]}`),
  );
  return html`<div class="growth"><svg class="plot" role="img" aria-label="${measure.title} as N grows: ${ends.join('; ')}">
      ${grid}${sizes.map((n, index) => svg`<text x=${xOf(index)} y="98%" dx=${index ? 0 : '-0.9em'}>${index ? n : `N = ${n}`}</text>`)}${lines}
    </svg></div>
    <p class="note">Empty boards. Each grid line is ten times the one below.
      ${cutOff.length > 0 ? `✕ marks a method that takes too long to go on: ${cutOff.join(', ')}.` : nothing}</p>`;
}
