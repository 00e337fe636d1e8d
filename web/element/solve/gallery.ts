import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { grouped } from '../../engine/numbers.ts';
import type { Board } from '../../engine/problem.ts';
import type { SolutionList } from '../../engine/solutions.ts';
import '../board/thumbnail.ts';
import { iconButton, icons } from '../common/icons.ts';
import { consume } from '../common/inner-element.ts';
import { Job } from '../common/job.ts';
import type { Host } from '../common/mode-element.ts';
import { SizedElement } from '../common/sized-element.ts';

// Browsers cap an element's height, so the gallery scrolls through one block of solutions at a time.
const blockSize = 10_000n;
const leastTileWidth = 84;
const captionHeight = 20;
const rowsShown = 2.5;

/** A scrolling grid of solutions. Only the rows in view exist, and only their solutions are looked up. */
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
  #solutions = new Map<bigint, Int32Array>();
  #start = 0n;
  /** Where the list was found to end. */
  #end: bigint | undefined;
  #asked = '';
  #layout = '';

  protected resized(): void {
    this.requestUpdate();
  }

  get #scroller(): HTMLElement | null {
    return this.querySelector('.scroller');
  }

  get #size(): number {
    const left = (this.total ?? this.#end ?? this.#start + blockSize) - this.#start;
    return Math.max(0, Number(left < blockSize ? left : blockSize));
  }

  get #grid(): { columns: number; rowHeight: number; first: number; shown: number } {
    const { clientWidth = this.clientWidth, scrollTop = 0 } = this.#scroller ?? {};
    const columns = Math.max(2, Math.floor(clientWidth / leastTileWidth));
    const rowHeight = Math.round(clientWidth / columns) + captionHeight;
    // A list that has just become shorter may still be scrolled past its end.
    const first = Math.max(0, Math.floor(Math.min(scrollTop / rowHeight, this.#size / columns)) - 1) * columns;
    return {
      columns,
      rowHeight,
      first,
      shown: Math.max(0, Math.min(this.#size - first, Math.ceil(rowsShown + 3) * columns)),
    };
  }

  protected override willUpdate(changes: PropertyValues): void {
    if (changes.has('list')) [this.#solutions, this.#end, this.#asked] = [new Map(), undefined, ''];
    if (changes.has('list') || changes.has('current')) this.#start = ((this.current ?? 0n) / blockSize) * blockSize;
  }

  protected override updated(changes: PropertyValues): void {
    const scroller = this.#scroller as HTMLElement;
    const { columns, rowHeight, first } = this.#grid;
    const styles = {
      columns,
      row: `${rowHeight}px`,
      rows: Math.ceil(this.#size / columns),
      above: first / columns,
      shown: rowsShown,
    };
    for (const [name, value] of Object.entries(styles)) scroller.style.setProperty(`--${name}`, String(value));
    const layout = `${columns}×${rowHeight}`;
    if (changes.has('list') || changes.has('current') || layout !== this.#layout) {
      this.#layout = layout;
      const top = Math.floor(Number((this.current ?? 0n) - this.#start) / columns) * rowHeight;
      scroller.scrollTop = Math.min(top, Math.max(scroller.scrollTop, top + rowHeight - scroller.clientHeight));
    }
    this.#load();
  }

  #load(): void {
    const { first, shown } = this.#grid;
    const from = this.#start + BigInt(first);
    if (this.#asked === `${from}+${shown}` || shown === 0) return;
    this.#asked = `${from}+${shown}`;
    this.#job.start(async (signal) => {
      const found = await this.list.range(from, shown, { signal, onProgress: this.#job.onProgress });
      signal.throwIfAborted();
      this.#solutions = new Map(found.map((solution, offset) => [from + BigInt(offset), solution]));
      if (found.length < shown) this.#end = this.list.total;
    });
  }

  #onKey(event: KeyboardEvent): void {
    const { columns } = this.#grid;
    const before = Number((this.current ?? 0n) - this.#start);
    const after = this.#size - 1 - before;
    const page = Math.floor(rowsShown) * columns;
    const moves: Record<string, number> = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -columns,
      ArrowDown: columns,
      PageUp: -Math.min(page, before),
      PageDown: Math.min(page, after),
      Home: -before,
      End: after,
    };
    const move = moves[event.key];
    if (move === undefined || event.altKey || event.metaKey) return;
    consume(event);
    const index = this.current === undefined ? 0n : this.current + BigInt(move);
    if (index >= 0n && index < (this.total ?? this.#end ?? Number.POSITIVE_INFINITY)) this.choose(index);
  }

  #renderTile(index: bigint): TemplateResult {
    const { n, queens: fixed, blocked } = this.board;
    const solution = this.#solutions.get(index);
    return html`<div class="tile" role="option" id="solution-${index}" aria-label="Solution ${grouped(index + 1n)}"
        aria-selected=${index === this.current} @click=${() => solution && this.choose(index)}>
      <nq-thumbnail .scene=${{ n, solution, fixed, blocked }}></nq-thumbnail>${grouped(index + 1n)}
    </div>`;
  }

  #renderBlocks(): TemplateResult | typeof nothing {
    const next = this.#start + blockSize;
    const hasNext = next < (this.total ?? this.#end ?? next + 1n);
    if (this.#start === 0n && !hasNext) return nothing;
    return html`<div class="row">
      <span class="note grow">${grouped(this.#start + 1n)} to ${grouped(this.#start + BigInt(this.#size))}</span>
      ${iconButton(`Previous ${grouped(blockSize)}`, icons.previous, () => this.choose(this.#start - blockSize), this.#start > 0n)}
      ${iconButton(`Next ${grouped(blockSize)}`, icons.next, () => this.choose(next), hasNext)}
    </div>`;
  }

  protected override render(): TemplateResult {
    const { first, shown } = this.#grid;
    const indexes = Array.from({ length: shown }, (_, offset) => this.#start + BigInt(first + offset));
    const active = indexes.some((index) => index === this.current) ? `solution-${this.current}` : nothing;
    return html`<div class="stack">
      <div class="scroller" role="listbox" tabindex="0" aria-label="Solutions" aria-activedescendant=${active}
          @scroll=${() => this.requestUpdate()} @keydown=${this.#onKey}>
        <div class="tiles">${repeat(indexes, String, (index) => this.#renderTile(index))}</div>
      </div>
      ${this.#job.status('Finding these solutions')} ${this.#renderBlocks()}
    </div>`;
  }
}

customElements.define('nq-gallery', Gallery);
