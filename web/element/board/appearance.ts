// What a view says about the look of its board, in any mode, and the control for it.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Scene } from '../../draw/scene.ts';
import { isHidden } from '../../formats/panels.ts';
import { type Labelling, labellings, type View } from '../../formats/view.ts';
import type { Folds } from '../common/folds.ts';
import type { Host } from '../common/mode-element.ts';

const names: Record<Labelling, string> = { difference: 'column − row', sum: 'column + row' };

/** For every scene that shows or exports the view's board. */
export function appearanceOf(view: View): Pick<Scene, 'coordinates' | 'numbering'> {
  return { coordinates: !isHidden(view, 'coordinates'), numbering: view.labels };
}

export function numberingChooser(host: Host, { labels }: View): TemplateResult {
  const choose = ({ target }: Event): void => {
    const { value } = target as HTMLSelectElement;
    host.change({ labels: labellings.find((labelling) => labelling === value) }, { replace: true });
  };
  const option = (value: Labelling | undefined): TemplateResult =>
    html`<option value=${value ?? ''} .selected=${live(value === labels)}>${value ? names[value] : 'nothing'}</option>`;
  return html`<label>Number squares by
    <select @change=${choose}>${[undefined, ...labellings].map(option)}</select>
  </label>`;
}

/** The folded panel of Solve and Puzzle, with any `more` controls that the mode has for its board. */
export function boardOptions(folds: Folds, host: Host, view: View, more: unknown): unknown {
  if (isHidden(view, 'board')) return nothing;
  const content = (): TemplateResult => html`<div class="stack">${more}${numberingChooser(host, view)}</div>`;
  return folds.render('options', content);
}
