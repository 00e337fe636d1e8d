import { html, nothing, type TemplateResult } from 'lit';
import { isEmpty } from '../../engine/problem.ts';
import { type Overlay, puzzleLimits } from '../../engine/puzzle.ts';
import { counted } from '../../formats/quantities.ts';
import { iconButton, icons } from '../common/icons.ts';
import type { Tool } from './editor.ts';
import type { History } from './history.ts';
import { asPlayed, hasOwnMarks, puzzleOf, unlocked } from './position.ts';

export interface Controls {
  history: History;
  solved: boolean;
  hintShown: boolean;
  tool: Tool;
  overlayOn: boolean;
  overlay: Overlay | undefined;
  hint(): void;
  complete(): void;
  newPuzzle(): void;
  chooseTool(tool: Tool): void;
  toggleOverlay(): void;
}

/** Never truly disabled, which would drop the keyboard's focus. */
function button(label: string, press: () => void, enabled = true, primary = false): TemplateResult {
  return html`<button part="button" class=${primary ? 'primary' : ''} aria-disabled=${!enabled}
    @click=${() => enabled && press()}>${label}</button>`;
}

function overlaySwitch({ overlayOn, overlay, toggleOverlay }: Controls): TemplateResult {
  const legend =
    overlay?.total === undefined
      ? 'Not all are counted: 1+ marks a square with at least one.'
      : `${counted(overlay.total, 'solution')} from here.`;
  return html`<label><input type="checkbox" .checked=${overlayOn} @change=${toggleOverlay}>Solutions through each square</label>
    ${overlay ? html`<p class="note" role="status">${legend}</p>` : nothing}`;
}

export function puzzleControls(controls: Controls): TemplateResult {
  const { history, solved, hintShown, tool, chooseTool } = controls;
  const position = history.present;
  const open = !solved && !position.columns;
  const choice = (choice: Tool, label: string): TemplateResult =>
    html`<button aria-pressed=${choice === tool} @click=${() => chooseTool(choice)}>${label}</button>`;
  return html`<div class="stack" part="controls">
    <div class="row spread">
      ${button(hintShown ? 'Play it' : 'Hint', controls.hint, open, open)}
      ${button('Complete', controls.complete, open)}
      ${button('New puzzle', controls.newPuzzle, true, !open && position.n <= puzzleLimits.largestNew)}
    </div>
    <div class="row">
      <div class="segments" role="group" aria-label="What to place">${choice('queen', 'Queen')}${choice('block', 'Block')}</div>
      <span class="grow"></span>
      ${iconButton('Undo', icons.undo, () => history.undo(), history.canUndo)}
      ${iconButton('Redo', icons.redo, () => history.redo(), history.canRedo)}
      ${button('Reset', () => history.go(puzzleOf(position)), hasOwnMarks(position))}
    </div>
    ${position.n <= puzzleLimits.overlay ? overlaySwitch(controls) : nothing}
  </div>`;
}

export function editPanel(history: History): TemplateResult {
  const position = history.present;
  const { n, columns } = position;
  const played = asPlayed(position);
  const clear = (): void => history.go(puzzleOf({ n, queens: [], blocked: [] }));
  return html`<details part="edit">
    <summary>Make your own puzzle</summary>
    <div class="stack">
      <p class="note">Place queens and blocks, then lock them as the puzzle. What is locked carries over to Solve and Learn.</p>
      <div class="row">
        ${button('Lock', () => history.go(puzzleOf(played)), !columns && hasOwnMarks(position))}
        ${button('Unlock', () => history.go(unlocked(position)), !columns && !isEmpty(position))}
        ${button('Clear the board', clear, Boolean(columns) || !isEmpty(played))}
      </div>
    </div>
  </details>`;
}
