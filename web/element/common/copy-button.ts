import { html, nothing, type TemplateResult } from 'lit';
import { icon, icons } from './icons.ts';
import { InnerElement } from './inner-element.ts';

/** `<nq-copy label="Copy" .text=${() => '…'}>`. Where the clipboard is refused, it shows the text selected instead. */
export class CopyButton extends InnerElement {
  static override properties = { label: {}, copied: { state: true }, refusedText: { state: true } };

  declare label: string;
  declare text: () => string;
  declare copied: boolean;
  declare refusedText: string | undefined;

  async #copy(): Promise<void> {
    const text = this.text();
    try {
      await navigator.clipboard.writeText(text);
      this.copied = true;
      setTimeout(() => {
        this.copied = false;
      }, 1500);
    } catch {
      this.refusedText = text;
      await this.updateComplete;
      this.querySelector('textarea')?.focus();
      this.querySelector('textarea')?.select();
    }
  }

  #dismiss(): void {
    this.refusedText = undefined;
  }

  protected override render(): TemplateResult {
    const fallback = html`<label class="copy-by-hand note">Copy the selected text:
      <textarea readonly .value=${this.refusedText ?? ''} @blur=${this.#dismiss}></textarea></label>`;
    return html`<button part="button" @click=${this.#copy}>${icon(this.copied ? icons.done : icons.copy)}${this.label}</button>
      <span class="unseen" role="status">${this.copied ? 'Copied' : ''}</span>
      ${this.refusedText === undefined ? nothing : fallback}`;
  }
}

customElements.define('nq-copy', CopyButton);
