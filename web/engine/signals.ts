import { shareMeter } from './work-meter.ts';

/** Runs `work` with a signal that fires when any of `signals` does, and once the work is over. */
export async function withinSignals<Result>(
  signals: (AbortSignal | undefined)[],
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const inner = new AbortController();
  shareMeter(signals[0], inner.signal);
  const abort = (): void => inner.abort(signals.find((signal) => signal?.aborted)?.reason);
  for (const signal of signals) signal?.addEventListener('abort', abort);
  if (signals.some((signal) => signal?.aborted)) abort();
  try {
    return await work(inner.signal);
  } finally {
    for (const signal of signals) signal?.removeEventListener('abort', abort);
    inner.abort();
  }
}
