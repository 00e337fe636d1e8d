import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { AmbiguityError } from '../../engine/ambiguity.ts';
import { NQueensError } from '../../engine/errors.ts';
import { isEmpty } from '../../engine/problem.ts';
import { readBoardsInWorker } from '../../formats/boards/in-worker.ts';
import type { ParseOptions, Reading } from '../../formats/boards/reading.ts';
import { isHidden } from '../../formats/panels.ts';
import { defaultView, placeIn, resized, type View } from '../../formats/view.ts';
import type { BoardElement } from '../board/board-element.ts';
import { Folds } from '../common/folds.ts';
import { InnerElement, keepInSight, reveal } from '../common/inner-element.ts';
import { Job } from '../common/job.ts';
import type { Host } from '../common/mode-element.ts';
import { historyOf } from '../puzzle/history.ts';
import type { Position } from '../puzzle/position.ts';
import { deskOf } from '../review/desk.ts';
import { withReview } from '../review/entry.ts';
import { asRefusal } from '../review/outcome.ts';
import './export-panel.ts';
import './import-results.ts';
import { question } from './question.ts';
import { skippedLines } from './skipped-lines.ts';
import { TextField, type TextUser } from './text-field.ts';

/** The fold of Export and Import. An import changes the board on show only when a person asks for that. */
export class TransferPanel extends InnerElement {
  static override properties = { view: {}, position: {} };

  declare host: Host;
  declare view: View;
  declare position: Position;

  readonly #folds = new Folds(this);
  readonly #job = new Job(this);
  readonly #field = new TextField();
  #answers: ParseOptions = {};
  #read: Reading | NQueensError | undefined;
  #unread = false;

  readonly #user: TextUser = {
    label: 'A board as text',
    placeholder: '. Q . .\n. . . #\n. . . .\n. . . .',
    hint: 'Paste or drop a grid, columns, chess squares, FEN or JSON.',
    isComposed: true,
    onEdit: () => {
      this.#job.cancel();
      [this.#answers, this.#unread] = [{}, true];
    },
    onText: () => this.#answer({}),
    onFiles: (files) => (isHidden(this.view, 'review') ? this.#field.take(files[0]) : this.#review(files)),
  };

  override connectedCallback(): void {
    Object.assign(this.#field, { host: this.host, user: this.#user });
    super.connectedCallback();
    if (this.#unread) this.#readText(false);
  }

  /** A refusal of a file that is not in the field has nothing to point at, once the person has turned to other things. */
  protected override willUpdate(changes: PropertyValues): void {
    const hasMovedOn = changes.has('view') || !this.#folds.isOpen('import');
    if (!hasMovedOn || this.#field.showsText || !(this.#read instanceof NQueensError)) return;
    this.#field.set(undefined);
    this.#read = undefined;
  }

  #answer(answers: ParseOptions): void {
    this.#answers = answers;
    // While a person types, the old results stay, so that the panel does not jump.
    if (!this.#unread) this.#read = undefined;
    this.#readText(true);
  }

  async #revealReading(): Promise<void> {
    if (!this.#folds.isOpen('import')) this.#folds.setOpen('export', false);
    this.#folds.setOpen('import', true);
    this.requestUpdate();
    await this.updateComplete;
    await this.querySelector<InnerElement>('nq-import-results')?.updateComplete;
    // The summary and the first preview matter most, where not all of it fits.
    this.#field.revealAnswer(this.querySelectorAll('.reading, .reading .summary'));
    const message = this.querySelector('.reading > .error');
    if (message && !this.querySelector('textarea:focus')) keepInSight(message);
  }

  #readText(shouldReveal: boolean): void {
    this.#unread = true;
    const work = async (signal: AbortSignal): Promise<void> => {
      if (shouldReveal) await this.#revealReading();
      const options = { ...this.#answers, expect: 'either', signal } as const;
      const read = await this.#field
        .text(signal)
        .then((text) => (text === undefined ? undefined : readBoardsInWorker(text, options)))
        .catch(asRefusal);
      signal.throwIfAborted();
      [this.#read, this.#unread] = [read, false];
      if (shouldReveal) await this.#revealReading();
    };
    this.#job.start(work, { asked: true });
  }

  readonly #use = (position: Position): void => {
    const history = historyOf(this.host);
    const board = this.closest('.stage')?.querySelector<BoardElement>('nq-board');
    history.follow(this.view);
    // Only Puzzle can show queens that are not in the view.
    history.go(position, { ...placeIn(defaultView), mode: position.columns ? 'puzzle' : this.view.mode });
    this.host.announce('The board is imported.');
    board?.resetZoom();
    if (board) reveal(board);
  };

  /** An empty board takes the size `n` of what is brought along. */
  #review(files: File[], n = this.view.n): void {
    const { view } = this;
    if (files.length > 0) deskOf(this.host).bring(files);
    const isResized = n !== view.n && isEmpty(view) && view.moves.length + view.crosses.length === 0;
    this.host.change({ ...(isResized && resized(view, n)), ...withReview(view, true) });
  }

  #reviewText(): void {
    const { offer } = this.#field;
    this.#review(offer ? [offer] : [], this.#read instanceof NQueensError ? undefined : this.#read?.boards[0]?.n);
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

  protected override render(): unknown {
    const { host, view, position } = this;
    const changeAnswer = html`<button part="button" class="quiet" @click=${() => this.#answer({})}>Change my answer</button>`;
    const review = html`<div class="row">
      <p class="note grow">Did your program print it?</p>
      <button part="button" @click=${this.#reviewText}>Check my program</button>
    </div>`;
    // The field is there even while it is folded away, to take what is dropped.
    const importer = html`<div class="stack import" ?hidden=${!this.#folds.isOpen('import')}>
      ${this.#field}
      <div class="stack reading" tabindex="-1">
        ${this.#job.status('Reading')} ${this.#renderReading()} ${Object.keys(this.#answers).length > 0 ? changeAnswer : nothing}
      </div>
      ${isHidden(view, 'review') ? nothing : review}
    </div>`;
    return this.#folds.renderTabs('Import and export', [
      {
        panel: 'export',
        content: () => html`<nq-export .host=${host} .view=${view} .position=${position}></nq-export>`,
      },
      { panel: 'import', content: importer },
    ]);
  }
}

customElements.define('nq-transfer', TransferPanel);
