// A view as it is at one moment.
import type { Palette } from '../../../draw/scene.ts';
import { appearanceOf } from '../../../element/board/appearance.ts';
import type { BoardElement } from '../../../element/board/board-element.ts';
import type { Comparison } from '../../../element/learn/comparison/comparison.ts';
import type { Gallery } from '../../../element/solve/gallery.ts';
import type { Symmetries } from '../../../element/solve/symmetries.ts';
import { Lesson } from '../../../engine/lessons/lesson.ts';
import { grouped } from '../../../engine/numbers.ts';
import { type Panel, screenOf } from '../../../formats/panels.ts';
import type { View } from '../../../formats/view.ts';
import { gridOf } from './layout.ts';
import { arranged, boardPart, type Part, type Picture, partsOfStep, tileOf } from './parts.ts';

/** What a picture is made from. */
export interface Subject {
  view: View;
  panels: readonly Panel[];
  /** An `<n-queens>` that shows the view, and so has its board and the data of its figures. */
  element: Element;
  palette: Palette;
  signal?: AbortSignal;
}

/** The gallery is saved this many solutions at a time. */
const galleryPage = 100n;
const chartWidth = 640;

async function galleryPart({ board, list, current = 0n }: Gallery, signal?: AbortSignal): Promise<Part> {
  const first = current - (current % galleryPage);
  const solutions = await list.range(first, Number(galleryPage), { signal });
  const numberAt = (offset: number): string => grouped(first + BigInt(offset + 1));
  const tiles = solutions.map((solution, offset) =>
    tileOf({ n: board.n, fixed: board.queens, blocked: board.blocked, solution }, numberAt(offset)),
  );
  const figure = gridOf(tiles, tiles.length > 40 ? 10 : tiles.length > 12 ? 5 : 4);
  return { figure, words: `Solutions ${numberAt(0)} to ${numberAt(tiles.length - 1)}.` };
}

export async function stillOf({ view, panels, element, signal }: Subject): Promise<Picture> {
  const shown = <Found>(panel: Panel, tag: string): Found | undefined =>
    panels.includes(panel) ? ((element.shadowRoot?.querySelector(tag) ?? undefined) as Found) : undefined;
  let parts = new Map<Panel, Part>();
  let name = `queens-${view.n}`;
  if (screenOf(view) === 'learn') {
    const lesson = new Lesson(view, view);
    const moment = await lesson.go({ to: view.step }, { signal }).finally(() => lesson.close());
    parts = partsOfStep(moment, view, panels);
    name = parts.size > 0 ? `${view.n}-queens-${view.method}-step-${moment.frame.step}` : 'queens-methods';
  } else {
    const scene = shown<BoardElement>('board', 'nq-board')?.scene;
    if (scene) parts.set('board', boardPart({ ...scene, ...appearanceOf(view) }, panels));
  }
  const chart = shown<Comparison>('compare', 'nq-comparison');
  if (chart) parts.set('compare', { figure: chart.figure(chartWidth), words: chart.description });
  const images = shown<Symmetries>('symmetries', 'nq-symmetries')?.tiles;
  if (images?.length) {
    const tiles = images.map(({ scene, caption, isRepeat }) =>
      tileOf(scene, caption, isRepeat ? 'A repeat' : undefined),
    );
    parts.set('symmetries', { figure: gridOf(tiles, 4), words: 'The eight rotations and reflections of a solution.' });
  }
  const gallery = shown<Gallery>('gallery', 'nq-gallery');
  if (gallery) parts.set('gallery', await galleryPart(gallery, signal));
  if (parts.size === 0) throw new Error('There is nothing to draw. Choose a part below.');
  return { name, figure: arranged(parts), words: [...parts.values()].map(({ words }) => words).join(' ') };
}
