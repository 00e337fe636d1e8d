// A method's data structure as plain data, and the one routine that paints it for the screen and for pictures.
import { range } from '../engine/numbers.ts';
import type { Square } from '../engine/problem.ts';
import { paintBoard } from './board.ts';
import type { Figure } from './figure.ts';
import { layoutOf, smallestText } from './painter.ts';
import type { Palette, Tone } from './scene.ts';
import type { Surface } from './surface.ts';
import { wholeBoard } from './viewport.ts';

export interface Cell {
  text: string;
  fill?: Tone;
  outline?: Tone;
}

/** A row of cells as wide as the board, so that N of them lie under its columns. */
export interface Strip {
  kind: 'strip';
  /** One character, written in the margin. */
  symbol?: string;
  tone?: Tone;
  cells: Cell[];
}

interface Legend {
  kind: 'legend';
  entries: { text: string; tone?: Tone }[];
}

interface Matrix {
  caption: string;
  /** The column of each row's 1. */
  ones: number[];
  /** The rows to tint. */
  lit: number[];
  clash?: { from: Square; to: Square };
}

interface Product {
  kind: 'product';
  matrices: [left: Matrix, right: Matrix, result: Matrix];
}

/** Two small boards, each a reflection of the other. */
interface Pair {
  kind: 'pair';
  left: { caption: string; columns: number[] };
  right: Pair['left'];
  solved: boolean;
}

export type Part = Strip | Legend | Product | Pair;

export interface Diagram {
  /** What it shows, for those who cannot see it. */
  description: string;
  /** These are stacked from the top. */
  parts: Part[];
}

/** One part, as wide as the diagram. */
type Band = Omit<Figure, 'width'>;

const textSize = 12;
const lineHeight = 17;
const mostZerosWritten = 12;

/** A surface cannot measure text, so this is a generous guess. */
function widthOf(text: string, size: number): number {
  return 0.56 * size * text.length;
}

function outline(x: number, y: number, width: number, height: number): number[] {
  return [x, y, x + width, y, x + width, y + height, x, y + height, x, y];
}

function stripBand({ symbol = '', tone = 'muted', cells }: Strip, width: number): Band {
  const height = 21;
  const { offset, side } = layoutOf({ n: 1, coordinates: true }, width, wholeBoard(1));
  const pitch = side / cells.length;
  const size = Math.min(textSize, ...cells.map(({ text }) => (pitch - 1) / widthOf(text, 1.1)));
  return {
    height,
    paint(surface, palette): void {
      const middle = height / 2;
      if (symbol) surface.text(symbol, offset / 2, middle, 13, { colour: palette[tone] });
      for (const [index, { text, fill }] of cells.entries()) {
        const x = offset + index * pitch;
        const ink = fill ? { colour: palette[fill] } : { colour: palette.muted, opacity: 0.13 };
        surface.rectangle(x + 0.5, 1.5, pitch - 1, height - 3, ink);
        if (size >= smallestText)
          surface.text(text, x + pitch / 2, middle, size, { colour: palette[fill ? 'surface' : tone] });
      }
      for (const [index, cell] of cells.entries()) {
        if (!cell.outline) continue;
        const points = outline(offset + index * pitch - 0.5, 0.5, pitch + 1, height - 1);
        // The pale edge keeps it clear of a filled cell.
        surface.polyline(points, { colour: palette.surface, width: 4 });
        surface.polyline(points, { colour: palette[cell.outline], width: 2 });
      }
    },
  };
}

function legendBand({ entries }: Legend, width: number): Band {
  const lengthOf = (line: Legend['entries']): number => line.reduce((sum, { text }) => sum + widthOf(`${text} `, 1), 0);
  // It takes a second line rather than become hard to read.
  const half = Math.ceil(entries.length / 2);
  const wraps = entries.length > 1 && width / lengthOf(entries) < 9.5;
  const lines = wraps ? [entries.slice(0, half), entries.slice(half)] : [entries];
  const size = Math.min(textSize, width / Math.max(...lines.map(lengthOf)));
  return {
    height: 3 + lines.length * lineHeight,
    paint(surface, palette): void {
      for (const [index, line] of lines.entries()) {
        let x = (width - size * lengthOf(line)) / 2;
        for (const { text, tone = 'muted' } of line) {
          const room = widthOf(`${text} `, size);
          surface.text(text, x + room / 2, 3 + (index + 0.5) * lineHeight, size, { colour: palette[tone] });
          x += room;
        }
      }
    },
  };
}

function paintMatrix(surface: Surface, palette: Palette, { caption, ones, lit, clash }: Matrix, side: number): void {
  const cell = side / ones.length;
  const centre = ([row, column]: Square): [number, number] => [(column + 0.5) * cell, (row + 0.5) * cell];
  const ink = { colour: palette.ink };
  const size = Math.min(16, 0.9 * cell);
  for (const row of new Set(lit))
    surface.rectangle(0, row * cell, side, cell, { colour: palette.current, opacity: 0.2 });
  if (clash) {
    const pen = { colour: palette.danger, opacity: 0.35, width: Math.min(18, cell) };
    surface.polyline([...centre(clash.from), ...centre(clash.to)], pen);
  }
  for (const [row, one] of ones.entries()) {
    const zeros = ones.length > mostZerosWritten ? [] : range(ones.length).filter((column) => column !== one);
    for (const column of zeros) surface.text('0', ...centre([row, column]), size, { ...ink, opacity: 0.3 });
    if (size >= smallestText) surface.text('1', ...centre([row, one]), size, ink);
    else surface.rectangle(one * cell, row * cell, cell, cell, ink);
  }
  const bracket = (edge: number, tip: number): number[] => [tip, 0, edge, 0, edge, side, tip, side];
  for (const points of [bracket(-2, 2), bracket(side + 2, side - 2)]) surface.polyline(points, { ...ink, width: 1.25 });
  surface.text(caption, side / 2, side + 11, textSize, { colour: palette.muted });
}

function productBand({ matrices }: Product, width: number): Band {
  const gap = 26;
  const side = Math.min(104, (width - 2 * gap - 8) / 3);
  const left = (width - 3 * side - 2 * gap) / 2;
  return {
    height: side + 22,
    paint(surface, palette): void {
      for (const [index, matrix] of matrices.entries()) {
        const x = left + index * (side + gap);
        const sign = ['', '×', '='][index];
        if (sign) surface.text(sign, x - gap / 2, 2 + side / 2, 15, { colour: palette.ink });
        surface.moved(x, 2, () => paintMatrix(surface, palette, matrix, side));
      }
    },
  };
}

function pairBand({ left, right, solved }: Pair, width: number): Band {
  const [side, gap, top] = [60, 26, 4];
  return {
    height: top + side + 1,
    paint(surface, palette): void {
      for (const [index, { caption, columns }] of [left, right].entries()) {
        const direction = index === 0 ? -1 : 1;
        const x = (width - side + direction * (side + gap)) / 2;
        surface.moved(x, top, () => paintBoard(surface, { n: columns.length, solution: columns }, palette, side));
        if (solved) surface.polyline(outline(x, top, side, side), { colour: palette.good, width: 2 });
        const beside = x + side / 2 + (direction * (side + 16 + widthOf(caption, textSize))) / 2;
        surface.text(caption, beside, top + side / 2, textSize, { colour: palette.muted });
      }
      surface.text('↔', width / 2, top + side / 2, 15, { colour: palette.ink });
    },
  };
}

function bandOf(part: Part, width: number): Band {
  if (part.kind === 'strip') return stripBand(part, width);
  if (part.kind === 'legend') return legendBand(part, width);
  return part.kind === 'product' ? productBand(part, width) : pairBand(part, width);
}

export function diagramFigure({ parts }: Diagram, width: number): Figure {
  const bands = parts.map((part) => bandOf(part, width));
  return {
    width,
    height: bands.reduce((sum, { height }) => sum + height, 0),
    paint(surface, palette): void {
      let top = 0;
      for (const band of bands) {
        surface.moved(0, top, () => band.paint(surface, palette));
        top += band.height;
      }
    },
  };
}
