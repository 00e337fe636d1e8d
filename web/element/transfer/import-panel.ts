import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { AmbiguityError } from '../../engine/ambiguity.ts';
import { NQueensError } from '../../engine/errors.ts';
import { isEmpty } from '../../engine/problem.ts';
import { readBoardsInWorker } from '../../formats/boards/in-worker.ts';
import type { ParseOptions, Reading } from '../../formats/boards/reading.ts';
import { isHidden } from '../../formats/panels.ts';
import { defaultView, placeIn, resized, type View } from '../../formats/view.ts';
import type { BoardElement } from '../board/board-element.ts';
import { InnerElement, keepInSight, reveal } from '../common/inner-element.ts';
import { Job } from '../common/job.ts';
import type { Host } from '../common/mode-element.ts';
import { historyOf } from '../puzzle/history.ts';
import type { Position } from '../puzzle/position.ts';
import { deskOf } from '../review/desk.ts';
import { withReview } from '../review/entry.ts';
import { asRefusal } from '../review/outcome.ts';
import type { Offer } from './offers.ts';
import './import-results.ts';
import { answerGiven, question } from './question.ts';
import { skippedLines } from './skipped-lines.ts';
import { TextField, type TextUser } from './text-field.ts';

/** Reads the boards in a text. The board on show changes only when a person asks for that. */
export class ImportPanel extends InnerElement {
  static override properties = { view: {}, isOpen: {} };

  declare host: Host;
  declare view: View;
  declare isOpen: boolean;
  /** Unfolds the panel. */
  declare show: () => Promise<unknown>;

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
    const hasMovedOn = changes.has('view') || (changes.has('isOpen') && !this.isOpen);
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
    await this.show();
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
  #review(offers: Offer[], n = this.view.n): void {
    const { view } = this;
    if (offers.length > 0) deskOf(this.host).bring(offers);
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

  protected override render(): TemplateResult {
    const review = html`<div class="row">
      <p class="note grow">Did your program print it?</p>
      <button part="button" @click=${this.#reviewText}>Check my program</button>
    </div>`;
    return html`<div class="stack">
      ${this.#field}
      <div class="stack reading" tabindex="-1">
        ${this.#job.status('Reading')} ${this.#renderReading()} ${answerGiven(this.#answers, () => this.#answer({}))}
      </div>
      ${isHidden(this.view, 'review') ? nothing : review}
    </div>`;
  }
}

customElements.define('nq-import', ImportPanel);
