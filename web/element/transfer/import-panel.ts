import { html, nothing, type TemplateResult } from 'lit';
import { NQueensError } from '../../engine/errors.ts';
import { readBoardsInWorker } from '../../formats/boards/in-worker.ts';
import { requireImportSize } from '../../formats/boards/input.ts';
import { AmbiguityError, type ParseOptions, type ReadBoard } from '../../formats/boards/reading.ts';
import { defaultView, type View } from '../../formats/view.ts';
import type { BoardElement } from '../board/board-element.ts';
import { InnerElement } from '../common/inner-element.ts';
import { Job } from '../common/job.ts';
import type { Host } from '../common/mode-element.ts';
import { historyOf } from '../puzzle/history.ts';
import type { Position } from '../puzzle/position.ts';
import './import-results.ts';
import { listenForOffers } from './offers.ts';
import { answerGiven, question } from './question.ts';

// A text field lays out all of its text, which freezes the page for a longer one.
const longestEditable = 100_000;
const typingPauseMs = 350;
const example = '. Q . .\n. . . #\n. . . .\n. . . .';

/** Takes a text that is typed, pasted, dropped or opened. The board changes only when a person asks for that. */
export class ImportPanel extends InnerElement {
  declare host: Host;
  declare view: View;

  readonly #job = new Job(this);
  #connection: AbortController | undefined;
  /** What is read in place of the field's text. */
  #aside: { name: string; source: string | File } | undefined;
  /** Whether the field holds work of a person's own, which a file must not replace. */
  #typed = false;
  #answers: ParseOptions = {};
  #read: ReadBoard[] | NQueensError | undefined;
  #pause: ReturnType<typeof setTimeout> | undefined;
  #unread = false;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#connection = new AbortController();
    listenForOffers(this.host.element, this.#connection.signal, (source, target) => {
      if (target === this.#field && typeof source === 'string' && source.length <= longestEditable) return false;
      this.#take(source);
      return true;
    });
    if (this.#unread) this.#readText();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#connection?.abort();
    clearTimeout(this.#pause);
  }

  get #field(): HTMLTextAreaElement {
    return this.querySelector('textarea') as HTMLTextAreaElement;
  }

  #take(source: string | File): void {
    (this.querySelector('details') as HTMLDetailsElement).open = true;
    this.#aside = { name: typeof source === 'string' ? 'the pasted text' : source.name, source };
    this.#answer({});
    this.scrollIntoView({ block: 'nearest' });
  }

  #answer(answers: ParseOptions): void {
    this.#answers = answers;
    this.#read = undefined;
    this.#readText();
  }

  async #text(signal: AbortSignal): Promise<string> {
    const source = this.#aside?.source;
    if (source === undefined) return this.#field.value;
    if (typeof source !== 'string') requireImportSize(source.size);
    const text = typeof source === 'string' ? source : await source.text();
    signal.throwIfAborted();
    // In the field, a faulty line can be mended.
    if (!this.#typed) this.#field.value = text.length > longestEditable ? '' : text;
    if (!this.#typed && text.trim() && text.length <= longestEditable) this.#aside = undefined;
    return text;
  }

  #readText(): void {
    clearTimeout(this.#pause);
    this.#unread = true;
    const work = async (signal: AbortSignal): Promise<void> => {
      const read = await this.#text(signal)
        .then((text) =>
          text.trim() || this.#aside
            ? readBoardsInWorker(text, { ...this.#answers, signal }).then(({ boards }) => boards)
            : undefined,
        )
        .catch((error) => (error instanceof NQueensError ? error : new NQueensError('invalid-input', String(error))));
      signal.throwIfAborted();
      [this.#read, this.#unread] = [read, false];
    };
    this.#job.start(work, { asked: true });
  }

  #onInput(): void {
    this.#job.cancel();
    clearTimeout(this.#pause);
    [this.#aside, this.#answers, this.#unread] = [undefined, {}, true];
    this.#typed = this.#field.value.trim() !== '';
    this.#pause = setTimeout(() => this.#readText(), typingPauseMs);
  }

  #onFile({ target }: Event): void {
    const picker = target as HTMLInputElement;
    const file = picker.files?.[0];
    if (file) this.#take(file);
    // So that the same file can be opened again once it is mended.
    picker.value = '';
  }

  readonly #use = (position: Position): void => {
    const history = historyOf(this.host);
    const { solution, unique, step, seed, shard } = defaultView;
    history.follow(this.view);
    // Only Puzzle can show queens that are not in the view.
    history.go(position, { solution, unique, step, seed, shard, mode: position.columns ? 'puzzle' : this.view.mode });
    this.host.announce('The board is imported.');
    const board = this.closest('.stage')?.querySelector<BoardElement>('nq-board');
    board?.resetZoom();
    board?.scrollIntoView({ block: 'nearest' });
  };

  #renderReading(): TemplateResult | typeof nothing {
    const [read, answers] = [this.#read, this.#answers];
    if (read instanceof AmbiguityError) {
      return question(read, this.view.n, (answer) => {
        this.#answer({ ...answers, ...answer });
        // The button that has the focus is about to go.
        this.querySelector<HTMLElement>('.reading')?.focus();
      });
    }
    if (read instanceof NQueensError) return html`<p class="error" role="alert">${read.message}</p>`;
    if (!read) return nothing;
    return html`<nq-import-results class="stack" ?inert=${this.#unread} .host=${this.host} .boards=${read} .use=${this.#use}></nq-import-results>`;
  }

  protected override render(): TemplateResult {
    const pick = (): void => this.querySelector<HTMLElement>('[type="file"]')?.click();
    return html`<details part="import">
      <summary>Import a board</summary>
      <div class="stack">
        <textarea class="text" rows="5" wrap="off" spellcheck="false" autocapitalize="off" aria-label="A board as text"
          placeholder=${example} @input=${this.#onInput}></textarea>
        <div class="row">
          <p class="note grow">${this.#aside ? `From ${this.#aside.name}:` : 'Paste or drop a grid, columns, chess squares, FEN or JSON.'}</p>
          <button part="button" @click=${pick}>Open a file</button>
          <input type="file" hidden @change=${this.#onFile}>
        </div>
        <div class="stack reading" tabindex="-1">
          ${this.#job.status('Reading')} ${this.#renderReading()} ${answerGiven(this.#answers, () => this.#answer({}))}
        </div>
      </div>
    </details>`;
  }
}

customElements.define('nq-import', ImportPanel);

const panels = new WeakMap<Host, ImportPanel>();

/** For a mode to render. All modes of an element share one panel, so that its text and results go with the person. */
export function importPanel(host: Host, view: View): ImportPanel {
  const panel = panels.get(host) ?? new ImportPanel();
  panels.set(host, panel);
  return Object.assign(panel, { host, view });
}
