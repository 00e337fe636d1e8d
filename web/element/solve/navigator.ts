import { html, nothing, type TemplateResult } from 'lit';
import { grouped } from '../../engine/numbers.ts';
import { icon, iconButton, icons } from '../common/icons.ts';
import { numberField } from '../common/number-field.ts';

export interface Navigation {
  /** From 1; undefined where the solution on show has no number. */
  number: bigint | undefined;
  /** Whether the board's solutions can be numbered at all. */
  numbered: boolean;
  total: bigint | undefined;
  seed: number | undefined;
  go(text: string): void;
  goRandom(): void;
}

export function navigation({ number, numbered, total, seed, go, goRandom }: Navigation): TemplateResult {
  const random = html`<button part="button" @click=${goRandom}>${icon(icons.random)}Random</button>`;
  const seeded = number === undefined && seed !== undefined ? `A random solution, from seed ${seed}.` : '';
  if (!numbered) {
    return html`<div class="row" part="controls">
      <p class="grow">${seeded || 'One of the solutions.'} <span class="note">The board is too large to number them.</span></p>${random}
    </div>`;
  }
  const at = number ?? 0n;
  const previous = total !== undefined && at > total ? total : at - 1n;
  return html`<div class="stack" part="controls">
    <div class="row">
      <div class="row grow which">
        <span aria-hidden="true">Solution</span>
        ${numberField('Solution number', number === undefined ? '' : grouped(number), go)}
        ${total === undefined ? nothing : html`<span class="note">of ${grouped(total)}</span>`}
      </div>
      <div class="row">
        ${iconButton('Previous solution', icons.previous, () => go(String(previous)), at > 1n)}
        ${iconButton('Next solution', icons.next, () => go(String(at + 1n)), total === undefined || at < total)}
        ${random}
      </div>
    </div>
    ${seeded ? html`<p class="note">${seeded}</p>` : nothing}
  </div>`;
}
