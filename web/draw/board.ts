// Paints a scene. Where squares are too small to see, queens become dots and the board a pattern.
import { grouped } from '../engine/numbers.ts';
import type { Square } from '../engine/problem.ts';
import type { Mark, Palette, Scene, Tone } from './scene.ts';
import { discShape, queenShape } from './shapes.ts';
import type { Ink, Surface } from './surface.ts';
import { isInView, type Viewport, wholeBoard } from './viewport.ts';

export const smallestSquare = 5;
const smallestQueen = 9;
const maxDots = 8000;
const maxRowsRead = 250_000;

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

class BoardPainter {
  readonly surface: Surface;
  readonly scene: Scene;
  readonly palette: Palette;
  readonly viewport: Viewport;
  readonly layout: Layout;
  /** For queens on squares too small to see. The fewer there are, the larger. */
  dotSize = 0;

  constructor(surface: Surface, scene: Scene, palette: Palette, size: number, viewport: Viewport) {
    this.surface = surface;
    this.scene = scene;
    this.palette = palette;
    this.viewport = viewport;
    this.layout = layoutOf(scene, size, viewport);
  }

  ink(tone: Tone, opacity?: number): Ink {
    return { colour: this.palette[tone], opacity };
  }

  /** A point of a square, given as parts of its side. */
  point([row, column]: Square, right = 0, down = 0): [x: number, y: number] {
    const { offset, cell } = this.layout;
    return [offset + (column + right - this.viewport.left) * cell, offset + (row + down - this.viewport.top) * cell];
  }

  shows(row: number, column: number): boolean {
    return isInView(this.viewport, row, column);
  }

  /** Those in view or, where there are more than can be told apart, an even sample of them. */
  visible<Item>(items: readonly Item[] | undefined, squareOf: (item: Item) => Square): Item[] {
    const shown = (items ?? []).filter((item) => this.shows(squareOf(item)[0], squareOf(item)[1]));
    const every = this.layout.cell < smallestSquare ? Math.ceil(shown.length / maxDots) : 1;
    return every > 1 ? shown.filter((_, index) => index % every === 0) : shown;
  }

  marks<Item extends Mark>(items: readonly Item[] | undefined): Item[] {
    return this.visible(items, ({ square }) => square);
  }

  squares(items: readonly Square[] | undefined): Square[] {
    return this.visible(items, (square) => square);
  }

  /** Those in view, from every row or from every 2nd, 4th, 8th... so that a sample holds still as the view moves. */
  solutionSquares(): Square[] {
    const { solution } = this.scene;
    const { top, span } = this.viewport;
    if (!solution) return [];
    for (let every = 2 ** Math.max(0, Math.ceil(Math.log2(span / maxDots))); ; every /= 2) {
      const squares: Square[] = [];
      for (let row = Math.floor(top / every) * every; row < top + span; row += every) {
        const column = solution[row] ?? -1;
        if (column >= 0 && this.shows(row, column)) squares.push([row, column]);
      }
      if (every === 1 || 2 * squares.length > maxDots || (2 * span) / every > maxRowsRead) return squares;
    }
  }

  fill(square: Square, ink: Ink, least = 0): void {
    const size = Math.max(this.layout.cell, least);
    const [x, y] = this.point(square, 0.5, 0.5);
    this.surface.rectangle(x - size / 2, y - size / 2, size, size, ink);
  }

  chequer(): void {
    const { offset, side, cell } = this.layout;
    const { top, left, span } = this.viewport;
    this.surface.rectangle(offset, offset, side, side, this.ink('light-square'));
    if (cell < smallestSquare) return;
    const dark = this.ink('dark-square', Math.min(1, cell / (3 * smallestSquare)));
    for (let row = Math.floor(top); row < top + span; row++) {
      const first = Math.floor(left);
      for (let column = first + ((row + first + 1) % 2); column < left + span; column += 2)
        this.fill([row, column], dark);
    }
  }

  /** A tint and a dot, so that colour is not the only sign. */
  attacked(): void {
    const { n, attacked } = this.scene;
    const { top, left, span } = this.viewport;
    const { cell } = this.layout;
    if (!attacked || cell < smallestSquare) return;
    const [tint, dot] = [this.ink('attack', 0.13), this.ink('attack', 0.8)];
    for (let row = Math.floor(top); row < top + span; row++) {
      for (let column = Math.floor(left); column < Math.min(n, left + span); column++) {
        if (!attacked[row * n + column]) continue;
        this.fill([row, column], tint);
        if (cell >= smallestQueen)
          this.surface.shape(discShape, ...this.point([row, column], 0.43, 0.43), 0.14 * cell, dot);
      }
    }
  }

  selection([from, to]: readonly [Square, Square]): void {
    const corner = this.point([Math.min(from[0], to[0]), Math.min(from[1], to[1])]);
    const length = (axis: 0 | 1): number => (Math.abs(from[axis] - to[axis]) + 1) * this.layout.cell;
    this.surface.rectangle(...corner, length(1), length(0), this.ink('ink', 0.25));
  }

  blocked(square: Square, shade: number): void {
    const { cell } = this.layout;
    this.fill(square, this.ink('ink', cell < smallestQueen ? 0.4 : shade), 1);
    if (cell < smallestQueen) return;
    const pen = { ...this.ink('ink', 0.75), width: Math.max(1, cell / 18) };
    this.surface.polyline([...this.point(square, 0.33, 0.33), ...this.point(square, 0.67, 0.67)], pen);
    this.surface.polyline([...this.point(square, 0.67, 0.33), ...this.point(square, 0.33, 0.67)], pen);
  }

  queen(square: Square, ink: Ink, scale = 1): void {
    const { cell } = this.layout;
    const inset = (1 - scale) / 2;
    if (cell < smallestSquare) this.fill(square, ink, this.dotSize);
    else if (cell < smallestQueen) this.surface.shape(discShape, ...this.point(square), cell, ink);
    else this.surface.shape(queenShape, ...this.point(square, inset, inset), scale * cell, ink);
  }

  queenOnDisc(square: Square, tone: Tone): void {
    if (this.layout.cell < smallestQueen) {
      this.queen(square, this.ink(tone));
      return;
    }
    this.surface.shape(discShape, ...this.point(square), this.layout.cell, this.ink(tone));
    this.queen(square, this.ink('surface'), 0.74);
  }

  contents(): void {
    const { surface, scene } = this;
    const { cell } = this.layout;
    const width = Math.min(5, Math.max(1.5, cell / 16));
    this.chequer();
    for (const { square, tone = 'accent', strength = 0.35 } of this.marks(scene.fills)) {
      this.fill(square, this.ink(tone, strength), 1);
    }
    this.attacked();
    for (const square of this.squares(scene.blocked)) this.blocked(square, 0.2);
    for (const square of this.squares(scene.crosses)) this.blocked(square, 0);
    for (const { from, to, tone = 'attack', dashed } of scene.lines ?? []) {
      const points = [...this.point(from, 0.5, 0.5), ...this.point(to, 0.5, 0.5)];
      surface.polyline(points, { ...this.ink(tone, 0.9), width, dashed: dashed && cell >= smallestSquare });
    }
    const [solved, fixed, queens] = [this.solutionSquares(), this.squares(scene.fixed), this.marks(scene.queens)];
    this.dotSize = Math.min(
      5,
      Math.max(1.5, this.layout.side / 8 / Math.sqrt(solved.length + fixed.length + queens.length)),
    );
    for (const square of solved) this.queen(square, this.ink('queen'));
    for (const square of fixed) this.queenOnDisc(square, 'accent');
    for (const { square, tone = 'queen', strength, disc } of queens) {
      if (disc) this.queenOnDisc(square, tone);
      else this.queen(square, this.ink(tone, strength));
    }
    if (scene.ghost) this.queen(scene.ghost, this.ink('accent', 0.5));
    if (scene.selection) this.selection(scene.selection);
    for (const { square, text, tone = 'ink', strength, corner } of this.marks(scene.labels)) {
      const size = corner ? cell / 4.2 : cell * Math.min(0.4, 1.35 / text.length);
      const point = corner ? this.point(square, 0.82, 0.16) : this.point(square, 0.5, 0.5);
      if (size < 6) continue;
      // Two digits would run into the queen's crown.
      if (corner && text.length > 1) {
        surface.rectangle(point[0] - 0.7 * size, point[1] - 0.55 * size, 1.4 * size, 1.1 * size, this.ink('surface'));
      }
      surface.text(text, ...point, size, this.ink(tone, strength));
    }
    for (const { square, tone = 'accent', strength, dashed } of this.marks(scene.frames)) {
      const [x, y] = this.point(square, 0.5, 0.5);
      const reach = Math.max(4, (cell - width) / 2);
      surface.polyline(squareOutline(x - reach, y - reach, 2 * reach, 1), {
        ...this.ink(tone, strength),
        width,
        dashed,
      });
    }
  }

  coordinates(): void {
    const { offset, side, cell } = this.layout;
    const { top, left, span } = this.viewport;
    const size = Math.min(14, offset * 0.55);
    const widthOf = (text: string): number => 0.6 * size * text.length;
    const label = (start: number, vertical: boolean): void => {
      const longest = widthOf(grouped(Math.ceil(start + span)));
      // Long row numbers do not fit the margin, so they are turned on their side.
      const turned = vertical && longest > offset;
      const every = roundInterval(((vertical && !turned ? size : longest) + size / 2) / cell);
      for (let line = Math.ceil((start + 0.5) / every) * every; line - 0.5 <= start + span; line += every) {
        const text = grouped(line);
        const half = vertical && !turned ? 0 : widthOf(text) / 2;
        const wanted = offset + (line - 0.5 - start) * cell;
        const along = Math.min(wanted, offset + side + 4 - half);
        // It would run off the picture, or be pushed into its neighbour.
        if (along < half || (along < wanted && wanted - along > every * cell - longest - 4)) continue;
        const across = offset / 2 - 1;
        this.surface.text(text, vertical ? across : along, vertical ? along : across, size, this.ink('muted'), turned);
      }
    };
    label(left, false);
    label(top, true);
  }
}

/** The first of 1, 2, 5, 10, 20... that is at least `least`. */
function roundInterval(least: number): number {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(least)));
  return power * ([1, 2, 5].find((multiple) => multiple * power >= least) ?? 10);
}

/** Clockwise from the top left corner, for the given part of the way round. */
function squareOutline(x: number, y: number, side: number, part: number): number[] {
  const [top = 0, right = 0, bottom = 0, left = 0] = [0, 1, 2, 3].map((edge) => side * Math.min(1, 4 * part - edge));
  const corners = [x, y, x + top, y, x + side, y + right, x + side - bottom, y + side, x, y + side - left];
  return corners.slice(0, 2 + 2 * Math.ceil(4 * part));
}

export function paintBoard(
  surface: Surface,
  scene: Scene,
  palette: Palette,
  size: number,
  viewport = wholeBoard(scene.n),
): void {
  const painter = new BoardPainter(surface, scene, palette, size, viewport);
  const { offset, side } = painter.layout;
  surface.clipped(offset, offset, side, () => painter.contents());
  surface.polyline(squareOutline(offset + 0.5, offset + 0.5, side - 1, 1), { ...painter.ink('ink', 0.22), width: 1 });
  if (scene.coordinates) painter.coordinates();
  if (scene.progress !== undefined) {
    const inset = scene.coordinates ? 0 : 2.5;
    const points = squareOutline(offset + inset, offset + inset, side - 2 * inset, Math.max(0.001, scene.progress));
    surface.polyline(points, { ...painter.ink('accent'), width: 5 });
  }
}
