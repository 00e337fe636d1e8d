import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { grouped } from '../../engine/numbers.ts';
import type { Board } from '../../engine/problem.ts';
import type { SolutionList } from '../../engine/solutions.ts';
import '../board/thumbnail.ts';
import { iconButton, icons } from '../common/icons.ts';
import { consume } from '../common/inner-element.ts';
import { Job } from '../common/job.ts';
import type { Host } from '../common/mode-element.ts';
import { SizedElement } from '../common/sized-element.ts';

const pageSize = 100n;

/** A scrolling grid of the page of solutions that holds the current one. */
export class Gallery extends SizedElement {
  static override properties = { list: {}, current: {}, total: {} };

  declare host: Host;
  declare board: Board;
  declare list: SolutionList;
  /** From 0. */
  declare current: bigint | undefined;
  /** Undefined until the count has ended. */
  declare total: bigint | undefined;
  declare choose: (index: bigint) => void;

  readonly #job = new Job(this);
  /** The number of the page's first solution, from 0. */
  #start = 0n;
  #solutions: Int32Array[] = [];

  /** Scrolls the grid alone: `scrollIntoView` would move the host's page too. */
  protected resized(): void {
    const tile = this.querySelector<HTMLElement>('[aria-selected=true]');
    const grid = tile?.parentElement;
    if (!tile || !grid) return;
    const lowest = tile.offsetTop + tile.offsetHeight - grid.clientHeight;
    grid.scrollTop = Math.min(tile.offsetTop, Math.max(grid.scrollTop, lowest));
  }

  #has(index: bigint): boolean {
    return index >= 0n && index < (this.total ?? this.list.total ?? Number.POSITIVE_INFINITY);
  }

  protected override willUpdate(changes: PropertyValues): void {
    const start = ((this.current ?? 0n) / pageSize) * pageSize;
    if (!changes.has('list') && start === this.#start) return;
    [this.#start, this.#solutions] = [start, []];
    this.#job.start(async (signal) => {
      const found = await this.list.range(start, Number(pageSize), { signal, onProgress: this.#job.onProgress });
      signal.throwIfAborted();
      this.#solutions = found;
      this.requestUpdate();
      await this.updateComplete;
      this.resized();
    });
  }

  protected override updated(changes: PropertyValues): void {
    if (changes.has('current')) this.resized();
  }

  #onKey(event: KeyboardEvent): void {
    const columns = getComputedStyle(event.currentTarget as Element).gridTemplateColumns.split(' ').length;
    const before = Number((this.current ?? 0n) - this.#start);
    const after = Math.max(0, this.#solutions.length - 1 - before);
    const moves: Record<string, number> = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -columns,
      ArrowDown: columns,
      PageUp: -Math.min(2 * columns, before),
      PageDown: Math.min(2 * columns, after),
      Home: -before,
      End: after,
    };
    const move = moves[event.key];
    if (move === undefined || event.altKey || event.metaKey) return;
    consume(event);
    const index = this.current === undefined ? 0n : this.current + BigInt(move);
    if (this.#has(index)) this.choose(index);
  }

  #renderTile(solution: Int32Array, index: bigint): TemplateResult {
    const { n, queens: fixed, blocked } = this.board;
    // A new scene would be painted again at every step through the page.
    const scene = guard([solution], () => ({ n, solution, fixed, blocked }));
    return html`<div class="tile" role="option" id="solution-${index}" aria-label="Solution ${grouped(index + 1n)}"
        aria-selected=${index === this.current} @click=${() => this.choose(index)}>
      <nq-thumbnail .scene=${scene}></nq-thumbnail>${grouped(index + 1n)}
    </div>`;
  }

  #renderPages(): TemplateResult | typeof nothing {
    const [previous, next] = [this.#start - pageSize, this.#start + pageSize];
    if (!this.#has(previous) && !this.#has(next)) return nothing;
    return html`<div class="row">
      <span class="note grow">${grouped(this.#start + 1n)} to ${grouped(this.#has(next) ? next : (this.total ?? this.list.total ?? next))}</span>
      ${iconButton(`Previous ${pageSize}`, icons.previous, () => this.choose(previous), this.#has(previous))}
      ${iconButton(`Next ${pageSize}`, icons.next, () => this.choose(next), this.#has(next))}
    </div>`;
  }

  protected override render(): TemplateResult {
    const tiles = this.#solutions.map((solution, offset) => this.#renderTile(solution, this.#start + BigInt(offset)));
    const active = tiles.length > 0 && this.current !== undefined ? `solution-${this.current}` : nothing;
    return html`<div class="stack">
      <div class="scroller" role="listbox" tabindex="0" aria-label="Solutions" aria-activedescendant=${active}
        aria-busy=${this.#job.busy} @keydown=${this.#onKey}>${tiles}</div>
      ${this.#job.status('Finding these solutions')} ${this.#renderPages()}
    </div>`;
  }
}

customElements.define('nq-gallery', Gallery);
