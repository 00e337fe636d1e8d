import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { AmbiguityError } from '../../engine/ambiguity.ts';
import { NQueensError } from '../../engine/errors.ts';
import { findSearch } from '../../engine/replay/replay.ts';
import type { Goal } from '../../engine/review/goals.ts';
import type { OutputForm, Review } from '../../engine/review/result.ts';
import { Reviewer } from '../../engine/review/review.ts';
import { icon, icons } from '../common/icons.ts';
import { Job } from '../common/job.ts';
import { ModeElement } from '../common/mode-element.ts';
import { replayVerdict } from '../replay/advice.ts';
import { replayView } from '../replay/replay-view.ts';
import { question } from '../transfer/question.ts';
import type { TextUser } from '../transfer/text-field.ts';
import './class-table.ts';
import { type Desk, deskOf, nothingPrinted } from './desk.ts';
import './evidence.ts';
import { formChooser, howRead } from './how-read.ts';
import { asRefusal, fireOutcome, isSearch, type Outcome } from './outcome.ts';
import { classesOption, goalSwitch, isOwnTask, task, wantsClasses } from './task.ts';
import { advice, refusal, verdict } from './verdict.ts';

/** "Check my program": takes what a program printed, and says what is wrong with it. */
export class ReviewMode extends ModeElement {
  readonly #job = new Job(this);
  #reviewer: Reviewer | undefined;
  #outcome: Outcome | undefined;
  #text = '';

  readonly #user: TextUser = {
    label: 'What your program printed',
    placeholder: 'Boards in any form,\nor just their number',
    hint: 'It stays on this device. Open several files to mark a class.',
    isComposed: false,
    onEdit: () => this.#job.cancel(),
    onText: () => {
      this.#desk.followField();
      this.#check(true);
    },
    onFiles: (files) => {
      this.#desk.bring(files);
      this.#check(true);
    },
  };

  get #desk(): Desk {
    return deskOf(this.host);
  }

  get #hasGoalSwitch(): boolean {
    return !this.view.goal && isOwnTask(this.view);
  }

  get #goal(): Goal | undefined {
    return this.#hasGoalSwitch ? this.#desk.goal : this.view.goal;
  }

  protected override willUpdate(changes: PropertyValues): void {
    this.#desk.field.user = this.#user;
    const { n, queens, blocked } = this.view;
    if (this.isNew(changes)) this.#reviewer = new Reviewer({ n, queens, blocked });
    const old = changes.get('view');
    if (!this.isNew(changes, 'unique', 'goal') && !(old && isOwnTask(old) !== isOwnTask(this.view))) return;
    this.#outcome = undefined;
    this.#check(this.#desk.hasNews);
    this.#desk.hasNews = false;
  }

  async #judge(signal: AbortSignal): Promise<Outcome | undefined> {
    const { field, form, files } = this.#desk;
    this.#desk.remember(undefined);
    const text = await field.text(signal);
    this.#desk.remember(text);
    if (text === undefined) return undefined;
    this.#text = text;
    const { n, queens, blocked } = this.view;
    const search = await findSearch({ n, queens, blocked }, text, { signal });
    if (search) return search;
    // A class has one task, so a file that prints less than the others must not pass for that.
    const guessGoal = this.#hasGoalSwitch && !files;
    return this.#reviewer?.review(text, { goal: this.#goal, guessGoal, form, unique: wantsClasses(this.view), signal });
  }

  /** Only an answer to the reader `shouldReveal` itself, since an embed must not scroll its host's page. */
  #check(shouldReveal: boolean): void {
    const work = async (signal: AbortSignal): Promise<void> => {
      const outcome = await this.#judge(signal).catch(asRefusal);
      signal.throwIfAborted();
      this.#outcome = outcome;
      if (outcome) fireOutcome(this.host, outcome);
      this.requestUpdate();
      await this.updateComplete;
      if (shouldReveal) this.#desk.field.revealAnswer(this.querySelectorAll('.outcome, .headline, .outcome > .error'));
    };
    this.#job.start(work, { asked: true });
  }

  readonly #chooseGoal = (goal: Goal): void => {
    this.#desk.goal = goal;
    this.#check(false);
  };

  readonly #chooseForm = (form?: OutputForm): void => {
    this.#desk.form = form;
    this.#check(true);
  };

  readonly #openFile = (file: File | undefined): void => {
    this.#desk.open(file);
    this.#outcome = undefined;
    this.#check(true);
    this.#focusOutcome();
  };

  /** The control that has the focus is about to go. */
  #focusOutcome(): void {
    this.querySelector<HTMLElement>('.outcome')?.focus({ preventScroll: true });
  }

  #renderOutcome(): unknown {
    const outcome = this.#outcome;
    if (outcome instanceof AmbiguityError) {
      return question(outcome, this.view.n, ({ form }) => {
        this.#chooseForm(form);
        this.#focusOutcome();
      });
    }
    if (outcome instanceof NQueensError) return refusal(outcome, this.#text, this.host, this.view);
    if (isSearch(outcome)) return replayVerdict(outcome);
    if (outcome) return verdict(outcome);
    if (this.#desk.files) return nothing;
    const checkNothing = (): void => this.#desk.field.take(nothingPrinted());
    return html`<p><button part="button" @click=${checkNothing}>It prints nothing</button></p>`;
  }

  #renderEvidence(review: Review | undefined): unknown {
    const { host, view } = this;
    const { form, field } = this.#desk;
    if (isSearch(this.#outcome))
      return replayView(this, this.#outcome, field.showsText ? (line) => field.showLine(line) : undefined);
    const chooser = formChooser(form, this.#chooseForm);
    return html`<nq-evidence class="stack evidence" .host=${host} .view=${view} .review=${review}></nq-evidence>
    <div class="stack findings">
      ${review ? [advice(review, this.#hasGoalSwitch), howRead(review, chooser)] : form && chooser}
      ${view.unique || (review && review.goal !== 'one' && !review.correct) ? classesOption(host, view) : nothing}
    </div>`;
  }

  #renderClass(files: File[]): TemplateResult {
    const { host, view } = this;
    return html`<div class="stack class" ?hidden=${Boolean(this.#desk.opened)}>
      <nq-class-table class="stack" .host=${host} .reviewer=${this.#reviewer} .files=${files} .goal=${this.#goal}
        .unique=${wantsClasses(view)} .open=${this.#openFile}></nq-class-table>
      ${classesOption(host, view)}
    </div>`;
  }

  protected override render(): TemplateResult {
    const { host, view } = this;
    const { field, files, opened } = this.#desk;
    const outcome = this.#outcome;
    const review = outcome instanceof NQueensError || isSearch(outcome) ? undefined : outcome;
    const mayNeedGoal = outcome instanceof NQueensError && outcome.code === 'limit';
    const showsClass = files && !opened;
    const back = html`<div class="row">
      <button part="button" @click=${() => this.#openFile(undefined)}>${icon(icons.previous)}All files</button>
      <b class="grow file">${opened?.name}</b>
    </div>`;
    const goal = this.#goal ?? review?.goal ?? (files && 'all');
    const offersGoals = this.#hasGoalSwitch && (files || review || mayNeedGoal);
    return html`<div class="review ${showsClass ? 'of-class' : this.shows('board') ? 'with-board' : ''}" part="review">
      <div class="stack entry">
        ${task(host, view, Boolean(showsClass))} ${opened ? back : nothing} ${field}
        <div class="stack outcome" tabindex="-1">
          ${offersGoals ? goalSwitch(goal, this.#chooseGoal) : nothing} ${this.#job.status('Checking')} ${this.#renderOutcome()}
        </div>
      </div>
      ${showsClass ? nothing : this.#renderEvidence(review)}
      ${files ? this.#renderClass(files) : nothing}
    </div>`;
  }
}

customElements.define('nq-review', ReviewMode);
