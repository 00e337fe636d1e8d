// The Share dialog's choice of panels: a checkbox for each, to and from the setting `hide`.
import { isHidden, type Mode, type Panel, readView, type Settings } from '../../formats/view.ts';

const common = { header: 'Mode and size', controls: 'Controls', coordinates: 'Coordinates' };
const transfer = { import: 'Import', export: 'Export' };
/** Hiding the controls hides these too, and they come back together. */
const partsOfControls = ['header', 'edit', 'import', 'export'];

const labels: Record<Mode, Partial<Record<Panel, string>>> = {
  solve: { ...common, results: 'Count', symmetries: 'Symmetries', gallery: 'Gallery', ...transfer },
  learn: {
    ...common,
    sentence: 'Sentence',
    structure: 'Data structure',
    code: 'Code',
    variables: 'Variables',
    tree: 'Search tree',
    about: 'Explanation',
    compare: 'Comparison',
  },
  puzzle: { ...common, results: 'Status', edit: 'Puzzle editor', ...transfer },
};

function checkbox(name: string, text: string): HTMLLabelElement {
  const label = document.createElement('label');
  label.append(Object.assign(document.createElement('input'), { type: 'checkbox', name }), text);
  return label;
}

export function showPanels(list: HTMLElement, { mode, hide }: Settings): void {
  const view = readView({ mode, hide });
  if (list.dataset.mode !== view.mode) {
    list.dataset.mode = view.mode;
    list.replaceChildren(...Object.entries(labels[view.mode]).map(([panel, text]) => checkbox(panel, text)));
  }
  for (const box of list.querySelectorAll('input')) {
    box.disabled = partsOfControls.includes(box.name) && isHidden(view, 'controls');
    box.checked = !box.disabled && !isHidden(view, box.name as Panel);
  }
}

/** The value of `hide` for the boxes as they are ticked. */
export function hiddenPanels(list: HTMLElement): string | undefined {
  const boxes = [...list.querySelectorAll('input')];
  const hidden = boxes.filter((box) => !box.checked && !box.disabled).map((box) => box.name);
  const bare = boxes.every((box) => !box.checked || box.name === 'coordinates' || partsOfControls.includes(box.name));
  if (bare && hidden.includes('controls')) return hidden.includes('coordinates') ? 'all,coordinates' : 'all';
  return hidden.join(',') || undefined;
}
