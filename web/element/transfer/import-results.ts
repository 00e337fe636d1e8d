import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import type { Scene } from '../../draw/scene.ts';
import { grouped } from '../../engine/numbers.ts';
import type { ReadBoard } from '../../formats/boards/reading.ts';
import { counted } from '../../formats/quantities.ts';
import '../board/thumbnail.ts';
import type { Position } from '../puzzle/position.ts';
import { plainScene } from '../puzzle/puzzle-scene.ts';
import '../common/copy-button.ts';
import { iconButton, icons } from '../common/icons.ts';
import { InnerElement } from '../common/inner-element.ts';
import { Job } from '../common/job.ts';
import type { Host } from '../common/mode-element.ts';
import { type Outcome, outcomeOf, positionOf } from './outcomes.ts';

const pageSize = 8;
// One hard board must not hold up the rest of a file.
const firstPatienceMs = 3000;
const renderEveryMs = 100;

const tallyNames: Record<Outcome['kind'], string> = {
  valid: 'valid',
  invalid: 'invalid',
  solvable: 'solvable',
  unsolvable: 'with no solution',
  undecided: 'not decided',
};

/** The boards that a text held: a preview of one, and a result for each. */
export class ImportResults extends InnerElement {
  static override properties = { boards: {}, chosen: { state: true } };

  declare host: Host;
  declare boards: readonly ReadBoard[];
  declare use: (position: Position) => void;
  declare chosen: number;

  readonly #job = new Job(this);
  #outcomes: Outcome[] = [];
  #patienceMs = firstPatienceMs;
  #preview: { position: Position; scene: Scene } | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.hasUpdated) this.#work();
  }

  protected override willUpdate(changes: PropertyValues): void {
    if (changes.has('boards')) {
      [this.#outcomes, this.#patienceMs, this.chosen] = [[], firstPatienceMs, 0];
      this.#work();
    }
    if (!changes.has('boards') && !changes.has('chosen')) return;
    try {
      const position = positionOf(this.boards[this.chosen] as ReadBoard);
      this.#preview = { position, scene: plainScene(position) };
    } catch {
      // Its outcome names the limit.
      this.#preview = undefined;
    }
  }

  #work(): void {
    const work = async (signal: AbortSignal): Promise<void> => {
      let renderedAt = 0;
      for (const [index, board] of this.boards.entries()) {
        if (this.#outcomes[index] && !this.#outcomes[index].cutShort) continue;
        const outcome = await outcomeOf(board, this.#patienceMs, signal);
        signal.throwIfAborted();
        this.#outcomes[index] = outcome;
        if (index >= pageSize && performance.now() - renderedAt < renderEveryMs) continue;
        renderedAt = performance.now();
        this.requestUpdate();
      }
    };
    this.#job.start(work, { asked: true });
  }

  #tryForLonger(): void {
    this.#patienceMs *= 10;
    this.#work();
  }

  /** "91 valid, 1 invalid", and the way to the next board that is no solution or has none. */
  #renderSummary(): TemplateResult {
    const counts = { valid: 0, invalid: 0, solvable: 0, unsolvable: 0, undecided: 0 };
    for (const { kind } of this.#outcomes) counts[kind]++;
    const tallies = (Object.keys(counts) as Outcome['kind'][])
      .filter((kind) => counts[kind] > 0)
      .map((kind) => `${grouped(counts[kind])} ${tallyNames[kind]}`);
    const isBad = ({ kind }: Outcome): boolean => kind === 'invalid' || kind === 'unsolvable';
    const showNextBad = (): void => {
      const later = this.#outcomes.findIndex((outcome, index) => index > this.chosen && isBad(outcome));
      this.chosen = later >= 0 ? later : this.#outcomes.findIndex(isBad);
    };
    const bad = counts.invalid + counts.unsolvable;
    return html`<div class="row summary">
      <b class="grow" role="status" aria-busy=${this.#job.busy}>${tallies.join(', ')}${this.#job.busy ? '…' : ''}</b>
      ${bad > 0 ? html`<button part="button" @click=${showNextBad}>${bad === 1 ? 'Show the bad one' : 'Next bad one'}</button>` : nothing}
    </div>`;
  }

  #renderPreview(): TemplateResult {
    const { n, queens, blocked, line, reading } = this.boards[this.chosen] as ReadBoard;
    const [outcome, preview] = [this.#outcomes[this.chosen], this.#preview];
    const blocks = blocked.length ? ` and ${counted(blocked.length / 2, 'blocked square')}` : '';
    return html`<div class="card preview">
      ${preview ? html`<nq-thumbnail .scene=${preview.scene}></nq-thumbnail>` : nothing}
      <div class="stack grow">
        <div role="status">
          <p>${this.boards.length > 1 ? `Board ${grouped(this.chosen + 1)}: ` : ''}<b>${outcome?.headline ?? '…'}</b> ${outcome?.detail}</p>
          <p class="note">N = ${grouped(n)}, with ${counted(queens.length / 2, 'queen')}${blocks}.
            Read${this.boards.length > 1 ? ` from line ${grouped(line)}` : ''} as ${reading}.</p>
        </div>
        ${preview ? html`<button part="button" class="primary" @click=${() => this.use(preview.position)}>Use this board</button>` : nothing}
      </div>
    </div>`;
  }

  #renderList(): TemplateResult {
    const { boards, chosen } = this;
    const first = chosen - (chosen % pageSize);
    const end = Math.min(first + pageSize, boards.length);
    const choose = (index: number) => (): void => {
      this.chosen = index;
    };
    const row = ({ n }: ReadBoard, offset: number): TemplateResult =>
      html`<button class="quiet" aria-pressed=${first + offset === chosen} @click=${choose(first + offset)}>
        <span class="grow">${grouped(first + offset + 1)}. N = ${grouped(n)}</span> ${this.#outcomes[first + offset]?.headline ?? '…'}</button>`;
    const lines = (): string =>
      Array.from(boards, (_, index) => this.#outcomes[index])
        .map((outcome) => outcome?.count ?? outcome?.headline ?? 'Not decided yet')
        .join('\n');
    const pages = html`${iconButton('Earlier boards', icons.previous, choose(first - pageSize), first > 0)}
      ${iconButton('Later boards', icons.next, choose(end), end < boards.length)}`;
    return html`<div class="boards" role="group" aria-label="Boards in the text">${boards.slice(first, end).map(row)}</div>
      <div class="row">
        <span class="note grow tally">${grouped(this.#outcomes.length)} of ${counted(boards.length, 'board')} done</span>
        <nq-copy label="Copy results" .text=${lines}></nq-copy>
        ${boards.length > pageSize ? pages : nothing}
      </div>`;
  }

  protected override render(): TemplateResult {
    const cutShort = this.#job.state === 'idle' && this.#outcomes.some((outcome) => outcome.cutShort);
    const several = this.boards.length > 1;
    return html`${several ? this.#renderSummary() : nothing} ${this.#renderPreview()} ${several ? this.#renderList() : nothing}
      ${this.#job.status('Working out the results')}
      ${cutShort ? html`<button part="button" @click=${this.#tryForLonger}>Try for ten times as long</button>` : nothing}`;
  }
}

customElements.define('nq-import-results', ImportResults);
