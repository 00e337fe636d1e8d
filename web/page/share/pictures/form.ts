import { html, nothing, type TemplateResult } from 'lit';
import { fileOf, type PictureFormat } from '../../../draw/pictures.ts';
import { download } from '../../../element/common/files.ts';
import type { Panel } from '../../../formats/panels.ts';
import { counted } from '../../../formats/quantities.ts';
import { checkbox } from '../fields.ts';
import { gifOf, handoutOf, lastFrameOf, stepsOf } from './series.ts';
import { type Subject, stillOf } from './still.ts';

type Format = PictureFormat | 'gif';

const ofLesson: Panel[] = ['board', 'structure', 'sentence', 'code', 'tree'];

/** With the panels that each can draw, and the formats that it is saved in. */
export const kinds = {
  still: { title: 'One step', parts: [...ofLesson, 'compare', 'symmetries', 'gallery'], formats: ['png', 'svg'] },
  animation: { title: 'Animation', parts: ofLesson, formats: ['gif'] },
  handout: { title: 'Handout', parts: ['sentence'], formats: ['png', 'svg'] },
} satisfies Record<string, { title: string; parts: Panel[]; formats: Format[] }>;

/** Share's "Picture": draws it for the preview, and saves it. */
export class PictureForm {
  kind: keyof typeof kinds = 'still';
  /** What the picture is being saved as, or has been saved as. */
  format: Format | undefined;
  /** It has the name of a `file` once it has been saved. */
  image: { src: string; words: string; file?: string } | undefined;
  readonly #options = { movesOnly: false, transparent: false };
  readonly #render: () => void;
  #subject: Subject | undefined;
  #drawing = new AbortController();
  /** Only while a GIF is being made. */
  #progress: number | undefined;
  #status = '';

  constructor(render: () => void) {
    this.#render = render;
  }

  /** Stops what is under way, and draws any subject. Given a format, it saves the picture too. */
  async show(subject: Subject | undefined, format?: Format): Promise<void> {
    this.#drawing.abort();
    this.#drawing = new AbortController();
    const { signal } = this.#drawing;
    [this.#subject, this.format] = [subject, format];
    if (!subject) return this.#display('');
    const onProgress = (fraction?: number): void => {
      this.#progress = fraction;
      this.#render();
    };
    onProgress(format === 'gif' ? 0 : undefined);
    try {
      const [{ kind }, { movesOnly, transparent }] = [this, this.#options];
      const look = { palette: subject.palette, transparent };
      const steps = kind === 'still' ? [] : await stepsOf(subject.view, kind, movesOnly, signal);
      const series = { ...subject, steps, signal };
      const draw = { still: stillOf, animation: lastFrameOf, handout: handoutOf }[kind];
      const { figure, name, words } = await draw(series);
      const blob = await (format === 'gif'
        ? gifOf(series, look, onProgress)
        : fileOf(figure, format ?? 'svg', look, words));
      signal.throwIfAborted();
      const file = format && `${name}.${format}`;
      if (file) download(file, blob);
      const length = kind === 'still' ? '' : `${counted(steps.length, 'step')}.`;
      const status = file ? `Look for ${file} in your downloads. Its Markdown is above the preview.` : length;
      this.#display(status, { src: URL.createObjectURL(blob), words, file });
    } catch (error) {
      if (!signal.aborted) this.#display((error as Error).message);
    }
  }

  renderButtons(): TemplateResult {
    const save = (format: Format): TemplateResult =>
      html`<button class=${format === 'svg' ? 'second' : 'primary'} value=${format}
        @click=${() => this.show(this.#subject, isBusy ? undefined : format)}>${isBusy ? 'Cancel' : `Save ${format.toUpperCase()}`}</button>`;
    const isBusy = this.#progress !== undefined;
    return html`<div id="share-picture" class="share-row">
        ${isBusy ? html`<progress aria-label="Making the GIF" value=${this.#progress}></progress>` : nothing}
        ${kinds[this.kind].formats.map(save)}
      </div>
      <p class=${this.#status && !this.image ? 'share-warning' : 'share-note'} role="status">${this.#status}</p>`;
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

  #display(status: string, image?: PictureForm['image']): void {
    URL.revokeObjectURL(this.image?.src ?? '');
    [this.image, this.#status, this.#progress] = [image, status, undefined];
    this.#render();
  }
}
