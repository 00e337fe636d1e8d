import { html, nothing, type TemplateResult } from 'lit';
import { NQueensError } from '../../engine/errors.ts';
import { isEmpty } from '../../engine/problem.ts';
import { readBoardsInWorker } from '../../formats/boards/in-worker.ts';
import { AmbiguityError, type ParseOptions, type Reading } from '../../formats/boards/reading.ts';
import { isHidden } from '../../formats/panels.ts';
import { defaultView, type View } from '../../formats/view.ts';
import type { BoardElement } from '../board/board-element.ts';
import { Folds } from '../common/folds.ts';
import { InnerElement, keepInSight, reveal } from '../common/inner-element.ts';
import { Job } from '../common/job.ts';
import type { Host } from '../common/mode-element.ts';
import { historyOf } from '../puzzle/history.ts';
import type { Position } from '../puzzle/position.ts';
import { withReview } from '../review/entry.ts';
import { outputField } from '../review/output-field.ts';
import './import-results.ts';
import { answerGiven, question } from './question.ts';
import { skippedLines } from './skipped-lines.ts';
import { TextField, type TextUser } from './text-field.ts';

/** Reads the boards in a text. The board on show changes only when a person asks for that. */
export class ImportPanel extends InnerElement {
  static override properties = { view: {} };

  declare host: Host;
  declare view: View;

  readonly #job = new Job(this);
  readonly #folds = new Folds(this);
  readonly #field = new TextField();
  #answers: ParseOptions = {};
  #read: Reading | NQueensError | undefined;
  #unread = false;

  readonly #user: TextUser = {
    label: 'A board as text',
    placeholder: '. Q . .\n. . . #\n. . . .\n. . . .',
    hint: 'Paste or drop a grid, columns, chess squares, FEN or JSON.',
    onEdit: () => {
      this.#job.cancel();
      [this.#answers, this.#unread] = [{}, true];
    },
    onText: (offered) => (offered ? this.#answer({}) : this.#readText(false)),
  };

  override connectedCallback(): void {
    Object.assign(this.#field, { host: this.host, user: this.#user });
    super.connectedCallback();
    if (this.#unread) this.#readText(false);
  }

  #answer(answers: ParseOptions): void {
    [this.#answers, this.#read] = [answers, undefined];
    this.#folds.setOpen('import', true);
    this.#readText(true);
  }

  async #revealReading(): Promise<void> {
    this.requestUpdate();
    await this.updateComplete;
    await this.querySelector<InnerElement>('nq-import-results')?.updateComplete;
    // The summary and the first preview matter most, where not all of it fits.
    for (const part of this.querySelectorAll('.reading, .reading .summary')) reveal(part);
    const message = this.querySelector('.reading > .error');
    if (message?.isConnected) keepInSight(message);
  }

  #readText(shouldReveal: boolean): void {
    this.#unread = true;
    const work = async (signal: AbortSignal): Promise<void> => {
      if (shouldReveal) await this.#revealReading();
      const options = { ...this.#answers, expect: 'either', signal } as const;
      const read = await this.#field
        .text(signal)
        .then((text) => (text === undefined ? undefined : readBoardsInWorker(text, options)))
        .catch((error) => (error instanceof NQueensError ? error : new NQueensError('invalid-input', String(error))));
      signal.throwIfAborted();
      [this.#read, this.#unread] = [read, false];
      if (shouldReveal) await this.#revealReading();
    };
    this.#job.start(work, { asked: true });
  }

  readonly #use = (position: Position): void => {
    const history = historyOf(this.host);
    const { solution, unique, step, seed, shard } = defaultView;
    const board = this.closest('.stage')?.querySelector<BoardElement>('nq-board');
    history.follow(this.view);
    // Only Puzzle can show queens that are not in the view.
    history.go(position, { solution, unique, step, seed, shard, mode: position.columns ? 'puzzle' : this.view.mode });
    this.host.announce('The board is imported.');
    board?.resetZoom();
    if (board) reveal(board);
  };

  /** Several boards are likely a program's output, so they go along, and an empty board takes their size. */
  #openReview(): void {
    const boards = this.#read instanceof NQueensError ? [] : (this.#read?.boards ?? []);
    const { offer } = this.#field;
    const n = boards.length > 1 ? boards[0]?.n : undefined;
    const isResized =
      n && n !== this.view.n && isEmpty(this.view) && this.view.moves.length + this.view.crosses.length === 0;
    if (offer && (n || this.#read instanceof NQueensError)) outputField(this.host).take(offer);
    this.host.change({
      ...withReview(this.view, true),
      ...(isResized ? { n, solution: undefined, shard: undefined } : {}),
    });
  }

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
    return html`<nq-import-results class="stack" ?inert=${this.#unread} .host=${this.host} .boards=${read.boards} .use=${this.#use}></nq-import-results>
      ${skippedLines(read.skipped)}`;
  }

  protected override render(): TemplateResult | typeof nothing {
    const review = html`<div class="row">
      <p class="note grow">Did your program print it?</p>
      <button part="button" @click=${this.#openReview}>Check my program</button>
    </div>`;
    const content = html`<div class="stack">
      ${this.#field}
      <div class="stack reading" tabindex="-1">
        ${this.#job.status('Reading')} ${this.#renderReading()} ${answerGiven(this.#answers, () => this.#answer({}))}
      </div>
      ${isHidden(this.view, 'review') ? nothing : review}
    </div>`;
    return this.#folds.render('import', content);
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
