// The Share dialog's choice of panels: a switch for each, to and from the settings `hide` and `open`.
import { isReviewing } from '../../element/review/entry.ts';
import { isHidden, type Mode, type Panel, partsOfBareBoard, type View } from '../../formats/view.ts';

type Shown = Pick<View, 'hide' | 'open'>;

const frame = { header: 'Mode and size', board: 'Board' };
const common = { ...frame, coordinates: 'Coordinates', controls: 'Controls', options: 'Options' };
const transfer = { import: 'Import', export: 'Export' };

const labels: Record<Mode | 'practice' | 'review', Partial<Record<Panel, string>>> = {
  solve: { ...common, results: 'Count', symmetries: 'Symmetries', gallery: 'Gallery', ...transfer },
  learn: {
    ...common,
    method: 'Methods',
    sentence: 'Sentence',
    structure: 'Diagram',
    code: 'Code',
    variables: 'Variables',
    tree: 'Tree',
    about: 'Explanation',
    compare: 'Comparison',
    review: 'Check my program',
  },
  puzzle: { ...common, results: 'Status', hints: 'Hints', attacks: 'Attack dots', edit: 'Editor', ...transfer },
  practice: {
    header: frame.header,
    coordinates: 'Coordinates',
    controls: 'Controls',
    options: 'Options',
    method: 'Methods',
    hints: 'Show me',
    about: 'The rule',
    compare: 'Comparison',
  },
  review: { ...frame, options: 'Options' },
};

/** Hiding the controls hides these too, and they come back together. */
const partsOfControls: readonly Panel[] = ['header', 'options', 'method', 'hints', 'edit', 'import', 'export'];
/** The folded panels that are worth showing open to a reader. The others are the author's tools. */
const figures: readonly Panel[] = ['symmetries', 'gallery', 'compare'];

function screenOf(view: View): keyof typeof labels {
  if (isReviewing(view)) return 'review';
  return view.mode === 'learn' && view.practice ? 'practice' : view.mode;
}

function without(list: readonly Panel[], panel: Panel): Panel[] {
  return list.filter((other) => other !== panel);
}

function isLocked(view: View, panel: Panel): boolean {
  // Under `all`, a panel comes back through `open`, which for this one would open the review in the lesson's place.
  if (panel === 'review') return view.hide.includes('all');
  return partsOfControls.includes(panel) && isHidden(view, 'controls');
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
    list.replaceChildren(...Object.entries(labels[screen]).map(([panel, text]) => checkbox(panel, text)));
  }
  for (const box of list.querySelectorAll('input')) {
    box.disabled = isLocked(view, box.name as Panel);
    box.checked = isTicked(view, box.name as Panel);
  }
}

/** Changes that panel alone, so that what was chosen in other modes stays. A bare board is written as `all`. */
export function withPanel(view: View, panel: Panel, shown: boolean): Shown {
  const [hide, open] = [without(view.hide, panel), without(view.open, panel)];
  if (hide.includes('all') && !partsOfBareBoard.includes(panel)) return { hide, open: shown ? [...open, panel] : open };
  if (shown) return { hide, open };
  const next = { ...view, hide: [...hide, panel], open };
  const offered = Object.keys(labels[screenOf(view)]) as Panel[];
  const isBare =
    !isReviewing(view) && offered.every((each) => partsOfBareBoard.includes(each) || !isTicked(next, each));
  return isBare ? { hide: ['all', ...next.hide.filter((each) => partsOfBareBoard.includes(each))], open } : next;
}

/** The view's `open`, with the figures that have been unfolded in the element, and without those that have been folded. */
export function openIn(element: Element, { hide, open }: Shown): readonly Panel[] {
  // Folding such a figure would hide it altogether.
  if (hide.includes('all')) return open;
  const isOpen = (panel: Panel): boolean =>
    element.shadowRoot?.querySelector<HTMLDetailsElement>(`details[part="${panel}"]`)?.open ?? open.includes(panel);
  return [...open.filter((panel) => !figures.includes(panel)), ...figures.filter(isOpen)];
}
