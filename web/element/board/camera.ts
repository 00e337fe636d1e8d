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
/** A pointer within this many pixels of a queen is taken to mean her. */
const snapPixels = 7;

function middleOf([row, column]: Square): Square {
  return [row + 0.5, column + 0.5];
}

/** Which part of a board is on show, and which square lies under a point of the canvas. */
export class Camera {
  /** Of the canvas, in CSS pixels. */
  width = 0;
  readonly viewport = new Tween(wholeBoard(1), between);
  readonly #board: { scene: Scene; requestUpdate(): void };
  /** The place that the person last chose, on which the buttons and keys close in. */
  #focus: Square | undefined;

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

  /** Where the keyboard's cursor begins: the first square or, when zoomed in, the place that was closed in on. */
  get start(): Square {
    if (!this.zoomedIn) return [0, 0];
    const focus = this.#focus;
    const [row, column] = focus && this.shows(focus) ? focus : centreOf(this.viewport.target);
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
    this.#focus = undefined;
    this.#moveTo(wholeBoard(this.#n), animate);
  }

  reveal(square: Square): void {
    this.#focus = middleOf(square);
    this.#moveTo(showing(this.viewport.target, square), true);
  }

  /** Brings a square into view, close enough to be played on. */
  visit(square: Square): void {
    if (this.showsSquares) this.reveal(square);
    else this.#closeIn(comfortableCell / this.#layout.cell, middleOf(square));
  }

  /** By pixels, with the board following the pointer. */
  drag(right: number, down: number): void {
    const { cell } = this.#layout;
    this.#pan(-down / cell, -right / cell, false);
  }

  nudge([down, right]: Square): void {
    const step = this.viewport.target.span / 8;
    if (down || right) this.#pan(down * step, right * step, true);
  }

  pinch(factor: number, at: Point): void {
    this.#focus = this.#meantBy(this.positionAt(at));
    this.#moveTo(zoomed(this.viewport.target, this.#n, factor, this.#focus), false);
  }

  /** One step inwards, after which the place that was meant lies under the pointer, ready for the next click. */
  zoomAt(at: Point): void {
    const { cell } = this.#layout;
    const step = this.#stepFactor;
    // The next click plays once squares can be seen, so they arrive at a size that cannot be mistaken.
    const factor = cell * step < smallestSquare ? step : comfortableCell / cell;
    const pointed = this.positionAt(at);
    const meant = this.#meantBy(pointed);
    const closer = zoomed(this.viewport.target, this.#n, factor, pointed);
    this.#focus = meant;
    this.#moveTo(panned(closer, this.#n, meant[0] - pointed[0], meant[1] - pointed[1]), true);
  }

  /** A huge board is nearly all empty squares, so until the person has chosen a place, this heads for a queen. */
  zoomStep(direction: 1 | -1): void {
    const { target } = this.viewport;
    const centre = centreOf(target);
    if (direction < 0) {
      this.#moveTo(zoomed(target, this.#n, 1 / this.#stepFactor, centre), true);
      return;
    }
    const chosen = this.#focus && this.#meantBy(this.#focus);
    this.#closeIn(this.#stepFactor, chosen ?? queenNearest(this.#board.scene, centre, target.span / 2) ?? centre);
  }

  get #stepFactor(): number {
    return this.viewport.target.span > 1000 ? 4 : 2;
  }

  #meantBy(position: Square): Square {
    return queenNearest(this.#board.scene, position, snapPixels / this.#layout.cell) ?? position;
  }

  #pan(down: number, right: number, animate: boolean): void {
    this.#moveTo(panned(this.viewport.target, this.#n, down, right), animate);
    this.#focus = centreOf(this.viewport.target);
  }

  #closeIn(factor: number, place: Square): void {
    const closer = zoomed(this.viewport.target, this.#n, factor, centreOf(this.viewport.target));
    const [row, column] = centreOf(closer);
    this.#focus = place;
    this.#moveTo(panned(closer, this.#n, place[0] - row, place[1] - column), true);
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
