// Where the parts of a lesson go. learn.css has a picture of each arrangement.
import { html, nothing, type TemplateResult } from 'lit';
import { isHidden, type Panel } from '../../formats/panels.ts';
import type { View } from '../../formats/view.ts';

export interface Layout {
  /** The board, with what belongs below it. */
  scene: unknown;
  /** The words, the buttons and the panels. */
  desk: unknown;
  /** Whether the desk stands beside the board where there is room. */
  split: boolean;
  hasBoard: boolean;
  /** In a narrow view that has tabs, the one that is open. */
  tab?: Panel | 'none';
}

const deskPanels: Panel[] = ['controls', 'code', 'variables', 'tree'];

/** With no more than a sentence to stand beside the board, a lesson is one column, as wide as the board. */
export function isSplit(view: View): boolean {
  return !isHidden(view, 'board') && deskPanels.some((panel) => !isHidden(view, panel));
}

export function layOut({ scene, desk, split, hasBoard, tab }: Layout): TemplateResult {
  return html`<div class="lesson ${split ? 'split' : hasBoard ? 'single' : ''}" data-tab=${tab ?? nothing}>
    <div class="scene">${scene}</div><div class="desk">${desk}</div>
  </div>`;
}

/** For screen readers, where the eye needs none. */
export function unseenHeading(title: string): TemplateResult {
  return html`<h2 class="unseen">${title}</h2>`;
}

/** The board where it will stand, and about as much room as the rest will take. */
export function lessonPlaceholder(view: View, board: TemplateResult): TemplateResult {
  const room = (panel: Panel, ems: number, kind = ''): unknown =>
    isHidden(view, panel) ? nothing : html`<div class="reserved ${kind}" .style=${`height:${ems}em`}></div>`;
  const hasBoard = !isHidden(view, 'board');
  const desk = [
    room('method', 2.5),
    room('sentence', 4),
    room('controls', 5),
    room('controls', 4, 'shares-a-row'),
    room('tree', 13.5, 'behind-a-tab'),
    room('code', 14, 'behind-a-tab'),
    room('variables', 15, 'behind-a-tab shares-a-row'),
    room('about', 5),
  ];
  return html`${layOut({ scene: hasBoard ? board : nothing, desk, split: isSplit(view), hasBoard })}${room('compare', 5)}`;
}
