import type { UnitCounter } from '#core';
import { keyOf, type PackedProblem } from '../problem.ts';
import type { Steps, TaskContext } from './context.ts';
import { memberOf, type NameIn, nameOf } from './enums.ts';

/** `symmetric` counts the solutions that a half turn keeps, and twice those that a quarter turn keeps. */
export type CountMethod = NameIn<'CountMethod'> | 'symmetric';

/** A count cut into numbered units. The count is the sum over all units, divided by `divisor`. */
export interface CountPlan {
  problem: PackedProblem;
  method: CountMethod;
  units: number;
  divisor: number;
  /** A rough figure for one worker. */
  estimatedSeconds: number;
  workerBytes: number;
}

function counterFor({ core, keep }: TaskContext, problem: PackedProblem, method: CountMethod): UnitCounter {
  const create = (): UnitCounter | null =>
    method === 'symmetric'
      ? core.symmetricCounter(problem.n)
      : core.solutionCounter(problem, memberOf(core.CountMethod, method));
  return keep(`${method};${keyOf(problem)}`, create as () => UnitCounter);
}

export const countTasks = {
  planCount(
    context: TaskContext,
    { problem, method: given }: { problem: PackedProblem; method?: CountMethod },
  ): CountPlan {
    const { core } = context;
    const method = given ?? nameOf(core.CountMethod, core.chooseCountMethod(problem));
    const counter = counterFor(context, problem, method);
    return {
      problem,
      method,
      units: counter.units(),
      divisor: counter.divisor(),
      estimatedSeconds: counter.estimatedSeconds(),
      workerBytes: counter.workerBytes(),
    };
  },

  /** Its progress is the unit under way. */
  *countUnits(
    context: TaskContext,
    { plan, from, to }: { plan: CountPlan; from: number; to: number },
  ): Steps<{ sum: bigint; seconds: number }, number> {
    const counter = counterFor(context, plan.problem, plan.method);
    const startedAt = performance.now();
    let sum = 0n;
    for (let unit = from; unit < to; unit++) {
      counter.start(unit);
      do yield unit;
      while (!counter.advance());
      sum += counter.sum();
    }
    return { sum, seconds: (performance.now() - startedAt) / 1000 };
  },
};
