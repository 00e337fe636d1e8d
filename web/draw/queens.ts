// The queens of a scene. From afar they are dots, among which the givens and the player's own stand out.
import type { Square } from '../engine/problem.ts';
import { maxDots, type Painter, smallestQueen, smallestSquare } from './painter.ts';
import type { Tone } from './scene.ts';
import { diamondShape, discShape, queenShape } from './shapes.ts';
import type { Ink } from './surface.ts';
import { isInView } from './viewport.ts';

const maxRowsRead = 250_000;
const largestDot = 5;
const largestLandmark = 13;

/** Reads every row in view, or every 2nd, 4th, 8th... so that a sample holds still as the view moves. */
function solutionInView({ scene: { solution }, viewport }: Painter): Square[] {
  const { top, span } = viewport;
  if (!solution) return [];
  for (let every = 2 ** Math.max(0, Math.ceil(Math.log2(span / maxDots))); ; every /= 2) {
    const squares: Square[] = [];
    for (let row = Math.floor(top / every) * every; row < top + span; row += every) {
      const column = solution[row] ?? -1;
      if (column >= 0 && isInView(viewport, row, column)) squares.push([row, column]);
    }
    if (every === 1 || 2 * squares.length > maxDots || (2 * span) / every > maxRowsRead) return squares;
  }
}

function paintCentred(painter: Painter, shape: string, square: Square, size: number, ink: Ink): void {
  const [x, y] = painter.point(square, 0.5, 0.5);
  painter.surface.shape(shape, x - size / 2, y - size / 2, size, ink);
}

function paintFromNear(painter: Painter): void {
  const { scene, layout } = painter;
  const queen = (square: Square, ink: Ink): void => paintCentred(painter, queenShape, square, layout.cell, ink);
  const queenOn = (shape: string, square: Square, tone: Tone): void => {
    const [outer, inner] = shape === discShape ? [1, 0.74] : [0.92, 0.62];
    paintCentred(painter, shape, square, outer * layout.cell, painter.ink(tone));
    paintCentred(painter, queenShape, square, inner * layout.cell, painter.ink('surface'));
  };
  const diamonds = new Set(painter.marks(scene.queens).flatMap(({ square, diamond }) => (diamond ? [square[0]] : [])));
  for (const square of solutionInView(painter)) if (!diamonds.has(square[0])) queen(square, painter.ink('queen'));
  for (const square of painter.squares(scene.fixed)) queenOn(discShape, square, 'accent');
  for (const { square, tone = 'queen', strength, disc, diamond } of painter.marks(scene.queens)) {
    if (disc) queenOn(discShape, square, tone);
    else if (diamond) queenOn(diamondShape, square, tone === 'danger' ? tone : 'queen');
    else queen(square, painter.ink(tone, strength));
  }
}

/** The fewer queens there are of a kind, the larger each can be. */
function sizeFor({ layout: { side, cell } }: Painter, count: number, largest: number): number {
  return Math.max(cell, 1.5, Math.min(largest, side / 8 / Math.sqrt(count)));
}

function paintDot(painter: Painter, shape: string, square: Square, size: number, ink: Ink): void {
  const { cell } = painter.layout;
  if (size > Math.max(cell, largestDot)) paintCentred(painter, shape, square, size + 5, painter.ink('surface'));
  if (cell >= smallestSquare || size > largestDot) paintCentred(painter, shape, square, size, ink);
  else painter.fill(square, ink, size);
}

/** The solver's queens are paler where there are landmarks to stand out from them. */
function paintCrowd(painter: Painter): void {
  const { fixed = [], queens = [] } = painter.scene;
  const filledIn = queens.filter(({ filledIn }) => filledIn);
  const crowd = [...solutionInView(painter), ...painter.marks(filledIn).map(({ square }) => square)];
  const hasLandmarks = fixed.length > 0 || queens.length > filledIn.length;
  const ink = hasLandmarks ? painter.ink('muted', 0.6) : painter.ink('queen');
  const size = sizeFor(painter, crowd.length, largestDot);
  for (const square of crowd) paintDot(painter, discShape, square, size, ink);
}

/** From afar, the givens are discs and the player's queens are diamonds. From near, there is nothing to add. */
export function paintLandmarks(painter: Painter): void {
  if (painter.layout.cell >= smallestQueen) return;
  const { fixed, queens = [], solution } = painter.scene;
  // While the board is still to be filled, no queen may cover a square that can be played on.
  const inCrowd = solution || queens.some(({ filledIn }) => filledIn);
  const largest = inCrowd || painter.layout.cell < smallestSquare ? largestLandmark : 0;
  const givens = painter.squares(fixed);
  const own = painter.marks(queens.filter(({ filledIn }) => !filledIn));
  const givenSize = sizeFor(painter, givens.length, largest);
  const ownSize = sizeFor(painter, own.length, largest);
  for (const square of givens) paintDot(painter, discShape, square, givenSize, painter.ink('accent'));
  for (const { square, tone, strength } of own) {
    paintDot(painter, diamondShape, square, ownSize, painter.ink(tone === 'danger' ? tone : 'queen', strength));
  }
}

export function paintQueens(painter: Painter): void {
  if (painter.layout.cell < smallestQueen) paintCrowd(painter);
  else paintFromNear(painter);
}
