import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { ownDist } from '../lib/builds.mjs';
import { median, timed } from '../lib/measure.mjs';
import { published } from '../lib/published.mjs';

const rounds = 5;
const secondsPerPeer = 20;

/** @template {{ seconds: number }} Run @param {Run[]} runs */
const medianRun = (runs) => median(runs, ({ seconds }) => seconds);

/**
 * Median runs. A shared machine's speed drifts, so ours run before each run of a peer. Slow peers run less often.
 * @template {{ seconds: number }} Run
 * @param {(() => Run)[]} ours
 * @param {(() => Promise<{ seconds: number }>)[]} peers
 * @returns {Promise<[Run[], { seconds: number }[]]>}
 */
export async function inTurn(ours, peers) {
  const [ourRuns, peerRuns] = [ours.map(() => []), peers.map(() => [])];
  const runOurs = () => {
    for (const [index, run] of ours.entries()) ourRuns[index].push(run());
  };
  for (let round = 0; round < rounds; round++) {
    for (const [index, run] of peers.entries()) {
      if (peerRuns[index].reduce((sum, { seconds }) => sum + seconds, 0) > secondsPerPeer) continue;
      runOurs();
      peerRuns[index].push(await run());
    }
  }
  while (ourRuns[0].length < rounds) runOurs();
  return [ourRuns.map(medianRun), peerRuns.map(medianRun)];
}

/**
 * @param {number} n
 * @param {number} workers
 * @returns {{ seconds: number, startSeconds: number, megabytes: number }} `startSeconds` went on loading the module and its first worker
 */
export function coldCount(n, workers, dist = ownDist) {
  const script = fileURLToPath(new URL('cold-count.mjs', import.meta.url));
  const run = JSON.parse(execFileSync(process.execPath, [script, dist, `${n}`, `${workers}`], { encoding: 'utf8' }));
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
