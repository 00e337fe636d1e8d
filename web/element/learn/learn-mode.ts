import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { NQueensError } from '../../engine/errors.ts';
import { Lesson } from '../../engine/lessons/lesson.ts';
import { limits } from '../../engine/limits.ts';
import type { Board } from '../../engine/problem.ts';
import { baseOf, type View } from '../../formats/view.ts';
import { canPractise, catalogue, sentenceOf } from '../../methods/index.ts';
import type { BoardEditor } from '../board/board-element.ts';
import { Folds } from '../common/folds.ts';
import { Job } from '../common/job.ts';
import { ModeElement } from '../common/mode-element.ts';
import { smallBoardOffer } from './about.ts';
import { chooserOf } from './chooser.ts';
import './comparison/comparison.ts';
import { Controls, seekStatusOf } from './controls.ts';
import { Exercise, proposeExercise } from './exercise.ts';
import { exerciseButtonsOf, exerciseSceneOf, promptOf, ruleOf, scoreOf } from './exercise-view.ts';
import { listenForKeys } from './keys.ts';
import { isSplit, type Layout, layOut, unseenHeading } from './layout.ts';
import { optionsOf } from './options.ts';
import { Panels } from './panels.ts';
import { Player } from './player.ts';
import { lessonScene } from './scene.ts';

const wholeSearch: Pick<View, 'from' | 'until'> = { from: 0, until: undefined };

/** Shows a method step by step or, with `practice`, has the reader make its moves. */
export class LearnMode extends ModeElement {
  readonly #player = new Player(this, (moment) => sentenceOf(moment, baseOf(this.view.language)));
  readonly #controls = new Controls(this, this.#player);
  readonly #panels = new Panels(this, this.#player);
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

  get #showsChooser(): boolean {
    return this.shows('controls') && this.shows('method');
  }

  #renderChooser(): unknown {
    if (!this.#showsChooser) return nothing;
    const practice = html`<button part="button" title="Make the method’s moves yourself" aria-pressed=${this.#isPractising}
      @click=${() => this.#togglePractice()}>Practice</button>`;
    return chooserOf(
      this.view,
      (choice) => this.#chooseLesson(choice),
      canPractise(this.view.method) ? practice : nothing,
    );
  }

  #renderBoard(): unknown {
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

  #layOutLesson(): Layout {
    const player = this.#player;
    const diagram = this.#panels.diagram(player.moment);
    const tabs = this.#panels.tabs(Boolean(diagram));
    const split = isSplit(this.view);
    const controls = html`<div class="controls">${this.#controls.render()}</div>`;
    return {
      scene: [split ? unseenHeading('Board') : nothing, this.#renderBoard(), diagram],
      desk: [
        split ? unseenHeading(`${catalogue[this.view.method].title}, step by step`) : nothing,
        this.#renderChooser(),
        this.#renderSentence(),
        this.shows('controls') ? controls : nothing,
        tabs?.row,
        this.#panels.render(player.moment),
      ],
      split,
      tab: tabs?.open,
      hasBoard: this.shows('board'),
    };
  }

  /** An exercise cannot do without its board and its prompt, so those are never hidden. */
  #layOutExercise(): Layout {
    const exercise = this.#exercise;
    const { position } = exercise;
    const base = baseOf(this.view.language);
    const scene = { ...lessonScene(undefined, this.view), ...(position && exerciseSceneOf(position, exercise, base)) };
    const goOn = (): void => this.#practise({ step: position?.frame.step, until: undefined });
    const offers = { showsAnswers: this.shows('hints'), goOn: this.#showsChooser ? goOn : undefined };
    const rule = this.shows('about') ? ruleOf(this.view.method) : nothing;
    const buttons = this.shows('controls') ? exerciseButtonsOf(exercise, offers) : nothing;
    return {
      scene: html`<nq-board .scene=${scene} .editor=${this.#editor}></nq-board>`,
      desk: [this.#renderChooser(), promptOf(exercise, base), scoreOf(exercise), buttons, rule, this.#panels.code()],
      split: isSplit(this.view),
      hasBoard: true,
    };
  }

  #renderFolds(): unknown {
    const { host, view } = this;
    const comparison = (): TemplateResult =>
      html`<nq-comparison .host=${host} .board=${this.#board} .seed=${view.seed} .method=${view.method}
        .asked=${!view.open.includes('compare')}></nq-comparison>`;
    const folds = [
      this.#folds.render('compare', comparison),
      this.shows('controls') ? this.#folds.render('options', () => optionsOf(host, view)) : nothing,
    ];
    return folds.some((fold) => fold !== nothing) ? html`<div class="extras">${folds}</div>` : nothing;
  }

  protected override render(): TemplateResult {
    if (this.view.n > limits.traceSize)
      return layOut({
        scene: this.#renderBoard(),
        desk: smallBoardOffer(this.host, this.view),
        split: false,
        hasBoard: true,
      });
    return html`${layOut(this.#isPractising ? this.#layOutExercise() : this.#layOutLesson())}${this.#renderFolds()}`;
  }
}

customElements.define('nq-learn', LearnMode);
