// Where the parts of a lesson go. learn.css has a picture of each arrangement.
import { html, nothing, type TemplateResult } from 'lit';
import { isHidden, type Panel } from '../../formats/panels.ts';
import type { View } from '../../formats/view.ts';
import { catalogue } from '../../methods/index.ts';

/** With none of these beside the board, a lesson is one column, as wide as the board. */
const deskPanels: Panel[] = ['controls', 'code', 'variables', 'tree'];

/** For screen readers, where the eye needs none. */
export function unseenHeading(title: string): TemplateResult {
  return html`<h2 class="unseen">${title}</h2>`;
}

/** The `scene` is the board and what belongs below it, and the `desk` is all else. A narrow view may have a `tab` open. */
export function layOut(view: View, scene: unknown, desk: unknown, tab?: Panel | 'none'): TemplateResult {
  const hasDesk = deskPanels.some((panel) => !isHidden(view, panel));
  const kind = isHidden(view, 'board') ? 'boardless' : hasDesk ? 'with-side' : 'single';
  const heading = (title: string): unknown => (kind === 'with-side' ? unseenHeading(title) : nothing);
  return html`<div class="lesson stage ${kind}" data-tab=${tab ?? nothing}>
    <div class="scene">${heading('Board')}${scene}</div>
    <div class="desk">${heading(`${catalogue[view.method].title}, step by step`)}${desk}</div>
  </div>`;
}

/** The board where it will stand, and about as much room as the rest will take. */
export function lessonPlaceholder(view: View, board: TemplateResult): TemplateResult {
  const room = (panel: Panel, ems: number, kind = ''): unknown =>
    isHidden(view, panel) ? nothing : html`<div class="reserved ${kind}" .style=${`height:${ems}em`}></div>`;
  const desk = [
    room('method', 2.5),
    room('sentence', 4),
    room('controls', 5),
    room('tree', 13.5, 'behind-a-tab'),
    room('code', 14, 'behind-a-tab'),
    room('variables', 17, 'behind-a-tab shares-a-row'),
    room('about', 8),
  ];
  return html`${layOut(view, isHidden(view, 'board') ? nothing : board, desk)}${room('compare', 5)}`;
}
