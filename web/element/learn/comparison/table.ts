// What each method costs on the reader's board.
import { html, nothing, type TemplateResult } from 'lit';
import { type Method, methods } from '../../../engine/lessons/methods.ts';
import { limits } from '../../../engine/limits.ts';
import { grouped } from '../../../engine/numbers.ts';
import { catalogue, groups } from '../../../methods/index.ts';
import { figureOf, isFinished, leastIn, measures, type Runs, seriesStyle } from './measures.ts';

interface Options {
  chosen: Method;
  /** Called with the method whose row is under the pointer. */
  point(method: Method | undefined): void;
  keepRunning(method: Method): void;
}

const columnTitles = [...measures.map(({ title }) => title), 'Solutions'];

/** A run that was cut off shows no figures, since they would be lower than those of a whole search. */
function cellsOf(runs: Runs, method: Method, { keepRunning }: Options): unknown {
  const frame = runs.get(method);
  if (!frame) return html`<td class="whole" colspan=${columnTitles.length}>…</td>`;
  if (!isFinished(frame)) {
    const more = html`<button part="button" aria-label="Keep running ${catalogue[method].title}"
      @click=${() => keepRunning(method)}>Keep running</button>`;
    return html`<td class="whole" colspan=${columnTitles.length}>Unfinished after ${grouped(frame.step)} steps.
      ${frame.step < limits.traceSteps ? more : nothing}</td>`;
  }
  const cells = measures.map((measure) => {
    const figure = figureOf(measure, frame);
    const isLeast = leastIn(runs, measure).includes(method);
    return html`<td>${isLeast ? html`<mark>${figure}</mark><span class="unseen">, the least</span>` : figure}</td>`;
  });
  return html`${cells}<td>${grouped(frame.solutions)}</td>`;
}

function rowOf(runs: Runs, method: Method, options: Options): TemplateResult {
  const { title, reason } = catalogue[method];
  return html`<tr .style=${seriesStyle(method)} data-method=${method} aria-current=${method === options.chosen}
    @pointerenter=${() => options.point(method)} @pointerleave=${() => options.point(undefined)}>
    <th scope="row"><svg class="swatch series" aria-hidden="true"><line x2="100%" y1="50%" y2="50%" /></svg>
      <b>${title}</b> <small>${reason}</small></th>
    ${cellsOf(runs, method, options)}</tr>`;
}

export function tableOf(runs: Runs, options: Options): TemplateResult {
  const bodies = groups.map((group) => {
    const members = methods.filter((method) => catalogue[method].group === group);
    return html`<tbody>${members.map((method) => rowOf(runs, method, options))}</tbody>`;
  });
  return html`<table>
    <thead><tr>${['On this board', ...columnTitles].map((title) => html`<th scope="col">${title}</th>`)}</tr></thead>
    ${bodies}
  </table>`;
}
