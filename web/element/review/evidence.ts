import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import type { Scene } from '../../draw/scene.ts';
import { grouped } from '../../engine/numbers.ts';
import type { MissingSolution, PrintedBoard, Review } from '../../engine/review/result.ts';
import { isHidden } from '../../formats/panels.ts';
import { clueOf, whyInvalid } from '../../formats/review-words.ts';
import { defaultView, placeIn, type View } from '../../formats/view.ts';
import { appearanceOf } from '../board/appearance.ts';
import { InnerElement } from '../common/inner-element.ts';
import type { Host } from '../common/mode-element.ts';
import { deskOf } from './desk.ts';
import { withReview } from './entry.ts';
import { printedScene, problemScene } from './scenes.ts';

/** The board beside a verdict: one that the program printed, or one that it missed. */
export class Evidence extends InnerElement {
  static override properties = { view: {}, review: {}, showsMissing: { state: true } };

  declare host: Host;
  declare view: View;
  declare review: Review | undefined;
  declare showsMissing: boolean;

  protected override willUpdate(changes: PropertyValues): void {
    if (changes.has('review')) this.showsMissing = false;
  }

  #printedCaption(board: PrintedBoard, review: Review): TemplateResult {
    const { field } = deskOf(this.host);
    const name = review.answer
      ? 'Your board'
      : board === review.firstInvalid
        ? 'The first invalid board'
        : 'The first repeat';
    return html`<p class="grow"><b>${name}, on line ${grouped(board.line)}.</b> ${whyInvalid(board, review)}</p>
      ${field.showsText ? html`<button part="button" @click=${() => field.showLine(board.line)}>Show the line</button>` : nothing}`;
  }

  #missingCaption({ step }: MissingSolution): TemplateResult {
    const { method } = defaultView;
    const watch = (): void =>
      this.host.change({ ...placeIn(defaultView), ...withReview(this.view, false), mode: 'learn', method, step });
    return html`<p class="grow"><b>The first missing solution.</b> ${step ? `Backtracking finds it at step ${grouped(step)}.` : ''}</p>
      ${step ? html`<button part="button" @click=${watch}>Watch it in Learn</button>` : nothing}`;
  }

  #renderChoice(): TemplateResult {
    const choice = (showsMissing: boolean, label: string): TemplateResult =>
      html`<button aria-pressed=${showsMissing === this.showsMissing} @click=${() => Object.assign(this, { showsMissing })}>${label}</button>`;
    return html`<div class="segments" role="group" aria-label="Board to show">
      ${choice(false, this.review?.firstInvalid ? 'First invalid' : 'First repeat')}${choice(true, 'First missing')}</div>`;
  }

  protected override render(): TemplateResult {
    const { view, review } = this;
    const printed = review && (review.answer ?? clueOf(review)?.example ?? review.firstInvalid);
    const missing = review?.answer || review?.rightIf ? undefined : review?.firstMissing;
    let scene: Scene = { ...problemScene(view), progress: review?.correct ? 1 : undefined };
    let caption: TemplateResult | undefined;
    if (missing && (this.showsMissing || !printed)) {
      [scene, caption] = [{ ...scene, solution: missing.columns }, this.#missingCaption(missing)];
    } else if (printed) [scene, caption] = [printedScene(view, printed), this.#printedCaption(printed, review)];
    this.classList.toggle('bare', !caption && review !== undefined);
    const board = html`<nq-board part="board" passive .scene=${{ ...scene, ...appearanceOf(view), base: review?.base }}></nq-board>`;
    return html`${isHidden(view, 'board') ? nothing : board}
      ${caption ? html`<div class="row caption">${caption}</div>` : nothing}
      ${printed && missing ? this.#renderChoice() : nothing}`;
  }
}

customElements.define('nq-evidence', Evidence);
