import type { ReactiveController } from 'lit';
import { isAbort, NQueensError } from '../../engine/errors.ts';
import type { Timeline } from '../../engine/lessons/frame.ts';
import { Lesson, type Moment, pastTheEnd } from '../../engine/lessons/lesson.ts';
import type { Goal } from '../../engine/lessons/methods.ts';
import { limits } from '../../engine/limits.ts';
import { grouped } from '../../engine/numbers.ts';
import { requireWholeNumber } from '../../engine/problem.ts';
import type { Trip } from '../../engine/tasks/lessons.ts';
import { prefersReducedMotion } from '../common/inner-element.ts';
import { Job, unaskedMs } from '../common/job.ts';
import type { ModeElement } from '../common/mode-element.ts';
import { sentenceOf } from './sentences.ts';

export const defaultSpeed = 4;
/** Enough to give the scrubber the whole of a search up to about N = 11. */
const lookAhead: Trip = { to: 2_500_000 };
const workPerFrameMs = 40;
const linkEveryMs = 250;
/** Faster than this, playing keeps a core busy, which a link may only do for a moment. */
const idleSpeed = 100_000;

/** Which step of which lesson is on show, and how it gets to the next: by playing, seeking or jumping. */
export class Player implements ReactiveController {
  moment: Moment | undefined;
  timeline: Timeline = { explored: 0, complete: false, marks: [] };
  /** It only moves while it is visible. */
  playing = false;
  /** The step that it is on, or on its way to. */
  position = 0;
  /** The seek or jump under way. */
  readonly job: Job;
  /** How far that has got. A jump has no `target`. */
  progress: { reached: number; target?: number } = { reached: 0 };

  readonly #owner: ModeElement;
  #lesson: Lesson | undefined;
  /** Ends the loop that plays. */
  #run: AbortController | undefined;
  /** Whether a person started the playing, and not `autoplay`. */
  #asked = false;
  /** The view's step, as last read or written here. */
  #linkedStep = 0;

  constructor(owner: ModeElement) {
    this.#owner = owner;
    this.job = new Job(owner);
    owner.addController(this);
  }

  get atEnd(): boolean {
    return this.moment?.frame.event === 'done' || this.moment?.frame.step === limits.traceSteps;
  }

  /** Starts on the lesson that the view names. */
  open(): void {
    const { view, host } = this.#owner;
    this.#halt();
    this.#lesson?.close();
    this.job.cancel();
    this.moment = this.#lesson = undefined;
    this.timeline = { explored: 0, complete: false, marks: [] };
    try {
      this.#lesson = new Lesson(view, view);
      this.#linkedStep = -1;
      this.followLink();
      this.followAutoplay();
    } catch (error) {
      host.report(error);
    }
  }

  /** Goes to the view's step, unless that came from here. */
  followLink(): void {
    const { step } = this.#owner.view;
    if (step === this.#linkedStep) return;
    this.#linkedStep = step;
    this.#travel({ to: step }, false);
  }

  followAutoplay(): void {
    this.#halt();
    this.playing = this.#owner.view.autoplay && !prefersReducedMotion();
    this.#asked = false;
  }

  play(): void {
    if (this.job.state === 'stopped') this.job.cancel();
    if (this.atEnd && !this.job.busy) this.seek(0);
    this.playing = this.#asked = true;
    this.#owner.requestUpdate();
  }

  pause(): void {
    const wasMoving = this.playing && this.moment && this.job.state === 'idle';
    this.#halt();
    if (wasMoving) this.#settle(true);
  }

  seek(step: number): void {
    try {
      this.#travel({ to: requireWholeNumber('step', step, 0, limits.traceSteps) }, true);
    } catch (error) {
      this.#owner.host.report(error);
    }
  }

  stepBy(steps: number): void {
    const last = this.timeline.complete ? this.timeline.explored : limits.traceSteps;
    const from = this.job.state === 'running' ? this.position : (this.moment?.frame.step ?? 0);
    this.seek(Math.max(0, Math.min(last, from + steps)));
  }

  /** With the goal `step`, to the end. */
  jump(goal: Goal): void {
    if (this.moment) this.#travel({ goal, from: this.moment.frame.step, to: limits.traceSteps }, true);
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
    this.#lesson?.close();
  }

  #halt(): void {
    this.#run?.abort();
    this.#run = undefined;
    this.playing = false;
    this.#owner.requestUpdate();
  }

  #travel(trip: Trip, asked: boolean): void {
    const lesson = this.#lesson;
    if (!lesson) return;
    this.#halt();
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
      this.#settle(asked);
      if (!this.timeline.complete && this.timeline.explored < lookAhead.to) this.#lookAhead(lesson);
      if (!trip.goal && moment.frame.step < trip.to) throw pastTheEnd(trip.to, moment.frame.step);
    };
    this.job.start(work, { asked });
  }

  #lookAhead(lesson: Lesson): void {
    lesson.go(lookAhead).then(
      ({ timeline }) => {
        this.timeline = timeline;
        this.#owner.requestUpdate();
      },
      // The scrubber stays shorter, and the next step reports whatever is wrong.
      () => {},
    );
  }

  async #keepPlaying(signal: AbortSignal): Promise<void> {
    const startedAt = performance.now();
    let [time, linkedAt] = [startedAt, startedAt];
    // The first step comes at once.
    let due = 1;
    while (!this.atEnd) {
      await new Promise(requestAnimationFrame);
      if (signal.aborted) return;
      const speed = this.#owner.view.speed ?? defaultSpeed;
      const now = performance.now();
      // Capped, so that the time spent in a hidden tab is not made up for.
      due += (speed * Math.min(250, now - time || 1)) / 1000;
      time = now;
      if (!this.#asked && speed > idleSpeed && now - startedAt > unaskedMs) break;
      if (due < 1) continue;
      const trip = { to: (this.moment as Moment).frame.step + Math.floor(due), milliseconds: workPerFrameMs };
      due = due % 1 || 0;
      const moment = await (this.#lesson as Lesson).go(trip, { signal });
      if (!signal.aborted) this.#show(moment);
      if (signal.aborted) return;
      if (now - linkedAt < linkEveryMs) continue;
      linkedAt = now;
      this.#settle(false);
    }
    this.pause();
  }

  #show(moment: Moment): void {
    const { host } = this.#owner;
    const { frame, method, n } = moment;
    this.moment = moment;
    this.timeline = moment.timeline;
    this.position = frame.step;
    this.#owner.requestUpdate();
    host.fire('nq-step', { ...structuredClone(frame), method });
    if (frame.event !== 'done') return;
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
    if (aloud) host.announce(`Step ${grouped(step)}. ${sentenceOf(moment)}`);
    if (step === limits.traceSteps) host.report(new NQueensError('limit', `Stepping ends at step ${grouped(step)}.`));
  }
}
