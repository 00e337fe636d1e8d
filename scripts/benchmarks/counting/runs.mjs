import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { timed } from '../lib/measure.mjs';
import { published } from '../lib/published.mjs';

const repeatUnderSeconds = 5;

/**
 * The median of five runs, or one run of something slow.
 * @template {{ seconds: number }} Run
 * @param {() => Run | Promise<Run>} measure
 */
export async function typicalRun(measure) {
  const first = await measure();
  if (first.seconds > repeatUnderSeconds) return first;
  const runs = [first];
  while (runs.length < 5) runs.push(await measure());
  return runs.sort((a, b) => a.seconds - b.seconds)[2];
}

/**
 * @param {number} n
 * @param {number} workers
 * @returns {{ seconds: number, startSeconds: number, megabytes: number }} `startSeconds` went on loading the module and its first worker
 */
export function coldCount(n, workers) {
  const script = fileURLToPath(new URL('cold-count.mjs', import.meta.url));
  const run = JSON.parse(execFileSync(process.execPath, [script, `${n}`, `${workers}`], { encoding: 'utf8' }));
  assert.equal(BigInt(run.total), published[n]);
  return run;
}

/**
 * Runs a shell command, which must print the count. Its time is infinite if it had to be stopped.
 * @param {string} command
 * @param {number} n
 * @param {number} limit in seconds
 */
export async function peerCount(command, n, limit) {
  // In a process group of its own, so that stopping it stops what the shell started too.
  const peer = spawn(command.replaceAll('{n}', `${n}`), {
    shell: true,
    detached: true,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const stop = () => process.kill(-(peer.pid ?? 0), 'SIGKILL');
  const interrupt = () => stop() && process.exit(130);
  const timer = setTimeout(stop, 1000 * limit);
  process.once('SIGINT', interrupt);
  const { result, seconds } = await timed(() => Promise.all([text(peer.stdout), once(peer, 'exit')]));
  clearTimeout(timer);
  process.off('SIGINT', interrupt);
  if (seconds >= limit) return { seconds: Number.POSITIVE_INFINITY };
  const numbers = result[0].replaceAll(',', '').match(/\d+/g);
  assert.ok(numbers?.includes(`${published[n]}`), `“${command}” did not print ${published[n]} for N = ${n}`);
  return { seconds };
}
