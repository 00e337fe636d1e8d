import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { test } from 'node:test';
import { check, count, countUnique, solve } from '../../dist/n-queens.mjs';

// OEIS A000170 and A002562, from N = 1.
const all = [1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184, 14772512, 95815104, 666090624];
const classes = [1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233, 45752, 285053, 1846955, 11977939];

test('counts match A000170', async () => {
  for (const [index, total] of all.entries()) assert.equal(await count(index + 1), BigInt(total));
});

test('classes match A002562', async () => {
  for (const [index, total] of classes.entries()) assert.equal(await countUnique(index + 1), BigInt(total));
});

test('repeated squares count once, and clashing queens leave nothing', async () => {
  assert.equal(
    await count({
      n: 8,
      queens: [
        [0, 0],
        [0, 0],
      ],
    }),
    4n,
  );
  assert.equal(
    await count({
      n: 8,
      queens: [
        [0, 0],
        [1, 1],
      ],
    }),
    0n,
  );
  assert.equal(await count({ n: 8, queens: [[0, 0]], blocked: [[0, 0]] }), 0n);
});

test('progress only grows, and ends on the total', async () => {
  const reports = [];
  const total = await count(17, { workers: 1, onProgress: (progress) => reports.push(progress) });
  const fractions = reports.map(({ fraction }) => fraction);
  assert.ok(reports.length > 1);
  assert.deepEqual(
    fractions,
    fractions.toSorted((a, b) => a - b),
  );
  assert.deepEqual(reports.at(-1), { fraction: 1, estimate: total, secondsLeft: 0 });
});

test('there is no estimate until it is near the total (A000170)', async () => {
  const estimates = [];
  await count(18, { workers: 1, onProgress: ({ estimate }) => estimates.push(Number(estimate) / 666_090_624) });
  assert.equal(estimates[0], 0);
  assert.ok(estimates.filter(Boolean).length > 1);
  for (const ratio of estimates.filter(Boolean)) assert.ok(Math.abs(ratio - 1) < 0.15, `${ratio}`);
});

test('a long count holds up no other job, and cancelling it disturbs none', async () => {
  const stop = new AbortController();
  const endless = assert.rejects(count(26, { signal: stop.signal }), { code: 'aborted', name: 'AbortError' });
  assert.equal(await count(12), 14200n);
  const others = Promise.all([count(16), solve(1000).then((columns) => check(1000, columns))]);
  stop.abort();
  await endless;
  assert.deepEqual(await others, [14772512n, { valid: true, conflicts: [] }]);
  await assert.rejects(count(8, { signal: stop.signal }), { code: 'aborted' });
});

test('an error in onProgress ends the count with that error', async () => {
  await assert.rejects(count(22, { onProgress: () => assert.fail('mine') }), /mine/);
});

test('bad input is refused by name', async () => {
  for (const n of [0, -1, 8.5, '8', Number.NaN, undefined, null, {}]) {
    await assert.rejects(count(n), { code: 'invalid-input', message: /^N must be a whole number from 1/ });
  }
  await assert.rejects(count(27), { code: 'limit', message: /N = 26/ });
  await assert.rejects(countUnique(27), { code: 'limit' });
  await assert.rejects(count({ n: 65, queens: [[0, 0]] }), { code: 'limit', message: /N = 64/ });
  await assert.rejects(count({ n: 8, blocked: [[0, 8]] }), {
    code: 'invalid-input',
    message: /blocked holds \[0, 8\]/,
  });
  await assert.rejects(count(8, { workers: 0 }), { code: 'invalid-input', message: /^workers/ });
  await assert.rejects(check(4, [1, 3, 0]), { code: 'invalid-input' });
  await assert.rejects(check(4, [1, 3, 0, 4]), { code: 'invalid-input', message: /Row 3/ });
});

test('check names each conflict', async () => {
  assert.deepEqual(await check({ n: 4, queens: [[0, 2]], blocked: [[3, 3]] }, [1, 3, 0, 3]), {
    valid: false,
    conflicts: [
      {
        kind: 'column',
        squares: [
          [1, 3],
          [3, 3],
        ],
      },
      { kind: 'blocked', squares: [[3, 3]] },
      { kind: 'missing-queen', squares: [[0, 2]] },
    ],
  });
});

test('a count on more than ten cores prints no warning', () => {
  const module = new URL('../../dist/n-queens.mjs', import.meta.url);
  const program = `import os from 'node:os';
    import { syncBuiltinESMExports } from 'node:module';
    os.availableParallelism = () => 12;
    syncBuiltinESMExports();
    const { count } = await import('${module}');
    const stop = new AbortController();
    await count(20, { signal: stop.signal, onProgress: () => stop.abort() }).catch(({ code }) => console.log(code));`;
  const options = { encoding: 'utf8', timeout: 60_000 };
  const { stdout, stderr } = spawnSync(process.execPath, ['--input-type=module', '-e', program], options);
  assert.deepEqual([stdout, stderr], ['aborted\n', '']);
});

test('idle workers let Node exit', () => {
  const module = new URL('../../dist/n-queens.mjs', import.meta.url);
  const program = `import { count, solutions } from '${module}'; await solutions(8).next(); console.log(await count(8));`;
  const options = { encoding: 'utf8', timeout: 60_000 };
  assert.equal(execFileSync(process.execPath, ['--input-type=module', '-e', program], options), '92n\n');
});
