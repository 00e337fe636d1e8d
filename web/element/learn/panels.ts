// The panels that show one step from different sides. A narrow view has room for one at a time, and so has tabs.
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Moment } from '../../engine/lessons/lesson.ts';
import { isHidden, type Panel } from '../../formats/panels.ts';
import { baseOf, type View } from '../../formats/view.ts';
import { catalogue, diagramOf, markOf, progressOf } from '../../methods/index.ts';
import { reveal } from '../common/inner-element.ts';
import type { ModeElement } from '../common/mode-element.ts';
import { reviewButton } from '../review/entry.ts';
import './code-panel.ts';
import { renderDiagram, renderProgress, renderTableCopy } from './diagram.ts';
import type { Player } from './player.ts';
import './tree-panel.ts';
import { renderVariables } from './variables.ts';

type Tab = 'structure' | 'code' | 'tree';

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
    return html`<div class="structure" part="structure">${guard([moment, base], () => renderDiagram(diagram))}</div>`;
  }

  /** With no `moment`, no line is lit. */
  code(moment?: Moment): unknown {
    const { host, view } = this.#owner;
    if (!this.#shows('code')) return nothing;
    const mark = moment && (moment.frame.event === 'start' ? 'start' : markOf(moment));
    return html`<nq-code class="panel code" part="code" role="group" aria-label="Code" .host=${host} .view=${view} .mark=${mark}></nq-code>`;
  }

  /** The row of tabs and the open one, or nothing where there is no choice to make. */
  tabs(hasDiagram: boolean): { row: TemplateResult; open: Tab | 'none' } | undefined {
    const titles = this.#tabTitles(hasDiagram);
    if (titles.size < 2) return undefined;
    this.#followView(this.#owner.view);
    const open = this.#chosen && titles.has(this.#chosen) ? this.#chosen : 'none';
    const buttons = [...titles].map(
      ([tab, title]) =>
        html`<button part="button" aria-pressed=${tab === open} @click=${() => this.#choose(tab === open ? undefined : tab)}>${title}</button>`,
    );
    return {
      row: html`<div class="segments tabs" role="group" aria-label="Show with the board">${buttons}</div>`,
      open,
    };
  }

  render(moment: Moment | undefined): unknown {
    const { host, view } = this.#owner;
    const base = baseOf(view.language);
    const panel = (name: Panel, title: string, content: (moment: Moment) => unknown): unknown =>
      this.#shows(name)
        ? html`<div class="panel ${name}" part=${name} role="group" aria-label=${title} tabindex=${name === 'variables' ? 0 : nothing}><b aria-hidden="true">${title}</b>${guard([moment, base], () => moment && content(moment))}</div>`
        : nothing;
    const [hasCode, hasVariables] = [this.#shows('code'), this.#shows('variables')];
    if (!hasCode && !hasVariables && !this.#shows('tree')) return nothing;
    const review = hasCode && this.#shows('controls') ? reviewButton(host, view) : nothing;
    return html`<div class="panels ${hasCode && hasVariables ? 'paired' : ''}">
      ${this.code(moment)}
      ${panel('variables', 'Variables and calls', (moment) => [renderTableCopy(moment), renderVariables(moment, base)])}
      ${review}
      ${
        catalogue[view.method].search === 'local'
          ? panel('tree', 'Conflicts over time', (moment) => renderProgress(progressOf(moment) ?? []))
          : this.#renderTree(moment)
      }
    </div>`;
  }

  #renderTree(moment: Moment | undefined): unknown {
    const { host, view } = this.#owner;
    if (!this.#shows('tree')) return nothing;
    const seek = this.#shows('controls') ? this.#seek : undefined;
    return html`<div class="panel tree" part="tree" role="group" aria-label="Search tree">
      <nq-tree .host=${host} .lesson=${this.#player.lesson} .moment=${moment} .base=${baseOf(view.language)} .seek=${seek}></nq-tree></div>`;
  }

  #shows(panel: Panel): boolean {
    return !isHidden(this.#owner.view, panel);
  }

  #tabTitles(hasDiagram: boolean): Map<Tab, string> {
    const titles = new Map<Tab, string>();
    if (hasDiagram) titles.set('structure', 'Diagram');
    if (this.#shows('code') || this.#shows('variables')) titles.set('code', this.#shows('code') ? 'Code' : 'Variables');
    if (this.#shows('tree'))
      titles.set('tree', catalogue[this.#owner.view.method].search === 'local' ? 'Chart' : 'Tree');
    return titles;
  }

  #followView({ open }: View): void {
    if (`${open}` === this.#opened) return;
    this.#opened = `${open}`;
    this.#chosen = open.find((panel) => panel === 'structure' || panel === 'code' || panel === 'tree');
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
