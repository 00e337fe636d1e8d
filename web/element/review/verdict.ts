// A review in words: first what the evidence shows, and then where to look.
import { html, nothing, type TemplateResult } from 'lit';
import type { NQueensError } from '../../engine/errors.ts';
import { limits } from '../../engine/limits.ts';
import { grouped } from '../../engine/numbers.ts';
import { CrashError, OtherSizeError, SourceCodeError } from '../../engine/review/refusals.ts';
import type { Review } from '../../engine/review/result.ts';
import {
  clueOf,
  diagnoses,
  goalAdvice,
  headline,
  mistakesLead,
  needsReplay,
  remarksOn,
} from '../../formats/review-words.ts';
import { resized, type View } from '../../formats/view.ts';
import type { Host } from '../common/mode-element.ts';
import { replayOffer, sourceHelp } from '../replay/advice.ts';
import { isOwnTask } from './task.ts';

export function verdict(review: Review): TemplateResult {
  const clue = clueOf(review);
  return html`<p class="headline ${review.correct ? 'right' : ''}" part="verdict" role="status">${headline(review)}</p>
    ${clue ? html`<p class="clue"><b>${clue.sentence}</b></p>` : nothing}`;
}

export function refusal(error: NQueensError, text: string, host: Host, view: View): TemplateResult {
  const n = error instanceof OtherSizeError && isOwnTask(view) ? error.n : undefined;
  const resize = html`<p><button part="button" class="primary" @click=${() => n && host.change(resized(view, n))}>Check it for N = ${grouped(n ?? 0)}</button></p>`;
  return html`<p class="error" role="alert">${error.message}</p>${n ? resize : nothing}
    ${error instanceof SourceCodeError ? sourceHelp(text, view.n) : nothing}
    ${error instanceof CrashError ? replayOffer(true) : nothing}`;
}

export function advice(review: Review, hasGoalSwitch: boolean): TemplateResult {
  const where = clueOf(review)?.advice ?? (!hasGoalSwitch && goalAdvice(review, (goal) => `goal="${goal}"`));
  const mistakes = review.mistakes.map((name) => {
    const { title, cause } = diagnoses[name];
    return html`<p><b>${title}.</b> ${cause}</p>`;
  });
  const remarks = remarksOn(review).map((remark) => html`<li>${remark}</li>`);
  return html`${where ? html`<p>${where}</p>` : nothing}
    ${mistakes.length > 0 ? html`<div class="card stack"><p class="note">${mistakesLead(review)}:</p>${mistakes}</div>` : nothing}
    ${remarks.length > 0 ? html`<ul>${remarks}</ul>` : nothing}
    ${review.correct || review.rightIf || review.n > limits.traceSize ? nothing : replayOffer(needsReplay(review) && !where)}`;
}
