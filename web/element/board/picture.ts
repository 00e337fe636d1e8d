import { paintBoard } from '../../draw/board.ts';
import type { Figure } from '../../draw/figure.ts';
import { pngOf, sheetOf, svgOf } from '../../draw/pictures.ts';
import type { Scene } from '../../draw/scene.ts';
import { textFigure } from '../../draw/text-figure.ts';
import { paletteOf } from '../common/palette.ts';
import { describeBoard } from './describe.ts';

export type PictureFormat = 'png' | 'svg';

/** All that a picture of a view can show. */
export interface PictureContent {
  board: Scene;
  diagram?: (width: number) => Figure;
  sentence?: string;
  tree?: (width: number) => Figure;
  /** Local search has this in place of a tree. */
  chart?: (width: number) => Figure;
}

export type PicturePart = keyof PictureContent;

const partsInOrder: PicturePart[] = ['board', 'diagram', 'sentence', 'tree', 'chart'];
// Beside other parts the board is smaller, so that their type is in proportion to it.
const columnWidth = 400;
const treeWidth = 560;
const chartCaption = 'Pairs of queens that attack each other, move by move.';

function boardFigure(scene: Scene, alone: boolean): Figure {
  const size = alone ? Math.min(Math.max(640, 16 * scene.n), 1600) : columnWidth;
  return {
    width: size,
    height: size,
    paint: (surface, palette) => paintBoard(surface, { ...scene, progress: undefined }, palette, size),
  };
}

/** A view as it is at one moment, to be saved in the theme of the `<n-queens>` that `element` is in. */
export class Picture {
  /** For its file, without the extension. */
  readonly name: string;
  readonly #content: PictureContent;
  readonly #element: Element;

  constructor(name: string, content: PictureContent, element: Element) {
    this.name = name;
    this.#content = content;
    this.#element = element;
  }

  /** Those that this view has. */
  get parts(): PicturePart[] {
    return partsInOrder.filter((part) => this.#content[part]);
  }

  /** In words, for a reader who cannot see it. */
  describe(parts: readonly PicturePart[]): string {
    const { board, sentence } = this.#content;
    const words = {
      board: describeBoard(board),
      diagram: 'A diagram of the method’s data.',
      sentence,
      tree: 'The search tree so far.',
      chart: chartCaption,
    };
    return parts.map((part) => words[part]).join(' ');
  }

  /** Needs at least one of its `parts`. */
  async file(format: PictureFormat, parts: readonly PicturePart[] = ['board']): Promise<Blob> {
    const { board, diagram, sentence, tree, chart } = this.#content;
    const hasColumn = parts.includes('board') || parts.includes('diagram');
    const figures = {
      board: () => boardFigure(board, parts.length === 1),
      diagram: () => diagram?.(columnWidth),
      sentence: () => (sentence ? textFigure(sentence, hasColumn ? columnWidth : treeWidth) : undefined),
      tree: () => tree?.(treeWidth),
      chart: () => chart && [chart(treeWidth), textFigure(chartCaption, treeWidth)],
    };
    const column = (...names: PicturePart[]): Figure[] =>
      names.flatMap((name) => (parts.includes(name) && figures[name]()) || []);
    const sheet = sheetOf(
      hasColumn
        ? [column('board', 'diagram', 'sentence'), column('tree', 'chart')]
        : [column('tree', 'chart', 'sentence')],
    );
    const palette = paletteOf(this.#element);
    return format === 'svg' ? svgOf(sheet, palette, this.describe(parts)) : await pngOf(sheet, palette);
  }
}
