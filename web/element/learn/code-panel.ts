import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { isHidden } from '../../formats/panels.ts';
import { baseOf, type Language, languages, sameBoard, type View } from '../../formats/view.ts';
import { type Line, listingOf, notations, type Token, textOf } from '../../programs/listing.ts';
import '../common/copy-button.ts';
import { download } from '../common/files.ts';
import { iconButton, icons } from '../common/icons.ts';
import type { Host } from '../common/mode-element.ts';
import { SizedElement } from '../common/sized-element.ts';
import { unseenHeading } from './layout.ts';

const readableMs = 150;

function coloured({ text, colour }: Token): unknown {
  return colour ? html`<span class=${colour}>${text}</span>` : text;
}

function renderLine({ tokens }: Line, isRunning: boolean): TemplateResult {
  const indent = tokens[0]?.text.search(/\S|$/);
  return html`<code aria-current=${isRunning ? 'step' : 'false'} .style=${`--indent: ${indent}ch`}>${tokens.map(coloured)}</code>`;
}

/** `<nq-code>`: the method's program in the reader's language, with the lines of the present step lit. */
export class CodePanel extends SizedElement {
  static override properties = { view: {}, mark: {} };

  declare host: Host;
  declare view: View;
  /** The name of the lines to light. */
  declare mark: string | undefined;

  #lines: Line[] = [];
  #pause: ReturnType<typeof setTimeout> | undefined;

  // A panel that was in a closed tab has no size until the tab is opened.
  protected resized(): void {
    this.#follow();
  }

  /** The view changes at every step, but seldom in a way that shows here. */
  protected override shouldUpdate(changes: PropertyValues<this>): boolean {
    const { view } = this;
    const old = changes.has('view') ? changes.get('view') : view;
    const isNewProgram = !sameBoard(old, view) || old?.method !== view.method || old.language !== view.language;
    if (isNewProgram) this.#lines = listingOf(view.method, view.language, view);
    return isNewProgram || changes.has('mark') || isHidden(old, 'controls') !== isHidden(view, 'controls');
  }

  /** Steps that come too fast to read would only shake the listing, so it waits for them to slow down. */
  protected override updated(): void {
    if (this.#pause === undefined) this.#follow();
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => {
      this.#pause = undefined;
      this.#follow();
    }, readableMs);
  }

  /** Scrolls the listing, and never the page, by as little as shows the running lines and their neighbours. */
  #follow(): void {
    const running = [...this.querySelectorAll<HTMLElement>('[aria-current="step"]')];
    const [first, last] = [running[0], running.at(-1)];
    if (!first || !last) return;
    const listing = first.parentElement as HTMLElement;
    const margin = first.offsetHeight;
    const least = last.offsetTop + last.offsetHeight + margin - listing.clientHeight;
    listing.scrollTop = Math.min(first.offsetTop - margin, Math.max(least, listing.scrollTop));
  }

  #renderTools(): TemplateResult {
    const { method, language } = this.view;
    const { title, extension } = notations[language];
    const choose = (event: Event): void =>
      this.host.change({ language: (event.target as HTMLSelectElement).value as Language }, { replace: true });
    const text = (): string => textOf(this.#lines);
    const save = (): void => download(`${method}.${extension}`, new Blob([text()], { type: 'text/plain' }));
    const chooser = html`<select part="field" aria-label="Language" @change=${choose}>${languages.map(
      (each) => html`<option value=${each} .selected=${live(each === language)}>${notations[each].title}</option>`,
    )}</select>`;
    const isInteractive = !isHidden(this.view, 'controls');
    return html`<div class="row">
      ${isInteractive ? chooser : html`<b>${title}</b>`}
      <span class="grow note" title="The first row and the first column have this number.">Counts from ${baseOf(language)}</span>
      <nq-copy label="Copy" .text=${text}></nq-copy>
      ${isInteractive ? iconButton(`Download ${method}.${extension}`, icons.download, save) : nothing}
    </div>`;
  }

  protected override render(): TemplateResult {
    const lines = this.#lines.map((line) => {
      const isRunning = line.mark !== undefined && line.mark === this.mark;
      return guard([line, isRunning], () => renderLine(line, isRunning));
    });
    return html`${unseenHeading('Code')}${this.#renderTools()}
      <div class="listing" tabindex="0" role="group" aria-label="The program" translate="no">${lines}</div>`;
  }
}

customElements.define('nq-code', CodePanel);
