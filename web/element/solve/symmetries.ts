import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { type Image, imagesOf } from '../../engine/geometry.ts';
import '../board/thumbnail.ts';
import { InnerElement } from '../common/inner-element.ts';
import { Job } from '../common/job.ts';
import type { Host } from '../common/mode-element.ts';

const names: Record<Image['symmetry'], string> = {
  identity: 'As it is',
  'quarter-turn': '¼ turn',
  'half-turn': '½ turn',
  'three-quarter-turn': '¾ turn',
  'left-right': 'Left–right',
  'top-bottom': 'Top–bottom',
  diagonal: 'Flip ╲',
  antidiagonal: 'Flip ╱',
};

/** The eight rotations and reflections of a solution. */
export class Symmetries extends InnerElement {
  static override properties = { solution: {} };

  declare host: Host;
  declare solution: Int32Array;
  readonly #job = new Job(this);
  #images: Image[] = [];

  protected override willUpdate(changes: PropertyValues): void {
    if (!changes.has('solution')) return;
    if (this.#images[0]?.solution.length !== this.solution.length) this.#images = [];
    this.#job.start(async (signal) => {
      const images = await imagesOf(this.solution, { signal });
      signal.throwIfAborted();
      this.#images = images;
    });
  }

  protected override render(): TemplateResult | typeof nothing {
    if (this.#images.length === 0) return nothing;
    const texts = this.#images.map(({ solution }) => String(solution));
    const distinct = new Set(texts).size;
    const figure = ({ symmetry, solution }: Image, index: number): TemplateResult => html`
      <figure class=${texts.indexOf(String(solution)) < index ? 'repeat' : ''}>
        <nq-thumbnail .scene=${{ n: solution.length, solution }}></nq-thumbnail>
        <figcaption>${names[symmetry]}</figcaption>
        ${solution.length > 32 ? nothing : html`<span class="unseen">columns ${solution.map((column) => column + 1).join(' ')}</span>`}
      </figure>`;
    return html`<div class="stack">
      <div class="images">${this.#images.map(figure)}</div>
      <p class="note">${distinct === 8 ? 'All eight differ, and count as one up to symmetry.' : `This solution is symmetric: the faded ones are repeats, which leaves ${distinct}.`}</p>
    </div>`;
  }
}

customElements.define('nq-symmetries', Symmetries);
