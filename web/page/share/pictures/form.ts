import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { fileOf, type Look, type PictureFormat } from '../../../draw/pictures.ts';
import { download } from '../../../element/common/files.ts';
import { isAbort } from '../../../engine/errors.ts';
import type { Panel } from '../../../formats/panels.ts';
import { counted } from '../../../formats/quantities.ts';
import type { Picture } from './parts.ts';
import { gifOf, handoutOf, namesOf, type Series, stepsOf } from './series.ts';
import { type Subject, stillOf } from './still.ts';

const ofLesson: Panel[] = ['board', 'structure', 'sentence', 'code', 'tree'];

export type Kind = 'still' | 'animation' | 'handout';

/** With the panels that each can draw. */
export const kinds: Record<Kind, { title: string; parts: Panel[] }> = {
  still: { title: 'One step', parts: [...ofLesson, 'compare', 'symmetries', 'gallery'] },
  animation: { title: 'Animation', parts: ofLesson },
  handout: { title: 'Handout', parts: ['sentence'] },
};

interface Drawn {
  kind: Kind;
  picture: Picture;
  look: Look;
  series?: Series;
}

/** Share's "Picture": draws it for the preview, and saves it. */
export class PictureForm {
  kind: Kind = 'still';
  /** The file that was saved last, until the picture changes. */
  saved: { file: string; words: string } | undefined;
  readonly #options = { movesOnly: false, transparent: false };
  readonly #render: () => void;
  #subject: Subject | undefined;
  #drawn: Drawn | undefined;
  #drawing: AbortController | undefined;
  #filming: AbortController | undefined;
  #progress = 0;
  #image = '';
  #status = '';

  constructor(render: () => void) {
    this.#render = render;
  }

  /** Draws the subject. With none, it only stops what is under way. */
  async show(subject: Subject | undefined): Promise<void> {
    this.#drawing?.abort();
    this.#filming?.abort();
    this.#subject = subject;
    this.saved = undefined;
    if (this.#drawn?.kind !== this.kind) this.#drawn = undefined;
    this.#render();
    this.#drawing = new AbortController();
    const { signal } = this.#drawing;
    try {
      const drawn = subject && (await this.#draw(subject, signal));
      const image = drawn && (await fileOf(drawn.picture.figure, 'svg', drawn.look, drawn.picture.words));
      signal.throwIfAborted();
      this.#drawn = drawn;
      this.#display(image, drawn?.series ? `${counted(drawn.series.steps.length, 'step')}.` : '');
    } catch (error) {
      if (signal.aborted) return;
      this.#drawn = undefined;
      this.#display(undefined, (error as Error).message);
    }
  }

  renderButtons(): TemplateResult {
    const filming = this.#filming;
    const button = (format: PictureFormat | 'gif'): TemplateResult =>
      html`<button class=${format === 'svg' || filming ? 'second' : 'primary'} value=${format} ?disabled=${!this.#drawn}
        @click=${() => (filming ? filming.abort() : this.#save(format))}>${filming ? 'Cancel' : `Save ${format.toUpperCase()}`}</button>`;
    return html`<div id="share-picture" class="share-row">
        ${filming ? html`<progress aria-label="Making the GIF" value=${this.#progress}></progress>` : nothing}
        ${this.kind === 'animation' ? button('gif') : [button('png'), button('svg')]}
      </div>
      <p class="share-note" role="status">${this.#status}</p>`;
  }

  renderOptions(): TemplateResult {
    const box = (name: 'movesOnly' | 'transparent', label: string): TemplateResult => {
      const toggle = (): void => {
        this.#options[name] = !this.#options[name];
        void this.show(this.#subject);
      };
      return html`<label><input type="checkbox" name=${name} .checked=${live(this.#options[name])} @change=${toggle}>${label}</label>`;
    };
    return html`${this.kind === 'still' ? nothing : box('movesOnly', 'Only the moves of queens')}
      ${box('transparent', 'Transparent background')}`;
  }

  renderImage(): unknown {
    return this.#image
      ? html`<img id="share-image" src=${this.#image} alt=${this.#drawn?.picture.words ?? ''}>`
      : nothing;
  }

  async #draw(subject: Subject, signal: AbortSignal): Promise<Drawn> {
    const { view, panels, palette } = subject;
    const { kind } = this;
    const look = { palette, transparent: this.#options.transparent };
    if (panels.length === 0 && kind !== 'handout') throw new Error('Choose a part to draw.');
    if (kind === 'still') {
      const picture = await stillOf(subject, signal);
      if (!picture.words) throw new Error('This view has nothing to draw.');
      return { kind, picture, look };
    }
    const series = { view, panels, steps: await stepsOf(view, kind, this.#options.movesOnly, signal) };
    if (kind === 'handout') return { kind, picture: await handoutOf(series, signal), look, series };
    const end = await stillOf({ ...subject, view: { ...view, step: series.steps.at(-1) as number } }, signal);
    return { kind, picture: { ...end, ...namesOf(series) }, look, series };
  }

  #display(image: Blob | undefined, status: string): void {
    URL.revokeObjectURL(this.#image);
    this.#image = image ? URL.createObjectURL(image) : '';
    this.#status = status;
    this.#render();
  }

  async #film(series: Series, look: Look): Promise<Blob> {
    this.#filming = new AbortController();
    const onProgress = (fraction: number): void => {
      this.#progress = fraction;
      this.#render();
    };
    onProgress(0);
    try {
      return await gifOf(series, look, { signal: this.#filming.signal, onProgress });
    } finally {
      this.#filming = undefined;
    }
  }

  async #save(format: PictureFormat | 'gif'): Promise<void> {
    if (!this.#drawn) return;
    const { picture, look, series } = this.#drawn;
    const { figure, name, words } = picture;
    try {
      const file = await (format === 'gif' ? this.#film(series as Series, look) : fileOf(figure, format, look, words));
      this.saved = { file: `${name}.${format}`, words };
      download(this.saved.file, file);
      this.#display(file, `Look for ${this.saved.file} in your downloads. Its Markdown is below.`);
    } catch (error) {
      if (!isAbort(error)) this.#status = (error as Error).message;
      this.#render();
    }
  }
}
