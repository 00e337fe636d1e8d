// Results go to standard output; everything else goes to standard error.
import { once } from 'node:events';
import { NQueensError } from '../engine/errors.ts';
import { reasonOf } from './input.ts';

export const exitStatus = { done: 0, negative: 1, badInput: 2, undecided: 3, failed: 4 } as const;

const chunkLength = 65_536;
let unwritten = '';
let showsProgress = false;

export function statusOf(error: unknown): number {
  if (!(error instanceof NQueensError)) return exitStatus.failed;
  if (error.code === 'undecided') return exitStatus.undecided;
  return ['invalid-input', 'ambiguous', 'limit'].includes(error.code) ? exitStatus.badInput : exitStatus.failed;
}

/** Replaces the last line of progress. Only a terminal gets any. */
export function showProgress(text: string): void {
  if (!process.stderr.isTTY || !(text || showsProgress)) return;
  showsProgress = text !== '';
  process.stderr.write(`\r\x1b[K${text.slice(0, (process.stderr.columns || 80) - 1)}`);
}

function flush(): void {
  if (!unwritten) return;
  showProgress('');
  process.stdout.write(unwritten);
  unwritten = '';
}

/** Gathers the lines that come at once into one write, and waits while the reader is behind. */
export async function print(line: string): Promise<void> {
  if (!unwritten) setImmediate(flush);
  unwritten += `${line}\n`;
  if (unwritten.length >= chunkLength) flush();
  if (process.stdout.writableNeedDrain) await once(process.stdout, 'drain');
}

export function warn(message: string): void {
  flush();
  showProgress('');
  // A message may quote a file, which must not get to steer the terminal.
  process.stderr.write(`n-queens: ${message.replace(/(?!\n)\p{Cc}/gu, ' ')}\n`);
}

export function watchOutput(): void {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    // The reader has what it wanted, as with `| head`.
    if (error.code === 'EPIPE') process.exit();
    unwritten = '';
    warn(`Cannot write the result: ${reasonOf(error)}.`);
    process.exit(exitStatus.failed);
  });
  process.stderr.on('error', () => {});
}
