// Reaches a far solution by counting those before it. The core chooses what to count; long counts use the whole pool.
import { countByPlan } from './count/count.ts';
import { planCount } from './count/plan.ts';
import type { Lease } from './pool/pool.ts';
import { boardOf } from './problem.ts';
import type { Landmark, Listing, SkipRequest } from './tasks/search.ts';

interface SkipOptions {
  signal: AbortSignal;
  /** Gets a rough part of the work that is done. It never falls. */
  onFraction(fraction: number): void;
}

/** A landmark shortly before solution number `target`, or the end of the list. */
export async function skipTowards(
  lease: Lease,
  listing: Listing,
  target: bigint,
  { signal, onFraction }: SkipOptions,
): Promise<Landmark> {
  const request: SkipRequest = { ...listing, target, counted: new Map() };
  let done = 0;
  for (;;) {
    const answer = await lease.run('skip', request, { signal, onProgress: () => onFraction(done) });
    if ('before' in answer) return answer;
    const plan = await planCount(boardOf(answer.problem), { signal });
    const share = ((1 - done) * plan.estimatedSeconds) / (plan.estimatedSeconds + answer.secondsAfter);
    const total = await countByPlan(plan, {
      signal,
      onProgress: ({ fraction }) => onFraction(done + share * fraction),
    });
    request.counted.set(answer.key, total);
    done += share;
  }
}
