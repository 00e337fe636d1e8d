// The choice of a method, and of its seed.
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { type Method, methods } from '../../engine/lessons/methods.ts';
import { readWhole, type View } from '../../formats/view.ts';
import { catalogue, groups } from '../../methods/index.ts';
import { iconButton, icons } from '../common/icons.ts';
import { numberField } from '../common/number-field.ts';

type Choose = (patch: Partial<View>) => void;

function optionsOf(chosen: Method): TemplateResult[] {
  const option = (method: Method): TemplateResult =>
    html`<option value=${method} .selected=${live(method === chosen)}>${catalogue[method].title}</option>`;
  return groups.map(
    (group) =>
      html`<optgroup label=${group}>${methods.filter((method) => catalogue[method].group === group).map(option)}</optgroup>`,
  );
}

function seedOf(seed: number, choose: Choose): TemplateResult {
  const enter = (text: string): void => choose({ seed: Number(readWhole('seed', text, 0, 2 ** 32 - 1)) });
  const reseed = (): void => choose({ seed: 1 + Math.floor(Math.random() * 9999) });
  return html`Seed ${numberField('Seed', `${seed}`, enter)}${iconButton('Another seed', icons.random, reseed)}`;
}

/** `choose` gets the settings of another lesson. */
export function chooserOf({ method, seed = 1 }: View, choose: Choose, beside: unknown): TemplateResult {
  const onChange = ({ target }: Event): void => choose({ method: (target as HTMLSelectElement).value as Method });
  return html`<div class="row method" part="method">
    <select class="grow" part="field" aria-label="Method" @change=${onChange}>${guard([method], () => optionsOf(method))}</select>
    ${catalogue[method].search === 'local' ? seedOf(seed, choose) : nothing}${beside}
  </div>`;
}
