import { GIFEncoder, nearestColorIndex, quantize } from 'gifenc';
import type { Figure } from '../../../draw/figure.ts';
import { type Look, paintCanvas } from '../../../draw/pictures.ts';

const leastWidth = 720;
/** The palette's last entry. A pixel that has it shows whatever lies under its frame. */
const clear = 63;
/** A colour that covers this many pixels of the samples, in runs of four or more, is a flat one, and not part of an edge. */
const flatArea = 400;
/** More of them make edges smoother, and the file larger. */
const blends = { board: 10, text: 28 };
/** What a viewer does with a frame once its time is up. */
const disposal = { keep: 1, wipe: 2, undo: 3 };
/** Where a frame's left and top lie among its bytes. */
const placeOffset = 9;

interface Frame {
  indices: Uint8Array;
  /** Only those that differ from what lies under the frame. */
  changes: Changes;
  delay: number;
}

interface Changes {
  indices: Uint8Array;
  /** How often the colour changes along the rows, which is about what they cost in the file. */
  cost: number;
  /** The box that holds them. */
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** A frame can only paint over what is there, so changes that would uncover the background have no finite cost. */
function changesFrom(shown: Uint8Array, wanted: Uint8Array, width: number): Changes {
  const indices = new Uint8Array(wanted.length).fill(clear);
  let [cost, left, top, right, bottom] = [0, width, Infinity, 0, 0];
  for (let at = 0; at < wanted.length; at++) {
    if (wanted[at] === shown[at]) continue;
    indices[at] = wanted[at] as number;
    cost += wanted[at] === clear ? Infinity : wanted[at] === indices[at - 1] ? 0 : 1;
    left = Math.min(left, at % width);
    right = Math.max(right, at % width);
    bottom = Math.floor(at / width);
    top = Math.min(top, bottom);
  }
  return { indices, cost, left: Math.min(left, right), top: Math.min(top, bottom), right, bottom };
}

function colourOf(pixel: number): number[] {
  return [pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255];
}

/** The flat colours exactly, and the best blends for all the edges. */
function coloursFor(images: readonly Uint32Array[], blendCount: number): number[][] {
  const areas = new Map<number, number>();
  for (const pixels of images) {
    for (let at = 0, start = 0; at < pixels.length; at++) {
      const pixel = pixels[at] as number;
      if (pixel === pixels[at + 1]) continue;
      areas.set(pixel, (areas.get(pixel) ?? 0) + (at - start > 2 ? at - start : 0));
      start = at + 1;
    }
  }
  const byArea = [...areas].sort((a, b) => b[1] - a[1]).map(([pixel]) => pixel);
  const flat = byArea.filter((pixel) => (areas.get(pixel) as number) >= flatArea).slice(0, clear - blendCount);
  return [...flat.map(colourOf), ...quantize(new Uint8Array(Uint32Array.from(byArea).buffer), blendCount)];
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
  /** What lies under that frame. */
  #under: Uint8Array | undefined;

  /** The palette is chosen from the `samples`, which should have all the colours between them. */
  constructor(samples: readonly Figure[], look: Look, content: keyof typeof blends) {
    this.#look = look;
    this.#colours = coloursFor(
      samples.map((sample) => this.#pixelsOf(sample)),
      blends[content],
    );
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
    this.#waiting = { indices, changes: this.#makeWayFor(indices), delay };
  }

  finish(): Blob {
    this.#write(disposal.keep);
    this.#encoder.finish();
    return new Blob([this.#encoder.bytesView()], { type: 'image/gif' });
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

  get #canvas(): HTMLCanvasElement {
    return (this.#context as CanvasRenderingContext2D).canvas;
  }

  /** Writes the waiting frame with the disposal that leaves the least to paint: a rejected queen is cheapest undone. */
  #makeWayFor(next: Uint8Array): Changes {
    const { width } = this.#canvas;
    const [kept, undone] = [this.#waiting?.indices, this.#under].map(
      (shown) => shown && changesFrom(shown, next, width),
    );
    if (kept && undone && undone.cost < kept.cost) {
      this.#write(disposal.undo);
      return undone;
    }
    if (kept && kept.cost < Infinity) {
      this.#write(disposal.keep);
      this.#under = this.#waiting?.indices;
      return kept;
    }
    this.#write(disposal.wipe);
    this.#under = undefined;
    return changesFrom(new Uint8Array(next.length).fill(clear), next, width);
  }

  #write(dispose: number): void {
    if (!this.#waiting) return;
    const { changes, delay } = this.#waiting;
    const start = this.#encoder.bytesView().length;
    // The first frame gives the GIF its size, and a frame wipes only its own box.
    const whole = { left: 0, top: 0, right: this.#canvas.width - 1, bottom: this.#canvas.height - 1 };
    const { left, top, right, bottom } = start === 0 || dispose === disposal.wipe ? whole : changes;
    const [width, height] = [right + 1 - left, bottom + 1 - top];
    const box = new Uint8Array(width * height);
    for (let row = 0; row < height; row++) {
      const from = (top + row) * this.#canvas.width + left;
      box.set(changes.indices.subarray(from, from + width), row * width);
    }
    const palette = Array.from({ length: clear + 1 }, (_, index) => this.#colours[index] ?? [0, 0, 0]);
    const options = {
      colorDepth: Math.log2(palette.length),
      delay,
      dispose,
      transparent: true,
      transparentIndex: clear,
    };
    this.#encoder.writeFrame(box, width, height, start === 0 ? { ...options, palette } : options);
    // gifenc puts every frame in the top left corner, and has no option to move it.
    const place = [left & 255, left >> 8, top & 255, top >> 8];
    if (start > 0) this.#encoder.bytesView().set(place, start + placeOffset);
  }
}
