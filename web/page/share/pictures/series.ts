// A range of a lesson's steps, as an animation or as a handout.
import type { Figure } from '../../../draw/figure.ts';
import type { Look } from '../../../draw/pictures.ts';
import { lessonScene } from '../../../element/learn/scene.ts';
import type { Frame } from '../../../engine/lessons/frame.ts';
import { Lesson, type Moment } from '../../../engine/lessons/lesson.ts';
import { grouped } from '../../../engine/numbers.ts';
import { trace } from '../../../engine/trace.ts';
import type { Panel } from '../../../formats/panels.ts';
import { baseOf, type View } from '../../../formats/view.ts';
import { catalogue, sentenceOf } from '../../../methods/index.ts';
import { encodeGif } from './gif.ts';
import { gridOf, stackOf, textFigure, withMargin } from './layout.ts';
import { arranged, type Picture, partsOfStep, tileOf } from './parts.ts';
import { type Subject, stillOf } from './still.ts';

/** Each is enough for plain backtracking to solve N = 8: a GIF with every step, and a handout with the moves alone. */
const mostSteps = { animation: 2000, handout: 240 };

/** Steps a second. Nobody can pause a GIF, so it is slower than the player. */
export const defaultSpeed = 2;

const moves: Frame['event'][] = ['place', 'remove', 'swap', 'swap-back', 'move', 'restart', 'solution'];
/** Browsers slow any shorter frame down to a tenth of a second. */
const shortestFrameMs = 20;
const restMs = { solution: 1500, end: 2000 };
/** A4's height over its width. */
const pageShape = Math.SQRT2;

type Series = Subject & { steps: number[] };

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
      throw new Error(`This range has over ${grouped(mostSteps[kind])} steps, the most for one ${kind}. ${ways}.`);
    }
    if (isLast) break;
  }
  return steps;
}

async function* momentsOf({ view, steps, signal }: Series): AsyncGenerator<Moment> {
  const lesson = new Lesson(view, view);
  try {
    for (const to of steps) yield await lesson.go({ to }, { signal });
  } finally {
    lesson.close();
  }
}

function namesOf({ view: { n, method }, steps }: Series): Omit<Picture, 'figure'> {
  const [first = 0, last = 0] = [steps[0], steps.at(-1)];
  return {
    name: `${n}-queens-${method}-steps-${first}-${last}`,
    words: `${catalogue[method].title} for ${n} queens, steps ${grouped(first)} to ${grouped(last)}`,
  };
}

export async function handoutOf(series: Series): Promise<Picture> {
  const { view, panels } = series;
  const tiles: Figure[] = [];
  for await (const moment of momentsOf(series)) {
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

export async function lastFrameOf(series: Series): Promise<Picture> {
  const view = { ...series.view, step: series.steps.at(-1) as number };
  return { ...(await stillOf({ ...series, view })), ...namesOf(series) };
}

/** Goes through the steps twice: for the room that each part needs and the colours, and then to draw them. */
export async function gifOf(series: Series, look: Look, onProgress: (fraction: number) => void): Promise<Blob> {
  const { view, panels, steps } = series;
  const rooms = new Map<Panel, Figure>();
  const samples = new Map<string, Moment>();
  let last: Moment | undefined;
  for await (last of momentsOf(series)) {
    for (const [panel, { figure }] of partsOfStep(last, view, panels)) {
      if (figure.height > (rooms.get(panel)?.height ?? -1)) rooms.set(panel, figure);
    }
    samples.set(`${last.frame.event} ${Boolean(last.frame.rejection)}`, last);
  }
  const figureOf = (moment: Moment): Figure => arranged(partsOfStep(moment, view, panels, last), rooms);
  async function* frames(): AsyncGenerator<{ figure: Figure; delay: number }> {
    const frameMs = Math.max(shortestFrameMs, 1000 / (view.speed ?? defaultSpeed));
    let done = 0;
    for await (const moment of momentsOf(series)) {
      const rest = ++done === steps.length ? restMs.end : moment.frame.event === 'solution' ? restMs.solution : 0;
      onProgress(done / steps.length);
      yield { figure: figureOf(moment), delay: frameMs + rest };
    }
  }
  // Small type needs more shades than a board does.
  const blends = panels.some((panel) => panel !== 'board') ? 28 : 10;
  return await encodeGif(frames(), { samples: [...samples.values()].map(figureOf), blends, look });
}
