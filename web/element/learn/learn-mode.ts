import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { sceneOf } from '../../draw/lesson-scene.ts';
import type { Scene } from '../../draw/scene.ts';
import type { Moment } from '../../engine/lessons/lesson.ts';
import { type Method, methods } from '../../engine/lessons/methods.ts';
import { limits } from '../../engine/limits.ts';
import type { Board } from '../../engine/problem.ts';
import { type Panel, readView } from '../../formats/view.ts';
import type { BoardElement } from '../board/board-element.ts';
import { iconButton, icons } from '../common/icons.ts';
import { ModeElement } from '../common/mode-element.ts';
import { numberField } from '../common/number-field.ts';
import { catalogue } from './catalogue.ts';
import { callStackOf, listingOf, variablesOf } from './code.ts';
import './comparison.ts';
import { type Choices, controlsOf, onKey, progressOf } from './controls.ts';
import { Player } from './player.ts';
import { sentenceOf } from './sentences.ts';
import { structureOf } from './structures.ts';
import { conflictChartOf, treeOf } from './tree.ts';

const optionalPanels: Panel[] = ['sentence', 'structure', 'code', 'variables', 'tree', 'about', 'compare'];

/** Steps through a method: the board, the code, its variables and the search tree, all at the same step. */
export class LearnMode extends ModeElement {
  readonly #player = new Player(this);
  readonly #sizes = new ResizeObserver(([entry]) => {
    this.#treeWidth = entry?.contentRect.width || this.#treeWidth;
    this.requestUpdate();
  });
  #measured: Element | null = null;
  #board: Board | undefined;
  #treeWidth = 300;
  #comparing = false;

  readonly #choices: Choices = {
    change: (patch) => this.host.change(patch, { replace: true }),
    enter: (name, text) => {
      try {
        const { step, seed } = readView({ [name]: text });
        if (name === 'step') this.seek(step);
        else this.host.change({ seed, step: 0 });
      } catch (error) {
        this.host.report(error);
      }
    },
  };

  override play(): void {
    this.#player.play();
  }

  override pause(): void {
    this.#player.pause();
  }

  override seek(step: number): void {
    this.#player.seek(step);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.onkeydown = (event): void => onKey(event, this.#player);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#sizes.disconnect();
  }

  protected override willUpdate(changes: PropertyValues): void {
    const { n, queens, blocked } = this.view;
    if (this.isNew(changes)) this.#board = { n, queens, blocked };
    // Any change of the view clears the message about a board that is too large, so that is given again.
    if (this.isNew(changes, 'method', 'seed') || (changes.has('view') && n > limits.traceSize)) {
      this.#player.open();
      return;
    }
    if (this.isNew(changes, 'step')) this.#player.followLink();
    if (this.isNew(changes, 'autoplay')) this.#player.followAutoplay();
  }

  #renderMethod(): TemplateResult {
    const { method, seed = 1 } = this.view;
    const choose = (event: Event): void =>
      this.host.change({ method: (event.target as HTMLSelectElement).value as Method, step: 0 });
    const reseed = (): void => this.host.change({ seed: 1 + Math.floor(Math.random() * 9999), step: 0 });
    return html`<div class="row method">
      <select class="grow" part="field" aria-label="Method" @change=${choose}>
        ${methods.map((each) => html`<option value=${each} .selected=${live(each === method)}>${catalogue[each].title}</option>`)}
      </select>
      ${
        method === 'min-conflicts'
          ? html`Seed ${numberField('Seed', `${seed}`, (text) => this.#choices.enter('seed', text))}${iconButton('Another seed', icons.random, reseed)}`
          : nothing
      }
    </div>`;
  }

  #renderSide(moment: Moment | undefined): unknown[] {
    const { method } = this.view;
    const seek = (step: number): void => this.seek(step);
    const panel = (name: Panel, title: string, content: (moment: Moment) => unknown): unknown =>
      this.shows(name)
        ? html`<div class="panel ${name}" part=${name} role="group" aria-label=${title}><b aria-hidden="true">${title}</b>${moment && content(moment)}</div>`
        : nothing;
    return [
      method === 'min-conflicts'
        ? panel('tree', 'Conflicts over time', (moment) => conflictChartOf(moment, this.#treeWidth))
        : panel('tree', 'Search tree', (moment) => treeOf(moment, this.#treeWidth, seek)),
      panel('code', 'The C++ that is running', listingOf),
      panel('variables', 'Variables and calls', (moment) => [variablesOf(moment), callStackOf(moment)]),
    ];
  }

  #renderComparison(): TemplateResult {
    const { seed, method } = this.view;
    const onToggle = (event: Event): void => {
      this.#comparing = (event.target as HTMLDetailsElement).open;
      this.requestUpdate();
    };
    return html`<details part="compare" .open=${this.#comparing} @toggle=${onToggle}><summary>Compare the methods</summary>
      ${this.#comparing ? html`<nq-comparison .host=${this.host} .board=${this.#board} .seed=${seed} .method=${method}></nq-comparison>` : nothing}
    </details>`;
  }

  #renderOptions(): TemplateResult {
    const { hide, n, method } = this.view;
    const toggle = (panel: Panel): void =>
      this.#choices.change({ hide: hide.includes(panel) ? hide.filter((other) => other !== panel) : [...hide, panel] });
    const save = (format: 'svg' | 'png'): unknown =>
      this.querySelector<BoardElement>('nq-board')?.save(
        format,
        `${n}-queens-${method}-step-${this.#player.moment?.frame.step ?? 0}`,
      );
    return html`<details><summary>Panels, pictures and keys</summary><div class="stack">
      <div class="row panels">${optionalPanels.map(
        (panel) =>
          html`<label><input type="checkbox" .checked=${live(this.shows(panel))} @change=${() => toggle(panel)}>${panel}</label>`,
      )}</div>
      <div class="row">${(['svg', 'png'] as const).map(
        (format) => html`<button part="button" @click=${() => save(format)}>Save ${format.toUpperCase()}</button>`,
      )}</div>
      <p class="note">← and → step, and Space plays. B goes to the next backtrack, S to the next solution, O out of this subtree, Home to the start and End to the end.</p>
    </div></details>`;
  }

  protected override updated(): void {
    const panel = this.querySelector('.tree');
    if (panel === this.#measured) return;
    this.#measured = panel;
    this.#sizes.disconnect();
    if (panel) this.#sizes.observe(panel);
  }

  protected override render(): TemplateResult {
    const { view } = this;
    const { moment } = this.#player;
    const progress = progressOf(this.#player);
    const { n, queens: fixed, blocked } = view;
    const { idea, cost } = catalogue[view.method];
    const coordinates = this.shows('coordinates');
    const scene: Scene = { ...(moment ? sceneOf(moment) : { n, fixed, blocked }), coordinates };
    const fits = n <= limits.traceSize;
    const hasControls = fits && this.shows('controls');
    const structure = moment && this.shows('structure') && structureOf(moment);
    return html`<div class="stage lesson">
        <div class="stack">
          ${hasControls ? this.#renderMethod() : nothing}
          <nq-board passive .scene=${scene} tabindex="0" role="group" aria-label="Board. The arrow keys step, and Space plays."></nq-board>
          ${structure ? html`<div class="structure ${coordinates ? 'indented' : ''}" part="structure">${structure}</div>` : nothing}
          ${
            progress || (fits && this.shows('sentence'))
              ? html`<div class="sentence" part="sentence" data-event=${moment?.frame.event ?? ''}>${progress ?? (moment && sentenceOf(moment))}</div>`
              : nothing
          }
          ${hasControls ? controlsOf(this.#player, view, this.#choices) : nothing}
          ${fits && this.shows('about') ? html`<p part="about">${idea} <span class="note">${cost}</span></p>` : nothing}
        </div>
        <div class="side">${fits ? this.#renderSide(moment) : nothing}</div>
      </div>
      <div class="extras">${fits && this.shows('compare') ? this.#renderComparison() : nothing}${hasControls ? this.#renderOptions() : nothing}</div>`;
  }
}

customElements.define('nq-learn', LearnMode);
