// Results go to standard output; everything else goes to standard error.
import { once } from 'node:events';
import { getSystemErrorMap } from 'node:util';
import { NQueensError } from '../engine/errors.ts';

export const exitStatus = { done: 0, negative: 1, badInput: 2, undecided: 3, failed: 4 } as const;

const chunkLength = 65_536;
const tickMs = 250;
const longestSilenceMs = 1000;
let unwritten = '';
let flushedAt = 0;
let showsProgress = false;
/** When the terminal last got a result, a message or a job's own progress. */
let shownAt = 0;

/** "no such file or directory", without the call and the path that Node adds. */
export function reasonOf(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}

export function statusOf(error: unknown): number {
  if (!(error instanceof NQueensError)) return exitStatus.failed;
  if (error.code === 'undecided') return exitStatus.undecided;
  return ['invalid-input', 'ambiguous', 'limit'].includes(error.code) ? exitStatus.badInput : exitStatus.failed;
}

function draw(text: string): void {
  if (!process.stderr.isTTY || !(text || showsProgress)) return;
  showsProgress = text !== '';
  process.stderr.write(`\r\x1b[K${text.slice(0, (process.stderr.columns || 80) - 1)}`);
}

/** Replaces the last line of progress. Only a terminal gets any. */
export function showProgress(text: string): void {
  shownAt = performance.now();
  draw(text);
}

/** Says what the command is `doing`, and for how long, whenever the terminal has shown nothing new for a second. */
export async function whileWorking<Result>(
  doing: string | (() => string),
  work: () => Promise<Result>,
): Promise<Result> {
  const startedAt = performance.now();
  shownAt = startedAt;
  const ticker = setInterval(() => {
    const now = performance.now();
    // A reader that is behind, such as a pager, may be using the terminal.
    if (now - shownAt < longestSilenceMs || process.stdout.writableNeedDrain) return;
    draw(`[${Math.floor((now - startedAt) / 1000)} s] ${typeof doing === 'string' ? doing : doing()}`);
  }, tickMs);
  try {
    return await work();
  } finally {
    clearInterval(ticker);
    draw('');
  }
}

function flush(): void {
  if (!unwritten) return;
  // A stream of results into a file or a pipe leaves the progress standing. A lone result may reach the terminal.
  if (process.stdout.isTTY) showProgress('');
  else if (performance.now() - flushedAt > tickMs) draw('');
  process.stdout.write(unwritten);
  unwritten = '';
  flushedAt = performance.now();
}

/** Gathers the lines that come at once into one write, and waits while the reader is behind. */
export async function print(line: string): Promise<void> {
  if (!unwritten) setImmediate(flush);
  unwritten += `${line}\n`;
  if (unwritten.length >= chunkLength) flush();
  if (process.stdout.writableNeedDrain) await once(process.stdout, 'drain');
}

/** A message may quote a file or its name, which must not get to steer the terminal. */
export function harmless(text: string): string {
  return text.replace(/(?!\n)\p{Cc}/gu, ' ');
}

export function warn(message: string): void {
  flush();
  showProgress('');
  process.stderr.write(`n-queens: ${harmless(message)}\n`);
}

export function watchOutput(): void {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    // The reader has what it wanted, as with `| head`.
    if (error.code === 'EPIPE') {
      draw('');
      process.exit();
    }
    unwritten = '';
    warn(`Cannot write the result: ${reasonOf(error)}.`);
    process.exit(exitStatus.failed);
  });
  process.stderr.on('error', () => {});
}
