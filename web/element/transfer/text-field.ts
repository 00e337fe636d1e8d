import { html, type TemplateResult } from 'lit';
import { NQueensError } from '../../engine/errors.ts';
import { requireImportSize } from '../../formats/boards/input.ts';
import { InnerElement } from '../common/inner-element.ts';
import type { Host } from '../common/mode-element.ts';
import { listenForOffers, type Offer } from './offers.ts';

// A text field lays out all of its text, which freezes the page for a longer one.
const longestEditable = 100_000;
const typingPauseMs = 350;

export interface TextUser {
  label: string;
  placeholder: string;
  hint: string;
  /** The text is being edited, so what was made of it is out of date. */
  onEdit(): void;
  /** There is a new text to read. If it was `offered`, the person may be looking somewhere else. */
  onText(offered: boolean): void;
}

async function textOf({ name, source, isFolder }: Offer): Promise<string> {
  if (typeof source === 'string') return source;
  const refusal = (what: string): NQueensError => new NQueensError('invalid-input', `${name} ${what}`);
  if (isFolder) throw refusal('is a folder. Drop one of the files in it.');
  if (source.type.startsWith('image/')) throw refusal('is a picture, and only text can be read. Copy the text itself.');
  requireImportSize(source.size);
  return source.text().catch(() => Promise.reject(refusal('cannot be read. If it is a folder, drop a file from it.')));
}

/** Takes a text that is typed into it, pasted or dropped anywhere on the element, or opened as a file. */
export class TextField extends InnerElement {
  static override properties = { user: {} };

  declare host: Host;
  declare user: TextUser;

  #connection: AbortController | undefined;
  /** What is read in place of the field's text. */
  #aside: Offer | undefined;
  /** Whether the field holds work of a person's own, which a file must not replace. */
  #typed = false;
  #pause: ReturnType<typeof setTimeout> | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#connection = new AbortController();
    listenForOffers(this.host.element, this.#connection.signal, (offer, target) => {
      const { source } = offer;
      if (target === this.#area && typeof source === 'string' && source.length <= longestEditable) return false;
      this.take(offer);
      return true;
    });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#connection?.abort();
    clearTimeout(this.#pause);
  }

  get #area(): HTMLTextAreaElement | null {
    return this.querySelector('textarea');
  }

  /** Undefined if there is nothing but white space in the field. */
  get offer(): Offer | undefined {
    const source = this.#area?.value ?? '';
    return this.#aside ?? (source.trim() ? { name: 'the text', source } : undefined);
  }

  /** Whether the text that is read is the one in the field. */
  get showsText(): boolean {
    return !this.#aside;
  }

  take(offer: Offer): void {
    clearTimeout(this.#pause);
    this.#aside = offer;
    this.requestUpdate();
    if (this.isConnected) this.user.onText(true);
  }

  async text(signal: AbortSignal): Promise<string | undefined> {
    await this.updateComplete;
    const [offer, area] = [this.offer, this.#area];
    const text = offer && (await textOf(offer));
    signal.throwIfAborted();
    if (text === undefined || !area || !this.#aside || this.#typed) return text;
    // In the field, a faulty line can be mended.
    area.value = text.length > longestEditable ? '' : text;
    if (area.value.trim()) this.#aside = undefined;
    this.requestUpdate();
    return text;
  }

  /** Selects the line, from 1, and scrolls the field to it. */
  showLine(line: number): void {
    const area = this.#area as HTMLTextAreaElement;
    const lines = area.value.split('\n');
    const start = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
    area.focus();
    area.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    area.scrollTop = (area.scrollHeight * (line - 2)) / lines.length;
  }

  #onInput(): void {
    clearTimeout(this.#pause);
    this.#aside = undefined;
    this.#typed = this.offer !== undefined;
    this.#pause = setTimeout(() => this.user.onText(false), typingPauseMs);
    this.user.onEdit();
    this.requestUpdate();
  }

  #onFile({ target }: Event): void {
    const picker = target as HTMLInputElement;
    const file = picker.files?.[0];
    if (file) this.take({ name: file.name, source: file });
    // So that the same file can be opened again once it is mended.
    picker.value = '';
  }

  protected override render(): TemplateResult {
    const { label, placeholder, hint } = this.user;
    const pick = (): void => this.querySelector<HTMLElement>('[type="file"]')?.click();
    return html`<textarea class="text" rows="5" wrap="off" spellcheck="false" autocapitalize="off" aria-label=${label}
        placeholder=${placeholder} @input=${this.#onInput}></textarea>
      <div class="row">
        <p class="note grow">${this.#aside ? `From ${this.#aside.name}:` : hint}</p>
        <button part="button" @click=${pick}>Open a file</button>
        <input type="file" hidden @change=${this.#onFile}>
      </div>`;
  }
}

customElements.define('nq-text-field', TextField);
