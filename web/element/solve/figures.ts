import { html, nothing, type TemplateResult } from 'lit';
import { panels } from '../../formats/panels.ts';
import type { Folds } from '../common/folds.ts';

type Figure = 'gallery' | 'symmetries';

/**
 * One fold for the gallery and the symmetries, or for the one that has `contents`. The reader sees one at a time, and
 * a link may open both.
 */
export function figuresFold(folds: Folds, contents: Record<Figure, (() => unknown) | undefined>): unknown {
  const { gallery, symmetries } = contents;
  if (!gallery) return symmetries ? folds.render('symmetries', symmetries) : nothing;
  const offered: Figure[] = symmetries ? ['gallery', 'symmetries'] : ['gallery'];
  const open = offered.filter((figure) => folds.isOpen(figure));
  const show = (chosen?: Figure): void => {
    for (const figure of offered) folds.setOpen(figure, figure === chosen);
  };
  const onToggle = ({ target }: Event): void => {
    const isOpen = (target as HTMLDetailsElement).open;
    if (isOpen !== open.length > 0) show(isOpen ? 'gallery' : undefined);
  };
  const tab = (figure: Figure): TemplateResult =>
    html`<button aria-pressed=${open.includes(figure)} @click=${() => show(figure)}>${figure === 'gallery' ? 'All solutions' : panels[figure].label}</button>`;
  const tabs = html`<div class="segments" role="group" aria-label="Solutions to show">${offered.map(tab)}</div>`;
  return html`<details part=${(open.length > 0 ? open : offered).join(' ')} .open=${open.length > 0} @toggle=${onToggle}>
    <summary>${panels.gallery.label}</summary>
    <div class="stack">${symmetries ? tabs : nothing}${open.map((figure) => contents[figure]?.())}</div>
  </details>`;
}
