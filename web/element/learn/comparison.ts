import { html, nothing, type PropertyValues, svg, type TemplateResult } from 'lit';
import type { Frame } from '../../engine/lessons/frame.ts';
import { Lesson } from '../../engine/lessons/lesson.ts';
import { type Method, methods } from '../../engine/lessons/methods.ts';
import { limits } from '../../engine/limits.ts';
import { grouped, range } from '../../engine/numbers.ts';
import type { Problem } from '../../engine/problem.ts';
import { catalogue } from '../../methods/index.ts';
import { InnerElement } from '../common/inner-element.ts';
import { Job } from '../common/job.ts';
import type { Host } from '../common/mode-element.ts';

const measures = { squaresTried: 'Squares tried', queensPlaced: 'Queens placed', checks: 'Checks' } as const;
type Measure = keyof typeof measures;
const measureNames = Object.keys(measures) as Measure[];

/** Under a second's work, and enough for backtracking at N = 12. */
const patience = 15_000_000;
const sizes = range(9, 4);
const height = 250;

function isFinished(frame: Frame | undefined): boolean {
  return frame?.event === 'done';
}

/** What each method costs: a table for one board, and a chart for empty boards as they grow. All of it is run here. */
export class Comparison extends InnerElement {
  static override properties = { board: {}, seed: {}, method: {} };

  declare host: Host;
  declare board: Problem;
  declare seed: number | undefined;
  /** The one to emphasise. */
  declare method: Method;

  readonly #job = new Job(this);
  /** The last frame reached. */
  readonly #onBoard = new Map<Method, Frame>();
  readonly #bySize = new Map(methods.map((method): [Method, Frame[]] => [method, []]));
  #measure: Measure = 'checks';
  #running = { method: '', step: 0 };

  protected override willUpdate(changes: PropertyValues): void {
    for (const method of methods) {
      if (changes.has('seed') && catalogue[method].search === 'local') this.#bySize.set(method, []);
    }
    if (!changes.has('board') && !changes.has('seed')) return;
    this.#onBoard.clear();
    this.#start();
  }

  async #lastFrame(problem: Problem, method: Method, to: number, signal: AbortSignal): Promise<Frame> {
    const lesson = new Lesson(problem, { method, seed: this.seed });
    const onProgress = (step: number): void => {
      this.#running = { method, step };
      this.requestUpdate();
    };
    onProgress(0);
    const { frame } = await lesson.go({ to }, { signal, onProgress }).finally(() => lesson.close());
    signal.throwIfAborted();
    return frame;
  }

  /** Works out what is missing, after running `unhurried` for as long as it takes. */
  #start(unhurried?: Method): void {
    const work = async (signal: AbortSignal): Promise<void> => {
      for (const method of methods) {
        const known = this.#onBoard.get(method);
        if (known && (method !== unhurried || isFinished(known))) continue;
        const to = method === unhurried ? limits.traceSteps : patience;
        this.#onBoard.set(method, await this.#lastFrame(this.board, method, to, signal));
      }
      for (const [index, n] of sizes.entries()) {
        for (const [method, frames] of this.#bySize) {
          const isNext = frames.length === index && frames.every(isFinished);
          if (isNext) frames.push(await this.#lastFrame(n, method, patience, signal));
        }
      }
    };
    this.#job.start(work, { asked: true });
  }

  #renderRow(method: Method, index: number): TemplateResult {
    const frame = this.#onBoard.get(method);
    const cutShort = frame && !isFinished(frame);
    const { title } = catalogue[method];
    const more = html`<button part="button" aria-label="Keep running ${title}" @click=${() => this.#start(method)}>Keep running</button>`;
    return html`<tr class="series-${index}" aria-current=${method === this.method}>
      <th scope="row"><span class="swatch"></span>${title}${cutShort ? html`<small>Takes too long. ${frame.step < limits.traceSteps ? more : nothing}</small>` : nothing}</th>
      ${[...measureNames, 'solutions' as const].map(
        (name) => html`<td>${frame ? `${cutShort ? '≥ ' : ''}${grouped(frame[name])}` : '…'}</td>`,
      )}</tr>`;
  }

  #renderChart(): TemplateResult {
    const series = [...this.#bySize.values()].map((frames) =>
      frames.filter(isFinished).map((frame) => frame[this.#measure]),
    );
    const decades = Math.ceil(Math.log10(Math.max(1e6, ...series.flat())));
    // In percent across, so that it needs no width.
    const xOf = (index: number): string => `${14 + (82 * index) / (sizes.length - 1)}%`;
    const yOf = (value: number): number => height - 24 - ((height - 34) * Math.log10(Math.max(1, value))) / decades;
    const grid = range(decades + 1).map((power) => {
      const y = yOf(10 ** power);
      return svg`<line class="grid" x1="11%" x2="100%" y1=${y} y2=${y} />
        <text x="5%" y=${y + 3.5}>${(10 ** power).toLocaleString('en-US', { notation: 'compact' })}</text>`;
    });
    const lines = methods.map((method, which) => {
      const values = series[which] ?? [];
      const gaveUp = this.#bySize.get(method)?.length !== values.length;
      return svg`<g class="series series-${which} ${method === this.method ? 'chosen' : ''}">${values.map(
        (value, index) => {
          const before = Math.max(0, index - 1);
          return svg`<line x1=${xOf(before)} y1=${yOf(values[before] ?? 1)} x2=${xOf(index)} y2=${yOf(value)} />
          <circle cx=${xOf(index)} cy=${yOf(value)} r="3"><title>${catalogue[method].title}, N = ${sizes[index]}: ${grouped(value)}</title></circle>`;
        },
      )}${gaveUp ? svg`<text x=${xOf(values.length - 1)} dx="-8" dy="-9" y=${yOf(values.at(-1) ?? 1)}>then too long</text>` : nothing}</g>`;
    });
    const ends = series.map(
      (values, which) => `${methods[which]} ${grouped(values.at(-1) ?? 0)} at N = ${values.length + 3}`,
    );
    return html`<svg class="plot" height=${height} role="img" aria-label="${measures[this.#measure]} as N grows: ${ends.join('; ')}">
      ${grid}${sizes.map((n, index) => svg`<text x=${xOf(index)} y=${height - 6}>${index ? n : `N = ${n}`}</text>`)}${lines}</svg>`;
  }

  protected override render(): TemplateResult {
    const choose = (name: Measure): void => {
      this.#measure = name;
      this.requestUpdate();
    };
    return html`<div class="stack">
        <div class="scrolls" tabindex="0" role="group" aria-label="Costs on this board"><table>
          <thead><tr>${['On this board', ...Object.values(measures), 'Solutions'].map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
          <tbody>${methods.map((method, index) => this.#renderRow(method, index))}</tbody>
        </table></div>
        ${this.#job.status('Running the methods')}
        ${this.#job.state === 'slow' ? html`<p class="note">Now ${this.#running.method}, at step ${grouped(this.#running.step)}.</p>` : nothing}
        <p class="note">A check is one comparison with another queen, or one read of a flag, a counter or a row’s masks. Min-conflicts stops at its first solution.</p>
      </div>
      <div class="stack">
        <div class="segments" role="group" aria-label="What the chart shows">${measureNames.map(
          (name) =>
            html`<button part="button" aria-pressed=${name === this.#measure} @click=${() => choose(name)}>${measures[name]}</button>`,
        )}</div>
        ${this.#renderChart()}
        <p class="note">Empty boards. Each grid line is ten times the one below.</p>
      </div>`;
  }
}

customElements.define('nq-comparison', Comparison);
