import { html, nothing } from 'lit';
import { isHidden } from '../../formats/panels.ts';
import type { View } from '../../formats/view.ts';
import { Folds } from '../common/folds.ts';
import { InnerElement } from '../common/inner-element.ts';
import type { Host } from '../common/mode-element.ts';
import { historyOf } from '../puzzle/history.ts';
import { asPlayed, type Position, puzzleOf } from '../puzzle/position.ts';
import './export-panel.ts';
import './import-panel.ts';

/** One fold for both panels. Where either is hidden, it is the other's own. */
class TransferFold extends InnerElement {
  static override properties = { view: {}, position: {} };

  declare host: Host;
  declare view: View;
  declare position: Position;

  readonly #folds = new Folds(this);

  readonly #showImport = (): Promise<unknown> => {
    if (!this.#folds.isOpen('import')) this.#folds.setOpen('export', false);
    this.#folds.setOpen('import', true);
    return this.updateComplete;
  };

  protected override render(): unknown {
    const { host, view, position } = this;
    const isOpen = this.#folds.isOpen('import');
    // The import is there even while it is folded away, to take what is dropped.
    const importer = html`<nq-import ?hidden=${!isOpen} .host=${host} .view=${view} .isOpen=${isOpen} .show=${this.#showImport}></nq-import>`;
    const exporter = html`<nq-export .host=${host} .view=${view} .position=${position}></nq-export>`;
    return this.#folds.renderTabs('Import and export', [
      { panel: 'export', content: () => exporter },
      { panel: 'import', content: importer },
    ]);
  }
}

customElements.define('nq-transfer', TransferFold);

/** All modes of an element share one, so that an imported text and its results go with the person. */
const folds = new WeakMap<Host, TransferFold>();

/** The ways in and out of a mode, for it to render in a list of panels. */
export function transferPanels(host: Host, view: View, position: Position): unknown[] {
  if (isHidden(view, 'controls')) return [];
  const lockMoves = (): void => {
    const history = historyOf(host);
    history.follow(view);
    history.go(puzzleOf(asPlayed(history.present)), { solution: undefined, unique: false });
  };
  const fold = folds.get(host) ?? new TransferFold();
  folds.set(host, fold);
  return [
    view.mode !== 'puzzle' && view.moves.length + view.crosses.length > 0
      ? html`<p class="carry"><button part="button" @click=${lockMoves}>Add my moves from Puzzle</button></p>`
      : nothing,
    Object.assign(fold, { host, view, position }),
  ];
}
