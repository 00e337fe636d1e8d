// Figures on the screen.
import { html, type TemplateResult } from 'lit';
import type { Figure } from '../../draw/figure.ts';
import { type Palette, tones } from '../../draw/scene.ts';
import { svgSurface } from '../../draw/svg-surface.ts';
import { SizedElement } from '../common/sized-element.ts';

/** How much a figure is enlarged, so that it grows with the type around it. Figures are designed for 16 px. */
export function zoomOf(element: Element): number {
  return Math.max(1, Number.parseFloat(getComputedStyle(element).fontSize) / 16);
}

/** An SVG in the page can follow the theme by itself. */
const themePalette = Object.fromEntries(tones.map((tone) => [tone, `var(--_${tone})`])) as Palette;

/** Paints a figure as SVG, at the element's own width. */
class FigureElement extends SizedElement {
  static override properties = { draw: {}, label: {} };

  declare draw: (width: number) => Figure;
  declare label: string;

  #width = 400;

  protected resized(pixels: number): void {
    const width = Math.round(pixels / zoomOf(this));
    if (!width || width === this.#width) return;
    this.#width = width;
    // Painting changes the height, which an observer must not do while it is being told of a size.
    requestAnimationFrame(() => this.requestUpdate());
  }

  protected override render(): TemplateResult {
    return html`<svg role="img" aria-label=${this.label}></svg>`;
  }

  /** A first painting at the wrong width would have the wrong height, and shake what stands below. */
  protected override firstUpdated(): void {
    this.#width = Math.round(this.clientWidth / zoomOf(this)) || this.#width;
  }

  protected override updated(): void {
    const svg = this.querySelector('svg') as SVGSVGElement;
    const figure = this.draw(this.#width);
    svg.setAttribute('viewBox', `0 0 ${figure.width} ${figure.height}`);
    svg.replaceChildren();
    figure.paint(svgSurface(svg), themePalette);
  }
}

customElements.define('nq-figure', FigureElement);

export function figureOf(draw: FigureElement['draw'], label: string): TemplateResult {
  return html`<nq-figure .draw=${draw} .label=${label}></nq-figure>`;
}
