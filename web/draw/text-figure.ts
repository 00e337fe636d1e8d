import type { Figure } from './figure.ts';
import { fontFamily, fontWeight } from './surface.ts';

const fontSize = 15;
const lineHeight = 22;
// An SVG file is shown in its reader's font, which may be wider than this one.
const usedWidth = 0.92;

/** Centred lines, broken between words. */
export function textFigure(text: string, width: number): Figure {
  const ruler = document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;
  ruler.font = `${fontWeight} ${fontSize}px ${fontFamily}`;
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && ruler.measureText(longer).width <= usedWidth * width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return {
    width,
    height: lines.length * lineHeight,
    paint(surface, palette): void {
      for (const [index, line] of lines.entries()) {
        surface.text(line, width / 2, (index + 0.5) * lineHeight, fontSize, { colour: palette.ink });
      }
    },
  };
}
