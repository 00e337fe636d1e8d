import { html, nothing, type TemplateResult } from 'lit';

/** A board with its panels beside it. With no panel to show, the board has the whole width. */
export function stage(board: TemplateResult, panels: unknown[]): TemplateResult {
  const hasSide = panels.some((panel) => panel !== nothing);
  return html`<div class="stage ${hasSide ? 'with-side' : ''}">
    ${board}${hasSide ? html`<div class="side">${panels}</div>` : nothing}
  </div>`;
}
