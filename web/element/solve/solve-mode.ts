import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { NQueensError } from '../../engine/errors.ts';
import { limits } from '../../engine/limits.ts';
import { grouped } from '../../engine/numbers.ts';
import { isEmpty, type Square } from '../../engine/problem.ts';
import { whyUnsolvable } from '../../engine/puzzle.ts';
import { canNumber, SolutionList } from '../../engine/solutions.ts';
import { solveCompact } from '../../engine/solve.ts';
import { counted } from '../../formats/quantities.ts';
import { maxSolutionNumber, readWhole, type View } from '../../formats/view.ts';
import { appearanceOf, boardOptions } from '../board/appearance.ts';
import { FocusKeeper } from '../common/focus-keeper.ts';
import { Folds } from '../common/folds.ts';
import { Job } from '../common/job.ts';
import { ModeElement } from '../common/mode-element.ts';
import { stage } from '../common/stage.ts';
import { puzzleOf } from '../puzzle/position.ts';
import { reasonSentence } from '../puzzle/sentences.ts';
import { transferPanels } from '../transfer/panels.ts';
import { BoardCount, countsClasses } from './board-count.ts';
import { countCard } from './count-card.ts';
import './gallery.ts';
import { navigation } from './navigator.ts';
import './symmetries.ts';
import { tryIt, waysOn } from './ways-on.ts';

// Past this many solutions, looking up a random number takes seconds, and a seeded search stands in for it.
const maxRandomNumber = 2 ** 27;
const maxSymmetriesSize = 1000;

function canSkipImages(view: View): boolean {
  return isEmpty(view) && view.n <= limits.numberedUniqueSize;
}

/** Why the solution that the view names cannot be looked up, if it cannot. */
function refusalOf(view: View): string | undefined {
  if (view.unique && !canSkipImages(view) && !countsClasses(view)) {
    return `unique needs an empty board with N of at most ${limits.numberedUniqueSize}.`;
  }
  if (view.solution === undefined || canNumber(view)) return undefined;
  return `solution needs a board with at most ${limits.numberedFreeRows} free rows: larger ones have too many solutions to number.`;
}

function pastTheEnd(number: bigint, total: bigint): NQueensError {
  const message = `There is no solution ${grouped(number)}: this board has ${counted(total, 'solution')}.`;
  return new NQueensError('invalid-input', message);
}

/** Solve: counts the board's solutions, and shows one of them. */
export class SolveMode extends ModeElement {
  readonly #job = new Job(this);
  readonly #folds = new Folds(this);
  #count: BoardCount | undefined;
  #list: SolutionList | undefined;
  /** Null once it is known that the board has none. */
  #solution: Int32Array | null | undefined;
  #whyNone = '';
  #asked = false;

  constructor() {
    super();
    new FocusKeeper(this, () => this.querySelector('.count') ?? this.querySelector('canvas'));
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#count?.close();
    this.#list?.close();
  }

  get #unique(): boolean {
    return this.view.unique && canSkipImages(this.view);
  }

  get #total(): bigint | undefined {
    return (this.#unique ? this.#count?.classes : this.#count?.total) ?? this.#list?.total;
  }

  get #solvable(): boolean {
    return this.#solution !== null && this.#count?.total !== 0n;
  }

  /** From 1; undefined for a solution that is constructed or searched for. */
  get #number(): bigint | undefined {
    const { solution, seed } = this.view;
    return this.#list && (solution ?? (this.#unique || seed === undefined ? 1n : undefined));
  }

  protected override willUpdate(changes: PropertyValues): void {
    const { view } = this;
    // The last solution stays while the next is on its way, against flicker, but only for a moment.
    if (this.isNew(changes) || (this.#solution && this.#job.state === 'slow')) this.#solution = undefined;
    if (this.isNew(changes)) this.#whyNone = '';
    if (this.isNew(changes, 'shard') || (view.shard && this.isNew(changes, 'unique'))) {
      this.#count?.close();
      this.#count = undefined;
    }
    // A bare board has no use for a total.
    if (this.shows('results') || this.shows('controls')) this.#count ??= new BoardCount(this, view);
    if (this.isNew(changes, 'unique', 'shard')) {
      const unique = this.#unique;
      this.#list?.close();
      this.#list = canNumber(view, { unique }) ? new SolutionList(view, { unique }) : undefined;
    }
    if (this.isNew(changes, 'unique', 'shard', 'solution', 'seed')) {
      const control = this.#asked ? this.querySelector('.which input') : undefined;
      this.#job.start((signal) => this.#find(signal), { asked: this.#asked, control });
    }
    this.#asked = false;
  }

  async #find(signal: AbortSignal): Promise<void> {
    const { view } = this;
    const number = this.#number;
    try {
      const found =
        number === undefined
          ? await solveCompact(view, { seed: view.seed, signal })
          : await this.#lookUp(number, signal);
      signal.throwIfAborted();
      this.#solution = found;
      if (this.hasUpdated && found && number) this.host.announce(`Solution ${grouped(number)}`);
    } catch (error) {
      if (!signal.aborted) this.#solution = undefined;
      throw error;
    }
    if (this.#solution === null) {
      this.requestUpdate();
      const reason = await whyUnsolvable(view, { signal });
      signal.throwIfAborted();
      this.#whyNone = reasonSentence(reason);
    }
    // Another solution is on show by now, in place of the one that the view names.
    const refusal = refusalOf(view);
    if (refusal) throw new NQueensError('limit', refusal);
  }

  async #lookUp(number: bigint, signal: AbortSignal): Promise<Int32Array | null> {
    const list = this.#list as SolutionList;
    const [found] = await list.range(number - 1n, 1, { signal, onProgress: this.#job.onProgress });
    if (found || number === 1n) return found ?? null;
    throw pastTheEnd(number, list.total as bigint);
  }

  #show(patch: Partial<View>): void {
    this.#asked = true;
    this.host.change({ solution: undefined, seed: undefined, ...patch });
  }

  /** What this throws is shown beside the field. */
  #go(text: string): void {
    const total = this.#total;
    if (total && /^\d{1,18}$/.test(text) && BigInt(text) > total) throw pastTheEnd(BigInt(text), total);
    this.#show({ solution: readWhole("The solution's number", text, 1, total ?? maxSolutionNumber) });
  }

  #goRandom(): void {
    const total = Number(this.#total ?? Number.POSITIVE_INFINITY);
    const below = (bound: number): number => Math.floor(Math.random() * bound);
    if (this.#list && total <= maxRandomNumber) {
      // Any but the one on show.
      this.#show({ solution: BigInt(((Number(this.#number ?? 0) + below(total - 1)) % total) + 1) });
    } else {
      this.#show({ seed: below(1_000_000), unique: countsClasses(this.view) && !this.#unique });
    }
  }

  #renderControls(): TemplateResult {
    return navigation({
      solution: this.#solution ?? undefined,
      number: this.#number,
      numbered: Boolean(this.#list),
      total: this.#total,
      seed: this.view.seed,
      go: (text) => this.#go(text),
      goRandom: () => this.#goRandom(),
    });
  }

  #renderUniqueSwitch(): TemplateResult | typeof nothing {
    const { unique } = this.view;
    // In a shard's view, the switch would change what is being counted.
    if (!this.#solvable || this.#count?.shard || !(unique || canSkipImages(this.view))) return nothing;
    const toggle = (): void => this.#show({ unique: !unique });
    return html`<label><input type="checkbox" .checked=${unique} @change=${toggle}>Skip rotations and reflections</label>`;
  }

  #renderPanels(): TemplateResult | typeof nothing {
    const { view, host } = this;
    const [solution, list, number, total] = [this.#solution, this.#list, this.#number, this.#total];
    const current = number && number <= (total ?? number) ? number - 1n : undefined;
    const symmetries = (): unknown =>
      solution && html`<nq-symmetries .host=${host} .solution=${solution}></nq-symmetries>`;
    const gallery = (): TemplateResult => html`<nq-gallery .host=${host} .board=${view} .list=${list} .total=${total}
      .current=${current} .choose=${(index: bigint) => this.#show({ solution: index + 1n })}></nq-gallery>`;
    const figures = this.#folds.renderTabs('Gallery of solutions', [
      { panel: 'gallery', label: 'All solutions', content: list && gallery },
      { panel: 'symmetries', content: isEmpty(view) && view.n <= maxSymmetriesSize ? symmetries : undefined },
    ]);
    const panels = [
      this.#solvable ? figures : nothing,
      boardOptions(this.#folds, host, view, this.#renderUniqueSwitch()),
      ...transferPanels(host, view, { ...puzzleOf(view), columns: solution ?? undefined }),
    ];
    return panels.every((panel) => panel === nothing) ? nothing : html`<div>${panels}</div>`;
  }

  /** A tap on an empty square starts a game there, unless that would end long work. */
  readonly #onTap = (square: Square): void => {
    const isBusy = this.#job.state === 'slow' || this.#count?.isUnderWay;
    if (!isBusy && this.shows('header')) tryIt(this.host, this.view, square);
  };

  protected override render(): TemplateResult {
    const { view } = this;
    const count = this.#count;
    const whyNone = this.#solvable ? undefined : this.#whyNone;
    const scene = {
      n: view.n,
      ...appearanceOf(view),
      solution: this.#solution ?? undefined,
      fixed: view.queens,
      blocked: view.blocked,
      progress: count?.shownFraction,
    };
    const board = html`<nq-board slides .scene=${scene} .onTap=${this.#onTap}></nq-board>`;
    return stage(this.shows('board') ? board : nothing, [
      count && this.shows('results') ? countCard(count, Boolean(this.#solution), whyNone) : nothing,
      this.#solvable && this.shows('controls') ? this.#renderControls() : nothing,
      // Without the header, an author has chosen the mode, and there would be no way back.
      this.shows('header') ? waysOn(this.host, view) : nothing,
      this.#job.status('Finding the solution'),
      this.#renderPanels(),
    ]);
  }
}

customElements.define('nq-solve', SolveMode);
