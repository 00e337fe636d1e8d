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

export interface Controls {
  history: History;
  solved: boolean;
  /** Whether Hint, Complete and the overlay are on offer. */
  helps: boolean;
  hintShown: boolean;
  tool: Tool;
  overlayOn: boolean;
  overlay: Overlay | undefined;
  hint(): void;
  complete(): void;
  /** Undefined where the button is left out. */
  newPuzzle: (() => void) | undefined;
  chooseTool(tool: Tool): void;
  toggleOverlay(): void;
  /** Undefined where Learn is out of reach. */
  watch: (() => void) | undefined;
}

/** Never truly disabled, which would drop the keyboard's focus. */
function button(label: string, press: () => void, enabled = true, primary = false): TemplateResult {
  return html`<button part="button" class=${primary ? 'primary' : ''} aria-disabled=${!enabled}
    @click=${() => enabled && press()}>${label}</button>`;
}

function moreHelp({ history, overlayOn, overlay, toggleOverlay, watch }: Controls): TemplateResult | typeof nothing {
  if (history.present.n > puzzleLimits.overlay) return nothing;
  const legend =
    overlay?.total === undefined
      ? 'Not all are counted: 1+ marks a square with at least one.'
      : `${counted(overlay.total, 'solution')} from here.`;
  return html`<div class="row more-help">
      <label><input type="checkbox" .checked=${overlayOn} @change=${toggleOverlay}>Solutions through each square</label>
      ${watch ? html`<button part="button" class="link" @click=${watch}>Watch the search</button>` : nothing}
    </div>
    ${overlay ? html`<p class="note" role="status">${legend}</p>` : nothing}`;
}

export function puzzleControls(controls: Controls): TemplateResult {
  const { history, solved, helps, hintShown, tool, chooseTool, newPuzzle } = controls;
  const position = history.present;
  const open = !solved && !position.columns;
  const choice = (choice: Tool, label: string): TemplateResult =>
    html`<button aria-pressed=${choice === tool} @click=${() => chooseTool(choice)}>${label}</button>`;
  return html`<div class="stack" part="controls">
    <div class="row spread" ?hidden=${!helps && !newPuzzle}>
      ${helps ? button(hintShown ? 'Play it' : 'Hint', controls.hint, open, open) : nothing}
      ${helps ? button('Complete', controls.complete, open) : nothing}
      ${newPuzzle ? button('New puzzle', newPuzzle) : nothing}
    </div>
    <div class="row">
      <div class="segments" role="group" aria-label="What to place">${choice('queen', 'Queen')}${choice('block', 'Block')}</div>
      <span class="grow"></span>
      ${iconButton('Undo', icons.undo, () => history.undo(), history.canUndo)}
      ${iconButton('Redo', icons.redo, () => history.redo(), history.canRedo)}
      ${button('Reset', () => history.go(puzzleOf(position)), hasOwnMarks(position))}
    </div>
    ${helps ? moreHelp(controls) : nothing}
  </div>`;
}

export function dotsSwitch(host: Host, view: View): TemplateResult | typeof nothing {
  if (!host.offers('attacks')) return nothing;
  const shown = !isHidden(view, 'attacks');
  const hide: Panel[] = shown ? [...view.hide, 'attacks'] : view.hide.filter((panel) => panel !== 'attacks');
  const toggle = (): void => host.change({ hide }, { replace: true });
  return html`<label><input type="checkbox" .checked=${shown} @change=${toggle}>Dots on attacked squares</label>`;
}

/** What to do after a solution, for the card that announces it. */
export function nextAction(history: History, newPuzzle: Controls['newPuzzle']): TemplateResult | typeof nothing {
  const position = history.present;
  const { smallestNew, largestNew } = puzzleLimits;
  if (newPuzzle && position.n >= smallestNew && position.n <= largestNew)
    return button('New puzzle', newPuzzle, true, true);
  return hasOwnMarks(position) ? button('Start again', () => history.go(puzzleOf(position)), true, true) : nothing;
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
