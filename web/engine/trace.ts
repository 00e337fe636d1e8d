import { abortError, NQueensError } from './errors.ts';
import type { Frame } from './lessons/frame.ts';
import { packLesson, pastTheEnd } from './lessons/lesson.ts';
import type { LessonOptions } from './lessons/methods.ts';
import { frameAt } from './lessons/tables.ts';
import { limits } from './limits.ts';
import { grouped } from './numbers.ts';
import { requireOptions } from './options.ts';
import { Lease } from './pool/pool.ts';
import { type Cancellable, type Problem, requireWholeNumber } from './problem.ts';

const batchSize = 2048;

export interface TraceOptions extends LessonOptions, Cancellable {
  /** The step of the first frame; 0 by default. */
  from?: number;
  /** Hears of the step reached on a long way to `from`. */
  onProgress?: (progress: { step: number }) => void;
}

/** Every step of a teaching method, from `start` to `done`. The same arguments give the same frames for ever. */
export async function* trace(problem: Problem, options: TraceOptions = {}): AsyncGenerator<Frame, void, void> {
  requireOptions(options, 'method', 'seed', 'from', 'onProgress');
  const { from: first = 0, signal } = options;
  const onProgress = (step: number): void => options.onProgress?.({ step });
  const lesson = packLesson(problem, options);
  requireWholeNumber('from', first, 0, limits.traceSteps);
  const lease = new Lease();
  try {
    for (let from = first; from <= limits.traceSteps; from += batchSize) {
      const to = Math.min(from + batchSize - 1, limits.traceSteps);
      const frames = await lease.run('lessonFrames', { ...lesson, from, to }, { signal, onProgress });
      for (let index = 0; index < frames.step.length; index++) {
        if (signal?.aborted) throw abortError(signal);
        const frame = frameAt(frames, index);
        if (frame.step < from) throw pastTheEnd(from, frame.step);
        const isLast = frame.event === 'done';
        yield frame;
        if (isLast) return;
      }
    }
    throw new NQueensError('limit', `A trace ends after ${grouped(limits.traceSteps)} steps; this search goes on.`);
  } finally {
    lease.release();
  }
}
