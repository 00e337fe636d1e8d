import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { NQueensError } from '../../engine/errors.ts';
import { Lesson } from '../../engine/lessons/lesson.ts';
import { limits } from '../../engine/limits.ts';
import type { Board } from '../../engine/problem.ts';
import { baseOf, resized, type View } from '../../formats/view.ts';
import { canPractise, catalogue, sentenceOf } from '../../methods/index.ts';
import type { BoardEditor } from '../board/board-element.ts';
import { Folds } from '../common/folds.ts';
import { Job } from '../common/job.ts';
import { ModeElement } from '../common/mode-element.ts';
import { stage } from '../common/stage.ts';
import { reviewButton } from '../review/entry.ts';
import { chooserOf } from './chooser.ts';
import './comparison/comparison.ts';
import { Controls, seekStatusOf } from './controls.ts';
import { Exercise, proposeExercise } from './exercise.ts';
import { exerciseButtonsOf, exerciseSceneOf, promptOf, scoreOf } from './exercise-view.ts';
import { listenForKeys } from './keys.ts';
import { layOut } from './layout.ts';
import { optionsOf } from './options.ts';
import { codePanel, diagramPanel, treePanel, variablesPanel } from './panels.ts';
import { Player } from './player.ts';
import { lessonScene } from './scene.ts';
import { tabsOf } from './tabs.ts';

const largestEasySize = 8;
const smallSize = 6;
const wholeSearch: Pick<View, 'from' | 'until'> = { from: 0, until: undefined };

/** Shows a method step by step or, with `practice`, has the reader make its moves. */
export class LearnMode extends ModeElement {
  readonly #player = new Player(this, (moment) => sentenceOf(moment, baseOf(this.view.language)));
  readonly #controls = new Controls(this, this.#player);
  readonly #folds = new Folds(this);
  readonly #exercise = new Exercise(this);
  readonly #proposal = new Job(this);
  readonly #editor: BoardEditor = {
    press: (square) => this.#exercise.attempt(square),
    help: 'Enter puts a queen on the square, or takes her off.',
  };
  #board: Board | undefined;
  /** The lesson's own range, while an exercise that the reader chose has taken its place. */
  #lessonRange = wholeSearch;

  override play(): void {
    this.#player.play();
  }

  override pause(): void {
    this.#player.pause();
  }

  override seek(step: number): void {
    this.#player.seek(step);
  }

  override proposeExercise(): void {
    this.#practise({});
  }

  override connectedCallback(): void {
    super.connectedCallback();
    listenForKeys(this, this.#player);
  }

  protected override willUpdate(changes: PropertyValues): void {
    if (!changes.has('view')) return;
    const { n, queens, blocked, method, practice } = this.view;
    if (this.isNew(changes)) this.#board = { n, queens, blocked };
    // Any change of the view clears the message about a board that is too large, so that is given again.
    const isNewLesson = this.isNew(changes, 'method', 'seed', 'practice') || n > limits.traceSize;
    if (isNewLesson) this.#proposal.cancel();
    if (this.#isPractising) {
      this.#player.close();
      if (isNewLesson || this.isNew(changes, 'from', 'until')) this.#exercise.open();
      // A new N takes the exercise's end away, and a whole search is far too long to practise.
      const old: View | undefined = changes.get('view');
      const hasLostEnd = old?.practice && old.n !== n && old.until !== undefined && this.view.until === undefined;
      if (hasLostEnd) this.#practise({}, { replace: true });
      return;
    }
    this.#exercise.close();
    if (isNewLesson) this.#openLesson();
    else this.#player.followView();
    if (!practice || canPractise(method)) return;
    const message = `${catalogue[method].title} cannot be practised, as it does not place queens and take them back.`;
    this.host.report(new NQueensError('invalid-input', message));
  }

  #openLesson(): void {
    try {
      this.#player.open(new Lesson(this.view, this.view));
    } catch (error) {
      this.#player.close();
      this.host.report(error);
    }
  }

  get #isPractising(): boolean {
    const { practice, method, n } = this.view;
    return practice && canPractise(method) && n <= limits.traceSize;
  }

  /** Steps are numbered within one lesson, so another starts from its beginning. */
  #chooseLesson(choice: Partial<View>): void {
    const patch = { ...choice, ...wholeSearch, step: 0 };
    this.#lessonRange = wholeSearch;
    if (this.#isPractising && canPractise(choice.method ?? this.view.method)) this.#practise(patch);
    else this.host.change({ ...patch, practice: false });
  }

  /** Opens a short exercise in the view as `patch` changes it. */
  #practise(patch: Partial<View>, { replace = false } = {}): void {
    const work = async (signal: AbortSignal): Promise<void> => {
      const steps = await proposeExercise({ ...this.view, ...patch }, signal);
      signal.throwIfAborted();
      this.#exercise.forget();
      this.host.change({ ...patch, ...steps, practice: true }, { replace });
    };
    this.#proposal.start(work, { asked: true });
  }

  #togglePractice(): void {
    const { from, until, step } = this.view;
    if (this.#isPractising) {
      const isInRange = step <= (this.#lessonRange.until ?? Infinity);
      this.host.change({ practice: false, ...(isInRange ? this.#lessonRange : wholeSearch) });
      return;
    }
    this.#player.pause();
    this.#lessonRange = { from, until };
    this.#practise({ step: this.#player.moment?.frame.step ?? 0 });
  }

  #renderChooser(review: unknown = nothing): unknown {
    const { view } = this;
    if (!this.shows('method')) return nothing;
    const practice = html`<button part="button" title="Make the method’s moves yourself" aria-pressed=${this.#isPractising}
      @click=${() => this.#togglePractice()}>Practice</button>`;
    return chooserOf(view, (choice) => this.#chooseLesson(choice), [
      review,
      canPractise(view.method) ? practice : nothing,
    ]);
  }

  /** Only a reader who may choose N gets the offer. */
  #renderSmallBoard(): unknown {
    if (this.view.n <= largestEasySize || !this.shows('header')) return nothing;
    const shrink = (): void => this.host.change(resized(this.view, smallSize));
    return html`<button class="small-board" part="button" @click=${shrink}>Try a small board</button>`;
  }

  #renderBoard(): TemplateResult | typeof nothing {
    if (!this.shows('board')) return nothing;
    const { moment } = this.#player;
    const { n, queens, blocked, language, labels, hide } = this.view;
    // A step renders this view several times, and each new scene would be described and painted again.
    const scene = guard([moment, n, queens, blocked, language, labels, hide], () => lessonScene(moment, this.view));
    return html`<nq-board watched .scene=${scene}></nq-board>`;
  }

  #renderSentence(): unknown {
    const { moment } = this.#player;
    const status = seekStatusOf(this.#player);
    if (!status && !this.shows('sentence')) return nothing;
    return html`<div class="sentence" part="sentence" data-event=${moment?.frame.event ?? ''}>${status ?? (moment && sentenceOf(moment, baseOf(this.view.language)))}</div>`;
  }

  #renderLesson(): TemplateResult {
    const { view } = this;
    const { moment } = this.#player;
    const diagram = diagramPanel(this, moment);
    const tabs = tabsOf(this, this.#folds, diagram !== nothing);
    // Before the first step, the idea stands in the room that the tree will take.
    const ideaLeads =
      (moment?.frame.step ?? (view.step || view.from)) === 0 && this.shows('about') && this.shows('tree');
    const { idea, cost } = catalogue[view.method];
    const about = html`<div class="about ${ideaLeads ? 'idea' : ''}" part="about">
      ${this.#renderSmallBoard()}<h2>The idea</h2><p>${idea}</p><p class="note">${cost}</p></div>`;
    const program = html`<div class="program">${codePanel(this, moment)}${variablesPanel(this, moment)}</div>`;
    const review = this.shows('code') && this.shows('controls') ? reviewButton(this.host, view) : nothing;
    const desk = [
      this.#renderChooser(review),
      this.#renderSentence(),
      this.shows('controls') ? this.#controls.render() : nothing,
      tabs.row,
      ideaLeads ? about : treePanel(this, this.#player),
      this.shows('code') || this.shows('variables') ? program : nothing,
      this.shows('method') ? nothing : review,
      this.shows('about') && !ideaLeads ? about : nothing,
    ];
    return layOut(view, [this.#renderBoard(), diagram], desk, tabs.open);
  }

  /** An exercise cannot do without its board and its prompt, so those are never hidden. */
  #renderExercise(): TemplateResult {
    const { view } = this;
    const exercise = this.#exercise;
    const { position } = exercise;
    const base = baseOf(view.language);
    const scene = { ...lessonScene(undefined, view), ...(position && exerciseSceneOf(position, exercise, base)) };
    const goOn = (): void => this.#practise({ step: position?.frame.step, until: undefined });
    const rule = html`<div class="panel" part="about"><h2>How the method moves</h2>${catalogue[view.method].rule}</div>`;
    return layOut(view, html`<nq-board .scene=${scene} .editor=${this.#editor}></nq-board>`, [
      this.#renderChooser(),
      promptOf(exercise, base),
      scoreOf(exercise),
      this.shows('controls') ? exerciseButtonsOf(exercise, view, goOn) : nothing,
      this.shows('about') ? rule : nothing,
      codePanel(this),
    ]);
  }

  #renderFolds(): unknown {
    const { host, view } = this;
    const comparison = (): TemplateResult =>
      html`<nq-comparison .host=${host} .board=${this.#board} .seed=${view.seed} .method=${view.method}
        .asked=${!view.open.includes('compare')}></nq-comparison>`;
    const folds = [
      this.#folds.render('compare', comparison),
      this.#folds.render('options', () => optionsOf(host, view)),
    ];
    return folds.some((fold) => fold !== nothing) ? html`<div class="extras">${folds}</div>` : nothing;
  }

  protected override render(): TemplateResult {
    if (this.view.n > limits.traceSize) return stage(this.#renderBoard(), [this.#renderSmallBoard()]);
    return html`${this.#isPractising ? this.#renderExercise() : this.#renderLesson()}${this.#renderFolds()}`;
  }
}

customElements.define('nq-learn', LearnMode);
