import { html, type TemplateResult } from 'lit';
import { type Layout, layoutOf, smallestSquare } from '../../draw/painter.ts';
import { queenNearest, type Scene } from '../../draw/scene.ts';
import { between, centreOf, closestSpan, isInView, moved, showing, wholeBoard } from '../../draw/viewport.ts';
import { grouped } from '../../engine/numbers.ts';
import type { Square } from '../../engine/problem.ts';
import { iconButton, icons } from '../common/icons.ts';
import { Tween } from './tween.ts';

/** In CSS pixels from the canvas's top left corner. */
export type Point = readonly [x: number, y: number];

const comfortableCell = 18;
const largestUnzoomed = 16;
/** A pointer within this many pixels of a queen is taken to mean her. */
const snapPixels = 7;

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

  get #centre(): Square {
    return centreOf(this.viewport.target);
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
    const [row, column] = focus && this.shows(focus) ? focus : this.#centre;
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

  showAll(animate: boolean): void {
    this.#focus = undefined;
    this.viewport.moveTo(wholeBoard(this.#n), animate);
    this.#board.requestUpdate();
  }

  /** Brings a square into view, close enough to be played on. */
  visit(square: Square): void {
    this.#focus = [square[0] + 0.5, square[1] + 0.5];
    if (this.showsSquares) this.viewport.moveTo(showing(this.viewport.target, square), true);
    else this.#move(comfortableCell / this.#layout.cell, this.#centre, this.#focus, true);
    this.#board.requestUpdate();
  }

  /** By pixels, with the board following the pointer. */
  drag(right: number, down: number, animate = false): void {
    const { cell } = this.#layout;
    this.#move(1, [down / cell, right / cell], [0, 0], animate);
    this.#focus = this.#centre;
  }

  /** By an eighth of the view, for an arrow key. */
  nudge([down, right]: Square): void {
    const step = this.#layout.side / 8;
    if (down || right) this.drag(-right * step, -down * step, true);
  }

  pinch(factor: number, at: Point): void {
    this.#focus = this.#meantBy(this.positionAt(at));
    this.#move(factor, this.#focus, this.#focus, false);
  }

  /** One step inwards, after which the place that was meant lies under the pointer, ready for the next click. */
  zoomAt(at: Point): void {
    const { cell } = this.#layout;
    // The next click plays once squares can be seen, so they arrive at a size that cannot be mistaken.
    const factor = cell * this.#stepFactor < smallestSquare ? this.#stepFactor : comfortableCell / cell;
    this.#focus = this.#meantBy(this.positionAt(at));
    this.#move(factor, this.positionAt(at), this.#focus, true);
  }

  /** A huge board is nearly all empty squares, so until the person has chosen a place, this heads for a queen. */
  zoomIn(): void {
    const chosen = this.#focus && this.#meantBy(this.#focus);
    this.#focus =
      chosen ?? queenNearest(this.#board.scene, this.#centre, this.viewport.target.span / 2) ?? this.#centre;
    this.#move(this.#stepFactor, this.#centre, this.#focus, true);
  }

  zoomOut(): void {
    this.#move(1 / this.#stepFactor, this.#centre, this.#centre, true);
  }

  get #stepFactor(): number {
    return this.viewport.target.span > 1000 ? 4 : 2;
  }

  #meantBy(position: Square): Square {
    return queenNearest(this.#board.scene, position, snapPixels / this.#layout.cell) ?? position;
  }

  #move(factor: number, anchor: Square, place: Square, animate: boolean): void {
    this.viewport.moveTo(moved(this.viewport.target, this.#n, factor, anchor, place), animate);
    this.#board.requestUpdate();
  }

  controls(): TemplateResult {
    const span = grouped(Math.round(this.viewport.target.span));
    return html`<div class="row zoom">
      <span class="note grow" role="status">${this.zoomedIn ? `${span} × ${span} squares in view` : ''}</span>
      ${iconButton('Zoom out', icons.minus, () => this.zoomOut(), this.zoomedIn)}
      ${iconButton('Zoom in', icons.plus, () => this.zoomIn(), this.viewport.target.span > closestSpan)}
      ${iconButton('Show the whole board', icons.fit, () => this.showAll(true), this.zoomedIn)}
    </div>`;
  }
}
