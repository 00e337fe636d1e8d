import { html, nothing, type TemplateResult } from 'lit';
import { fileOf, type Look, type PictureFormat } from '../../../draw/pictures.ts';
import { download } from '../../../element/common/files.ts';
import type { Panel } from '../../../formats/panels.ts';
import { counted } from '../../../formats/quantities.ts';
import { checkbox } from '../fields.ts';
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

/** Share's "Picture": draws it for the preview, and saves it. */
export class PictureForm {
  kind: Kind = 'still';
  /** The file that was saved last, until the picture changes. */
  saved: { file: string; words: string } | undefined;
  readonly #options = { movesOnly: false, transparent: false };
  readonly #render: () => void;
  #subject: Subject | undefined;
  #drawing: AbortController | undefined;
  #filming: AbortController | undefined;
  #progress = 0;
  #image: { src: string; alt: string } | undefined;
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
    if (!subject) return this.#display('');
    this.#render();
    this.#drawing = new AbortController();
    const { signal } = this.#drawing;
    try {
      const { figure, words, series } = await this.#draw(subject, signal);
      const image = await fileOf(figure, 'svg', this.#lookOf(subject), words);
      if (!signal.aborted) this.#display(series ? `${counted(series.steps.length, 'step')}.` : '', image, words);
    } catch (error) {
      if (!signal.aborted) this.#display((error as Error).message);
    }
  }

  renderButtons(): TemplateResult {
    const filming = this.#filming;
    const button = (format: PictureFormat | 'gif'): TemplateResult =>
      html`<button class=${format === 'svg' || filming ? 'second' : 'primary'} value=${format}
        @click=${() => (filming ? filming.abort() : this.#save(format))}>${filming ? 'Cancel' : `Save ${format.toUpperCase()}`}</button>`;
    return html`<div id="share-picture" class="share-row">
        ${filming ? html`<progress aria-label="Making the GIF" value=${this.#progress}></progress>` : nothing}
        ${this.kind === 'animation' ? button('gif') : [button('png'), button('svg')]}
      </div>
      <p class=${this.#status && !this.#image ? 'share-warning' : 'share-note'} role="status">${this.#status}</p>`;
  }

  renderOptions(): TemplateResult {
    const box = (name: 'movesOnly' | 'transparent', label: string): TemplateResult =>
      checkbox(name, label, this.#options[name], () => {
        this.#options[name] = !this.#options[name];
        void this.show(this.#subject);
      });
    return html`${this.kind === 'still' ? nothing : box('movesOnly', 'Only the moves of queens')}
      ${box('transparent', 'Transparent background')}`;
  }

  renderImage(): unknown {
    return this.#image ? html`<img id="share-image" src=${this.#image.src} alt=${this.#image.alt}>` : nothing;
  }

  #lookOf({ palette }: Subject): Look {
    return { palette, transparent: this.#options.transparent };
  }

  /** For an animation, this is its last frame. */
  async #draw(subject: Subject, signal?: AbortSignal): Promise<Picture & { series?: Series }> {
    const [{ view, panels }, { kind }] = [subject, this];
    const series = kind !== 'still' && {
      view,
      panels,
      steps: await stepsOf(view, kind, this.#options.movesOnly, signal),
    };
    if (series && kind === 'handout') return { ...(await handoutOf(series, signal)), series };
    const step = series ? (series.steps.at(-1) as number) : view.step;
    const still = await stillOf({ ...subject, view: { ...view, step } }, signal);
    if (!still.words) throw new Error('There is nothing to draw. Choose a part below.');
    return series ? { ...still, ...namesOf(series), series } : still;
  }

  #display(status: string, image?: Blob, alt = ''): void {
    URL.revokeObjectURL(this.#image?.src ?? '');
    this.#image = image && { src: URL.createObjectURL(image), alt };
    this.#status = status;
    this.#render();
  }

  /** It draws the picture anew, since the preview may not have caught up with the last choice. */
  async #save(format: PictureFormat | 'gif'): Promise<void> {
    const subject = this.#subject as Subject;
    const look = this.#lookOf(subject);
    const onProgress = (fraction: number): void => {
      this.#progress = fraction;
      this.#render();
    };
    this.#filming = format === 'gif' ? new AbortController() : undefined;
    const signal = this.#filming?.signal;
    onProgress(0);
    try {
      const { figure, name, words, series } = await this.#draw(subject, signal);
      const file = await (format === 'gif'
        ? gifOf(series as Series, look, onProgress, signal)
        : fileOf(figure, format, look, words));
      this.#drawing?.abort();
      this.saved = { file: `${name}.${format}`, words };
      download(this.saved.file, file);
      this.#display(`Look for ${this.saved.file} in your downloads. Its Markdown is below.`, file, words);
    } catch (error) {
      if (!signal?.aborted) this.#display((error as Error).message);
    }
    this.#filming = undefined;
    this.#render();
  }
}
