import { html, nothing, render } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Picture, PictureFormat, PicturePart } from '../../element/board/picture.ts';
import { download } from '../../element/common/files.ts';

const labels: Record<PicturePart, string> = {
  board: 'Board',
  diagram: 'Diagram',
  sentence: 'Sentence',
  tree: 'Tree',
  chart: 'Chart',
};

/** Share's "Picture": the choice of what it includes, the buttons that save it, and a preview. */
export class PictureForm {
  readonly controls = Object.assign(document.createElement('div'), { id: 'share-picture', hidden: true });
  readonly image = Object.assign(document.createElement('img'), { id: 'share-image', hidden: true });
  /** It lasts from one picture to the next, for an author who saves a series of steps. */
  readonly #wanted = new Set<PicturePart>(['board']);
  #picture: Picture | undefined;
  #status = '';
  #drawings = 0;

  /** Shows the form for this picture, or says that there is none. */
  show(picture: Picture | undefined): void {
    this.#picture = picture;
    this.controls.hidden = false;
    void this.#preview();
  }

  hide(): void {
    this.#picture = undefined;
    this.#drawings++;
    this.controls.hidden = this.image.hidden = true;
  }

  get #parts(): PicturePart[] {
    const parts = this.#picture?.parts.filter((part) => this.#wanted.has(part)) ?? [];
    return parts.length > 0 ? parts : ['board'];
  }

  #say(status: string): void {
    this.#status = status;
    this.#render();
  }

  async #preview(): Promise<void> {
    const [picture, parts, drawing] = [this.#picture, this.#parts, ++this.#drawings];
    this.#say(picture ? '' : 'This view has no board to draw.');
    const file = await this.#draw('svg');
    if (drawing !== this.#drawings) return;
    this.image.hidden = !file;
    if (!picture || !file) return;
    URL.revokeObjectURL(this.image.src);
    Object.assign(this.image, { src: URL.createObjectURL(file), alt: picture.describe(parts) });
  }

  async #draw(format: PictureFormat): Promise<Blob | undefined> {
    try {
      return await this.#picture?.file(format, this.#parts);
    } catch (error) {
      this.#say((error as Error).message);
      return undefined;
    }
  }

  async #save(format: PictureFormat): Promise<void> {
    const name = `${this.#picture?.name}.${format}`;
    const file = await this.#draw(format);
    if (!file) return;
    download(name, file);
    this.#say(`Look for ${name} in your downloads.`);
  }

  #toggle(part: PicturePart): void {
    if (!this.#parts.includes(part)) for (const each of [...this.#parts, part]) this.#wanted.add(each);
    else this.#wanted.delete(part);
    void this.#preview();
  }

  #render(): void {
    const offered = this.#picture?.parts ?? [];
    const box = (part: PicturePart): unknown =>
      html`<label><input type="checkbox" name=${part} .checked=${live(this.#parts.includes(part))} @change=${() => this.#toggle(part)}>${labels[part]}</label>`;
    const button = (format: PictureFormat): unknown =>
      html`<button type="button" value=${format} @click=${() => this.#save(format)}>Save ${format.toUpperCase()}</button>`;
    const content = html`${offered.length > 1 ? html`<fieldset aria-label="Include">${offered.map(box)}</fieldset>` : nothing}
      ${offered.length > 0 ? html`<div>${button('png')}${button('svg')}</div>` : nothing}
      <p role="status">${this.#status}</p>`;
    render(content, this.controls);
  }
}
