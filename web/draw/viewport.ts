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

function within(n: number, { top, left, span }: Viewport): Viewport {
  const clamp = (start: number): number => Math.min(Math.max(start, 0), n - span);
  return { top: clamp(top), left: clamp(left), span };
}

export function panned(viewport: Viewport, n: number, down: number, right: number): Viewport {
  return within(n, { ...viewport, top: viewport.top + down, left: viewport.left + right });
}

/** Closer by `factor`, with the point `[row, column]` staying where it is. */
export function zoomed(viewport: Viewport, n: number, factor: number, [row, column]: Square): Viewport {
  const span = Math.min(n, Math.max(closestSpan, viewport.span / factor));
  const kept = span / viewport.span;
  return within(n, { top: row - (row - viewport.top) * kept, left: column - (column - viewport.left) * kept, span });
}

/** Moved just far enough to show the square. */
export function showing({ top, left, span }: Viewport, [row, column]: Square): Viewport {
  const reach = (start: number, line: number): number => Math.min(Math.max(start, line + 1 - span), line);
  return { top: reach(top, row), left: reach(left, column), span };
}

/** Part of the way from one to the other, zooming at an even pace. */
export function between(from: Viewport, to: Viewport, part: number): Viewport {
  const span = from.span * (to.span / from.span) ** part;
  const moved = Math.abs(to.span - from.span) < 1e-6 ? part : (span - from.span) / (to.span - from.span);
  return { top: from.top + (to.top - from.top) * moved, left: from.left + (to.left - from.left) * moved, span };
}

export function centreOf({ top, left, span }: Viewport): Square {
  return [top + span / 2, left + span / 2];
}
