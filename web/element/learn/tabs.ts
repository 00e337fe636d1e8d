// A narrow view has room for one panel at a time, and so has tabs.
import { html, nothing } from 'lit';
import { isHidden, type Panel, panels } from '../../formats/panels.ts';
import { catalogue } from '../../methods/index.ts';
import type { Folds } from '../common/folds.ts';
import { reveal } from '../common/inner-element.ts';
import type { ModeElement } from '../common/mode-element.ts';

const tabs: Panel[] = ['structure', 'tree', 'code', 'variables'];

/** The row of tabs and the open one, where there is a choice to make. */
export function tabsOf(owner: ModeElement, folds: Folds, hasDiagram: boolean): { row: unknown; open?: Panel | 'none' } {
  const offered = tabs.filter((tab) => (tab === 'structure' ? hasDiagram : !isHidden(owner.view, tab)));
  if (offered.length < 2) return { row: nothing };
  const open = offered.find((tab) => folds.isOpen(tab)) ?? 'none';
  const toggle = async (pressed: Panel): Promise<void> => {
    for (const tab of tabs) folds.setOpen(tab, tab === pressed && tab !== open);
    await owner.updateComplete;
    // The board comes last, so that it is the one to stay in sight where there is no room for all.
    for (const selector of ['.tabs', `.lesson:not([data-tab="none"]) .${pressed}`, 'nq-board']) {
      const part = owner.querySelector(selector);
      if (part) reveal(part);
    }
  };
  const isLocal = catalogue[owner.view.method].search === 'local';
  const buttons = offered.map(
    (tab) => html`<button part="button" aria-pressed=${tab === open} @click=${() => toggle(tab)}>
      ${tab === 'tree' && isLocal ? 'Chart' : panels[tab].label}</button>`,
  );
  return { row: html`<div class="segments tabs" role="group" aria-label="Show with the board">${buttons}</div>`, open };
}
