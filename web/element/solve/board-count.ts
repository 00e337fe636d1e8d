import type { ReactiveController } from 'lit';
import { classesOf } from '../../engine/count/count.ts';
import { countRefusal, mostWorkers } from '../../engine/count/plan.ts';
import type { CountProgress } from '../../engine/count/run.ts';
import { isEmpty } from '../../engine/problem.ts';
import { SavedCountRun } from '../../engine/saved-count/run.ts';
import {
  type CountPart,
  fractionDone,
  newCount,
  planOf,
  readShard,
  type SavedCount,
  totalOf,
  wholeCount,
} from '../../engine/saved-count/state.ts';
import type { View } from '../../formats/view.ts';
import type { ModeElement } from '../common/mode-element.ts';
import { type CountKeeper, countKeeper } from './count-keeper.ts';

// A count that nobody asked for runs for a moment, to time this device, and goes on only if it is short.
const trialSeconds = 0.7;
const unaskedSeconds = 5;
const longestTrialledSeconds = 3600;
// Painting after every batch would take time from the workers, and delay their next batch.
const redrawMs = 200;

/** The count of one board, or one shard of it, from its estimate to its total. */
export class BoardCount implements ReactiveController {
  /** `offered` waits for a first Start, `stopped` for another. */
  state: 'planning' | 'refused' | 'offered' | 'running' | 'stopped' | 'done' | 'failed' = 'planning';
  readonly refusal: string | undefined;
  readonly shard: string | undefined;
  saved: SavedCount | undefined;
  progress: CountProgress | undefined;
  total: bigint | undefined;
  classes: bigint | undefined;
  mostWorkers = 1;
  workers = 1;
  /** Whether a person started it. */
  asked = false;
  /** Whether it was finished before this view opened. */
  recalled = false;
  readonly #owner: ModeElement;
  readonly #view: View;
  readonly #open = new AbortController();
  #attempt = new AbortController();
  #run: SavedCountRun | undefined;
  #reportedError = false;

  constructor(owner: ModeElement, view: View) {
    this.#owner = owner;
    this.#view = view;
    this.refusal = countRefusal(view);
    this.shard = view.shard === wholeCount ? undefined : view.shard;
    owner.addController(this);
    if (this.refusal) this.state = 'refused';
    else this.#try((signal) => this.#plan(signal));
  }

  get keeper(): CountKeeper | undefined {
    return Reflect.get(this.#owner.host.element, countKeeper);
  }

  hostDisconnected(): void {
    this.close();
  }

  close(): void {
    this.#open.abort();
    this.#attempt.abort();
    this.#owner.removeController(this);
  }

  start(): void {
    // Only a change takes the last error off the screen.
    if (this.#reportedError) this.#owner.host.change({}, { replace: true });
    this.#reportedError = false;
    this.asked = true;
    this.#try((signal) => this.#count(signal));
  }

  stop(): void {
    this.#attempt.abort();
    this.#enter(this.asked ? 'stopped' : 'offered');
  }

  useWorkers(workers: number): void {
    if (this.progress) this.progress.secondsLeft *= this.workers / workers;
    this.workers = workers;
    if (this.#run) this.#run.workers = workers;
    this.#owner.requestUpdate();
  }

  #enter(state: BoardCount['state']): void {
    this.state = state;
    this.#owner.requestUpdate();
  }

  #try(work: (signal: AbortSignal) => Promise<void>): void {
    this.#attempt.abort();
    this.#attempt = new AbortController();
    const { signal } = this.#attempt;
    work(signal).catch((error) => {
      if (signal.aborted) return;
      this.#enter(this.saved ? 'stopped' : 'failed');
      this.#reportedError = true;
      this.#owner.host.report(error);
    });
  }

  async #plan(signal: AbortSignal): Promise<void> {
    const fresh = await newCount(this.#view, { shard: this.shard, signal });
    const reopen = (): void => {
      if (this.state !== 'running' || !this.asked) this.#try((signal) => this.#prepare(fresh, signal));
    };
    this.keeper?.watch(fresh, reopen, this.#open.signal);
    await this.#prepare(fresh, signal);
  }

  /** Takes up the stored count if there is one, and otherwise the `fresh` one. */
  async #prepare(fresh: SavedCount, signal: AbortSignal): Promise<void> {
    const stored = await this.keeper?.find(fresh);
    const saved = stored ?? fresh;
    const plan = await planOf(saved.problem, saved.parts[0] as CountPart, { signal });
    const workers = await mostWorkers(plan);
    signal.throwIfAborted();
    const fraction = fractionDone(saved);
    const secondsLeft = ((1 - fraction) * plan.estimatedSeconds) / readShard(saved.shard).of / workers;
    this.saved = saved;
    this.progress = { fraction, estimate: 0n, secondsLeft };
    this.workers = this.mostWorkers = workers;
    this.total = this.classes = undefined;
    this.asked = Boolean(stored);
    this.recalled = this.asked && fraction === 1;
    if (this.recalled) await this.#finish(saved, signal);
    else if (stored || plan.estimatedSeconds > longestTrialledSeconds) this.stop();
    else await this.#count(signal);
  }

  async #count(signal: AbortSignal): Promise<void> {
    const startedAt = performance.now();
    const onProgress = (progress: CountProgress): void => {
      this.saved = this.#run?.saved;
      this.progress = this.saved?.unique ? { ...progress, estimate: 8n * progress.estimate } : progress;
    };
    const run = (saved: SavedCount, onSave?: (saved: SavedCount) => unknown): Promise<SavedCount> => {
      signal.throwIfAborted();
      this.#run = new SavedCountRun(saved, { workers: this.workers, signal, onProgress, onSave });
      return this.#run.done;
    };
    const ticker = setInterval(() => {
      this.#owner.requestUpdate();
      const spent = (performance.now() - startedAt) / 1000;
      // A second's grace, so that a count is not stopped just short of its end.
      const allowed = spent > unaskedSeconds + 1 ? -1 : Math.max(1, unaskedSeconds - spent);
      if (!this.asked && spent > trialSeconds && (this.progress?.secondsLeft ?? 0) > allowed) this.stop();
    }, redrawMs);
    this.#enter('running');
    try {
      const start = this.saved as SavedCount;
      const keeper = this.asked ? this.keeper : undefined;
      this.saved = await (keeper ? keeper.keep(start, run) : run(start));
    } finally {
      clearInterval(ticker);
    }
    signal.throwIfAborted();
    await this.#finish(this.saved, signal);
  }

  async #finish(saved: SavedCount, signal: AbortSignal): Promise<void> {
    const { n } = this.#view;
    const total = totalOf({ ...saved, unique: false }) ?? undefined;
    this.total = total;
    this.#enter('done');
    if (total === undefined) return;
    const classes = isEmpty(this.#view) ? await classesOf(n, total, { signal }) : undefined;
    signal.throwIfAborted();
    this.classes = classes;
    this.#owner.requestUpdate();
    this.#owner.host.fire('nq-result', { mode: 'solve', n, count: total, unique: classes, seconds: saved.seconds });
  }
}
