import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import type { Scene } from '../../draw/scene.ts';
import { isAbort, NQueensError } from '../../engine/errors.ts';
import { grouped } from '../../engine/numbers.ts';
import { isEmpty } from '../../engine/problem.ts';
import type { Review } from '../../engine/review/result.ts';
import { OtherSizeError, review } from '../../engine/review/review.ts';
import { AmbiguityError, type ParseOptions } from '../../formats/boards/reading.ts';
import {
  diagnoses,
  faultLines,
  headline,
  isRight,
  mistakesLead,
  remarksOn,
  whyInvalid,
} from '../../formats/review-words.ts';
import { defaultView, readView } from '../../formats/view.ts';
import { appearanceOf } from '../board/appearance.ts';
import { reveal } from '../common/inner-element.ts';
import { Job } from '../common/job.ts';
import { ModeElement } from '../common/mode-element.ts';
import { answerGiven, question } from '../transfer/question.ts';
import { skippedLines } from '../transfer/skipped-lines.ts';
import type { TextUser } from '../transfer/text-field.ts';
import { withReview } from './entry.ts';
import { invalidScene, missingScene, problemScene } from './evidence.ts';
import { outputField } from './output-field.ts';

type Exhibit = 'invalid' | 'missing';

/** "Check my program": takes what a program printed, and says what is wrong with it. */
export class ReviewMode extends ModeElement {
  readonly #job = new Job(this);
  #answers: ParseOptions = {};
  #outcome: Review | NQueensError | undefined;
  #exhibit: Exhibit = 'invalid';

  readonly #user: TextUser = {
    label: 'What your program printed',
    placeholder: 'Boards in any form,\nor just their number',
    hint: 'It stays on this device.',
    onEdit: () => this.#job.cancel(),
    onText: (offered) => this.#check({}, offered),
  };

  get #unique(): boolean {
    return this.view.unique && isEmpty(this.view);
  }

  protected override willUpdate(changes: PropertyValues): void {
    outputField(this.host).user = this.#user;
    if (!this.isNew(changes, 'unique')) return;
    this.#outcome = undefined;
    this.#check(this.#answers, false);
  }

  #check(answers: ParseOptions, shouldReveal: boolean): void {
    this.#answers = answers;
    const { n, queens, blocked } = this.view;
    const work = async (signal: AbortSignal): Promise<void> => {
      const options = { base: answers.base, marks: answers.marks, unique: this.#unique, signal };
      const outcome = await outputField(this.host)
        .text(signal)
        .then((text) => (text === undefined ? undefined : review({ n, queens, blocked }, text, options)))
        .catch((error) => (error instanceof NQueensError && !isAbort(error) ? error : Promise.reject(error)));
      signal.throwIfAborted();
      [this.#outcome, this.#exhibit] = [outcome, 'invalid'];
      if (outcome && !(outcome instanceof NQueensError)) this.#fireResult(outcome);
      this.requestUpdate();
      await this.updateComplete;
      // The headline matters most, where not all of it fits.
      if (shouldReveal) this.querySelectorAll('.outcome, .outcome > :first-child').forEach(reveal);
    };
    this.#job.start(work, { asked: true });
  }

  #fireResult({ valid, repeated, invalid, missing, mistakes, correct }: Review): void {
    const summary = { valid, repeated, invalid, missing, mistakes, correct };
    this.host.fire('nq-result', { mode: 'review', n: this.view.n, review: summary });
  }

  #watch(step: number): void {
    const { method, until, practice, seed } = defaultView;
    this.host.change({ ...withReview(this.view, false), mode: 'learn', method, until, practice, seed, step });
  }

  #renderTask(): TemplateResult {
    const { host, view } = this;
    const hasOptions = this.shows('options');
    const givens = isEmpty(view) ? '' : ' with this board’s queens and blocked squares';
    const wanted = this.#unique && !hasOptions ? ' One solution of each class is wanted.' : '';
    const close = (): void => host.change(withReview(view, false));
    return html`<div class="row">
        <b class="grow title">Check my program</b>
        ${hasOptions && this.shows('header') ? html`<button part="button" class="quiet" @click=${close}>Close</button>` : nothing}
      </div>
      <p>Run it for N = ${grouped(view.n)}${givens}, and paste what it prints.${wanted}</p>`;
  }

  #renderOptions(): TemplateResult {
    const { host, view } = this;
    const toggle = ({ target }: Event): void =>
      host.change({ unique: (target as HTMLInputElement).checked, solution: undefined });
    const field = outputField(host);
    const checkNothing = (): void => field.take({ name: 'a program that printed nothing', source: '' });
    return html`<div class="row">
      ${
        this.shows('options') && isEmpty(view)
          ? html`<label class="grow"><input type="checkbox" .checked=${view.unique} @change=${toggle}>One of each symmetry class</label>`
          : nothing
      }
      ${this.#outcome ? nothing : html`<button part="button" @click=${checkNothing}>It prints nothing</button>`}
    </div>`;
  }

  #renderVerdict(): TemplateResult | typeof nothing {
    const outcome = this.#outcome;
    if (!outcome) return nothing;
    if (outcome instanceof AmbiguityError) {
      return question(outcome, this.view.n, (answer) => {
        this.#check({ ...this.#answers, ...answer }, true);
        // The button that has the focus is about to go.
        this.querySelector<HTMLElement>('.outcome')?.focus();
      });
    }
    if (outcome instanceof NQueensError) {
      const n = outcome instanceof OtherSizeError && this.shows('header') ? outcome.n : undefined;
      const resize = (): void => {
        const { queens, blocked, moves, crosses, step, solution } = defaultView;
        this.host.change({ n: readView({ n: String(n) }).n, queens, blocked, moves, crosses, step, solution });
      };
      return html`<p class="error" role="alert">${outcome.message}</p>
        ${n ? html`<p><button part="button" class="primary" @click=${resize}>Check it for N = ${grouped(n)}</button></p>` : nothing}`;
    }
    const described = outcome.mistakes.map((name) => {
      const { title, cause, cure } = diagnoses[name];
      return html`<p><b>${title}.</b> ${cause} ${cure}</p>`;
    });
    return html`<p class="headline ${isRight(outcome) ? 'right' : ''}" part="verdict" role="status">${headline(outcome, this.#unique)}</p>
      ${described.length > 0 ? html`<div class="card stack"><p class="note">${mistakesLead(outcome)}:</p>${described}</div>` : nothing}`;
  }

  #renderFindings(result: Review): TemplateResult {
    const { skipped, reading } = result;
    const remarks = [...faultLines(result), ...remarksOn(result, this.#unique)];
    return html`<div class="stack findings">
      ${remarks.length > 0 ? html`<ul>${remarks.map((remark) => html`<li>${remark}</li>`)}</ul>` : nothing}
      ${reading ? html`<p class="note">Read as ${reading}.</p>` : nothing}
      ${skippedLines(skipped)}
    </div>`;
  }

  /** The board to show, and what to say above it. */
  #exhibitOf(result: Review | undefined): [Scene, TemplateResult | typeof nothing] {
    const { view } = this;
    const { firstInvalid, firstMissing } = result ?? {};
    if (firstInvalid && (this.#exhibit === 'invalid' || !firstMissing)) {
      const field = outputField(this.host);
      const { line } = firstInvalid;
      const caption = html`<p class="grow"><b>The first invalid board, on line ${grouped(line)}.</b> ${whyInvalid(firstInvalid, view.n, result?.base)}</p>
        ${field.showsText ? html`<button part="button" @click=${() => field.showLine(line)}>Show the line</button>` : nothing}`;
      return [invalidScene(view, firstInvalid), caption];
    }
    if (!firstMissing) return [{ ...problemScene(view), progress: result && isRight(result) ? 1 : undefined }, nothing];
    const { step } = firstMissing;
    const caption = html`<p class="grow"><b>The first missing solution.</b> ${step ? `Backtracking finds it at step ${grouped(step)}.` : ''}</p>
      ${step ? html`<button part="button" @click=${() => this.#watch(step)}>Watch it in Learn</button>` : nothing}`;
    return [missingScene(view, firstMissing), caption];
  }

  #renderEvidence(result: Review | undefined): TemplateResult {
    const [scene, caption] = this.#exhibitOf(result);
    const choice = (exhibit: Exhibit, label: string): TemplateResult => {
      const choose = (): void => {
        this.#exhibit = exhibit;
        this.requestUpdate();
      };
      return html`<button aria-pressed=${exhibit === this.#exhibit} @click=${choose}>${label}</button>`;
    };
    const choices = html`<div class="segments" role="group" aria-label="Board to show">
      ${choice('invalid', 'First invalid')}${choice('missing', 'First missing')}</div>`;
    return html`<div class="stack evidence">
      ${result?.firstInvalid && result.firstMissing ? choices : nothing}
      ${caption === nothing ? nothing : html`<div class="row caption">${caption}</div>`}
      ${this.shows('board') ? html`<nq-board part="board" passive .scene=${{ ...scene, ...appearanceOf(this.view), base: result?.base }}></nq-board>` : nothing}
    </div>`;
  }

  protected override render(): TemplateResult {
    const result = this.#outcome instanceof NQueensError ? undefined : this.#outcome;
    return html`<div class="review ${this.shows('board') ? 'with-board' : ''}" part="review">
      <div class="stack entry">
        ${this.#renderTask()} ${outputField(this.host)} ${this.#renderOptions()}
        <div class="stack outcome" tabindex="-1">
          ${this.#job.status('Checking')} ${this.#renderVerdict()} ${answerGiven(this.#answers, () => this.#check({}, false))}
        </div>
      </div>
      ${this.#renderEvidence(result)} ${result ? this.#renderFindings(result) : nothing}
    </div>`;
  }
}

customElements.define('nq-review', ReviewMode);
