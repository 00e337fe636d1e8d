// The page's list of saved counts, and its door for count files.
import { html, nothing, render, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { download } from '../../element/common/files.ts';
import type { NQueensElement } from '../../element/public.ts';
import { countKeepers } from '../../element/solve/count-keeper.ts';
import { describeCount, type SavedCount, wholeKey } from '../../engine/saved-count/state.ts';
import { countFileName } from '../../formats/count-file.ts';
import { counted } from '../../formats/quantities.ts';
import { find } from '../dom.ts';
import { acceptDrops } from './drops.ts';
import { type Entry, entriesOf } from './entries.ts';
import { type EntryActions, entryView } from './entry-view.ts';
import { loadCountFiles } from './files.ts';
import { Keeper, type Listed } from './keeper.ts';

/** How the reader's last action went. */
interface Report {
  /** The keys of the entries that files were loaded into. Their totals are worded afresh as they change. */
  keys: string[];
  faults: string[];
  /** The headline, if there are no keys. */
  failure: string;
}

function isUnfinished({ whole, total }: Entry): boolean {
  return Boolean(whole) && total === null;
}

function totalSentence({ whole, total }: Entry): string {
  const name = whole ? describeCount(whole) : '';
  return total === null ? `No total yet for ${name}` : `${name}: ${counted(total, 'solution')}`;
}

class CountsPanel implements EntryActions {
  readonly #panel: HTMLDetailsElement;
  readonly #element: HTMLElement;
  readonly #keeper: Keeper;
  #report: Report | undefined;

  constructor(panel: HTMLDetailsElement, element: HTMLElement, keeper: Keeper) {
    this.#panel = panel;
    this.#element = element;
    this.#keeper = keeper;
    const openIfUnfinished = (): void => {
      panel.open ||= entriesOf(keeper.counts).some(isUnfinished);
    };
    keeper.addEventListener('change', openIfUnfinished, { once: true });
    keeper.addEventListener('change', () => this.#render());
    // The links carry the theme.
    new MutationObserver(() => this.#render()).observe(element, { attributeFilter: ['theme'] });
    this.#render();
    panel.hidden = false;
  }

  linkTo(count: SavedCount): string {
    return this.#keeper.linkTo(count);
  }

  visit(count: SavedCount, event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    this.#goTo(count);
  }

  download({ saved, text }: Listed): void {
    download(saved ? countFileName(saved) : 'count.json', new Blob([text], { type: 'application/json' }));
  }

  async delete(parts: Listed[], name: string): Promise<void> {
    if (!confirm(`Delete ${name}?`)) return;
    try {
      await this.#keeper.delete(parts.map(({ key }) => key));
      this.#report = undefined;
      this.#render();
      this.#panel.querySelector('summary')?.focus();
    } catch (error) {
      this.#show({ keys: [], faults: [(error as Error).message], failure: 'It was not deleted' });
    }
  }

  async open(files: readonly File[]): Promise<void> {
    const { loaded, faults } = await loadCountFiles(files, this.#keeper);
    this.#show({ keys: loaded.map(wholeKey), faults, failure: 'Nothing was loaded' });
    const [single] = files.length === 1 ? loaded : [];
    if (single && NQueens.fractionDone(single) < 1) this.#goTo(single);
  }

  #show(report: Report): void {
    this.#report = report;
    this.#panel.open = true;
    this.#render();
    this.#panel.querySelector('[role=status]')?.scrollIntoView({ block: 'center' });
  }

  /** After two frames the element shows the new address. The card grows as its count is read, so it is given room. */
  #goTo(count: SavedCount): void {
    location.assign(this.linkTo(count));
    const reveal = (): void => {
      const card = this.#element.shadowRoot?.querySelector<HTMLElement>('.count');
      card?.scrollIntoView({ block: 'center' });
      card?.focus({ preventScroll: true });
    };
    requestAnimationFrame(() => requestAnimationFrame(reveal));
  }

  #renderReport(entries: Entry[]): TemplateResult | typeof nothing {
    if (!this.#report) return nothing;
    const { keys, faults, failure } = this.#report;
    const headlines = keys.length > 0 ? entries.filter(({ key }) => keys.includes(key)).map(totalSentence) : [failure];
    return html`${headlines.map((text) => html`<p class="headline">${text}</p> `)}
      ${faults.map((text) => html`<p class="fault">${text}</p> `)}`;
  }

  #render(): void {
    const entries = entriesOf(this.#keeper.counts);
    const unfinished = entries.filter(isUnfinished).length;
    const pick = (): void => this.#panel.querySelector('input')?.click();
    const onPicked = ({ target }: Event): void => {
      const picker = target as HTMLInputElement;
      const files = [...(picker.files ?? [])];
      picker.value = '';
      if (files.length > 0) void this.open(files);
    };
    const isLoaded = ({ key }: Entry): boolean => this.#report?.keys.includes(key) ?? false;
    const list = repeat(
      // Those that were just loaded stand next to the report about them.
      [...entries.filter(isLoaded), ...entries.filter((entry) => !isLoaded(entry))],
      ({ key }) => key,
      (entry) => entryView(entry, this),
    );
    const content = html`<summary>Saved counts <span id="counts-summary">${unfinished ? `${unfinished} unfinished` : entries.length || nothing}</span></summary>
      <div role="status">${this.#renderReport(entries)}</div>
      <ul id="counts-list">${list}</ul>
      <p class="advice">
        A count that you start is saved in this browser as it goes. Open a count's file to go on with it, or the files
        of its shards, together or one by one, to add them up. You can also drop them on this page.
      </p>
      <p><button type="button" id="counts-open" @click=${pick}>Open count files…</button></p>
      <input type="file" id="counts-files" accept=".json,application/json" multiple hidden @change=${onPicked}>`;
    render(content, this.#panel);
  }
}

/** Gives the element a keeper of its counts, and lists them under it. */
export function keepCounts(element: NQueensElement): void {
  const keeper = new Keeper(element);
  countKeepers.set(element, keeper);
  const counts = new CountsPanel(find('#counts'), element, keeper);
  acceptDrops(element, (files) => counts.open(files));
}
