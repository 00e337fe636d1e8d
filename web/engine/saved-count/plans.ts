// Ties a saved count to the plan that numbers its units.
import { type CountMethod, type CountPlan, planCount } from '../count/plan.ts';
import { NQueensError, quote } from '../errors.ts';
import { requireOptions } from '../options.ts';
import { type Board, boardOf, type Cancellable, keyOf, type Problem, pack, requireSymmetric } from '../problem.ts';
import { type CountPart, readShard, type SavedCount, shardName, wholeCount } from './state.ts';

export interface NewCountOptions extends Cancellable {
  unique?: boolean;
  shard?: string;
}

// A method whose numbering changes gets a new version here, and `planOf` must go on reaching the old one.
const planVersions: Record<CountMethod, number> = { pairs: 1, search: 1, symmetric: 1 };

const maxRecentPlans = 32;
let recentPlans: CountPlan[] = [];

/** A count needs its plan to begin, to estimate its time and to run. It is made once, and then found here. */
async function planOnce(problem: Board, options: Cancellable & { method?: CountMethod }): Promise<CountPlan> {
  const key = keyOf(pack(problem));
  const known = recentPlans.find((plan) => plan.method === options.method && keyOf(plan.problem) === key);
  if (known) return known;
  const plan = await planCount(problem, options);
  recentPlans = [plan, ...recentPlans].slice(0, maxRecentPlans);
  return plan;
}

/** A count, or one shard of it, with nothing done yet. */
export async function newCount(problem: Problem, options: NewCountOptions = {}): Promise<SavedCount> {
  requireOptions(options, 'unique', 'shard');
  const { signal } = options;
  const unique = options.unique ?? false;
  const shard = shardName(readShard(options.shard ?? wholeCount));
  const packed = pack(problem);
  if (unique) requireSymmetric(packed);
  const board = boardOf(packed);
  const plans = [await planOnce(board, { signal })];
  if (unique) plans.push(await planOnce(board, { method: 'symmetric', signal }));
  const parts = plans.map(({ method, units, divisor }) => ({
    method,
    plan: planVersions[method],
    units,
    divisor,
    finished: [],
  }));
  return { problem: board, unique, shard, parts, seconds: 0 };
}

/** The plan that the part was begun with, whichever method would be picked today. */
export async function planOf(problem: Board, part: CountPart, { signal }: Cancellable): Promise<CountPlan> {
  const method = part.method as CountMethod;
  const plan = planVersions[method] === part.plan && (await planOnce(problem, { method, signal }));
  if (plan && plan.units === part.units && plan.divisor === part.divisor) return plan;
  throw new NQueensError(
    'invalid-input',
    `This count follows plan ${part.plan} of the method ${quote(method)}, which this version does not know. Finish it with the version that began it, or a newer one.`,
  );
}
