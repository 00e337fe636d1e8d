import type { Square } from '../engine/problem.ts';

/** The square part of the board on show, measured in squares. */
export interface Viewport {
  top: number;
  left: number;
  span: number;
}

export const closestSpan = 8;

export function wholeBoard(n: number): Viewport {
  return { top: 0, left: 0, span: n };
}

export function isInView({ top, left, span }: Viewport, row: number, column: number): boolean {
  return row > top - 1 && row < top + span && column > left - 1 && column < left + span;
}

/** Closer by `factor`, and moved so that `place` comes to lie where `anchor` is now, as far as the edges allow. */
export function moved(viewport: Viewport, n: number, factor: number, anchor: Square, place: Square): Viewport {
  const span = Math.min(n, Math.max(closestSpan, viewport.span / factor));
  const startAfter = (start: number, axis: 0 | 1): number =>
    Math.min(n - span, Math.max(0, place[axis] - ((anchor[axis] - start) * span) / viewport.span));
  return { top: startAfter(viewport.top, 0), left: startAfter(viewport.left, 1), span };
}

/** Moved just far enough to show the square. */
export function showing({ top, left, span }: Viewport, [row, column]: Square): Viewport {
  const reach = (start: number, line: number): number => Math.min(Math.max(start, line + 1 - span), line);
  return { top: reach(top, row), left: reach(left, column), span };
}

/** Part of the way from one to the other, zooming at an even pace. */
export function between(from: Viewport, to: Viewport, part: number): Viewport {
  const span = from.span * (to.span / from.span) ** part;
  const way = Math.abs(to.span - from.span) < 1e-6 ? part : (span - from.span) / (to.span - from.span);
  return { top: from.top + (to.top - from.top) * way, left: from.left + (to.left - from.left) * way, span };
}

export function centreOf({ top, left, span }: Viewport): Square {
  return [top + span / 2, left + span / 2];
}
