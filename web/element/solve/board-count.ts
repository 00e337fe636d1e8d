import type { ReactiveController } from 'lit';
import { classesFrom, roughSolutions } from '../../engine/count/classes.ts';
import { countSymmetric } from '../../engine/count/count.ts';
import { countRefusal, mostWorkers } from '../../engine/count/plan.ts';
import type { CountProgress } from '../../engine/count/run.ts';
import { isEmpty } from '../../engine/problem.ts';
import { combineCounts } from '../../engine/saved-count/merge.ts';
import { newCount, planOf } from '../../engine/saved-count/plans.ts';
import { SavedCountRun } from '../../engine/saved-count/run.ts';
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
import type { Host, ModeElement } from '../common/mode-element.ts';
import { type CountKeeper, countKeepers, type KeptCount } from './count-keeper.ts';

// A count that nobody asked for runs for a moment, to time this device, and goes on only if it is short.
const trialSeconds = 0.7;
const unaskedSeconds = 5;
const longestTrialledSeconds = 3600;
// Painting after every batch would take time from the workers, and delay their next batch.
const redrawMs = 200;
const noticeableSeconds = 0.5;
// Less than this reads as 0.0%.
const leastShownFraction = 0.001;

/** A whole count always gives the classes too. A shard does that extra work only if its link asks for it. */
export function countsClasses(view: View): boolean {
  return view.unique && view.shard !== undefined && view.shard !== wholeCount && isEmpty(view);
}

/** The count of one board, or one shard of it, from its estimate to its total. It follows the keeper's record. */
export class BoardCount implements ReactiveController {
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
  /** Whether the total is known, and its classes are being counted. */
  awaitsClasses = false;
  mostWorkers = 1;
  workers = 1;
  /** Whether a person started it, now or before. */
  asked = false;
  /** Whether it was finished outside this view. */
  recalled = false;
  readonly #owner: ModeElement;
  readonly #view: View;
  readonly #open = new AbortController();
  #attempt = new AbortController();
  #run: SavedCountRun | undefined;
  #chosenWorkers: number | undefined;
  #error: unknown;

  constructor(owner: ModeElement, view: View) {
    this.#owner = owner;
    this.#view = view;
    this.refusal = countRefusal(view);
    this.shard = view.shard === wholeCount ? undefined : view.shard;
    owner.addController(this);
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

  hostDisconnected(): void {
    this.close();
  }

  close(): void {
    this.#open.abort();
    this.#attempt.abort();
    this.#owner.removeController(this);
  }

  start(): void {
    this.asked = true;
    this.#try((signal) => this.#count(signal));
  }

  stop(): void {
    this.#attempt.abort();
    this.#enter(this.asked ? 'stopped' : 'offered');
  }

  useWorkers(workers: number): void {
    if (this.progress) this.progress.secondsLeft *= this.workers / workers;
    this.workers = this.#chosenWorkers = workers;
    if (this.#run) this.#run.workers = workers;
    this.#owner.requestUpdate();
  }

  #enter(state: BoardCount['state']): void {
    this.state = state;
    this.#owner.requestUpdate();
  }

  /** Ends the last attempt, and takes away its error. */
  #try(work: (signal: AbortSignal) => Promise<void>): void {
    if (this.#error) this.host.withdraw(this.#error);
    this.#attempt.abort();
    this.#attempt = new AbortController();
    const { signal } = this.#attempt;
    work(signal).catch((error) => {
      if (signal.aborted) return;
      this.#enter(this.saved ? 'stopped' : 'failed');
      this.#error = error;
      this.host.report(error);
    });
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
    const joined = combineCounts([running, other]) ?? running;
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
    this.workers = this.#chosenWorkers ?? most;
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
    if (this.recalled) await this.#finish(saved, signal);
    else if (this.asked || plan.estimatedSeconds > longestTrialledSeconds || !mayStart) this.stop();
    else await this.#count(signal);
  }

  async #count(signal: AbortSignal): Promise<void> {
    const startedAt = performance.now();
    const start = this.saved as SavedCount;
    const onProgress = (progress: CountProgress): void => {
      this.saved = this.#run?.saved;
      this.progress = start.unique ? { ...progress, estimate: roughSolutions(progress.estimate) } : progress;
    };
    const run = (onSave?: (saved: SavedCount) => unknown): Promise<SavedCount> => {
      signal.throwIfAborted();
      this.#run = new SavedCountRun(start, { workers: this.workers, signal, onProgress, onSave });
      return this.#run.done;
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
    await this.#finish(end, signal);
  }

  async #finish(saved: SavedCount, signal: AbortSignal): Promise<void> {
    const { n } = this.#view;
    const total = solutionsOf(saved);
    this.total = total;
    this.awaitsClasses = total !== undefined && isEmpty(this.#view);
    this.#enter('done');
    if (total === undefined) return;
    // A wrong total, from a file, may fit no number of classes.
    const classes =
      (this.awaitsClasses ? classesFrom(n, total, await countSymmetric(n, { signal })) : null) ?? undefined;
    signal.throwIfAborted();
    [this.classes, this.awaitsClasses] = [classes, false];
    this.#owner.requestUpdate();
    this.host.fire('nq-result', { mode: 'solve', n, count: total, unique: classes, seconds: saved.seconds });
  }
}
