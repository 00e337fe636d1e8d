import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import type { Frame } from '../../../engine/lessons/frame.ts';
import { Lesson } from '../../../engine/lessons/lesson.ts';
import { type Method, methods } from '../../../engine/lessons/methods.ts';
import { limits } from '../../../engine/limits.ts';
import { grouped } from '../../../engine/numbers.ts';
import type { Problem } from '../../../engine/problem.ts';
import { catalogue } from '../../../methods/index.ts';
import { InnerElement } from '../../common/inner-element.ts';
import { Job } from '../../common/job.ts';
import type { Host } from '../../common/mode-element.ts';
import { chartOf, sizes } from './chart.ts';
import { checks, isFinished, type Measure, measures, tradeIn } from './measures.ts';
import { tableOf } from './table.ts';

/** In steps: about a second's work, and enough for backtracking at N = 12. */
const patience = 15_000_000;

/** What each method costs: a table for one board, and a chart for empty boards as they grow. All of it is run here. */
export class Comparison extends InnerElement {
  static override properties = { board: {}, seed: {}, method: {}, measure: { state: true }, pointed: { state: true } };

  declare host: Host;
  declare board: Problem;
  declare seed: number | undefined;
  /** The one to emphasise. */
  declare method: Method;
  /** Whether a person opened it. One that a link opened stops after a few seconds, and offers to go on. */
  declare asked: boolean;
  declare measure: Measure;
  declare pointed: Method | undefined;

  readonly #job = new Job(this);
  /** The last frame reached. */
  readonly #onBoard = new Map<Method, Frame>();
  readonly #bySize = new Map(methods.map((method): [Method, Frame[]] => [method, []]));
  #running = '';

  constructor() {
    super();
    this.measure = checks;
  }

  protected override willUpdate(changes: PropertyValues): void {
    if (!changes.has('board') && !changes.has('seed')) return;
    const seeded = changes.has('seed') ? methods.filter((method) => catalogue[method].search === 'local') : [];
    for (const method of seeded) this.#bySize.set(method, []);
    this.#onBoard.clear();
    this.#job.start((signal) => this.#runMissing(signal), { asked: this.asked });
  }

  async #lastFrame(problem: Problem, method: Method, to: number, signal: AbortSignal): Promise<Frame> {
    const lesson = new Lesson(problem, { method, seed: this.seed });
    const onProgress = (step: number): void => {
      this.#running = `Now ${catalogue[method].title}, at step ${grouped(step)}.`;
      this.requestUpdate();
    };
    onProgress(0);
    const { frame } = await lesson.go({ to }, { signal, onProgress }).finally(() => lesson.close());
    signal.throwIfAborted();
    return frame;
  }

  async #runMissing(signal: AbortSignal): Promise<void> {
    for (const method of methods) {
      if (this.#onBoard.has(method)) continue;
      this.#onBoard.set(method, await this.#lastFrame(this.board, method, patience, signal));
    }
    for (const [index, n] of sizes.entries()) {
      for (const [method, frames] of this.#bySize) {
        const isNext = frames.length === index && frames.every(isFinished);
        if (isNext) frames.push(await this.#lastFrame(n, method, patience, signal));
      }
    }
  }

  #keepRunning(method: Method): void {
    const work = async (signal: AbortSignal): Promise<void> => {
      if (!isFinished(this.#onBoard.get(method))) {
        this.#onBoard.set(method, await this.#lastFrame(this.board, method, limits.traceSteps, signal));
      }
      await this.#runMissing(signal);
    };
    this.#job.start(work, { asked: true });
  }

  #renderMeasures(): TemplateResult {
    const buttonOf = (measure: Measure): TemplateResult => {
      const choose = (): void => {
        this.measure = measure;
      };
      return html`<button part="button" aria-pressed=${measure === this.measure} @click=${choose}>${measure.title}</button>`;
    };
    return html`<div class="segments" role="group" aria-label="What the chart shows">${measures.map(buttonOf)}</div>`;
  }

  protected override render(): TemplateResult {
    const trade = tradeIn(this.#onBoard);
    const table = tableOf(this.#onBoard, {
      chosen: this.method,
      keepRunning: (method) => this.#keepRunning(method),
      point: (method) => {
        this.pointed = method;
      },
    });
    return html`<div class="stack costs">
        ${table}
        <p class="note"><mark>Marked</mark> is the least of those that searched the whole board. Each queen placed is a node of the tree.
          A check is one comparison with another queen, or one read of a flag, a counter, a domain or a row’s masks.</p>
      </div>
      <div class="stack">
        ${trade ? html`<p class="trade">${trade}</p>` : nothing}
        ${this.#renderMeasures()}
        ${chartOf(this.#bySize, this.measure, this.pointed ?? this.method)}
        ${this.#job.status('Running the methods')}
        ${this.#job.state === 'slow' ? html`<p class="note">${this.#running}</p>` : nothing}
      </div>`;
  }
}

customElements.define('nq-comparison', Comparison);
