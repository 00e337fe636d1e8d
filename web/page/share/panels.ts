// The Share dialog's choice of panels: a switch for each, to and from the settings `hide` and `open`.
import { html, type TemplateResult } from 'lit';
import { isHidden, type Panel, panelNames, panels, panelsOn, screenOf } from '../../formats/panels.ts';
import type { View } from '../../formats/view.ts';
import { catalogue } from '../../methods/index.ts';
import type { PageElement } from '../dom.ts';
import { checkbox } from './fields.ts';
import { outlineOf } from './snippets.ts';

type Shown = Pick<View, 'hide' | 'open'>;

const figures = panelNames.filter((panel) => panels[panel].fold === 'figure');

function without(list: readonly Panel[], panel: Panel): Panel[] {
  return list.filter((other) => other !== panel);
}

function isLocked(view: View, panel: Panel): boolean {
  // Under `all`, a panel is switched on by naming it in `open`. For the review, that would replace the lesson.
  if (panel === 'review') return view.hide.includes('all');
  const { parent } = panels[panel];
  return parent !== undefined && isHidden(view, parent);
}

function isTicked(view: View, panel: Panel): boolean {
  return !isLocked(view, panel) && !isHidden(view, panel);
}

/** Whether the panel's content is on show, and so belongs in a picture. */
export function isPictured(view: View, panel: Panel): boolean {
  const screen = screenOf(view);
  // A practice has no switch for its board, as it cannot do without one.
  if (!panels[panel].screens.includes(screen)) return panel === 'board';
  return isTicked(view, panel) && (!panels[panel].fold || view.open.includes(panel));
}

/** Changes that panel alone, so that what was chosen in other modes stays. A bare board is written as `all`. */
function withPanel(view: View, panel: Panel, shown: boolean): Shown {
  const [hide, open] = [without(view.hide, panel), without(view.open, panel)];
  if (hide.includes('all') && !panels[panel].bare) return { hide, open: shown ? [...open, panel] : open };
  if (shown) return { hide, open };
  const next = { ...view, hide: [...hide, panel], open };
  const screen = screenOf(view);
  const isBare = screen !== 'review' && panelsOn(screen).every((each) => panels[each].bare || !isTicked(next, each));
  return isBare ? { hide: ['all', ...next.hide.filter((each) => panels[each].bare)], open } : next;
}

/** A switch for each of the screen's panels or, in a picture, for its `parts`. There, a switch unfolds a figure too. */
export function panelSwitches(view: View, apply: (shown: Shown) => void, parts?: readonly Panel[]): TemplateResult {
  const switchFor = (panel: Panel): TemplateResult => {
    const isOn = parts ? isPictured(view, panel) : isTicked(view, panel);
    const unfolded = {
      hide: without(view.hide, panel),
      open: [...without(view.open, panel), ...(isOn ? [] : [panel])],
    };
    const toggle = (): void => apply(parts && panels[panel].fold ? unfolded : withPanel(view, panel, !isOn));
    return checkbox(panel, panels[panel].label, isOn, isLocked(view, panel) ? undefined : toggle);
  };
  const method = catalogue[view.method];
  const isDrawn = (panel: Panel): boolean => panel !== 'structure' || Boolean('diagram' in method && method.diagram);
  const offered = panelsOn(screenOf(view)).filter((panel) => !parts || (parts.includes(panel) && isDrawn(panel)));
  return html`<fieldset id="share-panels" aria-label="Panels">${offered.map(switchFor)}</fieldset>`;
}

/** Gives the preview's `open` the figures that are unfolded in the element, and takes out those that are folded. */
export function copyFolds(element: PageElement, preview: PageElement): void {
  const { hide, open } = outlineOf(element.settings);
  // Under `all`, `open` is what keeps a figure on show, so folding it must not take it out.
  if (hide.includes('all')) return;
  const unfolded = figures.filter((panel) => element.shadowRoot?.querySelector(`details[part~="${panel}"][open]`));
  preview.open = [...open.filter((panel) => !figures.includes(panel)), ...unfolded].join() || undefined;
}
