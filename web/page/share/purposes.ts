// What authors most often want a view for. Each is one choice in Share, and a few settings.
import { screenOf } from '../../formats/panels.ts';
import { defaultView, type View } from '../../formats/view.ts';
import { canPractise } from '../../methods/index.ts';

export interface Purpose {
  title: string;
  /** Whether it is on offer. Without this, it always is. */
  suits?(view: View): boolean;
  shows: Partial<Pick<View, 'hide' | 'open' | 'practice'>>;
}

const isLesson = ({ mode }: View): boolean => mode === 'learn';

export const purposes = {
  whole: { title: 'The whole view', shows: {} },
  board: { title: 'Figure: the board alone', shows: { hide: ['all'] } },
  steps: {
    title: 'Figure: step by step',
    suits: isLesson,
    shows: { hide: ['all'], open: ['sentence', 'structure', 'controls'] },
  },
  tree: { title: 'Figure: the search tree', suits: isLesson, shows: { hide: ['all', 'board'], open: ['tree'] } },
  compare: {
    title: 'Figure: the comparison',
    suits: isLesson,
    shows: { hide: ['all', 'board'], open: ['compare'] },
  },
  practice: {
    title: 'Exercise: make the moves',
    suits: (view): boolean => isLesson(view) && canPractise(view.method),
    shows: { hide: ['header', 'method', 'options', 'compare', 'review'], practice: true },
  },
  puzzle: {
    title: 'Exercise: solve without hints',
    suits: ({ mode }): boolean => mode === 'puzzle',
    shows: { hide: ['header', 'hints', 'edit', 'import', 'export'] },
  },
  review: { title: 'Exercise: check my program', shows: { hide: ['header', 'options'], open: ['review'] } },
} satisfies Record<string, Purpose>;

export type PurposeName = keyof typeof purposes;

export function shownFor(name: PurposeName): Required<Purpose['shows']> {
  return { hide: [], open: [], practice: false, ...purposes[name].shows };
}

/** What tells the purposes apart: a review and a practice are known by their screens, and the others by their panels. */
function signatureOf(view: View): string {
  if (screenOf(view) === 'review' || view.practice) return screenOf({ ...view, mode: 'learn' });
  return [view.hide, view.hide.includes('all') ? view.open : []].map((list) => [...list].sort()).join(' ');
}

/** Undefined where the panels have been chosen one by one. */
export function purposeOf(view: View): PurposeName | undefined {
  const names = Object.keys(purposes) as PurposeName[];
  return names.find((name) => signatureOf({ ...defaultView, ...shownFor(name) }) === signatureOf(view));
}
