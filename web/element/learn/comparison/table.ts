// What each method costs on the reader's board.
import { html, nothing, type TemplateResult } from 'lit';
import { type Method, methods } from '../../../engine/lessons/methods.ts';
import { limits } from '../../../engine/limits.ts';
import { grouped } from '../../../engine/numbers.ts';
import { catalogue, groups } from '../../../methods/index.ts';
import { lookOf } from './chart.ts';
import { figureOf, measures, type Race } from './measures.ts';

interface Options {
  chosen: Method;
  charted: Method[];
  toggleLine(method: Method): void;
  keepRunning(method: Method): void;
}

const columnTitles = [...measures.map(({ title }) => title), 'Solutions'];

/** A run that was cut off shows no figures, since they would be lower than those of a whole search. */
function cellsOf(race: Race, method: Method, { keepRunning }: Options): unknown {
  const run = race.onBoard.get(method);
  const across = (content: unknown): unknown => html`<td class="whole" colspan=${columnTitles.length}>${content}</td>`;
  if (!run) return across(race.entrants.includes(method) ? '…' : 'Compared under “The first solution”.');
  if (!run.isFinished) {
    const more = html`<button part="button" aria-label="Keep running ${catalogue[method].title}"
      @click=${() => keepRunning(method)}>Keep running</button>`;
    return across(html`Unfinished after ${grouped(run.step)} steps. ${run.step < limits.traceSteps ? more : nothing}`);
  }
  const cells = measures.map((measure) => {
    const figure = figureOf(measure, run);
    const isLeast = race.leastIn(measure).includes(method);
    return html`<td>${isLeast ? html`<mark>${figure}</mark><span class="unseen">, the least</span>` : figure}</td>`;
  });
  return html`${cells}<td>${grouped(run.solutions)}</td>`;
}

function rowOf(race: Race, method: Method, options: Options): TemplateResult {
  const { title, reason } = catalogue[method];
  return html`<tr data-method=${method} aria-current=${method === options.chosen}>
    <th scope="row"><label><input type="checkbox" aria-label="Chart ${title}" .style=${`accent-color: var(--_${lookOf(method).tone})`}
      .checked=${options.charted.includes(method)} ?disabled=${!race.entrants.includes(method)}
      @change=${() => options.toggleLine(method)}><b>${title}</b></label> <small>${reason}</small></th>
    ${cellsOf(race, method, options)}</tr>`;
}

export function tableOf(race: Race, options: Options): TemplateResult {
  const bodies = groups.map((group) => {
    const members = methods.filter((method) => catalogue[method].group === group);
    return html`<tbody>${members.map((method) => rowOf(race, method, options))}</tbody>`;
  });
  return html`<table>
    <thead><tr>${['On this board', ...columnTitles].map((title) => html`<th scope="col">${title}</th>`)}</tr></thead>
    ${bodies}
  </table>`;
}
