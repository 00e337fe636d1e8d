import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { consume, InnerElement, reveal } from '../common/inner-element.ts';
import type { Host } from '../common/mode-element.ts';
import { fileOf, textOf } from './offers.ts';

// A text field lays out all of its text, which freezes the page for a longer one.
const longestEditable = 100_000;
const excerptLength = 5000;
const typingPauseMs = 350;

export interface TextUser {
  label: string;
  placeholder: string;
  hint: string;
  /** Whether people compose the text here. Then a paste goes in at the caret, and no file replaces what they typed. */
  isComposed: boolean;
  /** The text is being edited, so what was made of it is out of date. */
  onEdit(): void;
  /** There is a new text to read, or none. */
  onText(): void;
  onFiles(files: File[]): void;
}

function allowDrop(event: DragEvent): void {
  if (event.dataTransfer?.types.some((type) => type === 'Files' || type === 'text/plain')) event.preventDefault();
}

/** Takes a text that is typed into it, pasted or dropped anywhere on the element, or opened as a file. */
export class TextField extends InnerElement {
  static override properties = { user: {} };

  declare host: Host;
  declare user: TextUser;

  #connection: AbortController | undefined;
  #shown = '';
  /** What is read in place of the field's text. */
  #aside: File | undefined;
  #isExcerpt = false;
  #isTyped = false;
  #pause: ReturnType<typeof setTimeout> | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#connection = new AbortController();
    const [{ element }, { signal }] = [this.host, this.#connection];
    element.addEventListener('paste', (event) => this.#onOffer(event, event.clipboardData), { signal });
    element.addEventListener('drop', (event) => this.#onOffer(event, event.dataTransfer), { signal });
    element.addEventListener('dragover', allowDrop, { signal });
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
  get offer(): File | undefined {
    return this.#aside ?? (this.#shown.trim() ? fileOf(this.#shown, 'the text') : undefined);
  }

  /** Whether the text that is read is all in the field. */
  get showsText(): boolean {
    return !this.#aside;
  }

  /** Whether a person has changed the text by hand. */
  get isTyped(): boolean {
    return this.#isTyped;
  }

  /** Replaces the text, and leaves it to the caller to read it. */
  set(offer: File | undefined): void {
    clearTimeout(this.#pause);
    this.#aside = offer;
    if (!(this.#isTyped && this.user.isComposed)) [this.#shown, this.#isExcerpt, this.#isTyped] = ['', false, false];
    this.requestUpdate();
  }

  take(offer: File | undefined): void {
    this.set(offer);
    this.user.onText();
  }

  async text(signal: AbortSignal): Promise<string | undefined> {
    const { offer } = this;
    const text = offer && (await textOf(offer));
    signal.throwIfAborted();
    if (text === undefined || !this.#aside || this.#isTyped) return text;
    this.#isExcerpt = text.length > longestEditable;
    this.#shown = this.#isExcerpt ? text.slice(0, excerptLength) : text;
    // In the field, a faulty line can be mended.
    if (!this.#isExcerpt && text.trim()) this.#aside = undefined;
    this.requestUpdate();
    return text;
  }

  /** Scrolls to each part of an answer in turn, so the last is surest to be seen, but never away from a person's typing. */
  revealAnswer(parts: Iterable<Element>): void {
    for (const part of parts) reveal(part);
    if (this.#isTyped && this.#area?.matches(':focus')) reveal(this.#area);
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

  #onOffer(event: Event, data: DataTransfer | null): void {
    const [target] = event.composedPath();
    const files = Array.from(data?.files ?? []);
    // A spreadsheet copies its cells as a picture too, so text comes first.
    const text = event.type === 'drop' && files.length > 0 ? '' : (data?.getData('text/plain') ?? '');
    const isForOtherField = target instanceof HTMLInputElement && target.type === 'text';
    const goesInAtCaret =
      this.user.isComposed && target === this.#area && text.length <= longestEditable && !this.#isExcerpt;
    if (text ? isForOtherField || goesInAtCaret : files.length === 0) return;
    consume(event);
    this.#takeAll(text ? [fileOf(text, 'the pasted text')] : files);
  }

  #takeAll(files: File[]): void {
    if (files.length > 1) this.user.onFiles(files);
    else if (files[0]) this.take(files[0]);
  }

  #onInput({ target }: Event): void {
    clearTimeout(this.#pause);
    this.#shown = (target as HTMLTextAreaElement).value;
    this.#aside = undefined;
    this.#isTyped = this.#shown.trim() !== '';
    this.#pause = setTimeout(() => this.user.onText(), typingPauseMs);
    this.user.onEdit();
    this.requestUpdate();
  }

  #onFiles({ target }: Event): void {
    const picker = target as HTMLInputElement;
    this.#takeAll(Array.from(picker.files ?? []));
    // So that the same file can be opened again once it is mended.
    picker.value = '';
  }

  protected override render(): TemplateResult {
    const { label, placeholder, hint, isComposed } = this.user;
    const pick = (): void => this.querySelector<HTMLElement>('[type="file"]')?.click();
    const source = this.#aside && `${this.#isExcerpt ? 'The start of' : 'From'} ${this.#aside.name}.`;
    return html`<textarea class="text" rows="5" wrap="off" spellcheck="false" autocapitalize="off" aria-label=${label}
        placeholder=${placeholder} ?readonly=${this.#isExcerpt} .value=${live(this.#shown)} @input=${this.#onInput}></textarea>
      <div class="row">
        <p class="note grow">${source ?? hint}</p>
        ${source ? html`<button part="button" class="quiet" @click=${() => this.take(undefined)}>Clear</button>` : nothing}
        <button part="button" @click=${pick}>${isComposed ? 'Open a file' : 'Open files'}</button>
        <input type="file" hidden ?multiple=${!isComposed} @change=${this.#onFiles}>
      </div>`;
  }
}

customElements.define('nq-text-field', TextField);
