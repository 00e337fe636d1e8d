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
  const queenOnDisc = (square: Square, tone: Tone): void => {
    paintCentred(painter, discShape, square, layout.cell, painter.ink(tone));
    paintCentred(painter, queenShape, square, 0.74 * layout.cell, painter.ink('surface'));
  };
  for (const square of solutionInView(painter)) queen(square, painter.ink('queen'));
  for (const square of painter.squares(scene.fixed)) queenOnDisc(square, 'accent');
  for (const { square, tone = 'queen', strength, disc } of painter.marks(scene.queens)) {
    if (disc) queenOnDisc(square, tone);
    else queen(square, painter.ink(tone, strength));
  }
  if (scene.ghost) queen(scene.ghost, painter.ink('accent', 0.5));
}

function paintFromAfar(painter: Painter): void {
  const { fixed = [], queens = [], ghost } = painter.scene;
  const { side, cell } = painter.layout;
  // The fewer there are of a kind, the larger each can be.
  const sizeFor = (count: number, largest: number): number =>
    Math.max(cell, 1.5, Math.min(largest, side / 8 / Math.sqrt(count)));
  const dot = (square: Square, size: number, ink: Ink): void => {
    if (cell < smallestSquare) painter.fill(square, ink, size);
    else paintCentred(painter, discShape, square, size, ink);
  };
  const landmark = (shape: string, square: Square, count: number, ink: Ink): void => {
    const size = sizeFor(count, largestLandmark);
    if (size > Math.max(cell, largestDot)) {
      paintCentred(painter, shape, square, size + 5, painter.ink('surface'));
      paintCentred(painter, shape, square, size, ink);
    } else {
      dot(square, size, ink);
    }
  };
  const givens = painter.squares(fixed);
  const own = painter.marks(queens.filter(({ filledIn }) => !filledIn));
  const filledIn = painter.marks(queens.filter(({ filledIn }) => filledIn)).map(({ square }) => square);
  const crowd = [...solutionInView(painter), ...filledIn];
  const crowdSize = sizeFor(crowd.length + givens.length + own.length, largestDot);
  const crowdInk = givens.length + own.length > 0 ? painter.ink('muted', 0.6) : painter.ink('queen');
  for (const square of crowd) dot(square, crowdSize, crowdInk);
  for (const square of givens) landmark(discShape, square, givens.length, painter.ink('accent'));
  for (const { square, tone, strength } of own) {
    landmark(diamondShape, square, own.length, painter.ink(tone === 'danger' ? tone : 'queen', strength));
  }
  if (ghost) landmark(diamondShape, ghost, 1, painter.ink('accent', 0.5));
}

export function paintQueens(painter: Painter): void {
  if (painter.layout.cell < smallestQueen) paintFromAfar(painter);
  else paintFromNear(painter);
}
