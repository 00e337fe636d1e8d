// Starts the views that nobody has scrolled to, once that can no longer slow the page's load.
import { isEmpty } from '../engine/problem.ts';
import { isHidden } from '../formats/panels.ts';
import type { View } from '../formats/view.ts';

/** The views on screen get this long to themselves after the page has loaded. */
const headStartMs = 1000;
const longestWaitMs = 1000;
/** Safari cannot say when it is idle. There, the views start this far apart. */
const gapMs = 50;

const largestCounted = 13;
const largestDrawn = 1000;
const largestCompared = 8;
const farthestStep = 1_000_000;

/** Whether the view is ready after a moment's work. */
export function isCheap(view: View): boolean {
  const { n, mode } = view;
  if (mode === 'learn') return view.step <= farthestStep && (n <= largestCompared || !view.open.includes('compare'));
  if (n <= largestCounted) return true;
  if (n > largestDrawn) return false;
  if (mode === 'puzzle') return !view.overlay;
  return isHidden(view, 'results') && isHidden(view, 'controls') && isEmpty(view) && view.solution === undefined;
}

function loaded(): Promise<void> {
  return new Promise((resolve) => {
    const wait = (): unknown => setTimeout(resolve, headStartMs);
    if (document.readyState === 'complete') wait();
    else addEventListener('load', wait, { once: true });
  });
}

function idle(): Promise<unknown> {
  return new Promise((resolve) =>
    'requestIdleCallback' in globalThis
      ? requestIdleCallback(resolve, { timeout: longestWaitMs })
      : setTimeout(resolve, gapMs),
  );
}

const waiting = new Set<() => void>();
let isRunning = false;

async function runWaiting(): Promise<void> {
  isRunning = true;
  await loaded();
  for (const task of waiting) {
    await idle();
    if (waiting.delete(task)) task();
  }
  isRunning = false;
}

/** Runs the page's tasks in order, each in an idle moment of its own. */
export function whenIdle(task: () => void, signal: AbortSignal): void {
  waiting.add(task);
  signal.addEventListener('abort', () => waiting.delete(task));
  if (!isRunning) void runWaiting();
}
