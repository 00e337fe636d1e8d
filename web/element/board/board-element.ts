import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { paintBoard } from '../../draw/board.ts';
import { canvasSurface } from '../../draw/canvas-surface.ts';
import { hasQueen, type Palette, raysFrom, type Scene } from '../../draw/scene.ts';
import type { Square } from '../../engine/problem.ts';
import { isOnBoard, sameSquare } from '../../formats/squares.ts';
import { CanvasElement } from '../common/canvas-element.ts';
import { consume } from '../common/inner-element.ts';
import { Camera, type Point } from './camera.ts';
import { describeBoard, describeSquare } from './describe.ts';
import { listenForGestures } from './gestures.ts';
import { Tween } from './tween.ts';

/** What a mode does with the board's squares. Without one, pressing a queen selects her. */
export interface BoardEditor {
  /** A click, a tap, Enter or Space; `secondary` with Shift. */
  press(square: Square, secondary: boolean): void;
  canDrag?(square: Square): boolean;
  /** In place of `press`, for a click on a queen who could be dragged, where it may be one more click to zoom. */
  spare?(): void;
  /** `to` is undefined off the board. */
  drop?(from: Square, to: Square | undefined): void;
  /** A drag with the mouse from one corner of a rectangle to the other. Without this, such a drag pans. */
  select?(from: Square, to: Square): void;
  /** Any other key, with the cursor's square. True if it was used. */
  key?(event: KeyboardEvent, square: Square): boolean;
  /** Tells screen readers about the keys. */
  help?: string;
}

const maxSlidingSize = 64;
const arrows: Record<string, Square> = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

type Columns = Scene['solution'];

function slide(from: Columns, to: Columns, part: number): Columns {
  return Array.from(to ?? [], (column, row) => column + ((from?.[row] ?? column) - column) * (1 - part));
}

/** `<nq-board .scene=${scene}>`: draws a scene, and lets people point at it, walk over it and zoom into it. */
export class BoardElement extends CanvasElement {
  static override properties = {
    scene: {},
    editor: {},
    passive: { type: Boolean },
    watched: { type: Boolean },
    slides: { type: Boolean },
  };

  declare scene: Scene;
  declare editor: BoardEditor | undefined;
  /** For a mode that only wants to hear of a finger's tap on a square without a queen. */
  declare onTap: ((square: Square) => void) | undefined;
  /** A lesson's board: it never zooms, and takes the arrow keys only when it was reached by the keyboard. */
  declare watched: boolean;
  /** Only a picture: it takes no focus and no keys. */
  declare passive: boolean;
  /** Whether the queens of one `solution` slide to the next. */
  declare slides: boolean;

  readonly #camera = new Camera(this);
  readonly #columns = new Tween<Columns>(undefined, slide);
  #description = '';
  #hovered: Square | undefined;
  #cursor: Square | undefined;
  #cursorShown = false;
  /** The queen whom clicks have zoomed in on, until the pointer goes to another square. */
  #zoomedOn: Square | undefined;
  /** A queen on her way to the point `at`, or else the first corner of a selection. */
  #dragged: { from: Square; at?: Square } | undefined;

  /** Brings a square into view, and puts the keyboard's cursor on it. */
  visit(square: Square): void {
    this.#cursor = square;
    this.#camera.visit(square);
  }

  /** For a board that has been replaced by another of the same size. */
  resetZoom(): void {
    this.#camera.showAll(false);
  }

  protected override resized(): void {
    this.#camera.width = this.clientWidth;
    this.requestUpdate();
  }

  protected override willUpdate(changes: PropertyValues): void {
    const { n, solution } = this.scene;
    const old: Scene | undefined = changes.has('scene') ? changes.get('scene') : this.scene;
    if (old?.n !== n) {
      this.#camera.showAll(false);
      this.#hovered = this.#cursor = this.#dragged = undefined;
    }
    if (changes.has('scene')) this.#description = describeBoard(this.scene);
    if (solution !== this.#columns.target) {
      this.#columns.moveTo(solution, this.slides && n <= maxSlidingSize && old?.solution?.length === solution?.length);
    }
  }

  protected override firstUpdated(): void {
    const camera = this.#camera;
    listenForGestures(this.canvas, camera, {
      hover: (at) => this.#hover(at && camera.squareAt(at)),
      press: (at, secondary, byTouch) => this.#press(at, secondary, byTouch),
      canDrag: (at, byTouch) => {
        const square = camera.squareAt(at);
        return Boolean(square && (this.editor?.canDrag?.(square) || (!byTouch && this.editor?.select)));
      },
      drag: (from, to, dropped) => this.#drag(from, to, dropped),
      canZoom: () => this.#zoomable,
    });
  }

  get #zoomable(): boolean {
    return !this.passive && !this.watched && this.#camera.zoomable;
  }

  /** The keyboard's cursor or, on a board that is not played on, the queen who was pressed. */
  get #visibleCursor(): Square | undefined {
    const cursor = this.#cursor;
    return cursor && (this.#cursorShown || (!this.editor && hasQueen(this.scene, cursor))) ? cursor : undefined;
  }

  #hover(square: Square | undefined): void {
    if (sameSquare(square, this.#hovered)) return;
    if (square && !sameSquare(square, this.#zoomedOn)) this.#zoomedOn = undefined;
    this.#hovered = square;
    this.requestUpdate();
  }

  #press(at: Point, secondary: boolean, byTouch: boolean): void {
    const camera = this.#camera;
    const square = camera.squareAt(at);
    this.#cursor = !this.editor && sameSquare(square, this.#cursor) ? undefined : square;
    this.#cursorShown = false;
    if (!square && this.#zoomable && !camera.showsSquares) {
      camera.zoomAt(at);
      const reached = camera.squareAt(at);
      this.#zoomedOn = reached && this.editor?.canDrag?.(reached) ? reached : undefined;
    }
    if (square && sameSquare(square, this.#zoomedOn) && this.editor?.canDrag?.(square)) this.editor.spare?.();
    else if (square) this.editor?.press(square, secondary);
    if (square && byTouch && !hasQueen(this.scene, square)) this.onTap?.(square);
    this.requestUpdate();
  }

  #drag(start: Point, end: Point | undefined, dropped: boolean): void {
    const [camera, editor] = [this.#camera, this.editor];
    const from = this.#dragged?.from ?? camera.squareAt(start);
    if (!from || !editor) return;
    const holdsQueen = editor.canDrag?.(from);
    const [row, column] = camera.positionAt(end ?? start);
    const to = end && camera.squareAt(end);
    this.#dragged = dropped ? undefined : { from, at: holdsQueen ? [row - 0.5, column - 0.5] : undefined };
    // A selection that slips off the board keeps its last corner.
    this.#hovered = holdsQueen ? to : (to ?? this.#hovered);
    if (dropped && end && holdsQueen) editor.drop?.(from, to);
    else if (dropped && end) editor.select?.(from, this.#hovered ?? from);
    this.requestUpdate();
  }

  #moveCursor([down, right]: Square): void {
    const camera = this.#camera;
    if (!camera.showsSquares) {
      camera.nudge([down, right]);
      return;
    }
    const [row, column] = this.#cursor ?? [-1, -1];
    if (!camera.shows([row, column])) this.#cursor = camera.start;
    else if (isOnBoard([row + down, column + right], this.scene.n)) this.#cursor = [row + down, column + right];
    this.#cursorShown = true;
    camera.visit(this.#cursor as Square);
  }

  #onKey(event: KeyboardEvent): void {
    const { key } = event;
    const camera = this.#camera;
    // Nothing is played on a square that cannot be seen.
    const cursor = this.#cursor && camera.showsSquares && camera.shows(this.#cursor) ? this.#cursor : undefined;
    if (cursor && this.editor?.key?.(event, cursor)) consume(event);
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = this.watched && !this.#cursorShown ? undefined : arrows[key];
    const presses = this.editor && (key === 'Enter' || key === ' ');
    if (presses && !camera.showsSquares) camera.zoomIn();
    else if (arrow || (presses && !cursor)) this.#moveCursor(arrow ?? [0, 0]);
    else if (presses && cursor) this.editor?.press(cursor, event.shiftKey);
    else if (this.#zoomable && '+='.includes(key)) camera.zoomIn();
    else if (this.#zoomable && key === '-') camera.zoomOut();
    else if (this.#zoomable && key === '0') camera.showAll(true);
    else return;
    consume(event);
    this.#cursorShown ||= Boolean(presses);
  }

  #onFocusChange(): void {
    this.#cursorShown = false;
    if (this.canvas.matches(':focus-visible')) this.#moveCursor([0, 0]);
    else if (!this.editor && !this.canvas.matches(':focus')) this.#cursor = undefined;
    this.requestUpdate();
  }

  protected override paint(context: CanvasRenderingContext2D, palette: Palette, width: number): void {
    const { lines = [], frames = [], queens = [] } = this.scene;
    const { from, at } = this.#dragged ?? {};
    const { viewport } = this.#camera;
    const cursor = this.#visibleCursor;
    const pointedAt = [this.#hovered, cursor].find((square) => square && !from && hasQueen(this.scene, square));
    const pointer = this.editor && this.#hovered;
    if (this.#columns.moving || viewport.moving) this.repaint();
    const scene: Scene = {
      ...this.scene,
      solution: this.#columns.value,
      queens: at ? queens.map((queen) => (sameSquare(queen.square, from) ? { ...queen, square: at } : queen)) : queens,
      pickedOut: this.#cursorShown ? this.#cursor : (this.#hovered ?? this.#cursor),
      lines: [...(pointedAt ? raysFrom(pointedAt, this.scene.n) : []), ...lines],
      selection: from && !at ? [from, this.#hovered ?? from] : undefined,
      frames: [
        ...frames,
        ...(pointer ? [{ square: pointer, strength: 0.4 }] : []),
        ...(cursor ? [{ square: cursor }] : []),
      ],
    };
    paintBoard(canvasSurface(context), scene, palette, width, viewport.value);
  }

  protected override render(): TemplateResult {
    const { passive, editor } = this;
    const cursor = this.#cursor;
    const zoomable = this.#zoomable;
    const classes = `${zoomable ? 'zoomable' : ''} ${editor ? 'pressable' : this.#camera.zoomedIn ? 'zoomed' : ''}`;
    const keys = this.watched ? 'Page Down and Page Up step, and Space plays.' : (editor?.help ?? '');
    const help = `The arrow keys move from square to square. ${keys} ${zoomable ? 'Plus and minus zoom.' : ''}`;
    return html`<canvas part="board" class=${classes} aria-label=${this.#description}
        role=${passive ? 'img' : 'application'} tabindex=${passive ? nothing : 0}
        aria-description=${passive ? nothing : help}
        @keydown=${this.#onKey} @focus=${this.#onFocusChange} @blur=${this.#onFocusChange}></canvas>
      <span class="unseen" role="status">${cursor && describeSquare(this.scene, cursor)}</span>
      ${zoomable ? this.#camera.controls() : nothing}`;
  }
}

customElements.define('nq-board', BoardElement);
