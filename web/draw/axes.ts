// The numbers of the rows and columns, in the margin of a board.
import { grouped } from '../engine/numbers.ts';
import type { Painter } from './painter.ts';

/** The first of 1, 2, 5, 10, 20... that is at least `least`. */
function roundInterval(least: number): number {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(least)));
  return power * ([1, 2, 5].find((multiple) => multiple * power >= least) ?? 10);
}

function paintAxis(painter: Painter, start: number, vertical: boolean): void {
  const { offset, side, cell } = painter.layout;
  const { span } = painter.viewport;
  const { base = 1 } = painter.scene;
  const size = Math.min(14, offset * 0.55);
  const widthOf = (text: string): number => 0.6 * size * text.length;
  const longest = widthOf(grouped(Math.ceil(start + span) - 1 + base));
  // Long row numbers do not fit the margin, so they are turned on their side.
  const turned = vertical && longest > offset - 3;
  const every = roundInterval(((vertical && !turned ? size : longest) + size / 2) / cell);
  const numberAtEdge = start + base - 0.5;
  for (let number = Math.ceil(numberAtEdge / every) * every || 0; number <= numberAtEdge + span; number += every) {
    const text = grouped(number);
    const half = vertical && !turned ? 0 : widthOf(text) / 2;
    const wanted = offset + (number - numberAtEdge) * cell;
    const along = Math.min(wanted, offset + side + 4 - half);
    // It would run off the picture, or be pushed into its neighbour.
    if (along < half || (along < wanted && wanted - along > every * cell - longest - 4)) continue;
    const across = offset / 2 - 1;
    const [x, y] = vertical ? [across, along] : [along, across];
    painter.surface.text(text, x, y, size, painter.ink('muted'), turned);
  }
}

export function paintAxes(painter: Painter): void {
  paintAxis(painter, painter.viewport.left, false);
  paintAxis(painter, painter.viewport.top, true);
}
