import { classesOf } from '../../engine/count/count.ts';
import { countRefusal, mostWorkers } from '../../engine/count/plan.ts';
import { type CountProgress, maxWorkers } from '../../engine/count/run.ts';
import { isEmpty } from '../../engine/problem.ts';
import { combineCounts } from '../../engine/saved-count/merge.ts';
import { newCount, planOf } from '../../engine/saved-count/plans.ts';
import { finishCount } from '../../engine/saved-count/run.ts';
import {
  type CountPart,
  fractionDone,
  measuredSecondsPerUnit,
  readShard,
  type SavedCount,
  solutionsOf,
  wholeCount,
} from '../../engine/saved-count/state.ts';
import type { View } from '../../formats/view.ts';
import { Job } from '../common/job.ts';
import type { Host, ModeElement } from '../common/mode-element.ts';
import { type CountKeeper, countKeepers, type KeptCount } from './count-keeper.ts';

// A count that nobody asked for runs for a moment, to time this device, and goes on only if it is short.
const trialSeconds = 0.7;
const unaskedSeconds = 5;
const longestTrialledSeconds = 3600;
// Painting after every batch would take time from the workers, and delay their next batch.
const redrawMs = 200;
const noticeableSeconds = 0.5;
// On smaller boards the classes follow the total within a moment.
const slowClassesSize = 22;
// Less than this reads as 0.0%.
const leastShownFraction = 0.001;

/** A whole count always gives the classes too. A shard does that extra work only if its link asks for it. */
export function countsClasses(view: View): boolean {
  return view.unique && view.shard !== undefined && view.shard !== wholeCount && isEmpty(view);
}

/** The count of one board, or one shard of it, from its estimate to its total. It follows the keeper's record. */
export class BoardCount {
  /** `offered` waits for a first Start, `stopped` for another. */
  state: 'starting' | 'refused' | 'offered' | 'running' | 'stopped' | 'done' | 'failed' = 'starting';
  readonly refusal: string | undefined;
  readonly shard: string | undefined;
  kept: KeptCount | undefined;
  /** The state on show. While it runs, it is ahead of the kept one. */
  saved: SavedCount | undefined;
  progress: CountProgress | undefined;
  total: bigint | undefined;
  classes: bigint | undefined;
  mostWorkers = 1;
  workers = maxWorkers;
  /** Whether a person started it, now or before. */
  asked = false;
  /** Whether it was finished outside this view. */
  recalled = false;
  readonly #owner: ModeElement;
  readonly #view: View;
  readonly #open = new AbortController();
  readonly #job: Job;

  constructor(owner: ModeElement, view: View) {
    this.#owner = owner;
    this.#view = view;
    this.refusal = countRefusal(view);
    this.shard = view.shard === wholeCount ? undefined : view.shard;
    this.#job = new Job(owner);
    if (this.refusal) this.state = 'refused';
    else this.#try((signal) => this.#plan(signal));
  }

  get host(): Host {
    return this.#owner.host;
  }

  get keeper(): CountKeeper | undefined {
    return countKeepers.get(this.host.element);
  }

  /** The part that is done, while the count is under way or has stopped with something to show. */
  get shownFraction(): number | undefined {
    const { state, progress } = this;
    const hasBegun = state === 'offered' && (progress?.fraction ?? 0) >= leastShownFraction;
    return hasBegun || state === 'running' || state === 'stopped' ? progress?.fraction : undefined;
  }

  /** Whether leaving the view would stop, or in an embed lose, work that a person has started. */
  get isUnderWay(): boolean {
    return this.asked && (this.state === 'running' || (!this.keeper && this.total === undefined));
  }

  /** Whether the total is known, and its classes take a while. */
  get awaitsClasses(): boolean {
    return this.state === 'done' && this.#job.busy && this.#view.n >= slowClassesSize;
  }

  close(): void {
    this.#open.abort();
    this.#job.cancel();
    this.#owner.removeController(this.#job);
  }

  start(): void {
    this.asked = true;
    this.#try((signal) => this.#count(signal));
  }

  stop(): void {
    this.#job.cancel();
    this.#enter(this.asked ? 'stopped' : 'offered');
  }

  useWorkers(workers: number): void {
    if (this.progress) this.progress.secondsLeft *= this.workers / workers;
    this.workers = workers;
    if (this.state === 'running') this.start();
    this.#owner.requestUpdate();
  }

  #enter(state: BoardCount['state']): void {
    this.state = state;
    this.#owner.requestUpdate();
  }

  /** Ends the last attempt. The job's own limit is lifted, as a count decides for itself when to wait for a click. */
  #try(work: (signal: AbortSignal) => Promise<void>): void {
    const attempt = (signal: AbortSignal): Promise<void> =>
      work(signal).catch((error) => {
        if (!signal.aborted) this.state = this.saved ? 'stopped' : 'failed';
        throw error;
      });
    this.#job.start(attempt, { asked: true });
  }

  async #plan(signal: AbortSignal): Promise<void> {
    const fresh = await newCount(this.#view, { shard: this.shard, unique: countsClasses(this.#view), signal });
    await this.keeper?.ready;
    this.keeper?.addEventListener('change', () => this.#follow(fresh), { signal: this.#open.signal });
    this.kept = this.keeper?.find(fresh);
    await this.#takeUp(this.kept?.saved ?? fresh, signal);
  }

  /** Takes in what was loaded, deleted, or counted in another tab. */
  #follow(fresh: SavedCount): void {
    const [before, kept, shown] = [this.kept, this.keeper?.find(fresh), this.saved ?? fresh];
    if (!before && !kept) return;
    this.kept = kept;
    this.#owner.requestUpdate();
    const saved = kept?.saved ?? fresh;
    const isFinished = fractionDone(saved) === 1;
    if (this.state === 'running' && this.asked) {
      this.#addWork(shown, saved);
    } else if (this.total !== undefined && !before && !isFinished) {
      // The record would otherwise lack a total that is on show.
      void this.keeper?.save(shown);
    } else if (this.state !== 'done' || !isFinished || solutionsOf(saved) !== this.total) {
      // A short shard that counted itself again would undo its deletion.
      this.#try((signal) => this.#takeUp(saved, signal, !this.shard));
    }
  }

  /** Starting again drops the batches under way, so it is done only for a gain that shows. */
  #addWork(running: SavedCount, other: SavedCount): void {
    const joined = combineCounts(running, other);
    const [was, is] = [fractionDone(running), fractionDone(joined)];
    if (is === was || is < Math.min(1, was + leastShownFraction)) return;
    this.saved = joined;
    if (this.progress) this.progress.fraction = is;
    this.start();
  }

  async #takeUp(saved: SavedCount, signal: AbortSignal, mayStart = true): Promise<void> {
    const plan = await planOf(saved.problem, saved.parts[0] as CountPart, { signal });
    const most = await mostWorkers(plan);
    signal.throwIfAborted();
    this.mostWorkers = most;
    this.workers = Math.min(this.workers, most);
    const fraction = fractionDone(saved);
    const pace = measuredSecondsPerUnit(saved);
    const secondsForAll = pace ? pace * plan.units : plan.estimatedSeconds / this.workers;
    const secondsLeft = ((1 - fraction) * secondsForAll) / readShard(saved.shard).of;
    this.saved = saved;
    this.progress = { fraction, estimate: 0n, secondsLeft };
    this.total = this.classes = undefined;
    // Saved work waits for Resume, since the rest may be another computer's. A stray shard of an instant count does not.
    this.asked = Boolean(this.kept) && !(this.kept?.shards.length && plan.estimatedSeconds < noticeableSeconds);
    this.recalled = Boolean(this.kept) && fraction === 1;
    if (this.recalled) this.#finish(saved);
    else if (this.asked || plan.estimatedSeconds > longestTrialledSeconds || !mayStart) this.stop();
    else await this.#count(signal);
  }

  async #count(signal: AbortSignal): Promise<void> {
    const startedAt = performance.now();
    const start = this.saved as SavedCount;
    const follow = (progress: CountProgress, saved: SavedCount): void => {
      [this.progress, this.saved] = [progress, saved];
    };
    const run = (onSave?: (saved: SavedCount) => unknown): Promise<SavedCount> => {
      signal.throwIfAborted();
      return finishCount(start, { workers: this.workers, signal, onSave }, follow);
    };
    const ticker = setInterval(() => {
      if (signal.aborted) return;
      this.#enter('running');
      const spent = (performance.now() - startedAt) / 1000;
      // A second's grace, so that a count is not stopped just short of its end.
      const allowed = spent > unaskedSeconds + 1 ? -1 : Math.max(1, unaskedSeconds - spent);
      if (!this.asked && spent > trialSeconds && (this.progress?.secondsLeft ?? 0) > allowed) this.stop();
    }, redrawMs);
    // Most counts that start by themselves end before the first tick, and their controls would only flicker.
    this.#enter(this.asked ? 'running' : 'starting');
    const { keeper, asked } = this;
    const end = await (keeper && asked ? keeper.keep(start, run) : run()).finally(() => clearInterval(ticker));
    signal.throwIfAborted();
    if (!end) return this.stop();
    this.saved = end;
    // Even a short shard is needed for the total, and even a short total belongs in a record that exists.
    if (!asked && (this.shard || this.kept)) void keeper?.save(end);
    this.#finish(end);
  }

  #finish(saved: SavedCount): void {
    const { n } = this.#view;
    const total = solutionsOf(saved);
    this.total = total;
    this.#enter('done');
    if (total === undefined) return;
    this.#try(async (signal) => {
      const classes = isEmpty(this.#view) ? await classesOf(n, total, { signal }) : undefined;
      signal.throwIfAborted();
      this.classes = classes;
      this.host.fire('nq-result', { mode: 'solve', n, count: total, unique: classes, seconds: saved.seconds });
    });
  }
}
