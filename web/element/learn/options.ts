// What the folded "Options" holds.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { grouped } from '../../engine/numbers.ts';
import { isHidden, type Panel, panels, panelsOn } from '../../formats/panels.ts';
import type { View } from '../../formats/view.ts';
import { numberingChooser } from '../board/appearance.ts';
import type { Host } from '../common/mode-element.ts';
import { numberField } from '../common/number-field.ts';
import { keysHelp } from './keys.ts';
import { readStep } from './player.ts';

function panelSwitches(host: Host, view: View): TemplateResult {
  const toggle = (panel: Panel): void => {
    const hide = view.hide.includes(panel) ? view.hide.filter((other) => other !== panel) : [...view.hide, panel];
    host.change({ hide }, { replace: true });
  };
  const boxes = panelsOn('learn')
    .filter((panel) => panels[panel].optional && host.offers(panel))
    .map(
      (panel) =>
        html`<label><input type="checkbox" name=${panel} .checked=${live(!isHidden(view, panel))} @change=${() => toggle(panel)}>${panels[panel].label}</label>`,
    );
  return html`<div class="row switches" role="group" aria-label="Panels">${boxes}</div>`;
}

/** Where a new start or end crosses the other, the one that was typed wins. */
function rangeFields(host: Host, { from, until, step }: View): TemplateResult {
  const enterFrom = (text: string): void => {
    const from = readStep(text.trim() || 0);
    host.change({ from, step: from, until: from < (until ?? 0) ? until : undefined });
  };
  const enterUntil = (text: string): void => {
    const until = text.trim() ? readStep(text) : undefined;
    host.change({ until, step: Math.min(step, until ?? step), from: from < (until ?? Infinity) ? from : 0 });
  };
  return html`<span class="row">Start at step ${numberField('Start at step', grouped(from), enterFrom)}
    and end at ${numberField('End at step', until === undefined ? '' : grouped(until), enterUntil)}</span>`;
}

export function optionsOf(host: Host, view: View): TemplateResult {
  return html`<div class="stack">
    <div class="row switches">${numberingChooser(host, view)}${rangeFields(host, view)}</div>
    ${view.practice ? nothing : html`${panelSwitches(host, view)}<p class="note">${keysHelp}</p>`}
  </div>`;
}
