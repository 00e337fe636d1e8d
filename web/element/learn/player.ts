import type { ReactiveController } from 'lit';
import { isAbort, NQueensError } from '../../engine/errors.ts';
import type { Timeline } from '../../engine/lessons/frame.ts';
import { type Goal, type Lesson, type Moment, pastTheEnd } from '../../engine/lessons/lesson.ts';
import { limits } from '../../engine/limits.ts';
import { grouped } from '../../engine/numbers.ts';
import type { Trip } from '../../engine/tasks/lessons.ts';
import { readWhole } from '../../formats/view.ts';
import { prefersReducedMotion } from '../common/inner-element.ts';
import { Job, unaskedMs } from '../common/job.ts';
import type { ModeElement } from '../common/mode-element.ts';
import { Pace, readingSpeed } from './pace.ts';

/** Enough to give the scrubber the whole of a search up to about N = 11. */
const lookAhead: Trip = { to: 2_500_000 };
const workPerFrameMs = 40;
const linkEveryMs = 250;
/** Faster than this, playing keeps a core busy, which a link may only do for a moment. */
const idleSpeed = 100_000;

const unexplored: Timeline = { explored: 0, complete: false, marks: [] };

/** Takes a step as it was typed, or as a script gave it. */
export function readStep(step: unknown): number {
  return Number(readWhole('step', String(step), 0, limits.traceSteps));
}

function pastUntil(step: number, until: number): NQueensError {
  const message = `Step ${grouped(step)} is past the end: this lesson is set to end at step ${grouped(until)}.`;
  return new NQueensError('invalid-input', message);
}

/** Which step of a lesson is on show, between the view's `from` and `until`, and how it gets to the next. */
export class Player implements ReactiveController {
  lesson: Lesson | undefined;
  moment: Moment | undefined;
  /** It only moves while it is visible. */
  playing = false;
  /** The step that it is on, or on its way to. */
  position = 0;
  /** The seek or jump under way. */
  readonly job: Job;
  /** How far that has got. A jump has no `target`. */
  progress: { reached: number; target?: number } = { reached: 0 };

  readonly #owner: ModeElement;
  readonly #sentenceOf: (moment: Moment) => string;
  #timeline = unexplored;
  /** Ends the loop that plays. */
  #run: AbortController | undefined;
  /** Who started the playing. */
  #starter: 'link' | 'script' | 'reader' = 'link';
  /** The view's step and `autoplay`, as last read or written here. */
  #linkedStep = 0;
  #linkedAutoplay = false;
  /** Whether a person or a script asked for the seek or jump under way, and not a link. */
  #isAsked = false;

  /** `sentenceOf` words a step for screen readers. */
  constructor(owner: ModeElement, sentenceOf: (moment: Moment) => string) {
    this.#owner = owner;
    this.#sentenceOf = sentenceOf;
    this.job = new Job(owner);
    owner.addController(this);
  }

  /** A range with no steps in it is a still figure, which Replay leads up to from the very start. */
  get firstStep(): number {
    const { from } = this.#owner.view;
    return from < this.#lastStep ? from : 0;
  }

  get atStart(): boolean {
    return (this.moment?.frame.step ?? 0) <= this.firstStep;
  }

  get atEnd(): boolean {
    return this.moment?.frame.event === 'done' || (this.moment?.frame.step ?? -1) >= this.#lastStep;
  }

  /** As far as `until`. */
  get timeline(): Timeline {
    const { until = Infinity } = this.#owner.view;
    return until <= this.#timeline.explored ? { ...this.#timeline, explored: until, complete: true } : this.#timeline;
  }

  /** Steps a second, or undefined for an automatic pace. Links and scripts count on a steady one, so only readers get that. */
  get speed(): number | undefined {
    return this.#owner.view.speed ?? (this.playing && this.#starter !== 'reader' ? readingSpeed : undefined);
  }

  get #lastStep(): number {
    return this.#owner.view.until ?? limits.traceSteps;
  }

  open(lesson: Lesson): void {
    this.close();
    this.lesson = lesson;
    this.#linkedStep = -1;
    this.#linkedAutoplay = false;
    this.followView();
  }

  close(): void {
    this.#halt();
    this.lesson?.close();
    this.job.cancel();
    this.moment = this.lesson = undefined;
    this.#timeline = unexplored;
  }

  /** Acts on the view's `step`, range and `autoplay`, unless they came from here. */
  followView(): void {
    const { step, autoplay } = this.#owner.view;
    const isOutside = this.position < this.firstStep || Math.min(step, this.position) > this.#lastStep;
    if (step !== this.#linkedStep || isOutside) {
      this.#linkedStep = step;
      this.#travel({ to: step }, { asked: false });
    }
    if (autoplay === this.#linkedAutoplay) return;
    this.#linkedAutoplay = autoplay;
    this.#halt();
    this.playing = autoplay && !prefersReducedMotion();
    this.#starter = 'link';
  }

  play(starter: 'script' | 'reader' = 'script'): void {
    if (this.job.state === 'stopped') this.job.cancel();
    if (this.atEnd && !this.job.busy) this.seek(this.firstStep);
    this.playing = this.lesson !== undefined;
    this.#starter = starter;
    this.#owner.requestUpdate();
  }

  pause(): void {
    // This comes first, as a change of the view takes back what was announced.
    this.#dropAutoplay();
    this.#rest();
  }

  toggle(): void {
    if (this.playing) this.pause();
    else this.play('reader');
  }

  chooseSpeed(speed: number | undefined): void {
    this.#starter = 'reader';
    this.#owner.host.change({ speed }, { replace: true });
  }

  /** A refusal is shown beside the `control`. */
  seek(step: number, control?: Element): void {
    this.#travel({ to: step }, { asked: true, control });
  }

  stepBy(steps: number): void {
    const last = this.#timeline.complete ? this.#timeline.explored : Infinity;
    const from = this.job.state === 'running' ? this.position : (this.moment?.frame.step ?? 0);
    this.seek(Math.min(last, this.#lastStep, from + steps));
  }

  /** With the goal `step`, to the end. */
  jump(goal: Goal): void {
    if (this.moment) this.#travel({ goal, from: this.moment.frame.step, to: this.#lastStep }, { asked: true });
  }

  hostUpdated(): void {
    const shouldRun = this.playing && this.#owner.visible && this.#owner.isConnected && this.job.state === 'idle';
    if (!shouldRun) {
      this.#run?.abort();
      this.#run = undefined;
    } else if (!this.#run && this.moment) {
      this.#run = new AbortController();
      this.#keepPlaying(this.#run.signal).catch((error) => {
        if (isAbort(error)) return;
        this.#halt();
        this.#owner.host.report(error);
      });
    }
  }

  hostDisconnected(): void {
    this.#halt();
    this.lesson?.close();
  }

  #halt(): void {
    this.#run?.abort();
    this.#run = undefined;
    this.playing = false;
    this.#owner.requestUpdate();
  }

  /** Stops playing, and leaves the step on show in the link. */
  #rest(): void {
    const wasMoving = this.playing && this.moment && this.job.state === 'idle';
    this.#halt();
    if (wasMoving) this.#settle(true);
  }

  /** A link that is copied now should stay on its step. */
  #dropAutoplay(): void {
    if (!this.#linkedAutoplay) return;
    this.#linkedAutoplay = false;
    this.#owner.host.change({ autoplay: false }, { replace: true });
  }

  #travel(wanted: Trip, { asked, control }: { asked: boolean; control?: Element }): void {
    const { lesson } = this;
    if (!lesson) return;
    const trip = { ...wanted, to: Math.max(this.firstStep, Math.min(wanted.to, this.#lastStep)) };
    this.#halt();
    if (asked) this.#dropAutoplay();
    this.#isAsked = asked;
    // The element's seek() sets the view's step first, so the trip there has usually begun.
    if (asked && !control && !trip.goal && this.job.busy && wanted.to === this.progress.target) {
      this.job.allow();
      return;
    }
    if (!trip.goal) this.position = trip.to;
    const onProgress = (step: number): void => {
      this.progress = { reached: step, target: trip.goal ? undefined : trip.to };
      this.#owner.requestUpdate();
    };
    onProgress(this.moment?.frame.step ?? 0);
    const work = async (signal: AbortSignal): Promise<void> => {
      // Something to look at, and to stay on, if a far seek is stopped.
      if (!this.moment && trip.to > lookAhead.to) this.moment = await lesson.go({ to: 0 }, { signal });
      const moment = await lesson.go(trip, { signal, onProgress });
      signal.throwIfAborted();
      this.#show(moment);
      if (signal.aborted) return;
      this.#settle(this.#isAsked);
      if (!this.#timeline.complete && this.#timeline.explored < lookAhead.to) this.#lookAhead(lesson);
      if (!trip.goal && moment.frame.step < trip.to) throw pastTheEnd(trip.to, moment.frame.step);
      if (trip.to < wanted.to) throw pastUntil(wanted.to, trip.to);
    };
    this.job.start(work, { asked, control });
  }

  #lookAhead(lesson: Lesson): void {
    lesson.go(lookAhead).then(
      ({ timeline }) => {
        if (lesson === this.lesson) this.#timeline = timeline;
        this.#owner.requestUpdate();
      },
      // The scrubber stays shorter, and the next step reports whatever is wrong.
      () => {},
    );
  }

  async #keepPlaying(signal: AbortSignal): Promise<void> {
    const startedAt = performance.now();
    let [time, linkedAt] = [startedAt, startedAt];
    const pace = new Pace();
    // The first step comes at once.
    let due = 1;
    while (!this.atEnd) {
      await new Promise(requestAnimationFrame);
      if (signal.aborted) return;
      const { speed } = this;
      const now = performance.now();
      // Capped, so that the time spent in a hidden tab is not made up for.
      const seconds = Math.min(250, now - time || 1) / 1000;
      due += speed ? speed * seconds : pace.stepsIn(seconds);
      time = now;
      if (this.#starter === 'link' && (speed ?? 0) > idleSpeed && now - startedAt > unaskedMs) break;
      if (due < 1) continue;
      const from = (this.moment as Moment).frame.step;
      const to = Math.min(this.#lastStep, from + Math.floor(due));
      const trip: Trip = { from, to, goal: speed ? 'step' : 'solution', milliseconds: workPerFrameMs };
      due = due % 1 || 0;
      const moment = await (this.lesson as Lesson).go(trip, { signal });
      if (!signal.aborted) this.#show(moment);
      if (signal.aborted) return;
      pace.notice(moment.frame.event);
      if (now - linkedAt < linkEveryMs && (speed || moment.frame.event !== 'solution')) continue;
      linkedAt = now;
      this.#settle(false);
    }
    this.#rest();
  }

  #show(moment: Moment): void {
    const { host, view } = this.#owner;
    const { frame, method, n } = moment;
    this.moment = moment;
    this.#timeline = moment.timeline;
    this.position = frame.step;
    this.#owner.requestUpdate();
    host.fire('nq-step', { ...structuredClone(frame), method });
    if (frame.event !== 'done' && frame.step !== view.until) return;
    host.fire('nq-result', { mode: 'learn', n, method, solutions: frame.solutions, steps: frame.step });
  }

  /** Puts the step on show into the link. Steps are only read out one at a time, never while playing. */
  #settle(aloud: boolean): void {
    const { host } = this.#owner;
    const moment = this.moment as Moment;
    const { step } = moment.frame;
    if (step !== this.#linkedStep) {
      this.#linkedStep = step;
      host.change({ step }, { replace: true });
    }
    if (aloud) host.announce(`Step ${grouped(step)}. ${this.#sentenceOf(moment)}`);
    if (step === limits.traceSteps) host.report(new NQueensError('limit', `Stepping ends at step ${grouped(step)}.`));
  }
}
