// The dialog's kinds of field.
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { limits } from '../../engine/limits.ts';

export type Option = [value: string, text: string];

export function select(
  name: string,
  options: Option[],
  chosen: string,
  choose: (value: string) => void,
): TemplateResult {
  return html`<select name=${name} @change=${({ target }: Event) => choose((target as HTMLSelectElement).value)}>
    ${options.map(([value, text]) => html`<option value=${value} .selected=${live(value === chosen)}>${text}</option>`)}
  </select>`;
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

export function checkbox(name: string, text: string, checked: boolean, toggle: () => void): TemplateResult {
  return html`<label><input type="checkbox" name=${name} .checked=${live(checked)} @change=${toggle}>${text}</label>`;
}
