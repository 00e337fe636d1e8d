import type { ReactiveController } from 'lit';
import { type Decision, Lesson, type Moment, type Objection, pastTheEnd } from '../../engine/lessons/lesson.ts';
import type { Square } from '../../engine/problem.ts';
import { sameSquare } from '../../formats/squares.ts';
import type { View } from '../../formats/view.ts';
import { Job } from '../common/job.ts';
import type { ModeElement } from '../common/mode-element.ts';

/** How long an exercise is when nobody has set its end. */
const usualMoves = 12;
/** The moves of a longer exercise are not counted beforehand. */
const mostMovesCounted = 60;
const doubleClickMs = 500;
const memoryName = 'practice';

/** With no square, it asks for the answer. An echo may be the second half of a double click. */
type Try = { square?: Square; time: number; isEcho?: boolean };

/** How far the reader has got in the exercise called `name`. */
interface Progress {
  name: string;
  step: number;
  marks: boolean[];
  hasMissed: boolean;
}

function nameOf({ n, queens, blocked, method, from, until }: View): string {
  return JSON.stringify([n, queens, blocked, method, from, until]);
}

/** What came of the reader's latest try. */
export type Outcome = { kind: 'right' | 'shown'; decision: Decision } | { kind: 'wrong'; objection: Objection };

async function* decisionsAfter(lesson: Lesson, step: number, signal: AbortSignal): AsyncGenerator<Decision> {
  let decision = await lesson.decision(step, { signal });
  for (; decision; decision = await lesson.decision(decision.step, { signal })) yield decision;
}

/** A few moves from the view's step, or fewer if they reach a solution. Where no move is left, from the start. */
export async function proposeExercise(view: View, signal: AbortSignal): Promise<Pick<View, 'from' | 'step' | 'until'>> {
  const lesson = new Lesson(view, view);
  const moves: Decision[] = [];
  try {
    for await (const decision of decisionsAfter(lesson, view.step, signal)) {
      const solutionsAtFirst = (moves[0] ?? decision).before.frame.solutions;
      if (decision.step > (view.until ?? Infinity) || decision.before.frame.solutions > solutionsAtFirst) break;
      if (moves.push(decision) === usualMoves) break;
    }
  } finally {
    lesson.close();
  }
  if (moves.length === 0 && view.step > 0) return proposeExercise({ ...view, step: 0 }, signal);
  return { from: view.step, step: view.step, until: moves.at(-1)?.step ?? view.until };
}

/**
 * The reader makes a method's moves, from the view's `from` to its `until`. It never changes the view, which therefore
 * stays a link to the exercise.
 */
export class Exercise implements ReactiveController {
  /** The board to decide on. It is the step of the last move, as the steps after that lead up to the answer. */
  position: Moment | undefined;
  outcome: Outcome | undefined;
  /** For each move made, whether it was right at the first try. */
  marks: boolean[] = [];
  /** How many moves there are in all, if that is known. */
  length: number | undefined;
  readonly job: Job;

  readonly #owner: ModeElement;
  #lesson: Lesson | undefined;
  /** The method's next move, which may lie past `until`. */
  #next: Decision | undefined;
  #hasMissed = false;
  /** Tries that wait for their turn, so that a quick reader on a slow device loses none. */
  #tries: Try[] = [];
  #lastTry: Try = { time: 0 };

  constructor(owner: ModeElement) {
    this.#owner = owner;
    this.job = new Job(owner);
    owner.addController(this);
  }

  get isFinished(): boolean {
    return this.position !== undefined && !this.#includes(this.#next);
  }

  get rightMoves(): number {
    return this.marks.filter(Boolean).length;
  }

  /** Once the exercise is finished, the step of the method's next move, if it has one. */
  get sequelStep(): number | undefined {
    return this.isFinished ? this.#next?.step : undefined;
  }

  /** Whether the method counts a solution before its next move. */
  get isAtSolution(): boolean {
    return (this.#next?.before.frame.solutions ?? 0) > (this.position?.frame.solutions ?? 0);
  }

  /** Starts on the exercise that the view names, or goes on where the reader was before the page was loaded again. */
  open(): void {
    this.close();
    const { view, host } = this.#owner;
    const saved: Progress | undefined = JSON.parse(host.memory().read(memoryName) ?? 'null');
    const start = saved?.name === nameOf(view) ? saved : { step: view.from, marks: [], hasMissed: false };
    this.marks = start.marks;
    this.#hasMissed = start.hasMissed;
    this.job.start(async (signal) => {
      this.#lesson ??= new Lesson(view, view);
      await this.#goTo(start.step, signal);
      const reached = (this.position as Moment).frame.step;
      if (reached < view.from) throw pastTheEnd(view.from, reached);
      this.length = await this.#countMoves(view.from, signal);
      await this.#judgeTries(signal);
    });
  }

  forget(): void {
    this.#owner.host.memory().write(memoryName);
  }

  startAgain(): void {
    this.forget();
    this.open();
  }

  close(): void {
    this.job.cancel();
    this.#lesson?.close();
    this.#lesson = this.position = this.#next = this.outcome = this.length = undefined;
    this.#tries = [];
  }

  /** An empty square is chosen for the next queen, and a queen to be taken off. With no square, the answer is shown. */
  attempt(square?: Square): void {
    if (!this.position || this.isFinished) return;
    const time = performance.now();
    const isEcho = sameSquare(square, this.#lastTry.square) && time - this.#lastTry.time < doubleClickMs;
    this.#lastTry = { square, time, isEcho };
    this.#tries.push(this.#lastTry);
    if (!this.job.busy) this.job.start((signal) => this.#judgeTries(signal), { asked: true });
  }

  hostDisconnected(): void {
    this.close();
  }

  #includes(decision: Decision | undefined): decision is Decision {
    return decision !== undefined && decision.step <= (this.#owner.view.until ?? Infinity);
  }

  async #goTo(step: number, signal: AbortSignal): Promise<void> {
    const lesson = this.#lesson as Lesson;
    const position = await lesson.go({ to: step }, { signal });
    const next = await lesson.decision(step, { signal });
    signal.throwIfAborted();
    [this.position, this.#next] = [position, next];
    this.#owner.requestUpdate();
  }

  async #countMoves(from: number, signal: AbortSignal): Promise<number | undefined> {
    let count = 0;
    for await (const decision of decisionsAfter(this.#lesson as Lesson, from, signal)) {
      if (!this.#includes(decision)) break;
      if (++count > mostMovesCounted) return undefined;
    }
    return count;
  }

  async #judgeTries(signal: AbortSignal): Promise<void> {
    for (let choice = this.#tries.shift(); choice && this.#includes(this.#next); choice = this.#tries.shift()) {
      await this.#judge(choice, this.#next, signal);
      signal.throwIfAborted();
    }
  }

  async #judge({ square, isEcho }: Try, decision: Decision, signal: AbortSignal): Promise<void> {
    const objection = square && (await (this.#lesson as Lesson).objection(decision, square, { signal }));
    signal.throwIfAborted();
    // An echo that is right counts, as a queen often comes straight off again.
    if (objection && isEcho) return;
    if (!objection) {
      await this.#goTo(decision.step, signal);
      this.marks.push(square !== undefined && !this.#hasMissed);
    }
    this.#hasMissed = objection !== undefined;
    this.outcome = objection ? { kind: 'wrong', objection } : { kind: square ? 'right' : 'shown', decision };
    this.#owner.requestUpdate();
    this.#report();
  }

  /** Keeps the progress for a reload, and at the end tells the host the score. */
  #report(): void {
    const { view, host } = this.#owner;
    const { n, method, frame } = this.position as Moment;
    const progress: Progress = { name: nameOf(view), step: frame.step, marks: this.marks, hasMissed: this.#hasMissed };
    host.memory().write(memoryName, JSON.stringify(progress));
    if (!this.isFinished) return;
    const { solutions } = this.#next?.before.frame ?? frame;
    const practice = { moves: this.marks.length, right: this.rightMoves };
    host.fire('nq-result', { mode: 'learn', n, method, solutions, steps: frame.step, practice });
  }
}
