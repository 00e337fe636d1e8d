import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { grouped } from '../../engine/numbers.ts';
import { OwnLesson, type OwnSearch } from '../../engine/replay/replay.ts';
import type { ReplayFault } from '../../engine/replay/result.ts';
import { isHidden } from '../../formats/panels.ts';
import { defaultView, type View } from '../../formats/view.ts';
import { appearanceOf } from '../board/appearance.ts';
import { ModeElement } from '../common/mode-element.ts';
import { Controls, seekStatusOf } from '../learn/controls.ts';
import { listenForKeys } from '../learn/keys.ts';
import { Player } from '../learn/player.ts';
import '../learn/tree-panel.ts';
import { stepScene, stepSentence } from './steps.ts';

type ShowLine = ((line: number) => void) | undefined;

/** Learn's player and tree on a program's own moves. No link holds those, so it keeps a view of its own. */
class ReplayView extends ModeElement {
  static override properties = { outerView: {}, showLine: {} };

  declare review: ModeElement;
  declare outerView: View;
  declare search: OwnSearch;
  declare showLine: ShowLine;

  readonly #player = new Player(this, (moment) => stepSentence(moment, this.search.result));
  readonly #controls = new Controls(this, this.#player);

  override connectedCallback(): void {
    super.connectedCallback();
    const change = (patch: Partial<View>): void => {
      this.view = { ...this.view, ...patch };
    };
    // A host page that listens for a lesson's steps and result is not told of these.
    this.host = { ...this.review.host, change, fire: () => {} };
    this.view = { ...defaultView, step: this.search.result.fault?.step ?? 0 };
    listenForKeys(this, this.#player);
  }

  protected override willUpdate(changes: PropertyValues): void {
    if (!this.hasUpdated) this.#player.open(new OwnLesson(this.search));
    else if (changes.has('view')) this.#player.followView();
  }

  #renderBoard(): unknown {
    if (isHidden(this.outerView, 'board')) return nothing;
    const { moment } = this.#player;
    const { board, result } = this.search;
    const scene = guard([moment, this.outerView], () => ({
      ...(moment ? stepScene(moment, result) : { n: board.n, quiet: true, base: result.base }),
      ...appearanceOf(this.outerView),
    }));
    return html`<div class="evidence"><nq-board part="board" watched .scene=${scene}></nq-board></div>`;
  }

  #renderJumps({ step, line }: ReplayFault): TemplateResult {
    const { showLine } = this;
    return html`<div class="row">
      <button part="button" aria-disabled=${this.#player.position === step} @click=${() => this.#player.seek(step)}>Go to the wrong move</button>
      ${showLine ? html`<button part="button" class="quiet" @click=${() => showLine(line)}>Show line ${grouped(line)}</button>` : nothing}
    </div>`;
  }

  protected override render(): TemplateResult {
    const player = this.#player;
    const { moment, lesson } = player;
    const { result } = this.search;
    const event = moment?.frame.step === result.fault?.step ? 'fault' : moment?.frame.event;
    return html`${this.#renderBoard()}
      <div class="stack findings">
        <div class="sentence" part="sentence" data-event=${event ?? ''}>${seekStatusOf(player) ?? (moment && stepSentence(moment, result))}</div>
        ${this.#controls.render()} ${result.fault ? this.#renderJumps(result.fault) : nothing}
        <div class="panel tree" part="tree" role="group" aria-label="Search tree">
          <nq-tree .host=${this.host} .lesson=${lesson} .moment=${moment} .base=${result.base} .seek=${(step: number) => player.seek(step)}></nq-tree>
        </div>
      </div>`;
  }
}

customElements.define('nq-replay', ReplayView);

/** It has two children for the review's grid: the board as `.evidence`, and the rest as `.findings`. */
export function replayView(review: ModeElement, search: OwnSearch, showLine: ShowLine): unknown {
  const { view, visible } = review;
  return keyed(
    search,
    html`<nq-replay .review=${review} .outerView=${view} .visible=${visible} .search=${search} .showLine=${showLine}></nq-replay>`,
  );
}
