import type { LessonSearch, MainModule, Objection, Stepper, Timeline } from '#core';
import type { Method } from '../lessons/methods.ts';
import type { Frames } from '../lessons/tables.ts';
import { keyOf, type PackedProblem, type Square } from '../problem.ts';
import type { Steps, TaskContext } from './context.ts';
import { memberOf, type NameIn, nameOf, namesByValue } from './enums.ts';

export interface PackedLesson {
  problem: PackedProblem;
  method: Method;
  seed: number;
}

export interface Trip {
  /** The step to go to; with a `goal`, the furthest to go. */
  to: number;
  /** Stop at the first such step after `from`. */
  goal?: NameIn<'Goal'>;
  from?: number;
  /** Stop instead at the solution of this number, from 1. */
  solution?: number;
  /** Stop wherever it has got to after this long. */
  milliseconds?: number;
}

/** The function of the core that reads each method's own data, if it has any. */
const readers = {
  backtracking: undefined,
  permutations: 'swapsOf',
  'attack-matrix': 'attackCountersOf',
  diagonals: 'flagArraysOf',
  mirror: 'halvingOf',
  bitmask: 'maskStackOf',
  'min-conflicts': 'repairOf',
  'forward-checking': 'forwardDomainsOf',
  mrv: 'mrvDomainsOf',
  'arc-consistency': 'arcDomainsOf',
} as const satisfies Record<NameIn<'Method'>, keyof MainModule | undefined>;

type ReadBy<Reader> = Reader extends NonNullable<(typeof readers)[Method]> ? ReturnType<MainModule[Reader]> : undefined;
export type Structures = { [Which in Method]: ReadBy<(typeof readers)[Which]> };

export interface Snapshot {
  frames: Frames;
  search: LessonSearch;
  structure: Structures[Method];
  timeline: Timeline;
  line?: number;
}

/** The reader chose `square` where the method makes the move `next`, at `step`. */
export interface Guess {
  step: number;
  next: { square: Square; places: boolean };
  square: Square;
}

type NamedObjection = Omit<Objection, 'kind'> & { kind: NameIn<'ObjectionKind'> };

function stepperFor({ core, keep }: TaskContext, { problem, method, seed }: PackedLesson): Stepper {
  const create = (): Stepper => new core.Stepper(problem, memberOf(core.Method, method), seed);
  return keep(`${method};${seed};${keyOf(problem)}`, create);
}

function* travel(core: MainModule, stepper: Stepper, trip: Trip): Steps<void, number> {
  const { to, goal = 'step', from, solution, milliseconds = Infinity } = trip;
  if (from !== undefined) yield* travel(core, stepper, { to: from });
  const deadline = performance.now() + milliseconds;
  if (solution) stepper.aimAtSolution(solution, to);
  else stepper.aim(memberOf(core.Goal, goal), to);
  while (!stepper.advance() && performance.now() < deadline) yield stepper.step();
}

function framesUpTo(core: MainModule, stepper: Stepper, last: number): Frames {
  return {
    ...stepper.frames(last),
    events: namesByValue(core.LessonEvent),
    reasons: namesByValue(core.RejectionReason),
  };
}

export function* snapshotAfter(core: MainModule, stepper: Stepper, trip: Trip): Steps<Snapshot, number> {
  yield* travel(core, stepper, trip);
  const frames = framesUpTo(core, stepper, stepper.step());
  return { frames, search: stepper.search(), structure: undefined, timeline: stepper.timeline() };
}

/** All report the step that they have reached as progress. */
export const lessonTasks = {
  *lessonSnapshot(context: TaskContext, input: PackedLesson & Trip): Steps<Snapshot, number> {
    const { core } = context;
    const stepper = stepperFor(context, input);
    const snapshot = yield* snapshotAfter(core, stepper, input);
    const reader = readers[input.method];
    return { ...snapshot, structure: reader && core[reader](stepper) };
  },

  /** If the lesson ends before `from`, gives its last frame alone. */
  *lessonFrames(context: TaskContext, input: PackedLesson & { from: number; to: number }): Steps<Frames, number> {
    const stepper = stepperFor(context, input);
    yield* travel(context.core, stepper, { to: input.from });
    return framesUpTo(context.core, stepper, input.to);
  },

  *lessonObjection(context: TaskContext, input: PackedLesson & Guess): Steps<NamedObjection | undefined, number> {
    const { core } = context;
    const stepper = stepperFor(context, input);
    yield* travel(core, stepper, { to: input.step - 1 });
    const objection = stepper.objectionTo({ ...input.next, square: [...input.next.square] }, [...input.square]);
    return objection && { ...objection, kind: nameOf(core.ObjectionKind, objection.kind) };
  },
};
