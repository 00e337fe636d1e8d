import { html, type TemplateResult } from 'lit';
import { limits } from '../engine/limits.ts';
import { type Mode, modes, type View } from '../formats/view.ts';
import { iconButton, icons } from './common/icons.ts';
import { numberField } from './common/number-field.ts';

export interface HeaderActions {
  chooseMode(mode: Mode): void;
  /** As typed: it may be no size at all. */
  chooseSize(text: string): void;
}

export function header({ mode, n }: View, { chooseMode, chooseSize }: HeaderActions): TemplateResult {
  const tab = (choice: Mode): TemplateResult =>
    html`<button aria-pressed=${choice === mode} @click=${() => chooseMode(choice)}>${choice.charAt(0).toUpperCase() + choice.slice(1)}</button>`;
  return html`<div class="row header" part="header">
    <div class="segments" role="group" aria-label="Mode">${modes.map(tab)}</div>
    <div class="row size">
      <b aria-hidden="true">N</b>
      ${iconButton('Smaller board', icons.minus, () => chooseSize(String(n - 1)), n > 1)}
      ${numberField('N, the size of the board', String(n), chooseSize)}
      ${iconButton('Larger board', icons.plus, () => chooseSize(String(n + 1)), n < limits.size)}
    </div>
  </div>`;
}
