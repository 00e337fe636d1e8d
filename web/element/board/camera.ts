import { html, type TemplateResult } from 'lit';
import { type Layout, layoutOf, smallestSquare } from '../../draw/painter.ts';
import { queenNearest, type Scene } from '../../draw/scene.ts';
import {
  between,
  centreOf,
  closestSpan,
  isInView,
  panned,
  showing,
  type Viewport,
  wholeBoard,
  zoomed,
} from '../../draw/viewport.ts';
import { grouped } from '../../engine/numbers.ts';
import type { Square } from '../../engine/problem.ts';
import { iconButton, icons } from '../common/icons.ts';
import type { Point } from './gestures.ts';
import { Tween } from './tween.ts';

const comfortableCell = 18;
const largestUnzoomed = 16;

/** Which part of a board is on show, and which square lies under a point of the canvas. */
export class Camera {
  /** Of the canvas, in CSS pixels. */
  width = 0;
  readonly viewport = new Tween(wholeBoard(1), between);
  readonly #board: { scene: Scene; requestUpdate(): void };

  constructor(board: { scene: Scene; requestUpdate(): void }) {
    this.#board = board;
  }

  get #n(): number {
    return this.#board.scene.n;
  }

  get #layout(): Layout {
    return layoutOf(this.#board.scene, this.width, this.viewport.target);
  }

  get zoomedIn(): boolean {
    return this.viewport.target.span < this.#n;
  }

  get zoomable(): boolean {
    return this.zoomedIn || (this.width > 0 && this.#n > largestUnzoomed && this.width / this.#n < comfortableCell);
  }

  /** Whether single squares can be told apart. */
  get showsSquares(): boolean {
    return this.#layout.cell >= smallestSquare;
  }

  /** Where the keyboard's cursor begins: the first square or, when zoomed in, the middle of the view. */
  get start(): Square {
    const [row, column] = this.zoomedIn ? centreOf(this.viewport.target) : [0, 0];
    return [Math.floor(row), Math.floor(column)];
  }

  shows([row, column]: Square): boolean {
    return isInView(this.viewport.target, row, column);
  }

  /** In squares, with their fractions. */
  positionAt([x, y]: Point): Square {
    const { offset, cell } = this.#layout;
    const { top, left } = this.viewport.target;
    return [top + (y - offset) / cell, left + (x - offset) / cell];
  }

  squareAt(point: Point): Square | undefined {
    const { offset, side } = this.#layout;
    if (!this.showsSquares || point.some((pixels) => pixels < offset || pixels >= offset + side)) return undefined;
    const [row, column] = this.positionAt(point);
    return [Math.floor(row), Math.floor(column)];
  }

  #moveTo(viewport: Viewport, animate: boolean): void {
    this.viewport.moveTo(viewport, animate);
    this.#board.requestUpdate();
  }

  showAll(animate: boolean): void {
    this.#moveTo(wholeBoard(this.#n), animate);
  }

  reveal(square: Square): void {
    this.#moveTo(showing(this.viewport.target, square), true);
  }

  /** Brings a square into view, close enough to be played on. */
  visit(square: Square): void {
    const { span } = this.viewport.target;
    if (this.showsSquares) this.reveal(square);
    else this.#closeIn((span * comfortableCell) / this.#layout.side, [square[0] + 0.5, square[1] + 0.5]);
  }

  /** By pixels, with the board following the pointer. */
  drag(right: number, down: number): void {
    const { cell } = this.#layout;
    this.#moveTo(panned(this.viewport.target, this.#n, -down / cell, -right / cell), false);
  }

  nudge([down, right]: Square): void {
    const step = this.viewport.target.span / 8;
    this.#moveTo(panned(this.viewport.target, this.#n, down * step, right * step), true);
  }

  pinch(factor: number, at: Point): void {
    this.#moveTo(zoomed(this.viewport.target, this.#n, factor, this.positionAt(at)), false);
  }

  /** A huge board is nearly all empty squares, so a step inwards heads for the queen nearest to the `aim`. */
  zoomStep(direction: 1 | -1, aim = centreOf(this.viewport.target)): void {
    const { span } = this.viewport.target;
    const queen = direction > 0 && this.zoomable && queenNearest(this.#board.scene, aim, span / 2);
    this.#closeIn((span > 1000 ? 4 : 2) ** direction, queen || aim);
  }

  #closeIn(factor: number, [row, column]: Square): void {
    const centre = centreOf(this.viewport.target);
    const closer = zoomed(this.viewport.target, this.#n, factor, centre);
    const [rowNow, columnNow] = centreOf(closer);
    this.#moveTo(panned(closer, this.#n, row - rowNow, column - columnNow), true);
  }

  controls(): TemplateResult {
    const span = grouped(Math.round(this.viewport.target.span));
    return html`<div class="row zoom">
      <span class="note grow" role="status">${this.zoomedIn ? `${span} × ${span} squares in view` : ''}</span>
      ${iconButton('Zoom out', icons.minus, () => this.zoomStep(-1), this.zoomedIn)}
      ${iconButton('Zoom in', icons.plus, () => this.zoomStep(1), this.viewport.target.span > closestSpan)}
      ${iconButton('Show the whole board', icons.fit, () => this.showAll(true), this.zoomedIn)}
    </div>`;
  }
}
