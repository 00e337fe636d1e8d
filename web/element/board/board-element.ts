import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { type Layout, layoutOf, paintBoard, smallestSquare } from '../../draw/board.ts';
import { canvasSurface } from '../../draw/canvas-surface.ts';
import { pngOf, svgOf } from '../../draw/pictures.ts';
import { hasQueen, type Palette, queenNearest, type Scene } from '../../draw/scene.ts';
import { between, centreOf, panned, showing, wholeBoard, zoomed } from '../../draw/viewport.ts';
import { grouped } from '../../engine/errors.ts';
import type { Square } from '../../engine/problem.ts';
import { isOnBoard, sameSquare } from '../../formats/squares.ts';
import { CanvasElement } from '../shared/canvas-element.ts';
import { download } from '../shared/files.ts';
import { iconButton, icons } from '../shared/icons.ts';
import { consume } from '../shared/inner-element.ts';
import { paletteOf } from '../shared/palette.ts';
import { AttackLines } from './attack-lines.ts';
import { describeBoard, describeSquare } from './describe.ts';
import { listenForGestures, type Point } from './gestures.ts';
import { Tween } from './tween.ts';

/** What a mode does with the board's squares. Without one, pressing a queen selects her. */
export interface BoardEditor {
  /** A click, a tap, Enter or Space; `secondary` with Shift. */
  press(square: Square, secondary: boolean): void;
  canDrag(square: Square): boolean;
  /** `to` is undefined off the board. */
  drop(from: Square, to: Square | undefined): void;
  /** Any other key, with the cursor's square. True if it was used. */
  key?(event: KeyboardEvent, square: Square): boolean;
  /** More for screen readers about the cursor's square. */
  describe?(square: Square): string;
}

const comfortableCell = 18;
const maxSlidingSize = 64;
const arrows: Record<string, Square> = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

type Columns = Scene['solution'];

function slide(from: Columns, to: Columns, part: number): Columns {
  return Array.from(to ?? [], (column, row) => column + ((from?.[row] ?? column) - column) * (1 - part));
}

/** `<nq-board .scene=${scene}>`: draws a scene, and lets people point at it, walk over it and zoom into it. */
export class BoardElement extends CanvasElement {
  static override properties = { scene: {}, editor: {}, passive: { type: Boolean }, slides: { type: Boolean } };

  declare scene: Scene;
  declare editor: BoardEditor | undefined;
  /** Only a picture: it takes no focus and no keys. */
  declare passive: boolean;
  /** Whether the queens of one `solution` slide to the next. */
  declare slides: boolean;

  readonly #viewport = new Tween(wholeBoard(1), between);
  readonly #columns = new Tween<Columns>(undefined, slide);
  readonly #attacks = new AttackLines(() => this.repaint());
  #width = 0;
  #hovered: Square | undefined;
  #cursor: Square | undefined;
  #cursorShown = false;
  #dragged: { from: Square; at: Square } | undefined;

  async save(format: 'svg' | 'png', name: string): Promise<void> {
    const { scene } = this;
    const palette = paletteOf(this);
    download(
      `${name}.${format}`,
      format === 'svg' ? svgOf(scene, palette, describeBoard(scene)) : await pngOf(scene, palette),
    );
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#attacks.close();
  }

  protected override resized(): void {
    this.#width = this.clientWidth;
    this.requestUpdate();
  }

  protected override willUpdate(changes: PropertyValues): void {
    const { n, solution } = this.scene;
    const old: Scene | undefined = changes.has('scene') ? changes.get('scene') : this.scene;
    if (old?.n !== n) {
      this.#viewport.moveTo(wholeBoard(n), false);
      this.#hovered = this.#cursor = undefined;
    }
    if (solution !== this.#columns.target) {
      this.#columns.moveTo(solution, this.slides && n <= maxSlidingSize && old?.solution?.length === solution?.length);
    }
    const pointedAt = [this.#hovered, this.#cursor].find((square) => square && hasQueen(this.scene, square));
    this.#attacks.follow(n, this.#dragged ? undefined : pointedAt);
  }

  protected override firstUpdated(): void {
    listenForGestures(this.canvas, {
      hover: (at) => this.#hover(at && this.#squareAt(at)),
      press: (at, secondary) => this.#press(this.#squareAt(at), secondary),
      canDrag: (at) => {
        const square = this.#squareAt(at);
        return Boolean(square && this.editor?.canDrag(square));
      },
      drag: (from, to, dropped) => this.#drag(from, to, dropped),
      canZoom: () => this.#zoomable,
      pan: (right, down) => this.#pan(-down / this.#layout.cell, -right / this.#layout.cell, false),
      zoom: (factor, at) => this.#zoom(factor, this.#positionAt(at), false),
    });
  }

  get #layout(): Layout {
    return layoutOf(this.scene, this.#width, this.#viewport.target);
  }

  get #zoomedIn(): boolean {
    return this.#viewport.target.span < this.scene.n;
  }

  get #zoomable(): boolean {
    const cramped = this.#width > 0 && this.scene.n > 16 && this.#width / this.scene.n < comfortableCell;
    return !this.passive && (this.#zoomedIn || cramped);
  }

  /** In squares, with their fractions. */
  #positionAt([x, y]: Point): Square {
    const { offset, cell } = this.#layout;
    const { top, left } = this.#viewport.target;
    return [top + (y - offset) / cell, left + (x - offset) / cell];
  }

  #squareAt(point: Point): Square | undefined {
    const { offset, side, cell } = this.#layout;
    if (cell < smallestSquare || point.some((pixels) => pixels < offset || pixels >= offset + side)) return undefined;
    const [row, column] = this.#positionAt(point);
    return [Math.floor(row), Math.floor(column)];
  }

  #hover(square: Square | undefined): void {
    if (sameSquare(square, this.#hovered)) return;
    this.#hovered = square;
    this.requestUpdate();
  }

  #press(square: Square | undefined, secondary: boolean): void {
    this.#cursor = !this.editor && sameSquare(square, this.#cursor) ? undefined : square;
    this.#cursorShown = false;
    if (square) this.editor?.press(square, secondary);
    this.requestUpdate();
  }

  #drag(start: Point, end: Point | undefined, dropped: boolean): void {
    const from = this.#squareAt(start) as Square;
    const [row, column] = this.#positionAt(end ?? start);
    this.#dragged = dropped ? undefined : { from, at: [row - 0.5, column - 0.5] };
    this.#hovered = end && this.#squareAt(end);
    if (dropped && end) this.editor?.drop(from, this.#hovered);
    this.requestUpdate();
  }

  #pan(down: number, right: number, animate: boolean): void {
    this.#viewport.moveTo(panned(this.#viewport.target, this.scene.n, down, right), animate);
    this.requestUpdate();
  }

  #zoom(factor: number, anchor: Square, animate: boolean): void {
    this.#viewport.moveTo(zoomed(this.#viewport.target, this.scene.n, factor, anchor), animate);
    this.requestUpdate();
  }

  /** A huge board is nearly all empty squares, so a step inwards heads for a queen. */
  #zoomStep(direction: number): void {
    const { n } = this.scene;
    const viewport = this.#viewport.target;
    const centre = centreOf(viewport);
    const [row, column] = (direction > 0 && queenNearest(this.scene, viewport)) || centre;
    const closer = zoomed(viewport, n, (n > 1000 ? 4 : 2) ** direction, centre);
    this.#viewport.moveTo(panned(closer, n, row - centre[0], column - centre[1]), true);
    this.#cursor = undefined;
    this.requestUpdate();
  }

  #moveCursor([down, right]: Square): void {
    const viewport = this.#viewport.target;
    if (this.#layout.cell < smallestSquare) {
      this.#pan((down * viewport.span) / 8, (right * viewport.span) / 8, true);
      return;
    }
    const [row, column] = this.#cursor ?? [Math.ceil(viewport.top) - down, Math.ceil(viewport.left) - right];
    if (isOnBoard([row + down, column + right], this.scene.n)) this.#cursor = [row + down, column + right];
    if (this.#cursor) this.#viewport.moveTo(showing(viewport, this.#cursor), true);
    this.#cursorShown = true;
    this.requestUpdate();
  }

  #onKey(event: KeyboardEvent): void {
    const { key } = event;
    if (this.#cursor && this.editor?.key?.(event, this.#cursor)) consume(event);
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = arrows[key];
    if (arrow) this.#moveCursor(arrow);
    else if (this.#zoomable && '+=-'.includes(key)) this.#zoomStep(key === '-' ? -1 : 1);
    else if (this.#zoomable && key === '0') this.#zoomStep(Number.NEGATIVE_INFINITY);
    else if (this.editor && this.#cursor && (key === 'Enter' || key === ' '))
      this.editor.press(this.#cursor, event.shiftKey);
    else return;
    consume(event);
  }

  #onFocusChange(): void {
    this.#cursorShown = false;
    if (this.canvas.matches(':focus-visible')) this.#moveCursor([0, 0]);
    else if (this.editor || !this.canvas.matches(':focus')) this.#cursor = undefined;
    this.requestUpdate();
  }

  protected override paint(context: CanvasRenderingContext2D, palette: Palette, width: number): void {
    const { lines = [], frames = [], queens = [] } = this.scene;
    const dragged = this.#dragged;
    const cursor = this.#cursor && (this.#cursorShown || (!this.editor && hasQueen(this.scene, this.#cursor)));
    const pointer = this.editor && this.#hovered;
    const lifted = (queen: (typeof queens)[number]): typeof queen =>
      dragged && sameSquare(queen.square, dragged.from) ? { ...queen, square: dragged.at } : queen;
    if (this.#columns.moving || this.#viewport.moving) this.repaint();
    const scene: Scene = {
      ...this.scene,
      solution: this.#columns.value,
      queens: dragged ? queens.map(lifted) : queens,
      lines: [...this.#attacks.lines, ...lines],
      frames: [
        ...frames,
        ...(pointer ? [{ square: pointer, strength: 0.4 }] : []),
        ...(cursor ? [{ square: this.#cursor as Square }] : []),
      ],
    };
    paintBoard(canvasSurface(context), scene, palette, width, this.#viewport.value);
  }

  #renderZoom(): TemplateResult {
    const span = grouped(Math.round(this.#viewport.target.span));
    return html`<div class="row zoom">
      <span class="note grow" role="status">${this.#zoomedIn ? `${span} × ${span} squares in view` : ''}</span>
      ${iconButton('Zoom out', icons.minus, () => this.#zoomStep(-1), this.#zoomedIn)}
      ${iconButton('Zoom in', icons.plus, () => this.#zoomStep(1))}
      ${iconButton('Show the whole board', icons.fit, () => this.#zoomStep(Number.NEGATIVE_INFINITY), this.#zoomedIn)}
    </div>`;
  }

  protected override render(): TemplateResult {
    const { passive, editor } = this;
    const cursor = this.#cursor;
    const classes = { zoomable: this.#zoomable, zoomed: this.#zoomedIn, pressable: Boolean(editor) };
    return html`<canvas part="board" class=${classMap(classes)} aria-label=${describeBoard(this.scene)}
        role=${passive ? 'img' : 'application'} tabindex=${passive ? nothing : 0}
        aria-description=${passive ? nothing : 'The arrow keys move from square to square.'}
        @keydown=${this.#onKey} @focus=${this.#onFocusChange} @blur=${this.#onFocusChange}></canvas>
      <span class="unseen" role="status">${cursor && `${describeSquare(this.scene, cursor)}. ${editor?.describe?.(cursor) ?? ''}`}</span>
      ${this.#zoomable ? this.#renderZoom() : nothing}`;
  }
}

customElements.define('nq-board', BoardElement);
