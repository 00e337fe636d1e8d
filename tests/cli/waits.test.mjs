import assert from 'node:assert/strict';
import { test } from 'node:test';
import { printed, run, start } from './command.mjs';

const onTerminal = { nodeFlags: ['--import', 'data:text/javascript,process.stderr.isTTY=true'] };

/** Runs the command until its standard error has shown all the patterns. */
async function watch(line, patterns, input = '') {
  const child = start(line, onTerminal);
  child.stdin.end(input);
  child.stdout.resume();
  let shown = '';
  try {
    for await (const chunk of child.stderr) {
      shown += chunk;
      if (patterns.every((pattern) => pattern.test(shown))) return;
    }
    assert.fail(`It ended after showing: ${shown}`);
  } finally {
    child.kill();
  }
}

test('a list that finds nothing yet shows a sign of life, and that it cannot end', { timeout: 120_000 }, () =>
  watch('list 60', [/\[\d+ s\] looking for solution 1/, /cannot finish in a lifetime/]),
);

test('a list into a pipe shows how far it is', { timeout: 120_000 }, () =>
  watch('list 18', [/\[\d+ s\] looking for solution \d+,\d{3}/]),
);

test('a count that cannot end says so', { timeout: 120_000 }, () =>
  watch('count -', [/0\.0% done/, /cannot finish in a lifetime/], '{"n": 64, "blocked": [[0, 0]]}'),
);

test('a size that is given twice must agree', async () => {
  const { status, stdout, stderr } = await run('count 8 --n 9');
  assert.deepEqual([status, stdout], [2, '']);
  assert.match(stderr, /as 8, and as --n 9/);
  assert.deepEqual(await run('count 8 --n 8'), printed('92\n'));
});
