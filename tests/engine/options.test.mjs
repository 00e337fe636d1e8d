import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as api from '../../dist/n-queens.mjs';
import { load } from '../load.mjs';

const {
  check,
  count,
  countUnique,
  NQueensError,
  newCount,
  parseBoards,
  runCount,
  solutionAt,
  solutions,
  solve,
  trace,
} = api;

const refusal = (pattern) => (error) => {
  assert.ok(error instanceof NQueensError, String(error));
  assert.equal(error.code, 'invalid-input');
  assert.match(error.message, pattern);
  return true;
};

const calls = {
  count: (options) => count(4, options),
  countUnique: (options) => countUnique(4, options),
  solve: (options) => solve(4, options),
  check: (options) => check(4, [1, 3, 0, 2], options),
  solutions: async (options) => {
    for await (const columns of solutions(4, options)) return columns;
  },
  solutionAt: (options) => solutionAt(4, 0, options),
  newCount: (options) => newCount(4, options),
  runCount: async (options) => runCount(await newCount(4), options),
  parseBoards: (options) => parseBoards('2 4 1 3', options),
  trace: (options) => trace(4, options).next(),
};

test('a key that looks like a misspelt list of squares is refused, and other keys pass', async () => {
  const misspelt = {
    queens: ['queen', 'Queens', 'quens', 'qeuens', 'qweens', 'fixedQueens', 'fixed', 'givens'],
    blocked: ['block', 'blocks', 'BLOCKED', 'bloked', 'blcoked', 'blocked_squares', 'obstacles', 'holes'],
  };
  for (const [meant, keys] of Object.entries(misspelt)) {
    for (const key of keys) {
      for (const call of [count, solve]) {
        await assert.rejects(call({ n: 8, [key]: [[0, 0]] }), refusal(new RegExp(`${key}.*mean ${meant}`)));
      }
    }
  }
  await assert.rejects(count({ n: 8, queen: new Set([[0, 0]]) }), refusal(/mean queens/));
  assert.equal(await count({ n: 8, queens: [[0, 0]], name: 'corner', tags: ['easy'], queenCount: 1 }), 4n);
});

test('count takes unique, on an empty board only (A002562)', async () => {
  const classes = await Promise.all([1, 2, 3, 4, 5, 6, 7, 8].map((n) => count(n, { unique: true })));
  assert.deepEqual(classes, [1n, 0n, 0n, 1n, 2n, 1n, 6n, 12n]);
  assert.equal(await count({ n: 8, queens: [] }, { unique: true }), 12n);
  assert.equal(await count(8, { unique: false }), 92n);
  await assert.rejects(count({ n: 8, blocked: [[0, 0]] }, { unique: true }), refusal(/empty board/));
});

test('every call refuses bad options with its own kind of error', async () => {
  for (const call of Object.values(calls)) {
    for (const options of [null, 5, 'unique', true, [], () => {}, new AbortController().signal]) {
      await assert.rejects(call(options), refusal(/Options come in an object/));
    }
    for (const signal of [5, {}, { aborted: false }, new AbortController()])
      await assert.rejects(call({ signal }), refusal(/AbortSignal/));
    await assert.rejects(call({ singal: undefined }), refusal(/mean signal/));
    await assert.rejects(call({ queens: [[0, 0]] }), refusal(/belongs in the problem/));
    await assert.rejects(call({ queen: [[0, 0]] }), refusal(/belongs in the problem, as in {n: 8, queens:/));
    await call({ signal: null, onProgress: undefined, label: 'mine' });
  }
  for (const name of ['count', 'countUnique', 'solve', 'solutions', 'solutionAt', 'runCount', 'parseBoards', 'trace']) {
    await assert.rejects(calls[name]({ onProgress: 3 }), refusal(/onProgress must be a function/));
  }
  await assert.rejects(count(8, { unique: 'no' }), refusal(/true or false/));
  await assert.rejects(count(8, { uniqe: true }), refusal(/mean unique/));
  await assert.rejects(solve(8, { Seed: 1 }), refusal(/mean seed/));
  await assert.rejects(solve(8, { seed: Object.create(null) }), refusal(/seed must be/));
});

test('a call takes an object that has other uses too', async () => {
  const settings = { n: 4, queens: [[0, 2]], seed: 3, speed: 10 };
  assert.deepEqual(await solve(settings, settings), [2, 0, 3, 1]);
});

test("a container's CPU quota is read from either version of control groups", async () => {
  const { cpuQuota } = await load('engine/pool/cpu-quota.ts');
  const quotaOf = (groups, files) =>
    cpuQuota((path) => (path === '/proc/self/cgroup' ? groups : files[path.replace('/sys/fs/cgroup/', '')]) ?? '');
  assert.equal(quotaOf('', {}), Infinity);
  assert.equal(quotaOf('0::/\n', { 'cpu.max': 'max 100000\n' }), Infinity);
  assert.equal(quotaOf('0::/\n', { 'cpu.max': '200000 100000\n' }), 2);
  assert.equal(quotaOf('0::/\n', { 'cpu.max': '50000 100000\n' }), 1);
  assert.equal(quotaOf('0::/pod/job\n', { 'pod/cpu.max': '250000 100000\n', 'pod/job/cpu.max': 'max 100000\n' }), 3);
  const version1 = '4:cpuset:/other\n3:cpu,cpuacct:/docker/1f\n0::/\n';
  const period = { 'cpu/cpu.cfs_period_us': '100000\n' };
  assert.equal(quotaOf(version1, { ...period, 'cpu/cpu.cfs_quota_us': '400000\n' }), 4);
  assert.equal(quotaOf(version1, { ...period, 'cpu/cpu.cfs_quota_us': '-1\n' }), Infinity);
});
