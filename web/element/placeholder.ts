import { html, nothing, type TemplateResult } from 'lit';
import { isHidden, type Mode, type Panel, type View } from '../formats/view.ts';

/** About how tall each panel turns out, in ems. */
const heights: Record<Mode, Partial<Record<Panel, number>>> = {
  solve: { results: 8, controls: 9, symmetries: 3, gallery: 3 },
  learn: {},
  puzzle: {},
};

/** What shows before a mode starts: the board, and room for the panels, so that the host page barely moves then. */
export function placeholder(view: View): TemplateResult {
  const { n, mode, queens: fixed, blocked, moves } = view;
  const queens = mode === 'puzzle' ? moves.map((square) => ({ square })) : [];
  let room = 0;
  for (const [panel, height] of Object.entries(heights[mode])) if (!isHidden(view, panel as Panel)) room += height;
  return html`<div class="stage">
    <nq-board passive .scene=${{ n, fixed, blocked, queens, coordinates: !isHidden(view, 'coordinates') }}></nq-board>
    <div class="side">${room ? html`<div class="reserved" .style=${`height:${room}em`}></div>` : nothing}</div>
  </div>`;
}
