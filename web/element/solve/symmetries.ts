import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import type { Scene } from '../../draw/scene.ts';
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

  /** The eight small boards. Share saves them too. */
  get tiles(): { scene: Scene; caption: string; isRepeat: boolean }[] {
    const texts = this.#images.map(({ solution }) => String(solution));
    return this.#images.map(({ symmetry, solution }, index) => ({
      scene: { n: solution.length, solution },
      caption: names[symmetry],
      isRepeat: texts.indexOf(String(solution)) < index,
    }));
  }

  protected override render(): TemplateResult | typeof nothing {
    const { tiles } = this;
    if (tiles.length === 0) return nothing;
    const distinct = tiles.filter(({ isRepeat }) => !isRepeat).length;
    const figures = tiles.map(
      ({ scene, caption, isRepeat }) => html`<figure class=${isRepeat ? 'repeat' : ''}>
        <nq-thumbnail .scene=${scene}></nq-thumbnail>
        <figcaption>${caption}</figcaption>
        ${scene.n > 32 ? nothing : html`<span class="unseen">columns ${Array.from(scene.solution ?? [], (column) => column + 1).join(' ')}</span>`}
      </figure>`,
    );
    return html`<div class="stack">
      <div class="images">${figures}</div>
      <p class="note">${distinct === 8 ? 'All eight differ, and count as one up to symmetry.' : `This solution is symmetric: the faded ones are repeats, which leaves ${distinct}.`}</p>
    </div>`;
  }
}

customElements.define('nq-symmetries', Symmetries);
