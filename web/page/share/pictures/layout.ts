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

/** Rows of figures, each of which starts at the top left corner of its room. */
export function rowsOf(rows: readonly (readonly Figure[])[], space = gap): Figure {
  const placed: [Figure, x: number, y: number][] = [];
  let [width, y] = [0, 0];
  for (const row of rows) {
    let x = 0;
    for (const figure of row) {
      placed.push([figure, x, y]);
      x += Math.ceil(figure.width) + space;
    }
    width = Math.max(width, x - space);
    y += Math.ceil(Math.max(...row.map(({ height }) => height))) + space;
  }
  return {
    width,
    height: y - space,
    paint(surface, palette): void {
      for (const [figure, x, y] of placed) surface.moved(x, y, () => figure.paint(surface, palette));
    },
  };
}

export function stackOf(figures: readonly Figure[], space = gap): Figure {
  return rowsOf(
    figures.map((figure) => [figure]),
    space,
  );
}

export function gridOf(figures: readonly Figure[], columns: number): Figure {
  const length = Math.ceil(figures.length / columns);
  return rowsOf(Array.from({ length }, (_, row) => figures.slice(row * columns, (row + 1) * columns)));
}

export function withMargin(figure: Figure): Figure {
  return {
    width: figure.width + 2 * gap,
    height: figure.height + 2 * gap,
    paint: (surface, palette) => surface.moved(gap, gap, () => figure.paint(surface, palette)),
  };
}
