import type { ReplayFault as CoreFault, Replay as CoreReplay, MainModule } from '#core';
import { NQueensError } from '../errors.ts';
import { limits } from '../limits.ts';
import { grouped } from '../numbers.ts';
import type { PackedProblem } from '../problem.ts';
import type { Replay, ReplayFault } from '../replay/result.ts';
import type { Steps, TaskContext } from './context.ts';
import { nameOf } from './enums.ts';
import { type Snapshot, snapshotAfter, type Trip } from './lessons.ts';

export interface ReplayRequest {
  problem: PackedProblem;
  base?: 0 | 1;
  /** It can be left out while the worker still has the moves. */
  text?: string;
}

function* judged({ core, keep }: TaskContext, { problem, text, base }: ReplayRequest): Steps<CoreReplay> {
  const replay = keep('replay', () => {
    if (text === undefined) throw new NQueensError('worker-failed', 'The worker does not have the moves.');
    return new core.Replay(problem, new TextEncoder().encode(text), base ?? -1, limits.replayMoves);
  });
  while (!replay.advance()) yield;
  return replay;
}

function faultFrom(core: MainModule, { kind, cause, rejection, ...place }: CoreFault): ReplayFault {
  const fault = { kind: nameOf(core.ReplayFaultKind, kind), ...place, cause: nameOf(core.ReplayCause, cause) };
  const reason = nameOf(core.RejectionReason, rejection.reason);
  if (reason === 'accepted') return fault;
  return reason === 'blocked' ? { ...fault, reason } : { ...fault, reason, queen: rejection.queen };
}

export const replayTasks = {
  /** Gives nothing for a text without moves. */
  *replay(context: TaskContext, request: ReplayRequest): Steps<Replay | undefined> {
    const replay = yield* judged(context, request);
    const moves = replay.moveCount();
    if (moves === 0) return undefined;
    if (moves > limits.replayMoves || request.problem.n > limits.traceSize) {
      const most = `N ≤ ${limits.traceSize} and at most ${grouped(limits.replayMoves)} moves`;
      throw new NQueensError('limit', `A replay needs ${most}. Run your program on a smaller board.`);
    }
    const { fault, base, ...outcome } = replay.outcome();
    return { moves, ...outcome, fault: fault ? faultFrom(context.core, fault) : null, base: base as 0 | 1 };
  },

  *replaySnapshot(context: TaskContext, input: ReplayRequest & Trip): Steps<Snapshot, number> {
    const replay = yield* judged(context, input);
    const snapshot = yield* snapshotAfter(context.core, replay.stepper(), input);
    return { ...snapshot, line: replay.line() };
  },
};
