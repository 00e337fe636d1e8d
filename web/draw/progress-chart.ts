// What a local search has in place of a tree: its conflicts over time.
import type { Figure } from './figure.ts';
import { discShape } from './shapes.ts';

export interface ProgressSample {
  /** The pairs of queens that attack each other. */
  pairs: number;
  /** The moves made in this attempt. */
  moves: number;
}

const margin = 26;
const height = 140;
/** The first few moves do not stretch across the whole chart. */
const fewestMovesAcross = 20;

export function progressFigure(samples: readonly ProgressSample[], width: number): Figure {
  const most = Math.max(1, ...samples.map(({ pairs }) => pairs));
  const xOf = (index: number): number =>
    margin + ((width - margin - 6) * index) / Math.max(fewestMovesAcross, samples.length - 1);
  const yOf = (pairs: number): number => height - 10 - ((height - 20) * pairs) / most;
  const attempts: number[][] = [];
  for (const [index, { pairs, moves }] of samples.entries()) {
    if (index === 0 || moves === 0) attempts.push([]);
    attempts.at(-1)?.push(xOf(index), yOf(pairs));
  }
  return {
    width,
    height,
    paint(surface, palette): void {
      for (const pairs of [0, most]) {
        surface.polyline([margin, yOf(pairs), width, yOf(pairs)], { colour: palette.rule, width: 1, dashed: true });
        surface.text(`${pairs}`, 10, yOf(pairs), 11, { colour: palette.muted });
      }
      for (const points of attempts) surface.polyline(points, { colour: palette.ink, width: 2.5 });
      const last = samples.at(-1);
      if (last) surface.shape(discShape, xOf(samples.length - 1) - 5, yOf(last.pairs) - 5, 10, { colour: palette.ink });
    },
  };
}
