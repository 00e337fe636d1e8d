import { html, type TemplateResult } from 'lit';
import { paintBoard } from '../../draw/board.ts';
import { canvasSurface } from '../../draw/canvas-surface.ts';
import type { Palette, Scene } from '../../draw/scene.ts';
import { CanvasElement } from '../common/canvas-element.ts';

/** `<nq-thumbnail .scene=${scene}>`: a small board that is only looked at. What holds it should name it. */
export class Thumbnail extends CanvasElement {
  static override properties = { scene: {} };

  declare scene: Scene;

  protected override paint(context: CanvasRenderingContext2D, palette: Palette, width: number): void {
    paintBoard(canvasSurface(context), this.scene, palette, width);
  }

  protected override render(): TemplateResult {
    return html`<canvas aria-hidden="true"></canvas>`;
  }
}

customElements.define('nq-thumbnail', Thumbnail);
