// The panels that show one step from different sides. Each gives nothing where the view hides it.
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { diagramFigure } from '../../draw/diagram.ts';
import { progressFigure } from '../../draw/progress-chart.ts';
import type { Moment } from '../../engine/lessons/lesson.ts';
import { isHidden } from '../../formats/panels.ts';
import { baseOf } from '../../formats/view.ts';
import {
  type Base,
  callsOf,
  catalogue,
  diagramOf,
  markOf,
  progressOf,
  tableOf,
  variablesOf,
} from '../../methods/index.ts';
import type { ModeElement } from '../common/mode-element.ts';
import './code-panel.ts';
import { figureOf } from './figure-element.ts';
import { unseenHeading } from './layout.ts';
import type { Player } from './player.ts';
import './tree-panel.ts';

const callsShown = 9;

export function diagramPanel({ view }: ModeElement, moment: Moment | undefined): unknown {
  const base = baseOf(view.language);
  const diagram = moment && !isHidden(view, 'structure') && diagramOf(moment, base);
  if (!diagram) return nothing;
  const figure = guard([moment, base], () => figureOf((width) => diagramFigure(diagram, width), diagram.description));
  return html`<div class="structure" part="structure">${unseenHeading('Diagram')}${figure}</div>`;
}

/** With no `moment`, no line is lit. */
export function codePanel({ host, view }: ModeElement, moment?: Moment): unknown {
  if (isHidden(view, 'code')) return nothing;
  const mark = moment && (moment.frame.event === 'start' ? 'start' : markOf(moment));
  return html`<nq-code class="panel code" part="code" .host=${host} .view=${view} .mark=${mark}></nq-code>`;
}

/** The calls stand innermost first, each with where its loop is. */
function variablesAndCalls(moment: Moment, base: Base): TemplateResult {
  const table = tableOf(moment);
  const locals = variablesOf(moment, base).map(({ name, value }) => html`<dt>${name}</dt><dd>${value}</dd>`);
  const calls = callsOf(moment, base).map(({ call, waitsAt }) => html`<li>${call} <span>${waitsAt}</span></li>`);
  const hidden = calls.length - (callsShown - 1);
  if (hidden > 1) calls.splice(0, hidden, html`<li><span>and ${hidden} more</span></li>`);
  return html`${table && html`<nq-copy label="Copy the ${table.name}" .text=${() => table.text}></nq-copy>`}
    <dl class="locals">${locals}</dl><ol class="calls">${calls.reverse()}</ol>`;
}

export function variablesPanel({ view }: ModeElement, moment: Moment | undefined): unknown {
  if (isHidden(view, 'variables')) return nothing;
  const base = baseOf(view.language);
  return html`<div class="panel variables" part="variables" role="group" aria-label="Variables and calls" tabindex="0">
    <h2>Variables and calls</h2>${guard([moment, base], () => moment && variablesAndCalls(moment, base))}</div>`;
}

function conflictsChart(moment: Moment | undefined): TemplateResult {
  const samples = (moment && progressOf(moment)) ?? [];
  const latest = samples.slice(-10).map(({ pairs }) => pairs);
  const label = `Attacking pairs after the latest moves: ${latest.join(', ') || 'no moves yet'}`;
  return html`<h2>Conflicts over time</h2>${figureOf((width) => progressFigure(samples, width), label)}
    <p>Pairs of queens that attack each other, move by move. Zero is a solution; a break is a restart.</p>`;
}

/** A local search has no tree, and shows its conflicts instead. */
export function treePanel({ host, view }: ModeElement, player: Player): unknown {
  if (isHidden(view, 'tree')) return nothing;
  const { lesson, moment } = player;
  const seek = isHidden(view, 'controls') ? undefined : guard([], () => (step: number) => player.seek(step));
  const tree = html`${unseenHeading('Search tree')}
    <nq-tree .host=${host} .lesson=${lesson} .moment=${moment} .base=${baseOf(view.language)} .seek=${seek}></nq-tree>`;
  const isLocal = catalogue[view.method].search === 'local';
  return html`<div class="panel tree" part="tree">${isLocal ? guard([moment], () => conflictsChart(moment)) : tree}</div>`;
}
