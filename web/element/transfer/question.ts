// Asks how to read a text that can be read in several ways.
import { html, type TemplateResult } from 'lit';
import type { AmbiguityError } from '../../engine/ambiguity.ts';
import type { OutputForm } from '../../engine/review/result.ts';
import type { ParseOptions } from '../../formats/boards/reading.ts';
import { formNames } from '../../formats/review-words.ts';

type Answer = ParseOptions & { form?: OutputForm };

/** `n` is the size to suggest. */
export function question(
  { option, doubt, choices: forms }: AmbiguityError,
  n: number,
  answer: (answer: Answer) => void,
): TemplateResult {
  const choice = (label: string, chosen: Answer): TemplateResult =>
    html`<button part="button" @click=${() => answer(chosen)}>${label}</button>`;
  // No form, which a sandbox would not submit.
  const submitSize = ({ target }: Event): void =>
    answer({ n: Number((target as Element).closest('.row')?.querySelector('input')?.value) });
  const choices = {
    form: (forms as OutputForm[]).map((form) => choice(formNames[form], { form })),
    marks: html`${choice('Blocked squares', { marks: 'blocked' })} ${choice('Queens', { marks: 'queens' })}`,
    base: html`${choice('From 0', { base: 0 })} ${choice('From 1', { base: 1 })}`,
    n: html`<label>N <input class="number" part="field" type="text" inputmode="numeric" size="4" .value=${String(n)}
        @keydown=${(event: KeyboardEvent) => event.key === 'Enter' && submitSize(event)}></label>
      <button part="button" @click=${submitSize}>Use this size</button>`,
  };
  return html`<div class="card stack question"><p role="alert">${doubt}</p><div class="row">${choices[option]}</div></div>`;
}
