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

function renderLine({ tokens, mark }: Line, isRunning: boolean): TemplateResult {
  const indent = tokens[0]?.text.search(/\S|$/);
  return html`<code class=${mark ? 'marked' : ''} aria-current=${isRunning ? 'step' : 'false'}
    .style=${`--indent: ${indent}ch`}>${tokens.map(coloured)}</code>`;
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

  /** Brings the running lines into sight by scrolling the listing alone, since the page must not move. */
  #follow(): void {
    const listing = this.querySelector('.listing');
    if (!listing) return;
    const { scrollTop, clientHeight } = listing;
    const marked = [...listing.querySelectorAll<HTMLElement>('.marked')];
    const running = marked.filter((line) => line.getAttribute('aria-current') === 'step');
    const bottomOf = (line: HTMLElement): number => line.offsetTop + line.offsetHeight;
    const seenFrom = (top: number): HTMLElement[] =>
      marked.filter((line) => line.offsetTop >= top && bottomOf(line) <= top + clientHeight);
    const hasRunning = (lines: HTMLElement[]): boolean => running.every((line) => lines.includes(line));
    if (hasRunning(seenFrom(scrollTop))) return;
    // The more of the other steps' lines come along, the less often it has to move again.
    const views = marked.map((line) => seenFrom(line.offsetTop)).filter(hasRunning);
    const [best = running] = views.sort((a, b) => b.length - a.length);
    listing.scrollTop = ((best[0] as HTMLElement).offsetTop + bottomOf(best.at(-1) as HTMLElement) - clientHeight) / 2;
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
