import type { ReactiveController } from 'lit';
import { classesOf } from '../../engine/count/count.ts';
import { type CountPlan, countRefusal, mostWorkers, planCount } from '../../engine/count/plan.ts';
import { type CountProgress, CountRun } from '../../engine/count/run.ts';
import { Tally } from '../../engine/count/tally.ts';
import { type Board, isEmpty } from '../../engine/problem.ts';
import type { ModeElement } from '../shared/mode-element.ts';

// A count that nobody asked for runs for a moment, to time this device, and goes on only if it is short.
const trialMs = 700;
const unaskedSeconds = 5;
const longestTrialledSeconds = 3600;

/** The count of one board, from its estimate to its total. */
export class BoardCount implements ReactiveController {
  /** `offered` waits for a first Start, `stopped` for another. */
  state: 'planning' | 'refused' | 'offered' | 'running' | 'stopped' | 'done' | 'failed' = 'planning';
  refusal: string | undefined;
  progress: CountProgress | undefined;
  total: bigint | undefined;
  classes: bigint | undefined;
  seconds = 0;
  workers = 1;
  /** Whether a person started it. */
  asked = false;
  readonly #owner: ModeElement;
  readonly #board: Board;
  readonly #tally = new Tally();
  #plan: CountPlan | undefined;
  #running = new AbortController();

  constructor(owner: ModeElement, board: Board) {
    this.#owner = owner;
    this.#board = board;
    this.refusal = countRefusal(board);
    owner.addController(this);
    if (this.refusal) this.state = 'refused';
    else this.#attempt((signal) => this.#prepare(signal));
  }

  hostDisconnected(): void {
    this.close();
  }

  close(): void {
    this.#running.abort();
    this.#owner.removeController(this);
  }

  start(): void {
    this.asked = true;
    this.#attempt((signal) => this.#count(signal));
  }

  stop(): void {
    this.#running.abort();
    this.#enter(this.asked ? 'stopped' : 'offered');
  }

  #enter(state: BoardCount['state']): void {
    this.state = state;
    this.#owner.requestUpdate();
  }

  #attempt(work: (signal: AbortSignal) => Promise<void>): void {
    this.#running.abort();
    this.#running = new AbortController();
    const { signal } = this.#running;
    work(signal).catch((error) => {
      if (signal.aborted) return;
      this.#enter(this.#plan ? 'stopped' : 'failed');
      this.#owner.host.report(error);
    });
  }

  async #prepare(signal: AbortSignal): Promise<void> {
    const plan = await planCount(this.#board, { signal });
    this.workers = await mostWorkers(plan);
    signal.throwIfAborted();
    this.#plan = plan;
    this.progress = { fraction: 0, estimate: 0n, secondsLeft: plan.estimatedSeconds / this.workers };
    if (plan.estimatedSeconds > longestTrialledSeconds) this.#enter('offered');
    else await this.#count(signal);
  }

  async #count(signal: AbortSignal): Promise<void> {
    const plan = this.#plan as CountPlan;
    const startedAt = performance.now();
    const secondsBefore = this.seconds;
    const onProgress = (progress: CountProgress): void => {
      this.progress = progress;
      this.seconds = secondsBefore + (performance.now() - startedAt) / 1000;
      this.#owner.requestUpdate();
    };
    const run = new CountRun(plan, { workers: this.workers, tally: this.#tally, signal, onProgress });
    const watch = setInterval(() => {
      const { secondsLeft } = run.progress;
      const spent = (performance.now() - startedAt) / 1000;
      if (
        !this.asked &&
        (secondsLeft > unaskedSeconds - Math.min(spent, unaskedSeconds - 1) || spent > unaskedSeconds + 1)
      )
        this.stop();
    }, trialMs);
    this.#enter('running');
    await run.done.finally(() => clearInterval(watch));
    signal.throwIfAborted();
    await this.#finish(this.#tally.sum / BigInt(plan.divisor), signal);
  }

  async #finish(total: bigint, signal: AbortSignal): Promise<void> {
    const { n } = this.#board;
    this.total = total;
    this.#enter('done');
    const classes = isEmpty(this.#board) ? await classesOf(n, total, { signal }) : undefined;
    signal.throwIfAborted();
    this.classes = classes;
    this.#owner.requestUpdate();
    this.#owner.host.fire('nq-result', { mode: 'solve', n, count: total, unique: classes, seconds: this.seconds });
  }
}
