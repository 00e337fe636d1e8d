import { html, nothing, type TemplateResult } from 'lit';
import { isHidden, type Mode, type Panel, type View } from '../formats/view.ts';

/** About how tall each panel turns out, in ems. `controls` includes the panels that are hidden with it. */
type Heights = Partial<Record<Panel, number>>;

const beside: Record<Mode, Heights> = {
  solve: { results: 8, controls: 17, symmetries: 3, gallery: 3 },
  learn: { tree: 18, code: 30, variables: 20 },
  puzzle: { results: 9, controls: 20 },
};
const underLesson: Heights = { sentence: 5, controls: 17, about: 9, compare: 3 };

function room(view: View, heights: Heights): TemplateResult | typeof nothing {
  let ems = 0;
  for (const [panel, height] of Object.entries(heights)) if (!isHidden(view, panel as Panel)) ems += height;
  return ems ? html`<div class="reserved" .style=${`height:${ems}em`}></div>` : nothing;
}

/** What shows before a mode starts: the board, and room for the panels, so that the host page barely moves then. */
export function placeholder(view: View): TemplateResult {
  const { n, mode, queens: fixed, blocked, moves, crosses } = view;
  const played = mode === 'puzzle' && { queens: moves.map((square) => ({ square })), crosses };
  const isLesson = mode === 'learn';
  const side = room(view, beside[mode]);
  return html`<div class="stage ${isLesson ? 'lesson' : ''} ${side === nothing ? '' : 'with-side'}">
    <div class="stack">
      <nq-board passive .scene=${{ n, fixed, blocked, ...played, coordinates: !isHidden(view, 'coordinates') }}></nq-board>
      ${isLesson ? room(view, underLesson) : nothing}
    </div>
    ${side === nothing ? nothing : html`<div class="side">${side}</div>`}
  </div>`;
}
