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

type Section = 'import' | 'export';

/** One fold for both panels. Where either is hidden, it is the other's own. */
class TransferFold extends InnerElement {
  static override properties = { view: {}, position: {} };

  declare host: Host;
  declare view: View;
  declare position: Position;

  readonly #folds = new Folds(this);

  #show(section: Section | undefined): void {
    this.#folds.setOpen('import', section === 'import');
    this.#folds.setOpen('export', section === 'export');
  }

  readonly #showImport = (): Promise<unknown> => {
    if (!this.#folds.isOpen('import')) this.#show('import');
    return this.updateComplete;
  };

  protected override render(): unknown {
    const { host, view, position } = this;
    const [hasImport, hasExport] = [!isHidden(view, 'import'), !isHidden(view, 'export')];
    const [showsImport, showsExport] = [this.#folds.isOpen('import'), this.#folds.isOpen('export')];
    const both = hasImport && hasExport;
    // The import is there even while it is folded away, to take what is dropped.
    const importer = html`<nq-import part=${both ? 'import' : nothing} ?hidden=${!showsImport} .host=${host} .view=${view}
      .isOpen=${showsImport} .show=${this.#showImport}></nq-import>`;
    const exporter = html`<nq-export part=${both ? 'export' : nothing} .host=${host} .view=${view} .position=${position}></nq-export>`;
    if (!both) return hasImport ? this.#folds.render('import', importer) : this.#folds.render('export', () => exporter);

    const isOpen = showsImport || showsExport;
    const onToggle = ({ target }: Event): void => {
      if ((target as HTMLDetailsElement).open !== isOpen) this.#show(isOpen ? undefined : 'export');
    };
    return html`<details class="transfer" .open=${isOpen} @toggle=${onToggle}>
      <summary>Import and export</summary>
      <div class="stack">
        <div class="segments" role="group" aria-label="Import or export">
          <button aria-pressed=${showsExport} @click=${() => this.#show('export')}>Export</button>
          <button aria-pressed=${showsImport} @click=${() => this.#show('import')}>Import a board</button>
        </div>
        ${showsExport ? exporter : nothing} ${importer}
      </div>
    </details>`;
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
