// The Share dialog's choice of panels: a switch for each, to and from the settings `hide` and `open`.
import { isHidden, type Panel, panelNames, panels, panelsOn, screenOf } from '../../formats/panels.ts';
import type { View } from '../../formats/view.ts';

type Shown = Pick<View, 'hide' | 'open'>;

const figures = panelNames.filter((panel) => panels[panel].fold === 'figure');

function without(list: readonly Panel[], panel: Panel): Panel[] {
  return list.filter((other) => other !== panel);
}

function isLocked(view: View, panel: Panel): boolean {
  // Under `all`, a panel comes back through `open`, which for this one would open the review in the lesson's place.
  if (panel === 'review') return view.hide.includes('all');
  const { parent } = panels[panel];
  return parent !== undefined && isHidden(view, parent);
}

function isTicked(view: View, panel: Panel): boolean {
  return !isLocked(view, panel) && !isHidden(view, panel);
}

function checkbox(name: string, text: string): HTMLLabelElement {
  const label = document.createElement('label');
  label.append(
    Object.assign(document.createElement('input'), { type: 'checkbox', name }),
    Object.assign(document.createElement('span'), { textContent: text }),
  );
  return label;
}

export function showPanels(list: HTMLElement, view: View): void {
  const screen = screenOf(view);
  if (list.dataset.mode !== screen) {
    list.dataset.mode = screen;
    list.replaceChildren(...panelsOn(screen).map((panel) => checkbox(panel, panels[panel].label)));
  }
  for (const box of list.querySelectorAll('input')) {
    box.disabled = isLocked(view, box.name as Panel);
    box.checked = isTicked(view, box.name as Panel);
  }
}

/** Changes that panel alone, so that what was chosen in other modes stays. A bare board is written as `all`. */
export function withPanel(view: View, panel: Panel, shown: boolean): Shown {
  const [hide, open] = [without(view.hide, panel), without(view.open, panel)];
  if (hide.includes('all') && !panels[panel].bare) return { hide, open: shown ? [...open, panel] : open };
  if (shown) return { hide, open };
  const next = { ...view, hide: [...hide, panel], open };
  const screen = screenOf(view);
  const isBare = screen !== 'review' && panelsOn(screen).every((each) => panels[each].bare || !isTicked(next, each));
  return isBare ? { hide: ['all', ...next.hide.filter((each) => panels[each].bare)], open } : next;
}

/** The view's `open`, with the figures that have been unfolded in the element, and without those that have been folded. */
export function openIn(element: Element, { hide, open }: Shown): readonly Panel[] {
  // Folding such a figure would hide it altogether.
  if (hide.includes('all')) return open;
  const isOpen = (panel: Panel): boolean =>
    element.shadowRoot?.querySelector<HTMLDetailsElement>(`details[part="${panel}"]`)?.open ?? open.includes(panel);
  return [...open.filter((panel) => !figures.includes(panel)), ...figures.filter(isOpen)];
}
