// How each method's cost grows with N, on a logarithmic scale. The screen and saved pictures share this drawing.
import type { Figure } from '../../../draw/figure.ts';
import type { Palette, Tone } from '../../../draw/scene.ts';
import type { Surface } from '../../../draw/surface.ts';
import { type Method, methods } from '../../../engine/lessons/methods.ts';
import { range } from '../../../engine/numbers.ts';
import { catalogue } from '../../../methods/index.ts';
import { figureOf, type Measure, type Race } from './measures.ts';

const height = 330;
const [left, top, bottom] = [36, 32, height - 24];
/** For the methods' names. */
const rightMargin = 112;
const fontSize = 11;
const lineHeight = 14;
const tones: Tone[] = ['current', 'good', 'attack', 'falling', 'danger', 'ink', 'muted'];

/** Every other method's line is dashed, so that no two look alike, and lines that coincide both show. */
export function lookOf(method: Method): { tone: Tone; dashed: boolean } {
  const index = methods.indexOf(method);
  return { tone: tones[index % tones.length] as Tone, dashed: index % 2 === 1 };
}

/** Moves labels that are in order from the top just far enough apart to be read. */
function spread(wanted: number[]): number[] {
  const ys: number[] = [];
  for (const y of wanted) ys.push(Math.max(y, (ys.at(-1) ?? -Infinity) + lineHeight));
  return ys.map((y, index) => Math.min(y, bottom - (ys.length - 1 - index) * lineHeight));
}

export class Chart {
  readonly #title: string;
  readonly #sizes: number[];
  readonly #lines: { method: Method; values: number[]; lastFigure: string; isCutOff: boolean }[];
  readonly #emphasised: Method;
  readonly #decades: number;

  constructor(race: Race, shown: Method[], measure: Measure, emphasised: Method) {
    this.#lines = shown.flatMap((method) => {
      const runs = race.bySize.get(method) ?? [];
      const finished = runs.filter(({ isFinished }) => isFinished);
      const last = finished.at(-1);
      const isCutOff = finished.length < runs.length;
      return last ? { method, values: finished.map(measure.of), lastFigure: figureOf(measure, last), isCutOff } : [];
    });
    this.#title = `${measure.title} to find ${race.title.toLowerCase()}`;
    this.#sizes = race.sizes;
    this.#emphasised = emphasised;
    this.#decades = Math.ceil(Math.log10(Math.max(1000, ...this.#lines.flatMap(({ values }) => values))));
  }

  get description(): string {
    const ends = this.#lines.map(
      ({ method, values, lastFigure }) =>
        `${catalogue[method].title} ${lastFigure} at N = ${this.#sizes[values.length - 1]}`,
    );
    return `${this.#title}, as N grows: ${ends.join('; ')}`;
  }

  get hasCutOff(): boolean {
    return this.#lines.some(({ isCutOff }) => isCutOff);
  }

  figure(width: number): Figure {
    return { width, height, paint: (surface, palette) => this.#paint(surface, palette, width) };
  }

  #yOf(value = 1): number {
    return bottom - ((bottom - top) * Math.log10(Math.max(1, value))) / this.#decades;
  }

  #paint(surface: Surface, palette: Palette, width: number): void {
    const right = width - rightMargin;
    const xOf = (index: number): number => left + ((right - left) * index) / (this.#sizes.length - 1);
    const muted = { colour: palette.muted };
    surface.text(this.#title, width / 2, 10, 13, { colour: palette.ink });
    for (const value of range(this.#decades + 1).map((power) => 10 ** power)) {
      surface.rectangle(left, this.#yOf(value) - 0.5, right - left, 1, { colour: palette.rule });
      surface.text(value.toLocaleString('en-US', { notation: 'compact' }), 15, this.#yOf(value), fontSize, muted);
    }
    surface.text('N', 15, bottom + 16, fontSize, muted);
    for (const [index, n] of this.#sizes.entries()) surface.text(`${n}`, xOf(index), bottom + 16, fontSize, muted);

    // A line is named beside its end or, if it was cut off, above it.
    const named = this.#lines.filter(({ isCutOff }) => !isCutOff);
    named.sort((a, b) => this.#yOf(a.values.at(-1)) - this.#yOf(b.values.at(-1)));
    const labelYs = spread(named.map(({ values }) => this.#yOf(values.at(-1))));
    for (const line of this.#lines) {
      const { tone, dashed } = lookOf(line.method);
      const pen = { colour: palette[tone], dashed, width: line.method === this.#emphasised ? 3 : 1.75 };
      const points = line.values.flatMap((value, index) => [xOf(index), this.#yOf(value)]);
      const [endX = 0, endY = 0] = points.slice(-2);
      const name = catalogue[line.method].title.replace(/ \(.*/, '');
      const labelY = labelYs[named.indexOf(line)];
      surface.polyline(points, pen);
      if (line.isCutOff) surface.text('✕', endX, endY, fontSize + 2, pen);
      if (labelY) surface.text(name, endX + 8, labelY, fontSize, { ...pen, start: true });
      else surface.text(name, endX, endY - lineHeight, fontSize, pen);
    }
  }
}
