import type { Stepper } from '#core';
import { type Goal, goals, type Method, methods } from '../lessons/methods.ts';
import { keyOf, type PackedProblem } from '../problem.ts';
import type { Steps, TaskContext } from './context.ts';

export interface PackedLesson {
  problem: PackedProblem;
  method: Method;
  seed: number;
}

export interface Trip {
  /** The step to go to; with a `goal`, the furthest to go. */
  to: number;
  /** Stop at the first such step after `from`. */
  goal?: Goal;
  from?: number;
  /** Stop wherever it has got to after this long. */
  milliseconds?: number;
}

function stepperFor({ core, keep }: TaskContext, { problem, method, seed }: PackedLesson): Stepper {
  return keep(`${method};${seed};${keyOf(problem)}`, () => new core.Stepper(problem, methods.indexOf(method), seed));
}

function* travel(stepper: Stepper, goal: Goal, to: number, milliseconds = Infinity): Steps<void, number> {
  const deadline = performance.now() + milliseconds;
  stepper.aim(goals.indexOf(goal), to);
  while (!stepper.advance() && performance.now() < deadline) yield stepper.step();
}

/** Both report the step that they have reached as progress. */
export const lessonTasks = {
  *lessonSnapshot(context: TaskContext, input: PackedLesson & Trip): Steps<Float64Array, number> {
    const { to, goal = 'step', from, milliseconds } = input;
    const stepper = stepperFor(context, input);
    if (from !== undefined) yield* travel(stepper, 'step', from);
    yield* travel(stepper, goal, to, milliseconds);
    return stepper.snapshot();
  },

  /** If the lesson ends before `from`, gives its last frame alone. */
  *lessonFrames(context: TaskContext, input: PackedLesson & { from: number; to: number }): Steps<Float64Array, number> {
    const stepper = stepperFor(context, input);
    yield* travel(stepper, 'step', input.from);
    return stepper.frames(input.to);
  },
};
