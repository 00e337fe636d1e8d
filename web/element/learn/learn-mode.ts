import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import type { Scene } from '../../draw/scene.ts';
import { limits } from '../../engine/limits.ts';
import type { Board } from '../../engine/problem.ts';
import { baseOf, type View } from '../../formats/view.ts';
import { catalogue, sceneOf, sentenceOf } from '../../methods/index.ts';
import { appearanceOf } from '../board/appearance.ts';
import type { Picture } from '../board/picture.ts';
import { Folds } from '../common/folds.ts';
import { ModeElement } from '../common/mode-element.ts';
import { chooserOf } from './chooser.ts';
import './comparison.ts';
import { jumpsOf, seekStatusOf, timelineOf, transportOf } from './controls.ts';
import { listenForKeys } from './keys.ts';
import { isSplit, type Layout, layOut } from './layout.ts';
import { optionsOf } from './options.ts';
import { Panels } from './panels.ts';
import { pictureOfStep } from './picture.ts';
import { Player } from './player.ts';

/** Steps through a method: the board, the code, its variables and the search tree, all at the same step. */
export class LearnMode extends ModeElement {
  readonly #player = new Player(this);
  readonly #panels = new Panels(this, (step) => this.#player.seek(step));
  readonly #folds = new Folds(this);
  #board: Board | undefined;

  override play(): void {
    this.#player.play();
  }

  override pause(): void {
    this.#player.pause();
  }

  override seek(step: number): void {
    this.#player.seek(step);
  }

  override picture(): Picture | undefined {
    const { moment } = this.#player;
    return moment ? pictureOfStep(moment, this) : super.picture();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    listenForKeys(this, this.#player);
  }

  protected override willUpdate(changes: PropertyValues): void {
    const { n, queens, blocked } = this.view;
    if (this.isNew(changes)) this.#board = { n, queens, blocked };
    // Any change of the view clears the message about a board that is too large, so that is given again.
    if (this.isNew(changes, 'method', 'seed') || (changes.has('view') && n > limits.traceSize)) this.#player.open();
    else if (changes.has('view')) this.#player.followView();
  }

  /** Steps are numbered within one lesson, so another starts from its beginning. */
  #chooseLesson(patch: Partial<View>): void {
    this.host.change({ ...patch, step: 0, until: undefined });
  }

  #renderChooser(): unknown {
    if (!this.shows('controls') || !this.shows('method')) return nothing;
    return chooserOf(this.view, (patch) => this.#chooseLesson(patch), nothing);
  }

  #renderBoard(): unknown {
    if (!this.shows('board')) return nothing;
    const { moment } = this.#player;
    const { n, queens: fixed, blocked } = this.view;
    const scene: Scene = {
      ...(moment ? sceneOf(moment, baseOf(this.view.language)) : { n, fixed, blocked }),
      ...appearanceOf(this.view),
    };
    return html`<nq-board passive .scene=${scene} tabindex="0" role="group" aria-label="Board. The arrow keys step, and Space plays."></nq-board>`;
  }

  #renderSentence(): unknown {
    const { moment } = this.#player;
    const status = seekStatusOf(this.#player);
    if (!status && !this.shows('sentence')) return nothing;
    return html`<div class="sentence" part="sentence" data-event=${moment?.frame.event ?? ''}>${status ?? (moment && sentenceOf(moment, baseOf(this.view.language)))}</div>`;
  }

  #renderAbout(): unknown {
    const { idea, cost } = catalogue[this.view.method];
    return this.shows('about')
      ? html`<p class="about" part="about">${idea} <span class="note">${cost}</span></p>`
      : nothing;
  }

  #layOutLesson(): Layout {
    const player = this.#player;
    const diagram = this.#panels.diagram(player.moment);
    const tabs = this.#panels.tabs(Boolean(diagram));
    const isLocal = catalogue[this.view.method].search === 'local';
    const controls = html`<div class="controls">${transportOf(player)}${jumpsOf(player, isLocal)}${timelineOf(player)}</div>`;
    return {
      scene: html`${this.#renderChooser()}${this.#renderBoard()}${diagram}${this.#renderAbout()}`,
      desk: html`${this.#renderSentence()}${this.shows('controls') ? controls : nothing}${tabs?.row}${this.#panels.render(player.moment)}`,
      split: isSplit(this.view),
      tab: tabs?.open,
    };
  }

  #renderFolds(): unknown {
    const { host, view } = this;
    const comparison = (): TemplateResult =>
      html`<nq-comparison .host=${host} .board=${this.#board} .seed=${view.seed} .method=${view.method}></nq-comparison>`;
    const folds = [
      this.#folds.render('compare', 'Compare the methods', comparison),
      this.shows('controls') ? this.#folds.render('options', 'Options and keys', () => optionsOf(host, view)) : nothing,
    ];
    return folds.some((fold) => fold !== nothing) ? html`<div class="extras">${folds}</div>` : nothing;
  }

  protected override render(): TemplateResult {
    if (this.view.n > limits.traceSize) return layOut({ scene: this.#renderBoard(), desk: nothing, split: false });
    return html`${layOut(this.#layOutLesson(), this.shows('board'))}${this.#renderFolds()}`;
  }
}

customElements.define('nq-learn', LearnMode);
