import { GIFEncoder, nearestColorIndex, quantize } from 'gifenc';
import type { Figure } from '../../../draw/figure.ts';
import { type Look, paintCanvas } from '../../../draw/pictures.ts';

const leastWidth = 720;
/** The palette's last entry. A pixel that has it shows whatever lies under its frame. */
const clear = 127;
const exactColours = 48;
/** What a viewer does with a frame once its time is up. */
const disposal = { keep: 1, wipe: 2 };

interface Frame {
  indices: Uint8Array;
  delay: number;
}

function colourOf(pixel: number): number[] {
  return [pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255];
}

/** The commonest colours exactly, as those are the flat ones, and the best blends for all the edges. */
function coloursFor(images: readonly Uint32Array[]): number[][] {
  const areas = new Map<number, number>();
  for (const pixels of images) {
    for (let at = 0, start = 0; at < pixels.length; at++) {
      const pixel = pixels[at] as number;
      if (pixel === pixels[at + 1]) continue;
      areas.set(pixel, (areas.get(pixel) ?? 0) + at + 1 - start);
      start = at + 1;
    }
  }
  const byArea = [...areas].sort((a, b) => b[1] - a[1]).map(([pixel]) => pixel);
  const blends = quantize(new Uint8Array(Uint32Array.from(byArea).buffer), clear - exactColours);
  return [...byArea.slice(0, exactColours).map(colourOf), ...blends];
}

/** Turns figures of one size into a looping GIF, with one palette, and only the changed pixels in each frame. */
export class GifWriter {
  readonly #encoder = GIFEncoder();
  readonly #context = document.createElement('canvas').getContext('2d', { willReadFrequently: true });
  readonly #look: Look;
  readonly #colours: number[][];
  readonly #indexOfPixel = new Map<number, number>();
  /** A frame is written once the next is known, since that decides its disposal. */
  #waiting: Frame | undefined;
  /** What the written frames leave on show. */
  #shown: Uint8Array | undefined;
  #isStarted = false;

  /** The palette is chosen from the `samples`, which should have all the colours between them. */
  constructor(samples: readonly Figure[], look: Look) {
    this.#look = look;
    this.#colours = coloursFor(samples.map((sample) => this.#pixelsOf(sample)));
    if (!look.transparent) return;
    // A GIF has no partly clear pixels, so edges are blended with the background, and only the rest of it is cut out.
    const [background = 0] = this.#pixelsOf({ width: 1, height: 1, paint(): void {} });
    this.#indexOfPixel.set(background, clear);
  }

  /** Shows the figure for `delay` milliseconds. */
  add(figure: Figure, delay: number): void {
    const pixels = this.#pixelsOf(figure);
    const indices = new Uint8Array(pixels.length);
    for (let at = 0, index = 0; at < pixels.length; at++) {
      if (at === 0 || pixels[at] !== pixels[at - 1]) index = this.#indexOf(pixels[at] as number);
      indices[at] = index;
    }
    this.#writeWaiting(indices);
    this.#waiting = { indices, delay };
  }

  finish(): Blob {
    this.#writeWaiting();
    this.#encoder.finish();
    return new Blob([this.#encoder.bytes()], { type: 'image/gif' });
  }

  #pixelsOf(figure: Figure): Uint32Array {
    const context = this.#context as CanvasRenderingContext2D;
    paintCanvas(context, figure, { palette: this.#look.palette }, Math.max(1, leastWidth / figure.width));
    return new Uint32Array(context.getImageData(0, 0, context.canvas.width, context.canvas.height).data.buffer);
  }

  #indexOf(pixel: number): number {
    let index = this.#indexOfPixel.get(pixel);
    if (index === undefined) {
      index = nearestColorIndex(this.#colours, colourOf(pixel));
      this.#indexOfPixel.set(pixel, index);
    }
    return index;
  }

  #writeWaiting(next?: Uint8Array): void {
    if (!this.#waiting) return;
    const [{ indices, delay }, shown] = [this.#waiting, this.#shown];
    const { width, height } = (this.#context as CanvasRenderingContext2D).canvas;
    // A frame can only paint over the last. Where the next one uncovers the background, it has to start afresh.
    const wipes = this.#look.transparent && next?.some((index, at) => index === clear && indices[at] !== clear);
    const changes = indices.slice();
    for (let at = 0; shown && at < changes.length; at++) if (changes[at] === shown[at]) changes[at] = clear;
    const palette = Array.from({ length: clear + 1 }, (_, index) => this.#colours[index] ?? [0, 0, 0]);
    this.#encoder.writeFrame(changes, width, height, {
      palette: this.#isStarted ? undefined : palette,
      colorDepth: Math.log2(palette.length),
      delay,
      dispose: wipes ? disposal.wipe : disposal.keep,
      transparent: true,
      transparentIndex: clear,
    });
    this.#shown = wipes ? undefined : indices;
    this.#isStarted = true;
  }
}
