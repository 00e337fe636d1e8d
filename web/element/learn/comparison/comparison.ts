import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import type { Figure } from '../../../draw/figure.ts';
import { Lesson } from '../../../engine/lessons/lesson.ts';
import { type Method, methods } from '../../../engine/lessons/methods.ts';
import { limits } from '../../../engine/limits.ts';
import { grouped } from '../../../engine/numbers.ts';
import type { Problem } from '../../../engine/problem.ts';
import { catalogue } from '../../../methods/index.ts';
import { InnerElement } from '../../common/inner-element.ts';
import { Job } from '../../common/job.ts';
import type { Host } from '../../common/mode-element.ts';
import { figureOf } from '../figure-element.ts';
import { Chart } from './chart.ts';
import { checks, type Measure, measures, Race, type Run } from './measures.ts';
import { tableOf } from './table.ts';

/** In steps: about a second's work, and enough for backtracking at N = 12. */
const patience = 15_000_000;
/** The chart starts with the lesson's own method, and fills up from these. */
const usualLines: Method[] = ['backtracking', 'bitmask', 'min-conflicts', 'mrv', 'arc-consistency'];
const linesAtFirst = 4;

function segments<Choice extends { title: string }>(
  label: string,
  choices: Choice[],
  chosen: Choice,
  choose: (choice: Choice) => unknown,
): TemplateResult {
  const buttonOf = (choice: Choice): TemplateResult =>
    html`<button part="button" aria-pressed=${choice === chosen} @click=${() => choose(choice)}>${choice.title}</button>`;
  return html`<div class="segments" role="group" aria-label=${label}>${choices.map(buttonOf)}</div>`;
}

/** What each method costs: a table for one board, and a chart for empty boards as they grow. All of it is run here. */
export class Comparison extends InnerElement {
  static override properties = { board: {}, seed: {}, method: {}, race: {}, ticked: {}, measure: {} };

  declare host: Host;
  declare board: Problem;
  declare seed: number | undefined;
  /** The one to emphasise. */
  declare method: Method;
  /** Whether a person opened it. One that a link opened stops after a few seconds, and offers to go on. */
  declare asked: boolean;
  declare race: Race;
  /** The chart's lines, once the reader has chosen any. */
  declare ticked: Method[] | undefined;
  declare measure: Measure;

  readonly #job = new Job(this);
  readonly #races = [new Race('All solutions', 'step'), new Race('The first solution', 'solution')];
  #running = '';

  /** The chart on show, for a saved picture. */
  figure(width: number): Figure {
    return this.#chart.figure(width);
  }

  get description(): string {
    return this.#chart.description;
  }

  get #charted(): Method[] {
    const wanted = this.ticked ?? [...new Set([this.method, ...usualLines])];
    return wanted
      .filter((method) => this.race.entrants.includes(method))
      .slice(0, this.ticked ? undefined : linesAtFirst);
  }

  get #chart(): Chart {
    return new Chart(this.race, this.#charted, this.measure, this.method);
  }

  protected override willUpdate(changes: PropertyValues): void {
    const seeded = changes.has('seed') ? methods.filter((method) => catalogue[method].search === 'local') : [];
    for (const { onBoard, bySize } of this.#races) {
      for (const method of seeded) bySize.delete(method);
      if (changes.has('board') || changes.has('seed')) onBoard.clear();
    }
    const isReadersChoice = changes.has('race') || changes.has('ticked');
    if (isReadersChoice || ['board', 'seed', 'method'].some((name) => changes.has(name))) {
      this.measure ??= checks;
      this.race ??= this.#races.find(({ entrants }) => entrants.includes(this.method)) as Race;
      this.#job.start((signal) => this.#runMissing(signal), { asked: this.asked || isReadersChoice });
    }
  }

  async #run(problem: Problem, method: Method, to: number, signal: AbortSignal): Promise<Run> {
    const lesson = new Lesson(problem, { method, seed: this.seed });
    const { goal } = this.race;
    const onProgress = (step: number): void => {
      this.#running = `Now ${catalogue[method].title}, at step ${grouped(step)}.`;
      this.requestUpdate();
    };
    onProgress(0);
    const { frame } = await lesson.go({ from: 0, to, goal }, { signal, onProgress }).finally(() => lesson.close());
    signal.throwIfAborted();
    return { ...frame, isFinished: frame.event === 'done' || frame.event === goal };
  }

  async #runMissing(signal: AbortSignal): Promise<void> {
    const { entrants, onBoard, sizes, bySize } = this.race;
    for (const method of entrants) {
      if (!onBoard.has(method)) onBoard.set(method, await this.#run(this.board, method, patience, signal));
    }
    for (const [index, n] of sizes.entries()) {
      for (const method of this.#charted) {
        const runs = bySize.get(method) ?? [];
        const isNext = runs.length === index && runs.every(({ isFinished }) => isFinished);
        if (isNext) bySize.set(method, [...runs, await this.#run(n, method, patience, signal)]);
      }
    }
  }

  #keepRunning(method: Method): void {
    const { onBoard } = this.race;
    const work = async (signal: AbortSignal): Promise<void> => {
      if (!onBoard.get(method)?.isFinished) {
        onBoard.set(method, await this.#run(this.board, method, limits.traceSteps, signal));
      }
      await this.#runMissing(signal);
    };
    this.#job.start(work, { asked: true });
  }

  protected override render(): TemplateResult {
    const { race, measure } = this;
    const [chart, charted, { trade }] = [this.#chart, this.#charted, race];
    const table = tableOf(race, {
      chosen: this.method,
      charted,
      toggleLine: (method) => {
        this.ticked = charted.includes(method) ? charted.filter((other) => other !== method) : [...charted, method];
      },
      keepRunning: (method) => this.#keepRunning(method),
    });
    return html`<div class="stack costs">
        ${segments('What the methods must find', this.#races, race, (race) => Object.assign(this, { race }))}
        ${table}
        <p class="note"><mark>Marked</mark> is the least in its column. Each queen placed is a node of the tree.
          A check is one comparison with another queen, or one read of a flag, a counter, a domain or a row’s masks.</p>
      </div>
      <div class="stack">
        ${segments('What the chart shows', measures, measure, (measure) => Object.assign(this, { measure }))}
        ${figureOf((width) => chart.figure(width), chart.description)}
        <p class="note">Empty boards, for the methods that are ticked. Each grid line is ten times the one below.
          ${chart.hasCutOff ? '✕ marks a method that takes too long to go on.' : nothing}</p>
        ${trade ? html`<p class="trade">${trade}</p>` : nothing}
        ${this.#job.status('Running the methods')}
        ${this.#job.state === 'slow' ? html`<p class="note">${this.#running}</p>` : nothing}
      </div>`;
  }
}

customElements.define('nq-comparison', Comparison);
