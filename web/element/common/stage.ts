import { html, nothing, type TemplateResult } from 'lit';

/** A board with its panels beside it. Where only one of the two is shown, it has the whole width. */
export function stage(board: TemplateResult | typeof nothing, panels: unknown[]): TemplateResult {
  const hasSide = panels.some((panel) => panel !== nothing);
  return html`<div class="stage ${hasSide && board !== nothing ? 'with-side' : ''}">
    ${board}${hasSide ? html`<div class="side">${panels}</div>` : nothing}
  </div>`;
}
