// A picture of a view has a part for each panel that can be drawn.
import { diagramFigure } from '../../../draw/diagram.ts';
import type { Figure } from '../../../draw/figure.ts';
import { progressFigure } from '../../../draw/progress-chart.ts';
import type { Scene } from '../../../draw/scene.ts';
import { TreeFigure } from '../../../draw/tree-figure.ts';
import { describeBoard } from '../../../element/board/describe.ts';
import { boardFigure } from '../../../element/board/picture.ts';
import { lessonScene } from '../../../element/learn/scene.ts';
import type { Moment } from '../../../engine/lessons/lesson.ts';
import type { Panel } from '../../../formats/panels.ts';
import { baseOf, type View } from '../../../formats/view.ts';
import { catalogue, diagramOf, markOf, progressOf, sentenceOf } from '../../../methods/index.ts';
import { listingOf } from '../../../programs/listing.ts';
import { codeFigure } from './code.ts';
import { gridOf, placed, stackOf, textFigure, withMargin } from './layout.ts';

export interface Part {
  figure: Figure;
  /** What it shows, for a reader who cannot see it. */
  words: string;
}

export interface Picture extends Part {
  /** For its file, without the extension. */
  name: string;
}

/** Beside other parts the board is smaller, so that their type is in proportion to it. */
const columnWidth = 400;
const treeWidth = 560;
const treeHeightUnderCode = 260;
const chartCaption = 'Pairs of queens that attack each other, move by move.';

export function boardPart(scene: Scene, panels: readonly Panel[]): Part {
  return { figure: boardFigure(scene, panels.length > 1 ? columnWidth : undefined), words: describeBoard(scene) };
}

/** Those of the `panels` that a lesson has at this step. An animation's tree is laid out for its `last` step. */
export function partsOfStep(moment: Moment, view: View, panels: readonly Panel[], last?: Moment): Map<Panel, Part> {
  const base = baseOf(view.language);
  const [diagram, progress] = [diagramOf(moment, base), progressOf(moment)];
  const parts = new Map<Panel, Part>();
  if (panels.includes('board')) parts.set('board', boardPart(lessonScene(moment, view), panels));
  if (panels.includes('structure') && diagram) {
    parts.set('structure', { figure: diagramFigure(diagram, columnWidth), words: diagram.description });
  }
  if (panels.includes('sentence')) {
    const words = sentenceOf(moment, base);
    parts.set('sentence', { figure: textFigure(words, panels.includes('board') ? columnWidth : treeWidth), words });
  }
  if (panels.includes('code')) {
    const figure = codeFigure(listingOf(view.method, view.language, view), markOf(moment));
    parts.set('code', { figure, words: 'The program, with the running line lit.' });
  }
  if (panels.includes('tree') && progress) {
    const figure = stackOf([progressFigure(progress, treeWidth), textFigure(chartCaption, treeWidth)]);
    parts.set('tree', { figure, words: chartCaption });
  } else if (panels.includes('tree')) {
    const { rowsInOrder } = catalogue[view.method];
    const height = panels.includes('code') ? treeHeightUnderCode : undefined;
    const figure = new TreeFigure(moment, treeWidth, { base, height, rowsInOrder, last });
    parts.set('tree', { figure, words: 'The search tree so far.' });
  }
  return parts;
}

/**
 * The board, with its diagram and sentence under it and all else beside it. With no board, one column. In an animation,
 * each part takes the room of its largest figure.
 */
export function arranged(parts: ReadonlyMap<Panel, Part>, rooms?: ReadonlyMap<Panel, Figure>): Figure {
  const inRoom = (panel: Panel): Figure | [] => {
    const figure = parts.get(panel)?.figure;
    const room = rooms?.get(panel) ?? figure;
    return room ? placed(room.width, room.height, figure ? [[figure, 0, 0]] : []) : [];
  };
  const under = (['board', 'structure', 'sentence'] as const).flatMap(inRoom);
  const beside = (['code', 'tree', 'compare', 'symmetries', 'gallery'] as const).flatMap(inRoom);
  const columns = parts.has('board') ? [under, beside] : [[...beside, ...under]];
  const stacks = columns.filter(({ length }) => length > 0).map((column) => stackOf(column));
  const whole = gridOf(stacks, stacks.length);
  return parts.has('board') && (rooms ?? parts).size === 1 ? whole : withMargin(whole);
}

/** A small board, for a sheet of many, with a title over it and any sentence under it. */
export function tileOf(scene: Scene, title: string, sentence?: string): Figure {
  const size = scene.coordinates
    ? Math.min(400, Math.max(150, 22 * scene.n))
    : Math.min(240, Math.max(104, 12 * scene.n));
  const under = sentence ? [textFigure(sentence, size, 11)] : [];
  return stackOf([textFigure(title, size, 12), boardFigure(scene, size), ...under], 2);
}
