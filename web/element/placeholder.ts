import { html, nothing, type TemplateResult } from 'lit';
import { isHidden, type Panel } from '../formats/panels.ts';
import type { Mode, View } from '../formats/view.ts';
import { appearanceOf } from './board/appearance.ts';
import { stage } from './common/stage.ts';
import { lessonPlaceholder } from './learn/layout.ts';

/** About how tall each panel turns out, in ems. `controls` includes the panels that are hidden with it. */
type Heights = Partial<Record<Panel, number>>;

const beside: Record<Exclude<Mode, 'learn'>, Heights> = {
  solve: { results: 4, controls: 12.5, gallery: 3 },
  puzzle: { results: 6.5, controls: 17 },
};

function room(view: View, heights: Heights): TemplateResult | typeof nothing {
  let ems = 0;
  for (const [panel, height] of Object.entries(heights)) if (!isHidden(view, panel as Panel)) ems += height;
  return ems ? html`<div class="reserved" .style=${`height:${ems}em`}></div>` : nothing;
}

/** What shows before a mode starts: the board, and room for the panels, so that the host page barely moves then. */
export function placeholder(view: View): TemplateResult {
  const { n, mode, queens: fixed, blocked, moves, crosses } = view;
  const played = mode === 'puzzle' && { queens: moves.map((square) => ({ square })), crosses };
  const board = html`<nq-board passive .scene=${{ n, fixed, blocked, ...played, ...appearanceOf(view) }}></nq-board>`;
  if (mode === 'learn') return lessonPlaceholder(view, board);
  return stage(isHidden(view, 'board') ? nothing : board, [room(view, beside[mode])]);
}
