import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { describe, test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { printed, run, start } from './command.mjs';

const cwd = fileURLToPath(new URL('../fixtures/boards', import.meta.url));
const jsonLines = ({ stdout }) =>
  stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

describe('results', { concurrency: 2 }, () => {
  // Counts are from A000170 and A002562.
  const cases = [
    ['count 8', '', '92\n'],
    ['count 3', '', '0\n'],
    ['count 12 --workers 1', '', '14200\n'],
    ['count 10 --unique', '', '92\n'],
    ['count 1 --unique', '', '1\n'],
    ['count several-boards.txt --marks blocked', '', '8\n28\n'],
    ['count grid-windows.txt', '', '2\n'],
    ['count - --n 8', 'B4, d5', '2\n'],
    ['solve -', '2 - - -\n', '2 4 1 3\n'],
    ['solve - --base 0', '2 - - -\n', '3 1 4 2\n'],
    ['solve 3', '', 'none\n', 1],
    ['solve -', '[[1, null, null, null], [3, null, null, null]]', 'none\n3 1 4 2\n', 1],
    ['list 4', '', '2 4 1 3\n3 1 4 2\n'],
    ['list 6 --unique', '', '2 4 6 1 3 5\n'],
    ['list 2', '', ''],
    ['list -', '2 - - -\n3 - - -', '2 4 1 3\n\n3 1 4 2\n'],
    ['check rows.json', '', 'valid\nvalid\n'],
    ['check -', '1\n', 'valid\n'],
    ['check -', '2 4 1 3\n1 2 3 4', 'valid\ninvalid: r1c1 and r2c2 share a diagonal\n', 1],
    ['check -', 'Q.Q\n...\n...', 'invalid: r1c1 and r1c3 share a row\n', 1],
    ['check -', 'n = 4\nqueens: a2 b4 c1 d3\nblocked: b4', 'invalid: r1c2 is blocked\n', 1],
    ['check grid.txt', '', 'incomplete: 2 of 8 queens, with no conflict\n', 1],
    ['check columns-from-1.txt rows.json', '', 'valid\ninvalid: the fixed queen on r1c2 is missing\n', 1],
  ];
  for (const [line, input, stdout, status] of cases) {
    test(`${line} ${JSON.stringify(input)}`, async () => {
      assert.deepEqual(await run(line, { input, cwd }), printed(stdout, status));
    });
  }

  test('a seed gives the same large solution each time, and check takes it', async () => {
    const [first, again, other] = await Promise.all([7, 7, 8].map((seed) => run(`solve 50000 --seed ${seed}`)));
    assert.ok(first.stdout === again.stdout && first.stdout !== other.stdout);
    assert.deepEqual(await run('check 50000 -', { input: first.stdout }), printed('valid\n'));
  });

  test('--json', async () => {
    const [{ seconds, method, ...count }] = jsonLines(await run('count 8 --json'));
    assert.deepEqual(count, { n: 8, unique: false, count: '92', shard: '1/1' });
    assert.deepEqual([typeof seconds, typeof method], ['number', 'string']);
    assert.deepEqual(jsonLines(await run('solve - --json', { input: '2 - - -\n4 - - -' })), [
      { n: 4, solution: [2, 4, 1, 3] },
      { n: 4, solution: null },
    ]);
    const list = await run('list 4 --json');
    assert.deepEqual(jsonLines(list)[1], { board: 1, n: 4, solution: [3, 1, 4, 2] });
    assert.deepEqual(await run('check -', { input: list.stdout }), printed('valid\nvalid\n'));
    assert.deepEqual(jsonLines(await run('check - --json', { input: '2 - 2 -' })), [
      { n: 4, valid: false, queens: 2, conflicts: [{ kind: 'column', squares: ['r1c2', 'r3c2'] }] },
    ]);
  });

  test('--help and --version', async () => {
    const { version } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url)));
    assert.deepEqual(await run('--version'), printed(`${version}\n`));
    assert.match((await run('count --help')).stdout, /^Usage: n-queens /m);
  });
});

describe('bad input gives status 2, a message and no result', { concurrency: 2 }, () => {
  const cases = [
    ['', /Give a command/],
    ['cuont 8', /not “cuont”/],
    ['count', /needs a size/],
    ['count 8 9', /does not expect “9”/],
    ['count 0', /from 1/],
    ['count -1', /negative/],
    ['count 8.5', /whole number/],
    ['count 27', /26/],
    ['count 8 --fast', /--fast/],
    ['count 8 --seed 1', /does not take --seed/],
    ['count 8 --workers 0', /workers must be/],
    ['count 8 --shard 5/4', /like 3\/64/],
    ['count grid.txt --unique', /empty board/],
    ['count rows.json --shard 1/2', /take one board/],
    ['solve 8 --seed x', /--seed must be/],
    ['count nowhere.txt', /Cannot read nowhere.txt: no such file/],
    ['count stars.txt', /stars.txt: On line 1, .* Add --marks blocked or --marks queens/],
    ['count ../counts/pairs.json', /is a saved count/],
    ['count short-row.txt', /line 4 has 5 squares/],
  ];
  for (const [line, message] of cases) {
    test(line || 'no arguments', async () => {
      const { status, stdout, stderr } = await run(line, { cwd });
      assert.deepEqual([status, stdout], [2, '']);
      assert.match(stderr, message);
    });
  }
});

test('a board past a limit keeps its line among the others', async () => {
  const { status, stdout, stderr } = await run('count -', { input: '{"n": 5}\n{"n": 50}\n{"n": 6}' });
  assert.deepEqual([status, stdout], [2, '10\nerror\n4\n']);
  assert.match(stderr, /Board 2: .*26/);
});

test('list streams, and ends quietly on a closed pipe', async () => {
  // All solutions of this size would take days to list.
  const child = start('list 20');
  const stderr = text(child.stderr);
  const [chunk] = await once(child.stdout, 'data');
  // A141843.
  assert.match(`${chunk}`, /^1 3 5 2 4 13 15 12 18 20 17 9 16 19 8 10 7 14 6 11\n/);
  child.stdout.destroy();
  assert.deepEqual(await once(child, 'exit'), [0, null]);
  assert.equal(await stderr, '');
});

test('a slow reader gets every line', async () => {
  const child = start('list 12');
  let lines = 0;
  for await (const chunk of child.stdout) {
    lines += `${chunk}`.split('\n').length - 1;
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
  assert.equal(lines, 14200);
});
