import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { fractionDone, newCount, readCountFile, writeCountFile } from '../../dist/n-queens.mjs';
import { cli, outcomeOf, printed, run, scratchFolder, start } from './command.mjs';

// A000170 and A002562.
const published = { 14: '365596\n', 16: '14772512\n', 17: '95815104\n', 18: '666090624\n', unique14: '45752\n' };

const progressIn = (file) => (existsSync(file) ? fractionDone(readCountFile(readFileSync(file, 'utf8'))) : -1);

async function until(condition) {
  while (!condition()) await sleep(2);
}

test('a count that is killed 20 times at random moments ends in the published total', async (context) => {
  const cwd = scratchFolder(context);
  const file = join(cwd, 'count.json');
  const line = 'count 18 --workers 1 --save count.json --save-every 0';
  const reached = [-1];
  for (const [round, delay] of fc.sample(fc.nat(40), { seed: 1850, numRuns: 20, unbiased: true }).entries()) {
    const child = start(line, { cwd });
    const exited = once(child, 'exit');
    // Most rounds wait for new work to be saved; the others strike as the command starts.
    if (round % 4 === 0) await sleep(5 * delay);
    else await until(() => progressIn(file) > reached.at(-1) || child.exitCode !== null).then(() => sleep(delay / 4));
    child.kill('SIGKILL');
    await exited;
    assert.ok(progressIn(file) >= reached.at(-1), 'saved work was lost');
    reached.push(progressIn(file));
  }
  assert.ok(new Set(reached).size > 5, `too few kills came midway: ${reached}`);
  assert.deepEqual(await run(line, { cwd }), printed(published[18]));
});

for (const [signal, status] of Object.entries({ SIGINT: 130, SIGTERM: 143 })) {
  test(`${signal} saves`, async (context) => {
    const cwd = scratchFolder(context);
    const file = join(cwd, 'count.json');
    const child = start('count 21 --save count.json --save-every 3600', { cwd });
    const outcome = outcomeOf(child);
    await until(() => existsSync(file));
    await sleep(300);
    child.kill(signal);
    const { stderr, ...rest } = await outcome;
    assert.deepEqual(rest, { status, stdout: '' });
    assert.match(stderr, /Run the same command to go on/);
    assert.ok(readCountFile(readFileSync(file, 'utf8')).seconds >= 0.3);
    assert.deepEqual(readdirSync(cwd), ['count.json']);
  });
}

test('a file alone says what to count', async (context) => {
  const cwd = scratchFolder(context);
  writeFileSync(join(cwd, 'page.json'), writeCountFile(await newCount(14, { unique: true })));
  assert.deepEqual(await run('count --save page.json', { cwd }), printed(published.unique14));
  assert.deepEqual(await run('merge page.json', { cwd }), printed(published.unique14));
});

test('a file that is not this count is refused and left untouched', async (context) => {
  const cwd = scratchFolder(context);
  const good = writeCountFile(await newCount(14));
  const cases = [
    [good.slice(0, 100), /cut short/],
    ['', /is empty/],
    [good.replace('"seconds": 0', '"seconds": 1'), /edited/],
    [good.replace('"version": 1', '"version": 2'), /newer version/],
    ['Shopping list', /not a saved count/],
    [writeCountFile(await newCount(13)), /another count \(N = 13\)/],
    [writeCountFile(await newCount(14, { shard: '1/2' })), /another count \(N = 14, shard 1\/2\)/],
  ];
  for (const [content, message] of cases) {
    writeFileSync(join(cwd, 'count.json'), content);
    const { status, stdout, stderr } = await run('count 14 --save count.json', { cwd });
    assert.deepEqual([status, stdout], [2, '']);
    assert.match(stderr, message);
    assert.equal(readFileSync(join(cwd, 'count.json'), 'utf8'), content);
  }
});

test('a file that cannot be written is refused before the count starts', async (context) => {
  const { status, stderr } = await run('count 24 --save nowhere/count.json', { cwd: scratchFolder(context) });
  assert.equal(status, 2);
  assert.match(stderr, /Cannot save to nowhere\/count.json: no such file/);
});

test('when saving fails midway, the count goes on and its state is not lost', async (context) => {
  const cwd = scratchFolder(context);
  mkdirSync(join(cwd, 'disk'));
  const child = start('count 17 --workers 1 --save disk/count.json', { cwd });
  const outcome = outcomeOf(child);
  await until(() => existsSync(join(cwd, 'disk/count.json')));
  renameSync(join(cwd, 'disk'), join(cwd, 'unplugged'));
  const { status, stdout, stderr } = await outcome;
  assert.deepEqual([status, stdout], [4, published[17]]);
  assert.equal(fractionDone(readCountFile(stderr.slice(stderr.indexOf('{')))), 1);
});

test('merge names what is missing, and then gives the total', async (context) => {
  const cwd = scratchFolder(context);
  assert.deepEqual(await run('count 16 --shard 1/2 --save 1.json', { cwd }), printed(''));
  const partial = await run('merge 1.json --json', { cwd });
  assert.deepEqual([partial.status, partial.stderr], [2, 'n-queens: Missing shard 2 of 2.\n']);
  assert.deepEqual(JSON.parse(partial.stdout), {
    n: 16,
    unique: false,
    count: null,
    faults: [{ kind: 'missing', files: [], shards: ['2/2'], message: 'Missing shard 2 of 2.' }],
  });
  const unread = await run('merge 2.json 1.json 3.json', { cwd });
  assert.deepEqual([unread.status, unread.stdout], [2, '']);
  assert.match(unread.stderr, /Cannot read 2\.json.*Cannot read 3\.json.*Missing shard 2 of 2/s);
  writeFileSync(join(cwd, '2.json'), (await run('count 16 --shard 2/2')).stdout);
  assert.deepEqual(await run('merge 2.json 1.json ./1.json', { cwd }), printed(published[16]));
  assert.equal((await run('merge 1.json 2.json 3.json', { cwd })).stdout, '');
});

test('the recipe for GNU parallel works as the manual gives it, after a failed job too', async (context) => {
  const cwd = scratchFolder(context);
  const manual = readFileSync(new URL('../../docs/long-counts.md', import.meta.url), 'utf8');
  const recipe = /```sh\n(parallel [^`]+)```/.exec(manual)[1].replace('count 23', 'count 14').replaceAll('64', '3');
  symlinkSync(cli, join(cwd, 'n-queens'));
  const env = { ...process.env, PATH: `${cwd}:${dirname(process.execPath)}:${process.env.PATH}`, PARALLEL_HOME: cwd };
  const runRecipe = () => outcomeOf(spawn('sh', ['-c', recipe], { cwd, env, stdio: ['ignore', 'pipe', 'pipe'] }));

  writeFileSync(join(cwd, 'part-2.json'), '{"format": "n-queens-count", "vers');
  const failed = await runRecipe();
  assert.deepEqual([failed.status, failed.stdout], [2, '']);
  assert.match(failed.stderr, /part-2.json is damaged/);

  writeFileSync(join(cwd, 'part-2.json'), writeCountFile(await newCount(14, { shard: '2/3' })));
  assert.equal((await runRecipe()).stdout, published[14]);
  const jobs = readFileSync(join(cwd, 'jobs.log'), 'utf8').match(/--shard \d/g);
  assert.deepEqual(jobs.sort(), ['--shard 1', '--shard 2', '--shard 2', '--shard 3']);
});

test('a worker that runs out of memory gives an error and no total', async () => {
  const { status, stdout, stderr } = await run('count 26', { nodeFlags: ['--wasm-max-mem-pages=320'] });
  assert.deepEqual([status, stdout], [4, '']);
  assert.match(stderr, /memory/);
});
