// What the program should do: its board, and its goal.
import { html, nothing, type TemplateResult } from 'lit';
import { grouped } from '../../engine/numbers.ts';
import { isEmpty } from '../../engine/problem.ts';
import { type Goal, goals } from '../../engine/review/goals.ts';
import { isHidden } from '../../formats/panels.ts';
import { counted } from '../../formats/quantities.ts';
import { goalNames } from '../../formats/review-words.ts';
import { resized, type View } from '../../formats/view.ts';
import type { Host } from '../common/mode-element.ts';
import { withReview } from './entry.ts';

/** Where the header is hidden, the view is an exercise, and its author has set the task. */
export function isOwnTask(view: View): boolean {
  return !isHidden(view, 'header');
}

export function wantsClasses(view: View): boolean {
  return view.unique && isEmpty(view);
}

const wishes: Record<Goal, string> = { all: 'every solution', one: 'one solution', count: 'the number of solutions' };

function givensOf({ queens, blocked }: View): string {
  const givens = [
    queens.length && counted(queens.length, 'fixed queen'),
    blocked.length && counted(blocked.length, 'blocked square'),
  ];
  return givens.filter(Boolean).join(' and ');
}

export function task(host: Host, view: View, isOfClass: boolean): TemplateResult {
  const hasOptions = !isHidden(view, 'options');
  const givens = givensOf(view);
  const close = (): void => host.change(withReview(view, false));
  const dropGivens = (): void => host.change(resized(view, view.n));
  return html`<div class="row">
      <b class="grow title" role="heading" aria-level="2">Check my program</b>
      ${hasOptions && isOwnTask(view) ? html`<button part="button" class="quiet" @click=${close}>Close</button>` : nothing}
    </div>
    <p>${isOfClass ? 'Each file is judged' : 'Run it'} for N = ${grouped(view.n)}${givens && !isOwnTask(view) ? ` with this board’s ${givens}` : ''}${isOfClass ? '' : ', and paste what it prints'}.
      ${view.goal ? `It should print ${wishes[view.goal]}.` : ''}
      ${wantsClasses(view) && !hasOptions ? 'One solution of each class is wanted.' : ''}</p>
    ${
      givens && isOwnTask(view)
        ? html`<div class="card row givens"><p class="grow">This board has ${givens}. Does your program know that?</p>
            <button part="button" @click=${dropGivens}>Use an empty board</button></div>`
        : nothing
    }`;
}

export function goalSwitch(chosen: Goal | undefined, choose: (goal: Goal) => void): TemplateResult {
  const choice = (goal: Goal): TemplateResult =>
    html`<button aria-pressed=${goal === chosen} @click=${() => choose(goal)}>${goalNames[goal]}</button>`;
  return html`<div class="segments goals" role="group" aria-label="What the program should print">${goals.map(choice)}</div>`;
}

export function classesOption(host: Host, view: View): TemplateResult | typeof nothing {
  if (isHidden(view, 'options') || !isEmpty(view)) return nothing;
  const toggle = (): void => host.change({ unique: !view.unique, solution: undefined });
  return html`<label class="note"><input type="checkbox" .checked=${view.unique} @change=${toggle}>The task is one of each symmetry class</label>`;
}
