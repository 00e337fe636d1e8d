// Drives the core's counter directly, on this thread, to time single units and single calls of advance().
// Units are timed in processor time, which other programs disturb less.
import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import createCore from '../../build/wasm/core.js';
import { ratio, table, time, timed } from './lib/measure.mjs';
import { published } from './lib/published.mjs';
import { scattered } from './lib/scattered.mjs';

export const about = "the pair counter's units: balance, estimates, memory, pauses, and sampled times for N = 21 to 26";

export const options = {
  'sample-seconds': { type: 'string', help: 'SECONDS to spend on each N from 21 to 26 (default 15)' },
  'board-peer': { type: 'string', help: "COMMAND that counts a grid of '.' and 'x' on its standard input" },
};

/** @param {number[]} values */
const sumOf = (values) => values.reduce((sum, value) => sum + value, 0);
/** @param {number} share */
const percent = (share) => `${(100 * share).toFixed(1)}%`;
/** @param {number} bytes */
const megabytes = (bytes) => `${Math.round(bytes / 1e6)} MB`;

/**
 * A pair counter in a core of its own, so that the core's memory is that counter's peak.
 * @param {number} n
 * @param {number[]} blocked rows and columns in turn
 */
async function openCounter(n, blocked = []) {
  const module = new WebAssembly.Module(readFileSync(new URL('../../build/wasm/core.wasm', import.meta.url)));
  /** @type {WebAssembly.Memory | undefined} */
  let memory;
  const core = await createCore({
    /** @type {(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void) => Promise<void>} */
    async instantiateWasm(imports, receive) {
      const instance = await WebAssembly.instantiate(module, imports);
      memory = Object.values(instance.exports).find((exported) => exported instanceof WebAssembly.Memory);
      receive(instance);
    },
  });
  const pairs = 0;
  const counter = core.solutionCounter({ n, queens: new Int32Array(), blocked: Int32Array.from(blocked) }, pairs);
  assert.ok(counter);
  /** @type {number[]} */
  const pauses = [];
  return {
    counter,
    pauses,
    bytes: () => memory?.buffer.byteLength ?? 0,
    /** @param {number} unit */
    run(unit) {
      const before = process.cpuUsage();
      counter.start(unit);
      for (let done = false; !done; ) {
        const startedAt = performance.now();
        done = counter.advance();
        pauses.push((performance.now() - startedAt) / 1000);
      }
      const { user, system } = process.cpuUsage(before);
      return { seconds: (user + system) / 1e6, sum: Number(counter.sum()) };
    },
  };
}

/**
 * The share of their time that workers are busy, if each takes the next unit when it is free.
 * @param {number[]} seconds
 * @param {number} workers
 */
function utilisation(seconds, workers) {
  const freeAt = new Array(workers).fill(0);
  for (const unit of seconds) freeAt[freeAt.indexOf(Math.min(...freeAt))] += unit;
  return sumOf(seconds) / workers / Math.max(...freeAt);
}

async function balance() {
  const { counter, run, bytes } = await openCounter(20);
  const units = counter.units();
  const seconds = new Array(units).fill(Number.POSITIVE_INFINITY);
  const sums = new Array(units).fill(0);
  // Each unit's best of three, so that a slow spell of the machine is not blamed on a shard.
  for (let pass = 0; pass < 3; pass++) {
    for (let unit = 0; unit < units; unit++) {
      const result = run(unit);
      seconds[unit] = Math.min(seconds[unit], result.seconds);
      sums[unit] = result.sum;
    }
    assert.equal(sumOf(sums) / counter.divisor(), Number(published[20]));
  }
  /** @param {number} shard */
  const firstOf = (shard) => Math.floor((units * shard) / 16);
  const shards = Array.from({ length: 16 }, (_, shard) => sumOf(seconds.slice(firstOf(shard), firstOf(shard + 1))));
  const tenth = Math.ceil(units / 10);
  /** @param {number[]} values */
  const errorAfterTenth = (values) => percent((sumOf(values.slice(0, tenth)) * units) / tenth / sumOf(values) - 1);

  const row = table('N = 20', 'Measured', 'Aim');
  row(`All ${units} units`, time(sumOf(seconds)), `estimated at ${time(counter.estimatedSeconds())}`);
  row('64 workers are busy', percent(utilisation(seconds, 64)), 'at least 90%');
  row('Slowest of 16 shards against the fastest', percent(Math.max(...shards) / Math.min(...shards) - 1), 'under 10%');
  row('Error in the time, after a tenth', errorAfterTenth(seconds), 'within 20%');
  row('Error in the total, after a tenth', errorAfterTenth(sums), 'within 5%');
  row('Memory', megabytes(bytes()), 'at most 128 MB');
}

/** @param {number} budget seconds for each size */
async function samples(budget) {
  const row = table(
    'N',
    'Units run',
    'All units, extrapolated',
    'Estimated beforehand',
    'Extrapolated ÷ published count',
    'Longest unit',
    'advance(): 99th percentile, longest',
    'Memory, of the estimate',
  );
  for (let n = 21; n <= 26; n++) {
    const { counter, run, bytes, pauses } = await openCounter(n);
    const results = [];
    while (sumOf(pauses) < budget && results.length < counter.units()) results.push(run(results.length));
    const scale = counter.units() / results.length;
    const seconds = results.map((result) => result.seconds);
    const count = (scale * sumOf(results.map((result) => result.sum))) / counter.divisor();
    pauses.sort((a, b) => a - b);
    row(
      n,
      `${results.length} of ${counter.units()}`,
      time(scale * sumOf(seconds)),
      time(counter.estimatedSeconds()),
      ratio(count / Number(published[n])),
      time(Math.max(...seconds)),
      [0.99, 1].map((share) => time(pauses[Math.ceil(share * pauses.length) - 1] ?? 0)).join(', '),
      `${megabytes(bytes())} of ${megabytes(counter.workerBytes())}`,
    );
  }
}

/** @param {string | undefined} peer */
async function constrainedBoard(peer) {
  const n = 18;
  const blocked = scattered(n * n, Math.round((n * n) / 10), n);
  /** @param {number[]} squares */
  const countOf = async (squares) => {
    const { counter, run } = await openCounter(n, squares);
    const results = Array.from({ length: counter.units() }, (_, unit) => run(unit));
    const seconds = sumOf(results.map((result) => result.seconds));
    return { seconds, count: sumOf(results.map((result) => result.sum)) / counter.divisor() };
  };
  const { count, seconds } = await countOf([...blocked].flatMap((square) => [Math.floor(square / n), square % n]));
  // Turned on its side, the board has as many solutions, but quite other lists and units.
  const transposed = await countOf([...blocked].flatMap((square) => [square % n, Math.floor(square / n)]));
  assert.equal(transposed.count, count);

  const row = table(`N = 18, ${blocked.size} squares blocked`, 'Solutions', 'Time');
  row('Pair counter', count, time(seconds));
  if (!peer) return;
  const squares = Array.from({ length: n * n }, (_, square) => (blocked.has(square) ? 'x' : '.')).join('');
  const input = squares.replace(new RegExp(`.{${n}}`, 'g'), '$&\n');
  const theirs = await timed(() => Number(execSync(peer, { input, encoding: 'utf8' })));
  assert.equal(theirs.result, count);
  row(`\`${peer}\``, count, `${time(theirs.seconds)} (${ratio(theirs.seconds / seconds)})`);
}

/** @param {{ 'sample-seconds'?: string, 'board-peer'?: string }} values */
export async function run(values) {
  await constrainedBoard(values['board-peer']);
  await balance();
  await samples(Number(values['sample-seconds'] ?? 15));
}
