// Figures that are made of other figures, and of text.
import type { Figure } from '../../../draw/figure.ts';
import { fontFamilyOf, fontWeight } from '../../../draw/surface.ts';

const gap = 16;
/** An SVG file is shown in its reader's font, which may be wider than the one that is measured here. */
const usedWidth = 0.92;

let ruler: CanvasRenderingContext2D | undefined;

/** Centred lines, broken between words. */
export function textFigure(text: string, width: number, size = 15): Figure {
  ruler ??= document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;
  ruler.font = `${fontWeight} ${size}px ${fontFamilyOf()}`;
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && ruler.measureText(longer).width <= usedWidth * width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  const lineHeight = Math.round(1.35 * size);
  return {
    width,
    height: lines.length * lineHeight,
    paint(surface, palette): void {
      for (const [index, line] of lines.entries()) {
        surface.text(line, width / 2, (index + 0.5) * lineHeight, size, { colour: palette.ink });
      }
    },
  };
}

type Place = [Figure, x: number, y: number];

export function placed(width: number, height: number, places: readonly Place[]): Figure {
  const paint: Figure['paint'] = (surface, palette) => {
    for (const [figure, x, y] of places) surface.moved(x, y, () => figure.paint(surface, palette));
  };
  return { width, height, paint };
}

/** Row by row. Each row is as tall as its tallest figure. */
export function gridOf(figures: readonly Figure[], columns: number, space = gap): Figure {
  const places: Place[] = [];
  let [x, y, right, bottom] = [0, 0, 0, -space];
  for (const [index, figure] of figures.entries()) {
    if (index % columns === 0) [x, y] = [0, bottom + space];
    places.push([figure, x, y]);
    x += Math.ceil(figure.width) + space;
    [right, bottom] = [Math.max(right, x - space), Math.max(bottom, y + Math.ceil(figure.height))];
  }
  return placed(right, bottom, places);
}

export function stackOf(figures: readonly Figure[], space = gap): Figure {
  return gridOf(figures, 1, space);
}

export function withMargin(figure: Figure): Figure {
  return placed(figure.width + 2 * gap, figure.height + 2 * gap, [[figure, gap, gap]]);
}
