// The page's list of saved counts, and its door for count files.
import { html, nothing, render, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { NQueensElement } from '../../element/public.ts';
import { countKeepers } from '../../element/solve/count-keeper.ts';
import { type CountName, fractionDone, solutionsOf, wholeCount } from '../../engine/saved-count/state.ts';
import { screenOf } from '../../formats/panels.ts';
import { counted } from '../../formats/quantities.ts';
import { readView } from '../../formats/view.ts';
import { acceptDrops, readCountFiles } from './files.ts';
import { Keeper } from './keeper.ts';
import type { CountRecord } from './record.ts';
import { recordView } from './record-view.ts';
import { linkTo } from './split.ts';
import type { Piece } from './store.ts';

class CountsPanel {
  readonly #section = Object.assign(document.createElement('div'), { id: 'saved-counts' });
  readonly #element: NQueensElement;
  readonly #keeper = new Keeper(() => this.#section.querySelector('input')?.click());
  /** How the last files or deletion went. It goes with the reader's next action. */
  #report: TemplateResult | undefined;
  /** Undefined until the reader, or a file, opens or closes the list. */
  #open: boolean | undefined;

  constructor(element: NQueensElement) {
    this.#element = element;
    countKeepers.set(element, this.#keeper);
    element.after(this.#section);
    acceptDrops(element, (files) => this.#load(files));
    this.#keeper.addEventListener('change', () => this.#render());
    // A lesson that plays changes the view by itself.
    element.addEventListener('nq-change', ({ detail }) => (detail.replace ? this.#render() : this.#say()));
    addEventListener('hashchange', () => this.#say());
    addEventListener('click', (event) => (event.composedPath()[0] as Element).closest?.('a, button') && this.#say());
  }

  get #isSolving(): boolean {
    const { mode, open } = this.#element.settings;
    return screenOf(readView({ mode, open })) === 'solve';
  }

  async #delete(pieces: Piece[], name: string): Promise<void> {
    if (!confirm(`Delete ${name}?`)) return;
    try {
      await this.#keeper.delete(pieces);
      (this.#section.querySelector('summary') ?? this.#card)?.focus();
    } catch (error) {
      this.#say('It was not deleted.', [(error as Error).message]);
    }
  }

  get #card(): HTMLElement | null | undefined {
    return this.#element.shadowRoot?.querySelector<HTMLElement>('.count');
  }

  async #load(files: readonly File[]): Promise<void> {
    await this.#keeper.refresh();
    const pieces = this.#keeper.records.flatMap((record) => record.pieces);
    const stored = pieces.flatMap(({ saved }) => saved ?? []);
    const { counts, faults } = await readCountFiles(files, stored);
    await this.#keeper.save(...counts);
    this.#open = true;
    const [first] = counts;
    // A single unfinished file was brought here to be resumed, but leaving a board would pause its count.
    const isToResume = first && files.length === 1 && fractionDone(first) < 1;
    if (isToResume && !pieces.some(({ running }) => running === 'here')) return this.#goTo(first);
    if (first && !this.#isSolving) await this.#goTo({ ...first, shard: wholeCount });
    this.#say(first ? `Loaded ${counted(counts.length, 'file')}.` : 'Nothing was loaded.', faults);
  }

  #say(headline?: string, faults: string[] = []): void {
    const lines = faults.map((fault) => html`<p class="fault">${fault}</p> `);
    this.#report = headline ? html`<p>${headline}</p> ${lines}` : undefined;
    this.#render();
    if (headline) this.#section.querySelector('[role=status]')?.scrollIntoView({ block: 'center' });
  }

  async #goTo(count: CountName): Promise<void> {
    location.assign(linkTo(count));
    await this.#showCard();
  }

  async #showCard(): Promise<void> {
    // After two frames the element shows the new address. The card grows as its count is read, so it is given room.
    await new Promise((shown) => requestAnimationFrame(() => requestAnimationFrame(shown)));
    this.#card?.scrollIntoView({ block: 'center' });
    this.#card?.focus({ preventScroll: true });
  }

  #renderList(records: CountRecord[]): TemplateResult {
    const unfinished = records.filter(({ whole }) => whole && solutionsOf(whole) === undefined).length;
    this.#open ??= unfinished > 0;
    const onToggle = ({ target }: Event): void => {
      this.#open = (target as HTMLDetailsElement).open;
    };
    const entry = (record: CountRecord): TemplateResult => recordView(record, (...what) => this.#delete(...what));
    const onClick = ({ target, ctrlKey, metaKey, shiftKey }: MouseEvent): void => {
      if (target instanceof HTMLAnchorElement && !ctrlKey && !metaKey && !shiftKey) void this.#showCard();
    };
    return html`<details .open=${this.#open} @toggle=${onToggle}>
      <summary>Saved counts <span class="advice">${unfinished ? `${unfinished} unfinished` : records.length}</span></summary>
      <ul @click=${onClick}>${repeat(records, ({ key }) => key, entry)}</ul>
      <p><button name="open" @click=${this.#keeper.pickFiles}>Open count files…</button>
        <span class="advice">or drop them on this page</span></p>
    </details>`;
  }

  #render(): void {
    const { records } = this.#keeper;
    const onPicked = ({ target }: Event): void => {
      const picker = target as HTMLInputElement;
      const files = [...(picker.files ?? [])];
      picker.value = '';
      if (files.length > 0) void this.#load(files);
    };
    const content = html`<div role="status">${this.#report}</div>
      ${records.length > 0 && this.#isSolving ? this.#renderList(records) : nothing}
      <input type="file" accept=".json,application/json" multiple hidden @change=${onPicked}>`;
    render(content, this.#section);
  }
}

/** Gives the element a keeper of its counts, and lists them under it. */
export function keepCounts(element: NQueensElement): void {
  new CountsPanel(element);
}
