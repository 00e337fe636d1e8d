import { GIFEncoder, nearestColorIndex, quantize } from 'gifenc';
import type { Figure } from '../../../draw/figure.ts';
import { type Look, paintCanvas } from '../../../draw/pictures.ts';

const leastWidth = 720;
const colorDepth = 6;
/** The palette's last entry. A pixel that has it shows whatever lies under its frame. */
const clear = 2 ** colorDepth - 1;
/** A colour that covers this many pixels of the samples, in runs of four or more, is a flat one, and not part of an edge. */
const flatArea = 400;
/** What a viewer does with a frame once its time is up. */
const disposal = { keep: 1, wipe: 2, undo: 3 };
/** Where a frame's left and top lie among its bytes. */
const placeOffset = 9;

/** What turns the picture `under` into the one that is `shown`. */
interface Changes {
  under: Uint8Array;
  shown: Uint8Array;
  /** Clear wherever nothing changes. */
  indices: Uint8Array;
  /** How often the colour changes along the rows, which is about what they cost in the file. */
  cost: number;
  box: [left: number, top: number, right: number, bottom: number];
}

type Frame = Changes & { delay: number };

/** A frame can only paint over what is there, so changes that would uncover the background have no finite cost. */
function changesFrom(under: Uint8Array, shown: Uint8Array, width: number): Changes {
  const indices = new Uint8Array(shown.length).fill(clear);
  let [cost, left, top, right, bottom] = [0, width, Infinity, 0, 0];
  for (let at = 0; at < shown.length; at++) {
    if (shown[at] === under[at]) continue;
    indices[at] = shown[at] as number;
    cost += shown[at] === clear ? Infinity : shown[at] === indices[at - 1] ? 0 : 1;
    left = Math.min(left, at % width);
    right = Math.max(right, at % width);
    bottom = Math.floor(at / width);
    top = Math.min(top, bottom);
  }
  return { under, shown, indices, cost, box: [Math.min(left, right), Math.min(top, bottom), right, bottom] };
}

function colourOf(pixel: number): number[] {
  return [pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255];
}

/** The flat colours exactly, and the best blends for all the edges. */
function coloursFor(images: readonly Uint32Array[], blends: number): number[][] {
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
  const flat = byArea.filter((pixel) => (areas.get(pixel) as number) >= flatArea).slice(0, clear - blends);
  return [...flat.map(colourOf), ...quantize(new Uint8Array(Uint32Array.from(byArea).buffer), blends)];
}

/** Each pixel as the nearest of the colours. `known` keeps the answers, since a search is slow. */
function indicesOf(pixels: Uint32Array, colours: number[][], known: Map<number, number>): Uint8Array {
  const indices = new Uint8Array(pixels.length);
  for (let at = 0, index = 0; at < pixels.length; at++) {
    const pixel = pixels[at] as number;
    if (at === 0 || pixel !== pixels[at - 1]) {
      index = known.get(pixel) ?? nearestColorIndex(colours, colourOf(pixel));
      known.set(pixel, index);
    }
    indices[at] = index;
  }
  return indices;
}

/**
 * A looping GIF of figures of one size, with only the changed pixels in each frame. Its one palette is chosen from the
 * `samples`. More `blends` make its edges smoother, and the file larger.
 */
export async function encodeGif(
  frames: AsyncIterable<{ figure: Figure; delay: number }>,
  { samples, blends, look }: { samples: readonly Figure[]; blends: number; look: Look },
): Promise<Blob> {
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  const pixelsOf = (figure: Figure): Uint32Array => {
    paintCanvas(context, figure, { palette: look.palette }, Math.max(1, leastWidth / figure.width));
    return new Uint32Array(context.getImageData(0, 0, canvas.width, canvas.height).data.buffer);
  };
  // A GIF has no partly clear pixels, so edges are blended with the background, and only the rest of it is cut out.
  const [background = 0] = pixelsOf({ width: 1, height: 1, paint(): void {} });
  const known = new Map<number, number>(look.transparent ? [[background, clear]] : []);
  const colours = coloursFor(samples.map(pixelsOf), blends);
  const palette = Array.from({ length: clear + 1 }, (_, index) => colours[index] ?? [0, 0, 0]);
  const { width, height } = canvas;

  const encoder = GIFEncoder();
  const write = ({ indices, box, delay }: Frame, dispose: number): void => {
    const start = encoder.bytesView().length;
    // The first frame gives the GIF its size, and a frame wipes only its own box.
    const [left, top, right, bottom] = start === 0 || dispose === disposal.wipe ? [0, 0, width - 1, height - 1] : box;
    const [columns, rows] = [right + 1 - left, bottom + 1 - top];
    const cut = new Uint8Array(columns * rows);
    for (let y = top; y <= bottom; y++)
      cut.set(indices.subarray(y * width + left, y * width + right + 1), (y - top) * columns);
    const options = { colorDepth, delay, dispose, transparent: true, transparentIndex: clear };
    encoder.writeFrame(cut, columns, rows, start === 0 ? { ...options, palette } : options);
    // gifenc puts every frame in the top left corner, and has no option to move it.
    if (start > 0) encoder.bytesView().set([left & 255, left >> 8, top & 255, top >> 8], start + placeOffset);
  };

  // A frame waits for the next, and gets the disposal that leaves the least to paint: a rejected queen is cheapest undone.
  const blank = new Uint8Array(width * height).fill(clear);
  let waiting: Frame | undefined;
  for await (const { figure, delay } of frames) {
    const shown = indicesOf(pixelsOf(figure), colours, known);
    let [changes, dispose] = [changesFrom(waiting?.shown ?? blank, shown, width), disposal.keep];
    const undone = waiting && waiting.under !== blank && changesFrom(waiting.under, shown, width);
    if (undone && undone.cost < changes.cost) [changes, dispose] = [undone, disposal.undo];
    if (changes.cost === Infinity) [changes, dispose] = [changesFrom(blank, shown, width), disposal.wipe];
    if (waiting) write(waiting, dispose);
    waiting = { ...changes, delay };
  }
  if (waiting) write(waiting, disposal.keep);
  encoder.finish();
  return new Blob([encoder.bytesView()], { type: 'image/gif' });
}
