import assert from 'node:assert/strict';
import { test } from 'node:test';
import { cli, printed, run, scratchFolder, startInTerminal } from './command.mjs';

/** Runs a line of the shell on a terminal, until that has shown all the patterns. */
async function watch(line, patterns, cwd) {
  const child = startInTerminal(['sh', '-c', line.replace('n-queens', `"${process.execPath}" "${cli}"`)], cwd);
  let shown = '';
  try {
    for await (const chunk of child.stdout) {
      shown += chunk;
      if (patterns.every((pattern) => pattern.test(shown))) return;
    }
    assert.fail(`It ended after showing: ${shown}`);
  } finally {
    // The terminal closes, and the command ends with it.
    child.stdin.end();
  }
}

test('a list that finds nothing yet shows a sign of life, and that it cannot end', { timeout: 120_000 }, () =>
  watch('n-queens list 60', [/\[\d+ s\] looking for solution 1/, /cannot finish in a lifetime/]),
);

test('a list into a pipe shows how far it is', { timeout: 120_000 }, () =>
  watch('n-queens list 18 | cat > /dev/null', [/\[\d+ s\] looking for solution \d+,\d{3}/]),
);

test('a count that cannot end says so', { timeout: 120_000 }, () =>
  watch(`echo '{"n": 64, "blocked": [[0, 0]]}' | n-queens count -`, [/0\.0% done/, /cannot finish in a lifetime/]),
);

test('a shard that is saved says what to do next', (context) =>
  watch('n-queens count 9 --shard 1/2 --save 1.json', [/Shard 1\/2 is done.*merge/], scratchFolder(context)));

test('a size that is given twice must agree', async () => {
  const { status, stdout, stderr } = await run('count 8 --n 9');
  assert.deepEqual([status, stdout], [2, '']);
  assert.match(stderr, /as 8, and as --n 9/);
  assert.deepEqual(await run('count 8 --n 8'), printed('92\n'));
});
