// The panels that `hide` and `open` name, and the screens that have them.
import type { View } from './view.ts';

/** What a view shows. It is the mode, unless a practice or a review stands in its place. */
export type Screen = View['mode'] | 'practice' | 'review';

interface PanelFacts {
  /** The title of its fold, and the words beside its switch. */
  label: string;
  screens: readonly Screen[];
  /** Hiding this other panel hides it too. */
  parent?: 'controls';
  /** It starts folded. Share passes on an open figure, but not an open tool, which only its author was using. */
  fold?: 'figure' | 'tool';
  /** It belongs to a bare board, and so stays under `hide=all`. */
  bare?: true;
  /** The screen's options have a switch for it. */
  optional?: true;
}

const withBoard: readonly Screen[] = ['solve', 'learn', 'practice', 'puzzle'];

const table = {
  all: { label: 'All but a bare board', screens: [] },
  header: { label: 'Mode and size', screens: [...withBoard, 'review'], parent: 'controls' },
  board: { label: 'Board', screens: ['solve', 'learn', 'puzzle', 'review'], bare: true, optional: true },
  coordinates: { label: 'Coordinates', screens: withBoard, bare: true },
  controls: { label: 'Controls', screens: withBoard },
  options: { label: 'Options', screens: [...withBoard, 'review'], parent: 'controls', fold: 'tool' },
  results: { label: 'Result', screens: ['solve', 'puzzle'] },
  symmetries: { label: 'Rotations and reflections', screens: ['solve'], fold: 'figure' },
  gallery: { label: 'Gallery of solutions', screens: ['solve'], fold: 'figure' },
  method: { label: 'Methods', screens: ['learn', 'practice'], parent: 'controls' },
  sentence: { label: 'Sentence', screens: ['learn'], optional: true },
  structure: { label: 'Diagram', screens: ['learn'], optional: true },
  code: { label: 'Code', screens: ['learn'], optional: true },
  variables: { label: 'Variables', screens: ['learn'], optional: true },
  tree: { label: 'Tree', screens: ['learn'], optional: true },
  hints: { label: 'Hints', screens: ['practice', 'puzzle'], parent: 'controls' },
  about: { label: 'Explanation', screens: ['learn', 'practice'], optional: true },
  compare: { label: 'Compare the methods', screens: ['learn', 'practice'], fold: 'figure', optional: true },
  // The import has this button too, where it goes with that panel.
  review: { label: 'Check my program', screens: ['learn'] },
  attacks: { label: 'Attack dots', screens: ['puzzle'], bare: true },
  edit: { label: 'Make your own puzzle', screens: ['puzzle'], parent: 'controls', fold: 'tool' },
  import: { label: 'Import a board', screens: ['solve', 'puzzle'], parent: 'controls', fold: 'tool' },
  export: { label: 'Export', screens: ['solve', 'puzzle'], parent: 'controls', fold: 'tool' },
} satisfies Record<string, PanelFacts>;

export type Panel = keyof typeof table;
export const panels: Record<Panel, PanelFacts> = table;
export const panelNames = Object.keys(table) as Panel[];

export function screenOf({ mode, practice, open }: Pick<View, 'mode' | 'practice' | 'open'>): Screen {
  if (open.includes('review')) return 'review';
  return mode === 'learn' && practice ? 'practice' : mode;
}

export function panelsOn(screen: Screen): Panel[] {
  return panelNames.filter((panel) => panels[panel].screens.includes(screen));
}

/** Whether `hide` leaves the panel out. `all` leaves a bare board, and the panels that `open` names. */
export function isHidden({ hide, open }: Pick<View, 'hide' | 'open'>, panel: Panel): boolean {
  const { parent, bare } = panels[panel];
  if (hide.includes(panel) || (parent && hide.includes(parent))) return true;
  return hide.includes('all') && !bare && !open.includes(panel);
}
