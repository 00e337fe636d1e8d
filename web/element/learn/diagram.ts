// A method's diagram and chart on the screen.
import { html, nothing, type TemplateResult } from 'lit';
import { type Diagram, diagramFigure } from '../../draw/diagram.ts';
import type { Figure } from '../../draw/figure.ts';
import { type ProgressSample, progressFigure } from '../../draw/progress-chart.ts';
import { type Palette, tones } from '../../draw/scene.ts';
import { svgSurface } from '../../draw/svg-surface.ts';
import type { Moment } from '../../engine/lessons/lesson.ts';
import { tableOf } from '../../methods/index.ts';
import '../common/copy-button.ts';
import { SizedElement } from '../common/sized-element.ts';
import { zoomOf } from './zoom.ts';

/** An SVG in the page can follow the theme by itself. */
const themePalette = Object.fromEntries(tones.map((tone) => [tone, `var(--_${tone})`])) as Palette;

/** `<nq-figure .draw=${(width) => figure} label="…">` paints a figure as SVG, at the element's own width. */
export class FigureElement extends SizedElement {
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

export function renderDiagram(diagram: Diagram): TemplateResult {
  return html`<nq-figure .draw=${(width: number) => diagramFigure(diagram, width)} .label=${diagram.description}></nq-figure>`;
}

export function renderProgress(samples: ProgressSample[]): TemplateResult {
  const latest = samples.slice(-10).map(({ pairs }) => pairs);
  const label = `Attacking pairs after the latest moves: ${latest.join(', ') || 'no moves yet'}`;
  return html`<nq-figure .draw=${(width: number) => progressFigure(samples, width)} .label=${label}></nq-figure>
    <p>Pairs of queens that attack each other, move by move. Zero is a solution; a break is a restart.</p>`;
}

/** A button that copies the method's data as text, if it has any. */
export function renderTableCopy(moment: Moment): TemplateResult | typeof nothing {
  const table = tableOf(moment);
  return table
    ? html`<nq-copy class="table-copy" label="Copy the ${table.name}" .text=${() => table.text}></nq-copy>`
    : nothing;
}
