// The panels that show one step from different sides. A narrow view has room for one at a time, and so has tabs.
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Moment } from '../../engine/lessons/lesson.ts';
import { isHidden, type Panel, panels } from '../../formats/panels.ts';
import { baseOf, type View } from '../../formats/view.ts';
import { catalogue, diagramOf, markOf, progressOf } from '../../methods/index.ts';
import { reveal } from '../common/inner-element.ts';
import type { ModeElement } from '../common/mode-element.ts';
import { reviewButton } from '../review/entry.ts';
import { aboutOf } from './about.ts';
import './code-panel.ts';
import { renderDiagram, renderProgress, renderTableCopy } from './diagram.ts';
import { unseenHeading } from './layout.ts';
import type { Player } from './player.ts';
import './tree-panel.ts';
import { renderVariables } from './variables.ts';

const tabs = ['structure', 'tree', 'code', 'variables'] as const;
type Tab = (typeof tabs)[number];

export class Panels {
  readonly #owner: ModeElement;
  readonly #player: Player;
  #chosen: Tab | undefined;
  /** The view's `open`, as last seen. */
  #opened = '';

  constructor(owner: ModeElement, player: Player) {
    this.#owner = owner;
    this.#player = player;
  }

  readonly #seek = (step: number): void => this.#player.seek(step);

  diagram(moment: Moment | undefined): TemplateResult | undefined {
    const base = baseOf(this.#owner.view.language);
    const diagram = moment && this.#shows('structure') && diagramOf(moment, base);
    if (!diagram) return undefined;
    return html`<div class="structure" part="structure">${unseenHeading('Diagram')}${guard([moment, base], () => renderDiagram(diagram))}</div>`;
  }

  /** With no `moment`, no line is lit. */
  code(moment?: Moment): unknown {
    const { host, view } = this.#owner;
    if (!this.#shows('code')) return nothing;
    const mark = moment && (moment.frame.event === 'start' ? 'start' : markOf(moment));
    return html`<nq-code class="panel code" part="code" .host=${host} .view=${view} .mark=${mark}></nq-code>`;
  }

  /** The row of tabs and the open one, or nothing where there is no choice to make. */
  tabs(hasDiagram: boolean): { row: TemplateResult; open: Tab | 'none' } | undefined {
    const offered = tabs.filter((tab) => (tab === 'structure' ? hasDiagram : this.#shows(tab)));
    if (offered.length < 2) return undefined;
    this.#followView(this.#owner.view);
    const open = offered.find((tab) => tab === this.#chosen) ?? 'none';
    const buttons = offered.map(
      (tab) =>
        html`<button part="button" aria-pressed=${tab === open} @click=${() => this.#choose(tab === open ? undefined : tab)}>
          ${tab === 'tree' && this.#isLocal ? 'Chart' : panels[tab].label}</button>`,
    );
    return {
      row: html`<div class="segments tabs" role="group" aria-label="Show with the board">${buttons}</div>`,
      open,
    };
  }

  render(moment: Moment | undefined): unknown {
    const { host, view } = this.#owner;
    const [hasCode, hasVariables, hasAbout] = [this.#shows('code'), this.#shows('variables'), this.#shows('about')];
    const isOpening = moment ? moment.frame.step === 0 : view.step === 0 && view.from === 0;
    const ideaLeads = isOpening && hasAbout && this.#shows('tree');
    const review = hasCode && this.#shows('controls') ? reviewButton(host, view) : nothing;
    const program = html`<div class="panels ${hasCode && hasVariables ? 'paired' : ''}">
      ${this.code(moment)}${hasVariables ? this.#renderVariables(moment) : nothing}${review}
    </div>`;
    return [
      ideaLeads ? aboutOf(host, view, true) : this.#renderTree(moment),
      hasCode || hasVariables ? program : nothing,
      hasAbout && !ideaLeads ? aboutOf(host, view, false) : nothing,
    ];
  }

  #renderVariables(moment: Moment | undefined): TemplateResult {
    const base = baseOf(this.#owner.view.language);
    const content = guard([moment, base], () => moment && [renderTableCopy(moment), renderVariables(moment, base)]);
    return html`<div class="panel variables" part="variables" role="group" aria-label="Variables and calls" tabindex="0">
      <h2>Variables and calls</h2>${content}</div>`;
  }

  #renderTree(moment: Moment | undefined): unknown {
    const { host, view } = this.#owner;
    if (!this.#shows('tree')) return nothing;
    const seek = this.#shows('controls') ? this.#seek : undefined;
    const content = this.#isLocal
      ? html`<h2>Conflicts over time</h2>${guard([moment], () => moment && renderProgress(progressOf(moment) ?? []))}`
      : html`${unseenHeading('Search tree')}<nq-tree .host=${host} .lesson=${this.#player.lesson} .moment=${moment}
          .base=${baseOf(view.language)} .seek=${seek}></nq-tree>`;
    return html`<div class="panel tree" part="tree">${content}</div>`;
  }

  get #isLocal(): boolean {
    return catalogue[this.#owner.view.method].search === 'local';
  }

  #shows(panel: Panel): boolean {
    return !isHidden(this.#owner.view, panel);
  }

  #followView({ open }: View): void {
    if (`${open}` === this.#opened) return;
    this.#opened = `${open}`;
    this.#chosen = open.find((panel): panel is Tab => tabs.includes(panel as Tab));
  }

  async #choose(tab: Tab | undefined): Promise<void> {
    const owner = this.#owner;
    this.#chosen = tab;
    owner.requestUpdate();
    await owner.updateComplete;
    // The board comes last, so that it is the one to stay in sight where there is no room for all.
    for (const selector of ['.tabs', `[part="${tab}"]`, 'nq-board']) {
      const part = owner.querySelector(selector);
      if (part) reveal(part);
    }
  }
}
