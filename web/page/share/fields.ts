// The dialog's kinds of field.
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { limits } from '../../engine/limits.ts';

export type Options<Value extends string = string> = Record<Value, { title: string }>;

export function select(name: string, options: Options, chosen: string, choose: (to: string) => void): TemplateResult {
  return html`<select name=${name} @change=${({ target }: Event) => choose((target as HTMLSelectElement).value)}>
    ${Object.entries(options).map(([value, { title }]) => html`<option value=${value} .selected=${live(value === chosen)}>${title}</option>`)}
  </select>`;
}

export function tabs<Value extends string>(
  label: string,
  options: Options<Value>,
  chosen: Value,
  choose: (value: Value) => void,
): TemplateResult {
  const tab = (value: Value): TemplateResult =>
    html`<button value=${value} aria-pressed=${value === chosen} @click=${() => choose(value)}>${options[value].title}</button>`;
  return html`<fieldset class="share-tabs" aria-label=${label}>${(Object.keys(options) as Value[]).map(tab)}</fieldset>`;
}

export function numberField(
  name: string,
  value: number | undefined,
  { least = 0, most = limits.traceSteps as number, placeholder = '0' },
  choose: (value: number | undefined) => void,
): TemplateResult {
  const onChange = ({ target }: Event): void => {
    const field = target as HTMLInputElement;
    if (field.reportValidity()) choose(field.value ? field.valueAsNumber : undefined);
  };
  return html`<input type="number" name=${name} min=${least} max=${most} placeholder=${placeholder} .value=${String(value ?? '')} @change=${onChange}>`;
}

/** With no `toggle`, it is disabled. */
export function checkbox(name: string, text: string, checked: boolean, toggle?: () => void): TemplateResult {
  return html`<label><input type="checkbox" name=${name} .checked=${live(checked)} ?disabled=${!toggle} @change=${toggle}>${text}</label>`;
}
