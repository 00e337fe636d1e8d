import type { Square } from '../engine/problem.ts';
import type { Mark, Palette, Scene, Tone } from './scene.ts';
import type { Ink, Surface } from './surface.ts';
import { isInView, type Viewport } from './viewport.ts';

// These are in pixels. Below them, squares merge into a pattern, queens become dots, and text is left out.
export const smallestSquare = 5;
export const smallestQueen = 9;
export const smallestText = 6;
export const maxDots = 8000;

/** Where the squares lie in a picture of the given size, in its pixels. */
export interface Layout {
  /** The same from the top and from the left. */
  offset: number;
  side: number;
  cell: number;
}

export function layoutOf({ coordinates }: Scene, size: number, { span }: Viewport): Layout {
  const offset = coordinates ? Math.round(Math.min(30, Math.max(18, size / 24))) : 0;
  const side = size - offset - (coordinates ? 4 : 0);
  return { offset, side, cell: side / span };
}

/** What every layer of a board needs: the scene, which squares are in view, and where they lie on the surface. */
export class Painter {
  readonly surface: Surface;
  readonly scene: Scene;
  readonly viewport: Viewport;
  readonly layout: Layout;
  readonly #palette: Palette;

  constructor(surface: Surface, scene: Scene, palette: Palette, size: number, viewport: Viewport) {
    this.surface = surface;
    this.scene = scene;
    this.viewport = viewport;
    this.layout = layoutOf(scene, size, viewport);
    this.#palette = palette;
  }

  /** Of lines and frames. */
  get penWidth(): number {
    return Math.min(5, Math.max(1.5, this.layout.cell / 16));
  }

  ink(tone: Tone, opacity?: number): Ink {
    return { colour: this.#palette[tone], opacity };
  }

  /** A point of a square, given as parts of its side. */
  point([row, column]: Square, right = 0, down = 0): [x: number, y: number] {
    const { offset, cell } = this.layout;
    return [offset + (column + right - this.viewport.left) * cell, offset + (row + down - this.viewport.top) * cell];
  }

  /** The square's place when the board is read row by row. */
  indexOf([row, column]: Square): number {
    return row * this.scene.n + column;
  }

  /** Yields nothing while squares are too small to tell apart. */
  *squaresInView(): Generator<Square> {
    const { top, left, span } = this.viewport;
    if (this.layout.cell < smallestSquare) return;
    const [bottom, right] = [Math.min(this.scene.n, top + span), Math.min(this.scene.n, left + span)];
    for (let row = Math.floor(top); row < bottom; row++) {
      for (let column = Math.floor(left); column < right; column++) yield [row, column];
    }
  }

  marks<Item extends Mark>(items: readonly Item[] | undefined): Item[] {
    return this.#visible(items, ({ square }) => square);
  }

  squares(items: readonly Square[] | undefined): Square[] {
    return this.#visible(items, (square) => square);
  }

  /** Fills a square, or `least` pixels around its middle if that is more. */
  fill(square: Square, ink: Ink, least = 0): void {
    const size = Math.max(this.layout.cell, least);
    const [x, y] = this.point(square, 0.5, 0.5);
    this.surface.rectangle(x - size / 2, y - size / 2, size, size, ink);
  }

  /** Keeps the items in view or, where there are more than can be told apart, an even sample of them. */
  #visible<Item>(items: readonly Item[] | undefined, squareOf: (item: Item) => Square): Item[] {
    const shown = (items ?? []).filter((item) => isInView(this.viewport, squareOf(item)[0], squareOf(item)[1]));
    const every = this.layout.cell < smallestSquare ? Math.ceil(shown.length / maxDots) : 1;
    return every > 1 ? shown.filter((_, index) => index % every === 0) : shown;
  }
}
