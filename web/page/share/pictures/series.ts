// A range of a lesson's steps, as an animation or as a handout.
import type { Figure } from '../../../draw/figure.ts';
import type { Look } from '../../../draw/pictures.ts';
import { lessonScene } from '../../../element/learn/scene.ts';
import { NQueensError } from '../../../engine/errors.ts';
import type { Frame } from '../../../engine/lessons/frame.ts';
import { Lesson, type Moment } from '../../../engine/lessons/lesson.ts';
import { grouped } from '../../../engine/numbers.ts';
import { trace } from '../../../engine/trace.ts';
import type { Panel } from '../../../formats/panels.ts';
import { baseOf, type View } from '../../../formats/view.ts';
import { catalogue, sentenceOf } from '../../../methods/index.ts';
import { GifWriter } from './gif.ts';
import { gridOf, stackOf, textFigure, withMargin } from './layout.ts';
import { arranged, type Picture, partsOfStep, tileOf } from './parts.ts';

/** Each is enough for plain backtracking to solve N = 8: a GIF with every step, and a handout with the moves alone. */
export const mostSteps = { animation: 2000, handout: 240 };

/** Steps a second. Nobody can pause a GIF, so it is slower than the player. */
export const defaultSpeed = 2;

const moves: Frame['event'][] = ['place', 'remove', 'swap', 'swap-back', 'move', 'restart', 'solution'];
/** Browsers slow any shorter frame down to a tenth of a second. */
const shortestFrameMs = 20;
const restMs = { solution: 1500, end: 2000 };
/** A4's height over its width. */
const pageShape = Math.SQRT2;

export interface Series {
  view: View;
  panels: readonly Panel[];
  steps: number[];
}

/** A view with no range of its own starts at the step on show. */
export function startOf({ from, until, step }: View): number {
  return from > 0 || until !== undefined ? from : step;
}

/** As far as `until`, or else the next solution. The first and the last step are always kept. */
export async function stepsOf(
  view: View,
  kind: keyof typeof mostSteps,
  movesOnly: boolean,
  signal?: AbortSignal,
): Promise<number[]> {
  const [from, steps] = [startOf(view), [] as number[]];
  for await (const { step, event } of trace(view, { method: view.method, seed: view.seed, from, signal })) {
    const isLast = view.until === undefined ? step > from && event === 'solution' : step >= view.until;
    if (!movesOnly || moves.includes(event) || step === from || isLast || event === 'done') steps.push(step);
    if (steps.length > mostSteps[kind]) {
      const ways = `End it by step ${grouped(steps.at(-2) as number)}${movesOnly ? '' : ', or keep only the moves of queens'}`;
      throw new NQueensError(
        'limit',
        `This range has over ${grouped(mostSteps[kind])} steps, the most for one ${kind}. ${ways}.`,
      );
    }
    if (isLast) break;
  }
  return steps;
}

async function* momentsOf({ view, steps }: Series, signal?: AbortSignal): AsyncGenerator<Moment> {
  const lesson = new Lesson(view, view);
  try {
    for (const to of steps) yield await lesson.go({ to }, { signal });
  } finally {
    lesson.close();
  }
}

export function namesOf({ view: { n, method }, steps }: Series): Omit<Picture, 'figure'> {
  const [first = 0, last = 0] = [steps[0], steps.at(-1)];
  return {
    name: `${n}-queens-${method}-steps-${first}-${last}`,
    words: `${catalogue[method].title} for ${n} queens, steps ${grouped(first)} to ${grouped(last)}`,
  };
}

export async function handoutOf(series: Series, signal?: AbortSignal): Promise<Picture> {
  const { view, panels } = series;
  const tiles: Figure[] = [];
  for await (const moment of momentsOf(series, signal)) {
    const sentence = panels.includes('sentence') ? sentenceOf(moment, baseOf(view.language)) : undefined;
    tiles.push(tileOf(lessonScene(moment, view), `Step ${grouped(moment.frame.step)}`, sentence));
  }
  const names = namesOf(series);
  const sheetWith = (columns: number): Figure => {
    const grid = gridOf(tiles, columns);
    return withMargin(stackOf([textFigure(names.words, grid.width, 18), grid]));
  };
  // The largest boards that fit one page. Past eight columns the sentences would be too small, so the sheet grows longer.
  const fitting = [4, 5, 6, 7].map(sheetWith).find(({ width, height }) => height <= pageShape * width);
  return { ...names, figure: fitting ?? sheetWith(8) };
}

/** Goes through the steps twice: for the room that each part needs and the colours, and then to draw them. */
export async function gifOf(
  series: Series,
  look: Look,
  onProgress: (fraction: number) => void,
  signal?: AbortSignal,
): Promise<Blob> {
  const { view, panels, steps } = series;
  const tallest = new Map<Panel, Figure>();
  const samples = new Map<string, Moment>();
  for await (const moment of momentsOf(series, signal)) {
    for (const [panel, { figure }] of partsOfStep(moment, view, panels)) {
      if (figure.height > (tallest.get(panel)?.height ?? -1)) tallest.set(panel, figure);
    }
    samples.set(`${moment.frame.event} ${Boolean(moment.frame.rejection)}`, moment);
  }
  const frameOf = (moment: Moment): Figure => {
    const parts = partsOfStep(moment, view, panels);
    const rooms = [...tallest].map(([panel, { width, height }]): [Panel, { figure: Figure }] => {
      const paint: Figure['paint'] = (surface, palette) => parts.get(panel)?.figure.paint(surface, palette);
      return [panel, { figure: { width, height, paint } }];
    });
    return arranged(new Map(rooms));
  };
  const gif = new GifWriter([...samples.values()].map(frameOf), look, `${panels}` === 'board' ? 'board' : 'text');
  const frameMs = Math.max(shortestFrameMs, 1000 / (view.speed ?? defaultSpeed));
  let done = 0;
  for await (const moment of momentsOf(series, signal)) {
    const rest = ++done === steps.length ? restMs.end : moment.frame.event === 'solution' ? restMs.solution : 0;
    gif.add(frameOf(moment), frameMs + rest);
    onProgress(done / steps.length);
  }
  return gif.finish();
}
