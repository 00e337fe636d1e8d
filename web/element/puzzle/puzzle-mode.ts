import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { limits } from '../../engine/limits.ts';
import { isEmpty } from '../../engine/problem.ts';
import { hint, type Overlay, overlay, puzzleLimits } from '../../engine/puzzle.ts';
import { defaultView, placeIn } from '../../formats/view.ts';
import { appearanceOf, boardOptions } from '../board/appearance.ts';
import type { BoardElement } from '../board/board-element.ts';
import { FocusKeeper } from '../common/focus-keeper.ts';
import { Folds } from '../common/folds.ts';
import { icon, icons } from '../common/icons.ts';
import { consume, reveal } from '../common/inner-element.ts';
import { Job } from '../common/job.ts';
import { ModeElement } from '../common/mode-element.ts';
import { stage } from '../common/stage.ts';
import type { NQueensElement } from '../public.ts';
import { transferPanels } from '../transfer/panels.ts';
import { type Advice, completionOf, puzzleAfter, withSuggestion } from './advice.ts';
import { type Analysis, analyse } from './analysis.ts';
import { button, dotsSwitch, editPanel, overlayLegend, overlaySwitch, toolRow } from './controls.ts';
import { puzzleEditor, type Tool } from './editor.ts';
import { type History, historyOf } from './history.ts';
import { asPlayed, completed, finisherOf, hasOwnMarks, type Position, puzzleOf } from './position.ts';
import { puzzleScene } from './puzzle-scene.ts';
import { type Status, statusOf } from './status.ts';

/** Puzzle: a person places the queens, and the engine checks, hints and completes. */
export class PuzzleMode extends ModeElement {
  readonly #checking = new Job(this);
  readonly #counting = new Job(this);
  readonly #request = new Job(this);
  readonly #folds = new Folds(this);
  /** What `#request` is doing, for its status. */
  #requested = '';
  #shown: Position | undefined;
  /** The puzzle that Lock made last. Its maker is told if it has no solution. */
  #locked: Position | undefined;
  /** These two lag a moment behind a move, since clearing them would make the board flicker. */
  #analysis: Analysis | undefined;
  #overlay: Overlay | undefined;
  #advice: Advice | undefined;
  #refusal = '';
  #tool: Tool = 'queen';

  constructor() {
    super();
    new FocusKeeper(this, () => this.querySelector('canvas'));
    this.addEventListener('keydown', this.#onKey);
  }

  get #history(): History {
    return historyOf(this.host);
  }

  get #position(): Position {
    return this.#history.present;
  }

  /** An author who hides both the hints and the editing has set an exercise, which the reader may not swap. */
  get #offersNewPuzzle(): boolean {
    return this.shows('hints') || this.shows('edit');
  }

  override get showsMoreThanView(): boolean {
    return this.hasUpdated && this.#position.columns !== undefined;
  }

  protected override willUpdate(changes: PropertyValues): void {
    // After a move the history is ahead of the view, until the host hands over the next one.
    if (changes.has('view')) this.#history.follow(this.view);
    const position = this.#position;
    if (position !== this.#shown || this.isNew(changes, 'overlay', 'hide')) this.#countOverlay(position);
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

  #countOverlay(position: Position): void {
    // `hide=all` leaves the overlay that an author asked for on the bare board, but `hide=hints` does not.
    if (!this.view.overlay || this.view.hide.includes('hints') || position.n > puzzleLimits.overlay) {
      this.#overlay = undefined;
      this.#counting.cancel();
      return;
    }
    const work = async (signal: AbortSignal): Promise<void> => {
      const show = (counts: Overlay): void => {
        if (!signal.aborted) this.#overlay = counts;
        this.requestUpdate();
      };
      show(await overlay(asPlayed(position), { signal, onProgress: show }));
    };
    this.#counting.start(work, { asked: true });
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

  readonly #advise = (advice: Advice): void => {
    this.#advice = advice;
    if ('square' in advice) this.querySelector<BoardElement>('nq-board')?.visit(advice.square);
  };

  readonly #refuse = (sentence: string): void => {
    this.#refusal = sentence;
    this.requestUpdate();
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
    this.host.change({ ...placeIn(defaultView), mode: 'learn' });
    (this.host.element as NQueensElement).play();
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

  /** The one button that leads. */
  get #leader(): 'hint' | 'play' | 'new' | 'restart' | undefined {
    const position = this.#position;
    const { n } = position;
    const hasNew = this.#offersNewPuzzle && n >= puzzleLimits.smallestNew && n <= puzzleLimits.largestNew;
    if (this.#advice && 'square' in this.#advice) return 'play';
    if (hasNew && (this.#analysis?.solution || isEmpty(asPlayed(position)))) return 'new';
    if (this.#analysis?.solution) return hasOwnMarks(position) ? 'restart' : undefined;
    return position.columns ? undefined : 'hint';
  }

  /** It has a place of its own, so that a double click on Hint or Complete cannot land on it. */
  #renderNextAction(): TemplateResult | typeof nothing {
    const [position, advice] = [this.#position, this.#advice];
    if (!this.shows('controls')) return nothing;
    if (advice && 'square' in advice) {
      return button('Play it', () => this.#history.go(withSuggestion(position, advice)), true, true);
    }
    if (this.#leader !== 'restart') return nothing;
    return button('Start again', () => this.#history.go(puzzleOf(position)), true, true);
  }

  #renderWatchLink(): TemplateResult | typeof nothing {
    // Without the header there would be no way back from Learn.
    if (!this.shows('hints') || !this.shows('header') || this.view.n > limits.traceSize) return nothing;
    return html`<p><button part="button" @click=${this.#watchSearch}>${icon(icons.play)}Watch the search</button></p>`;
  }

  #renderPanels(): TemplateResult | typeof nothing {
    const { host, view } = this;
    const unsolvable = this.#position === this.#locked && this.#advice !== undefined && 'reason' in this.#advice;
    const edit = editPanel(this.#history, () => this.#lock(), unsolvable);
    const panels = [
      boardOptions(this.#folds, host, view, [dotsSwitch(host, view), overlaySwitch(host, view)]),
      this.#folds.render('edit', edit),
      ...transferPanels(host, view, this.#position),
    ];
    return panels.some((panel) => panel !== nothing) ? html`<div>${panels}</div>` : nothing;
  }

  #renderControls(): TemplateResult {
    const isOpen = !this.#analysis?.solution && !this.#position.columns;
    const complete = (): void =>
      this.#lookForSolution((position, columns) => this.#history.go(completed(position, columns)));
    const chooseTool = (tool: Tool): void => {
      this.#tool = tool;
      this.requestUpdate();
    };
    return html`<div class="stack" part="controls">
      <div class="row spread" ?hidden=${!this.#offersNewPuzzle}>
        ${this.shows('hints') ? button('Hint', () => this.#hint(), isOpen, this.#leader === 'hint') : nothing}
        ${this.shows('hints') ? button('Complete', complete, isOpen) : nothing}
        ${this.#offersNewPuzzle ? button('New puzzle', () => this.#newPuzzle(), true, this.#leader === 'new') : nothing}
      </div>
      ${toolRow(this.#history, this.#tool, chooseTool)}
    </div>`;
  }

  protected override render(): TemplateResult {
    const position = this.#position;
    const [advice, controls] = [this.#advice, this.shows('controls')];
    const analysis = this.#checking.state === 'slow' ? undefined : this.#analysis;
    const foundNone = this.#overlay?.total === 0 && !this.#counting.busy && !analysis?.conflicts.length;
    const counted: Advice | undefined = foundNone ? { kind: 'dead-end', reason: analysis?.reason ?? null } : undefined;
    const status = analysis && statusOf(analysis, advice ?? counted);
    const findings = { analysis, overlay: this.#overlay, reason: status?.reason, advice, dots: this.shows('attacks') };
    const scene = { ...puzzleScene(position, findings), ...appearanceOf(this.view) };
    const tool = controls ? this.#tool : undefined;
    const editor = position.columns ? undefined : puzzleEditor(this.#history, tool, this.#refuse);
    const next = this.#renderNextAction();
    const side = [
      this.shows('results') ? this.#renderStatus(status, next) : nothing,
      controls ? this.#renderControls() : nothing,
      this.shows('results') ? nothing : next,
      this.shows('hints') && this.#overlay ? overlayLegend(this.#overlay) : nothing,
      this.#request.status(this.#requested),
      controls ? this.#counting.status('Counting') : nothing,
      this.#renderWatchLink(),
      controls ? this.#renderPanels() : nothing,
    ];
    const board = this.shows('board') ? html`<nq-board .scene=${scene} .editor=${editor}></nq-board>` : nothing;
    return html`${stage(board, side)}
      ${this.shows('results') ? nothing : this.#renderStatus(status)}`;
  }
}

customElements.define('nq-puzzle', PuzzleMode);
