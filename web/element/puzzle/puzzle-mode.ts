import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { limits } from '../../engine/limits.ts';
import { hint } from '../../engine/puzzle.ts';
import { defaultView, placeIn } from '../../formats/view.ts';
import { appearanceOf, boardOptions } from '../board/appearance.ts';
import type { BoardElement } from '../board/board-element.ts';
import { FocusKeeper } from '../common/focus-keeper.ts';
import { Folds } from '../common/folds.ts';
import { consume, reveal } from '../common/inner-element.ts';
import { Job } from '../common/job.ts';
import { ModeElement } from '../common/mode-element.ts';
import { stage } from '../common/stage.ts';
import { transferPanels } from '../transfer/panels.ts';
import { type Advice, completionOf, noWayOn, puzzleAfter, withSuggestion } from './advice.ts';
import { type Analysis, analyse } from './analysis.ts';
import { button, dotsSwitch, editPanel, nextAction, overlayLegend, overlaySwitch, puzzleControls } from './controls.ts';
import { type Player, puzzleEditor, type Tool } from './editor.ts';
import { type History, historyOf } from './history.ts';
import { LiveOverlay } from './live-overlay.ts';
import { asPlayed, completed, finisherOf, type Position, puzzleOf } from './position.ts';
import { puzzleScene } from './puzzle-scene.ts';
import { type Status, statusOf } from './status.ts';

/** Puzzle: a person places the queens, and the engine checks, hints and completes. */
export class PuzzleMode extends ModeElement {
  readonly #checking = new Job(this);
  readonly #overlay = new LiveOverlay(this);
  readonly #request = new Job(this);
  readonly #folds = new Folds(this);
  #requested = '';
  #shown: Position | undefined;
  /** The puzzle that Lock made last. Its maker is told if it has no solution. */
  #locked: Position | undefined;
  /** It lags a moment behind a move, since clearing it would make the board flicker. */
  #analysis: Analysis | undefined;
  #advice: Advice | undefined;
  #refusal = '';
  #tool: Tool = 'queen';

  readonly #player: Player = {
    position: () => this.#position,
    play: (position) => this.#history.go(position),
    refuse: (sentence) => {
      this.#refusal = sentence;
      this.requestUpdate();
    },
  };

  constructor() {
    super();
    new FocusKeeper(this, () => this.querySelector('canvas'));
  }

  get #history(): History {
    return historyOf(this.host);
  }

  get #position(): Position {
    return this.#history.present;
  }

  /** `hide=all` leaves the overlay that an author asked for on the bare board, but `hide=hints` does not. */
  get #showsOverlay(): boolean {
    return this.view.overlay && !this.view.hide.includes('hints');
  }

  /** An author who hides both the hints and the editing has set an exercise, which the reader may not swap. */
  get #offeredNewPuzzle(): (() => void) | undefined {
    return this.shows('hints') || this.shows('edit') ? (): void => this.#newPuzzle() : undefined;
  }

  override get showsMoreThanView(): boolean {
    return this.hasUpdated && this.#position.columns !== undefined;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.onkeydown = this.#onKey;
  }

  protected override willUpdate(changes: PropertyValues): void {
    // After a move the history is ahead of the view, until the host hands over the next one.
    if (changes.has('view')) this.#history.follow(this.view);
    const position = this.#position;
    if (position !== this.#shown || this.isNew(changes, 'overlay', 'hide')) {
      this.#overlay.follow(this.#showsOverlay ? asPlayed(position) : undefined);
    }
    if (position === this.#shown) return;
    this.#shown = position;
    this.#advice = undefined;
    this.#refusal = '';
    this.#request.cancel();
    this.#checking.start((signal) => this.#check(position, signal), { asked: true });
    if (position === this.#locked) this.#lookForSolution(() => {});
  }

  async #check(position: Position, signal: AbortSignal): Promise<void> {
    const analysis = await analyse(position, signal);
    signal.throwIfAborted();
    this.#analysis = analysis;
    const { solution } = analysis;
    if (!solution) return;
    let listed: number[] | undefined;
    this.host.fire('nq-result', {
      mode: 'puzzle',
      n: position.n,
      by: finisherOf(position),
      // Listing millions of columns takes a while, so it waits for a listener who wants them.
      get solution(): number[] {
        listed ??= Array.from(solution);
        return listed;
      },
    });
  }

  /** Runs what a button asked for, and acts on its answer unless the position has changed meanwhile. */
  #ask<Answer>(doing: string, find: (signal: AbortSignal) => Promise<Answer>, act: (answer: Answer) => void): void {
    this.#requested = doing;
    this.#refusal = '';
    const work = async (signal: AbortSignal): Promise<void> => {
      const answer = await find(signal);
      signal.throwIfAborted();
      act(answer);
    };
    this.#request.start(work, { asked: true });
  }

  #advise = (advice: Advice): void => {
    this.#advice = advice;
    if ('square' in advice) this.querySelector<BoardElement>('nq-board')?.visit(advice.square);
  };

  #hint(): void {
    const { n, queens, blocked, moves, crosses } = this.#position;
    this.#ask('Looking for a hint', (signal) => hint({ n, queens, blocked }, moves, { crosses, signal }), this.#advise);
  }

  /** Where there is none, the status says so. */
  #lookForSolution(use: (position: Position, columns: Int32Array) => void): void {
    const position = this.#position;
    const find = (signal: AbortSignal): Promise<Int32Array | Advice> => completionOf(position, signal);
    this.#ask('Looking for a solution', find, (answer) => {
      if ('kind' in answer) this.#advise(answer);
      else use(position, answer);
    });
  }

  #lock(): void {
    const puzzle = puzzleOf(asPlayed(this.#position));
    if (puzzle.n <= limits.completionSize) this.#locked = puzzle;
    this.#history.go(puzzle);
  }

  #watchSearch(): void {
    // On a phone the button is a screen below the board. Firefox undoes a scroll that is made before the modes swap.
    const header = this.parentElement?.querySelector('.header');
    requestAnimationFrame(() => header && reveal(header));
    this.host.change({ ...placeIn(defaultView), mode: 'learn', autoplay: true });
  }

  #newPuzzle(): void {
    const [position, { seed }] = [this.#position, this.view];
    this.#ask(
      'Making a puzzle',
      (signal) => puzzleAfter(position, seed ?? Math.floor(Math.random() * 2 ** 32), signal),
      // A link's seed starts a series of puzzles that is the same for everyone.
      ({ board, nextSeed }) => this.#history.go(puzzleOf(board), { seed: seed === undefined ? undefined : nextSeed }),
    );
  }

  #onKey(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    const typing = (event.target as Element).matches('textarea, input[type="text"]');
    if (typing || event.altKey || !(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return;
    consume(event);
    if (key === 'y' || event.shiftKey) this.#history.redo();
    else this.#history.undo();
  }

  #renderStatus(status: Status | undefined, next: unknown = nothing): TemplateResult {
    return html`<div class=${this.shows('results') ? 'verdict' : 'unseen'} part="results">
      <div role="status">
        <p class="headline">${status?.headline ?? (this.#checking.busy ? 'Checking…' : 'Not checked')}</p>
        <p class="note">${this.#refusal || status?.detail}</p>
      </div>
      ${next}
    </div>`;
  }

  /** It has a place of its own, so that a double click on Hint or Complete cannot land on it. */
  #renderNextAction(): TemplateResult | typeof nothing {
    const [position, advice] = [this.#position, this.#advice];
    if (!this.shows('controls')) return nothing;
    if (advice && 'square' in advice) {
      return button('Play it', () => this.#history.go(withSuggestion(position, advice)), true, true);
    }
    return this.#analysis?.solution ? nextAction(this.#history, this.#offeredNewPuzzle) : nothing;
  }

  #renderWatchLink(): TemplateResult | typeof nothing {
    // Without the header there would be no way back from Learn.
    if (!this.shows('hints') || !this.shows('header') || this.view.n > limits.traceSize) return nothing;
    return html`<p class="watch"><button part="button" @click=${this.#watchSearch}>Watch the search</button></p>`;
  }

  #renderPanels(): TemplateResult | typeof nothing {
    if (!this.shows('controls')) return nothing;
    const { host, view } = this;
    const unsolvable = this.#position === this.#locked && this.#advice?.kind === 'unsolvable';
    const panels = [
      boardOptions(this.#folds, host, view, [dotsSwitch(host, view), overlaySwitch(host, view)]),
      this.#folds.render(
        'edit',
        editPanel(this.#history, () => this.#lock(), unsolvable),
      ),
      ...transferPanels(host, view, this.#position),
    ];
    return panels.some((panel) => panel !== nothing) ? html`<div>${panels}</div>` : nothing;
  }

  #renderControls(hasNextAction: boolean): TemplateResult {
    return puzzleControls({
      history: this.#history,
      solved: Boolean(this.#analysis?.solution),
      helps: this.shows('hints'),
      hasNextAction,
      tool: this.#tool,
      hint: () => this.#hint(),
      complete: () => this.#lookForSolution((position, columns) => this.#history.go(completed(position, columns))),
      // On a solved board this is the next action.
      newPuzzle: hasNextAction && this.#analysis?.solution ? undefined : this.#offeredNewPuzzle,
      chooseTool: (tool) => {
        this.#tool = tool;
        this.requestUpdate();
      },
    });
  }

  protected override render(): TemplateResult {
    const position = this.#position;
    const [advice, controls] = [this.#advice, this.shows('controls')];
    const analysis = this.#checking.state === 'slow' ? undefined : this.#analysis;
    const noneLeft = this.#overlay.foundNoSolution && !analysis?.conflicts.length;
    const verdict = advice ?? (noneLeft ? noWayOn(position, analysis?.reason ?? null) : undefined);
    const status = analysis && statusOf(analysis, verdict);
    const findings = {
      analysis,
      overlay: this.#overlay.value,
      reason: status?.reason,
      advice,
      dots: this.shows('attacks'),
    };
    const scene = { ...puzzleScene(position, findings), ...appearanceOf(this.view) };
    const editor = position.columns ? undefined : puzzleEditor(this.#player, controls ? this.#tool : undefined);
    const next = this.#renderNextAction();
    const side = [
      this.shows('results') ? this.#renderStatus(status, next) : nothing,
      controls ? this.#renderControls(next !== nothing) : nothing,
      this.shows('results') ? nothing : next,
      this.shows('hints') && this.#overlay.value ? overlayLegend(this.#overlay.value) : nothing,
      this.#request.status(this.#requested),
      controls ? this.#overlay.job.status('Counting') : nothing,
      this.#renderWatchLink(),
      this.#renderPanels(),
    ];
    const board = this.shows('board') ? html`<nq-board .scene=${scene} .editor=${editor}></nq-board>` : nothing;
    return html`${stage(board, side)}
      ${this.shows('results') ? nothing : this.#renderStatus(status)}`;
  }
}

customElements.define('nq-puzzle', PuzzleMode);
