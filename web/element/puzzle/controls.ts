import { html, nothing, type TemplateResult } from 'lit';
import { isEmpty } from '../../engine/problem.ts';
import { type Overlay, puzzleLimits } from '../../engine/puzzle.ts';
import { isHidden, type Panel } from '../../formats/panels.ts';
import { counted } from '../../formats/quantities.ts';
import type { View } from '../../formats/view.ts';
import { iconButton, icons } from '../common/icons.ts';
import type { Host } from '../common/mode-element.ts';
import type { Tool } from './editor.ts';
import type { History } from './history.ts';
import { asPlayed, hasOwnMarks, puzzleOf, unlocked } from './position.ts';

/** Never truly disabled, which would drop the keyboard's focus. A double click presses only one primary button. */
export function button(label: string, press: () => void, enabled = true, primary = false): TemplateResult {
  return html`<button part="button" class=${primary ? 'primary' : ''} aria-disabled=${!enabled}
    @click=${({ detail }: MouseEvent) => enabled && !(primary && detail > 1) && press()}>${label}</button>`;
}

export function toolRow(history: History, tool: Tool, chooseTool: (tool: Tool) => void): TemplateResult {
  const position = history.present;
  const choice = (choice: Tool, label: string): TemplateResult =>
    html`<button aria-pressed=${choice === tool} @click=${() => chooseTool(choice)}>${label}</button>`;
  return html`<div class="row tools">
    <div class="segments" role="group" aria-label="What to place">${choice('queen', 'Queen')}${choice('block', 'Block')}</div>
    ${iconButton('Undo', icons.undo, () => history.undo(), history.canUndo)}
    ${iconButton('Redo', icons.redo, () => history.redo(), history.canRedo)}
    ${button('Reset', () => history.go(puzzleOf(position)), hasOwnMarks(position))}
  </div>`;
}

export function overlaySwitch(host: Host, view: View): TemplateResult | typeof nothing {
  if (isHidden(view, 'hints') || view.n > puzzleLimits.overlay) return nothing;
  const toggle = (): void => host.change({ overlay: !view.overlay }, { replace: true });
  return html`<label><input type="checkbox" .checked=${view.overlay} @change=${toggle}>Solutions through each square</label>`;
}

export function overlayLegend({ total }: Overlay): TemplateResult {
  const legend =
    total === undefined
      ? 'Not all solutions are counted: 1+ marks a square with at least one.'
      : `${counted(total, 'solution')} from here. A number tells how many use its square.`;
  return html`<p class="note" role="status">${legend}</p>`;
}

export function dotsSwitch(host: Host, view: View): TemplateResult | typeof nothing {
  if (!host.offers('attacks')) return nothing;
  const shown = !isHidden(view, 'attacks');
  const hide: Panel[] = shown ? [...view.hide, 'attacks'] : view.hide.filter((panel) => panel !== 'attacks');
  const toggle = (): void => host.change({ hide }, { replace: true });
  return html`<label><input type="checkbox" .checked=${shown} @change=${toggle}>Dots on attacked squares</label>`;
}

export function editPanel(history: History, lock: () => void, unsolvable: boolean): TemplateResult {
  const position = history.present;
  const { n, columns } = position;
  const played = asPlayed(position);
  const clear = (): void => history.go(puzzleOf({ n, queens: [], blocked: [] }));
  const warning = 'This puzzle has no solution. Unlock it to move its queens and blocks.';
  return html`<div class="stack">
    <p class="note">Place queens and blocks, then lock them as the puzzle. What is locked carries over to Solve and Learn.</p>
    <div class="row">
      ${button('Lock', lock, !columns && hasOwnMarks(position))}
      ${button('Unlock', () => history.go(unlocked(position)), !columns && !isEmpty(position))}
      ${button('Clear the board', clear, Boolean(columns) || !isEmpty(played))}
    </div>
    ${unsolvable ? html`<p class="error" role="alert">${warning}</p>` : nothing}
  </div>`;
}
