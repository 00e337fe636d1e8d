import type { Figure } from '../../../draw/figure.ts';
import type { Tone } from '../../../draw/scene.ts';
import type { Line } from '../../../programs/listing.ts';

const fontSize = 12;
const letterWidth = 0.602 * fontSize;
const lineHeight = 16;
const margin = 10;
const tones: Record<string, Tone> = { keyword: 'attack', function: 'accent', literal: 'accent', comment: 'muted' };

function lengthOf({ tokens }: Line): number {
  return tokens.reduce((sum, { text }) => sum + text.length, 0);
}

/** The paragraphs from the first line that makes a step to the last. The rest only sets the program up. */
function searchIn(lines: readonly Line[]): readonly Line[] {
  const makesStep = ({ mark }: Line): boolean => mark !== undefined && mark !== 'start';
  const [first, last] = [lines.findIndex(makesStep), lines.findLastIndex(makesStep)];
  const start = lines.findLastIndex((line, at) => at < first && lengthOf(line) === 0) + 1;
  const end = lines.findIndex((line, at) => at > last && lengthOf(line) === 0);
  return lines.slice(start, end < 0 ? undefined : end);
}

/** A program, with the lines that have the mark `lit` picked out. */
export function codeFigure(program: readonly Line[], lit: string | undefined): Figure {
  const lines = searchIn(program);
  const width = Math.ceil(Math.max(...lines.map(lengthOf)) * letterWidth + 2 * margin);
  return {
    width,
    height: lines.length * lineHeight,
    paint(surface, palette): void {
      for (const [index, { tokens, mark }] of lines.entries()) {
        const y = index * lineHeight;
        if (mark && mark === lit) {
          surface.rectangle(0, y, width, lineHeight, { colour: palette.current, opacity: 0.18 });
          surface.rectangle(0, y, 4, lineHeight, { colour: palette.current });
        }
        let column = 0;
        for (const { text, colour = '' } of tokens) {
          const ink = { colour: palette[tones[colour] ?? 'ink'], start: true, mono: true };
          // SVG collapses spaces, so each word is given its own place.
          for (const word of text.matchAll(/\S+/g)) {
            surface.text(word[0], margin + (column + word.index) * letterWidth, y + lineHeight / 2, fontSize, ink);
          }
          column += text.length;
        }
      }
    },
  };
}
