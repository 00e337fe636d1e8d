import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { load } from '../../tests/load.mjs';
import { median, ratio, table, time, timed } from './lib/measure.mjs';
import { published } from './lib/published.mjs';
import { scattered } from './lib/scattered.mjs';
import { cadical } from './searching/cadical.mjs';
import { blockedQueens, boardWhere, excludedDiagonals } from './searching/data-sets.mjs';

export const about = 'completion, huge boards, overlays, constrained counts and the k-th solution, on one worker';

export const options = {
  'blocked-queens': { type: 'string', help: 'FOLDER with the boards of CSPLib problem 080 and answers.tsv' },
  'excluded-diagonals': { type: 'string', help: 'FILE with the boards of CSPLib problem 079, as lines of JSON' },
  cadical: { type: 'string', help: 'COMMAND that starts CaDiCaL, to solve the same boards (minutes)' },
  every: { type: 'string', help: 'K, to take only every K-th board of those sets' },
};

/** @typedef {typeof import('../../web/api.ts') & typeof import('../../web/engine/puzzle.ts')} Engine */

// A002562.
const classesOf16 = 1_846_955;

/**
 * The median of three runs.
 * @template Result
 * @param {() => Promise<Result>} work
 */
async function typical(work) {
  const runs = [await timed(work), await timed(work), await timed(work)];
  return { result: runs[0].result, seconds: median(runs.map(({ seconds }) => seconds)) };
}

/**
 * @param {Engine} engine
 * @param {(...cells: unknown[]) => void} row
 */
async function solving({ check, solve }, row) {
  const script = fileURLToPath(new URL('searching/huge-board.mjs', import.meta.url));
  for (const n of [1_000_000, 10_000_000]) {
    const { seconds, megabytes, valid } = JSON.parse(`${execFileSync(process.execPath, [script, `${n}`])}`);
    assert.ok(valid);
    row(
      `Seeded solution, N = ${n.toLocaleString('en-US')}`,
      time(seconds),
      `${megabytes} MB in all, from a cold start`,
    );
  }
  for (const [n, fixed] of [
    [1000, 500],
    [100_000, 1000],
  ]) {
    const whole = await solve(n, { seed: 2 });
    const problem = { n, queens: [...scattered(n, fixed)].map((line) => [line, whole[line]]) };
    const { result, seconds } = await typical(() => solve(problem));
    assert.ok((await check(problem, result)).valid);
    row(`Completion, N = ${n.toLocaleString('en-US')} with ${fixed.toLocaleString('en-US')} queens`, time(seconds), '');
  }
}

/**
 * @param {Engine} engine
 * @param {(...cells: unknown[]) => void} row
 */
async function counting({ count, overlay }, row) {
  for (const n of [12, 14]) {
    const { result, seconds } = await typical(() => overlay(n));
    assert.equal(result.total, Number(published[n]));
    row(`Overlay, N = ${n}`, time(seconds), '');
  }
  const { result, seconds } = await typical(() => overlay({ n: 14, blocked: [[0, 1]] }));
  assert.equal(result.total, Number(published[14]) - (await overlay(14)).counts[1]);
  row('Overlay, N = 14 with one square blocked', time(seconds), 'no symmetry is left');
  for (const [n, percent] of [
    [16, 10],
    [20, 60],
  ]) {
    const blocked = scattered(n * n, Math.round((n * n * percent) / 100));
    const problem = boardWhere(n, (line, column) => blocked.has(line * n + column));
    const { result, seconds } = await typical(() => count(problem, { workers: 1 }));
    assert.equal(Number(result), (await overlay(problem, { seconds: 600 })).total);
    row(`Count, N = ${n} with ${percent}% blocked`, time(seconds), `${result.toLocaleString('en-US')} solutions`);
  }
}

/**
 * @param {Engine} engine
 * @param {(...cells: unknown[]) => void} row
 */
async function numbering({ check, solutionAt }, row) {
  for (const unique of [false, true]) {
    const last = (unique ? classesOf16 : Number(published[16])) - 1;
    const times = [];
    for (let step = 0; step <= 12; step++) {
      const index = Math.round((last * step) / 12);
      const { result, seconds } = await timed(() => solutionAt(16, index, { unique }));
      assert.ok((await check(16, result)).valid);
      // Mirroring reverses the order of all solutions.
      if (!unique)
        assert.deepEqual(
          await solutionAt(16, last - index),
          result.map((column) => 15 - column),
        );
      times.push(seconds);
    }
    assert.equal(await solutionAt(16, last + 1, { unique }), null);
    const note = `the slowest of ${times.length}, first to last; median ${time(median(times))}`;
    row(`k-th ${unique ? 'unique ' : ''}solution, N = 16`, time(Math.max(...times)), note);
  }
}

/**
 * @param {Engine} engine
 * @param {import('./searching/data-sets.mjs').Instance[]} instances
 * @param {string | undefined} peer
 */
async function decide({ check, solve }, instances, peer) {
  let total = 0;
  let slowest = 0;
  let peerTotal = 0;
  for (const { name, problem, solvable } of instances) {
    const { result, seconds } = await timed(() => solve(problem));
    assert.equal(result !== null && (await check(problem, result)).valid, solvable, name);
    total += seconds;
    slowest = Math.max(slowest, seconds);
    if (!peer) continue;
    const theirs = await cadical(peer, problem);
    assert.equal(theirs.result, solvable, `${peer} on ${name}`);
    peerTotal += theirs.seconds;
  }
  const comparison = peer ? [time(peerTotal), ratio(peerTotal / total)] : ['not run', ''];
  return [instances.length, time(total), time(slowest), ...comparison];
}

/** @param {Record<string, string | undefined>} values */
export async function run(values) {
  const every = Number(values.every ?? 1);
  assert.ok(Number.isInteger(every) && every > 0, '--every takes a whole number from 1.');
  const sets = [
    ['Blocked queens', values['blocked-queens'] && blockedQueens(values['blocked-queens'])],
    ['Excluded diagonals', values['excluded-diagonals'] && excludedDiagonals(values['excluded-diagonals'])],
  ].filter(([, instances]) => instances);
  const engine = await load('api.ts', 'engine/puzzle.ts');
  const row = table('Job', 'Time', 'Note');
  for (const part of [solving, counting, numbering]) await part(engine, row);
  if (sets.length === 0) return console.log('\nThe sets of hard boards were not given; see scripts/bench --help.');
  const setRow = table('Set', 'Boards, all as published', 'Time', 'Slowest', 'CaDiCaL', 'CaDiCaL ÷ this');
  for (const [name, instances] of sets) {
    const chosen = instances.filter((_, index) => index % every === 0);
    setRow(name, ...(await decide(engine, chosen, values.cadical)));
  }
}
