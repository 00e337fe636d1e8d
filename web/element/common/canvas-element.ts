import type { Palette } from '../../draw/scene.ts';
import { paletteChange, paletteOf } from './palette.ts';
import { SizedElement } from './sized-element.ts';

/**
 * Keeps the `<canvas>` that a subclass renders crisp and current: it is painted at most once a frame, after any update
 * and whenever its size, the screen's density or the theme changes. CSS must give the canvas its size.
 */
export abstract class CanvasElement extends SizedElement {
  #frame = 0;
  #connection: AbortController | undefined;

  /** In CSS pixels, on a cleared canvas. */
  protected abstract paint(context: CanvasRenderingContext2D, palette: Palette, width: number, height: number): void;

  protected get canvas(): HTMLCanvasElement {
    return this.querySelector('canvas') as HTMLCanvasElement;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    const repaint = (): void => this.repaint();
    this.getRootNode().addEventListener(paletteChange, repaint, { signal });
    // Zooming the page changes the density, and fires this.
    addEventListener('resize', repaint, { signal });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#connection?.abort();
  }

  protected override updated(): void {
    this.repaint();
  }

  protected resized(): void {
    this.repaint();
  }

  protected repaint(): void {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      this.paintNow();
    });
  }

  paintNow(density = devicePixelRatio): void {
    const { canvas } = this;
    if (!canvas?.clientWidth) return;
    const { clientWidth: width, clientHeight: height } = canvas;
    const [pixelsAcross, pixelsDown] = [Math.round(width * density), Math.round(height * density)];
    // Setting a size, even the same one, makes the browser allocate the canvas and style it again.
    if (canvas.width !== pixelsAcross) canvas.width = pixelsAcross;
    if (canvas.height !== pixelsDown) canvas.height = pixelsDown;
    const context = canvas.getContext('2d') as CanvasRenderingContext2D;
    context.resetTransform();
    context.clearRect(0, 0, pixelsAcross, pixelsDown);
    context.scale(pixelsAcross / width, pixelsAcross / width);
    this.paint(context, paletteOf(this), width, height);
  }
}
