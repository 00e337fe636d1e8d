import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { constants } from 'node:os';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { fractionDone, newCount, readCountFile, writeCountFile } from '../../dist/n-queens.mjs';
import { cli, outcomeOf, printed, run, scratchFolder, start, startInTerminal } from './command.mjs';

// A000170 and A002562.
const published = { 14: '365596\n', 16: '14772512\n', 17: '95815104\n', 18: '666090624\n', unique14: '45752\n' };

const progressIn = (file) => (existsSync(file) ? fractionDone(readCountFile(readFileSync(file, 'utf8'))) : -1);

async function until(condition) {
  const deadline = performance.now() + 120_000;
  while (!condition()) {
    assert.ok(performance.now() < deadline, `waited in vain for ${condition}`);
    await sleep(2);
  }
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

const mishaps = {
  'is emptied': [(file) => writeFileSync(file, ''), /was emptied/],
  'cannot be read for a moment': [(file) => symlinkSync('.', file), /Cannot read.*The count goes on/],
  'holds something else for a moment': [(file) => writeFileSync(file, 'Notes'), /not a saved count.*The count goes on/],
};
for (const [mishap, [spoil, warning]] of Object.entries(mishaps)) {
  test(`when its file ${mishap}, the count warns and keeps its work`, async (context) => {
    const cwd = scratchFolder(context);
    const file = join(cwd, 'count.json');
    const child = start('count 21 --workers 1 --save count.json --save-every 1', { cwd });
    const outcome = outcomeOf(child);
    let warned = false;
    child.stderr.once('data', () => {
      warned = true;
    });
    await until(() => progressIn(file) > 0);
    const before = progressIn(file);
    rmSync(file);
    spoil(file);
    await until(() => warned);
    rmSync(file);
    await until(() => existsSync(file) || child.exitCode !== null);
    child.kill('SIGTERM');
    const { status, stderr } = await outcome;
    assert.equal(status, 143);
    assert.match(stderr, warning);
    assert.ok(progressIn(file) >= before);
  });
}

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

/** Runs the manual's shell block that has this text, for another N and three shards. */
function runRecipe(having, n, cwd, variables = {}) {
  const manual = readFileSync(new URL('../../docs/long-counts.md', import.meta.url), 'utf8');
  const [, recipe] = [...manual.matchAll(/```sh\n([^`]+)```/g)].find(([block]) => block.includes(having));
  if (!existsSync(join(cwd, 'n-queens'))) symlinkSync(cli, join(cwd, 'n-queens'));
  const PATH = `${cwd}:${dirname(process.execPath)}:${process.env.PATH}`;
  const env = { ...process.env, ...variables, PATH, PARALLEL_HOME: cwd };
  const script = recipe.replaceAll('23', n).replaceAll('64', '3');
  return outcomeOf(spawn('sh', ['-c', script], { cwd, env, stdio: ['ignore', 'pipe', 'pipe'] }));
}

test('the recipe for GNU parallel works as the manual gives it, for two sizes in one folder and after a failure', async (context) => {
  const cwd = scratchFolder(context);
  assert.equal((await runRecipe('parallel ', 12, cwd)).stdout, '14200\n');

  writeFileSync(join(cwd, 'count-13-part-2.json'), '{"format": "n-queens-count", "vers');
  const failed = await runRecipe('parallel ', 13, cwd);
  assert.deepEqual([failed.status, failed.stdout], [1, '']);
  assert.match(failed.stderr, /count-13-part-2.json is damaged/);

  const finished = readFileSync(join(cwd, 'count-13-part-1.json'), 'utf8');
  rmSync(join(cwd, 'count-13-part-2.json'));
  assert.equal((await runRecipe('parallel ', 13, cwd)).stdout, '73712\n');
  assert.equal(readFileSync(join(cwd, 'count-13-part-1.json'), 'utf8'), finished);
});

test("the manual's Slurm script counts the shard of its task", async (context) => {
  const cwd = scratchFolder(context);
  for (const task of ['1', '2', '3']) {
    await runRecipe('#SBATCH', 12, cwd, { SLURM_ARRAY_TASK_ID: task, SLURM_CPUS_PER_TASK: '1' });
  }
  const files = readdirSync(cwd).filter((name) => /^count-12-part-.*\.json$/.test(name));
  assert.deepEqual(await run(`merge ${files.join(' ')}`, { cwd }), printed('14200\n'));
});

test('a count saves and ends when its terminal closes', async (context) => {
  const cwd = scratchFolder(context);
  const file = join(cwd, 'count.json');
  const child = startInTerminal(
    [process.execPath, cli, ...'count 21 --save count.json --save-every 3600'.split(' ')],
    cwd,
  );
  const outcome = outcomeOf(child);
  await until(() => existsSync(file));
  await sleep(300);
  child.stdin.end();
  assert.equal((await outcome).stderr, `${-constants.signals.SIGHUP}\n`);
  assert.ok(readCountFile(readFileSync(file, 'utf8')).seconds >= 0.3);
});

test('under nohup, a count outlives its terminal', async (context) => {
  const cwd = scratchFolder(context);
  const words = ['nohup', process.execPath, cli, ...'count 17 --workers 1 --save count.json'.split(' ')];
  const child = startInTerminal(words, cwd);
  const outcome = outcomeOf(child);
  await until(() => existsSync(join(cwd, 'count.json')));
  child.stdin.end();
  assert.equal((await outcome).stderr, '0\n');
  assert.equal(readFileSync(join(cwd, 'nohup.out'), 'utf8'), published[17]);
});

test('a terminal is told that a total equals the published one, and everyone that it does not', async (context) => {
  const cwd = scratchFolder(context);
  const { stdout } = await outcomeOf(startInTerminal([process.execPath, cli, 'count', '8', '--unique'], cwd));
  assert.match(stdout, /12\s+n-queens: Equals the published count \(OEIS A002562\)/);

  const fresh = await newCount(8);
  const parts = fresh.parts.map((part) => ({
    ...part,
    finished: [{ from: 0, to: part.units, sum: 91n * BigInt(part.divisor) }],
  }));
  writeFileSync(join(cwd, 'wrong.json'), writeCountFile({ ...fresh, parts }));
  for (const line of ['merge wrong.json', 'count --save wrong.json']) {
    const wrong = await run(line, { cwd });
    assert.equal(wrong.stdout, '91\n');
    assert.match(wrong.stderr, /differs from the published count, 92 \(OEIS A000170\)/);
  }
});

test('a worker that runs out of memory gives an error and no total', async () => {
  const { status, stdout, stderr } = await run('count 26', { nodeFlags: ['--wasm-max-mem-pages=320'] });
  assert.deepEqual([status, stdout], [4, '']);
  assert.match(stderr, /memory/);
});
