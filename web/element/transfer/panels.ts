import { html, nothing } from 'lit';
import { isHidden } from '../../formats/panels.ts';
import type { View } from '../../formats/view.ts';
import type { Host } from '../common/mode-element.ts';
import { historyOf } from '../puzzle/history.ts';
import { asPlayed, type Position, puzzleOf } from '../puzzle/position.ts';
import { TransferPanel } from './transfer-panel.ts';

/** All modes of an element share one, so that an imported text and its results go with the person. */
const folds = new WeakMap<Host, TransferPanel>();

/** The ways in and out of a mode, for it to render in a list of panels. */
export function transferPanels(host: Host, view: View, position: Position): unknown[] {
  if (isHidden(view, 'controls')) return [];
  const lockMoves = (): void => {
    const history = historyOf(host);
    history.follow(view);
    history.go(puzzleOf(asPlayed(history.present)), { solution: undefined, unique: false });
  };
  const fold = folds.get(host) ?? new TransferPanel();
  folds.set(host, fold);
  return [
    view.mode !== 'puzzle' && view.moves.length + view.crosses.length > 0
      ? html`<p class="carry"><button part="button" @click=${lockMoves}>Add my moves from Puzzle</button></p>`
      : nothing,
    Object.assign(fold, { host, view, position }),
  ];
}
