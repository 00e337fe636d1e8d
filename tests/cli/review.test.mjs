import assert from 'node:assert/strict';
import { test } from 'node:test';
import { printed, run } from './command.mjs';

test('review gives status 0 only for every solution once', async () => {
  assert.deepEqual(
    await run('review 4 -', { input: '3 1 4 2\n2 4 1 3' }),
    printed('Correct: 2 solutions, each once.\n'),
  );
  assert.equal((await run('review 4 - --unique', { input: '3 1 4 2' })).status, 0);
  for (const input of ['', '2', '2 4 1 3\n3 1 4 2\n3 1 4 2'])
    assert.equal((await run('review 4 -', { input })).status, 1);
});

test('review draws its evidence and names the mistake', async () => {
  const half = await run('review 4 -', { input: '[1, 3, 0, 2]' });
  assert.match(
    half.stdout,
    /^1 valid, 1 missing\..*\(first-only\).* {2}\. \. Q \.\n {2}Q \. \. \..*mode=learn&step=\d+/s,
  );
  const faulty = await run('review 4 -', { input: '1 3 0 2\n0 2 0 3' });
  assert.match(faulty.stdout, /on line 2\..*row 0, column 0 and row 2, column 0 share a column/s);
});

test('review --json', async () => {
  const { valid, repeated, invalid, missing, mistakes } = JSON.parse(
    (await run('review 6 - --json', { input: '1 3 5 0 2 4\n2 5 1 4 0 3' })).stdout,
  );
  assert.deepEqual([valid, repeated, invalid, missing, mistakes], [2, 0, 0, 2, ['left-half-only']]);
});

test('review refuses bad input with status 2', async () => {
  const cases = [
    ['review 4', '', /needs the board, and then a file/],
    ['review 4 -', '1 3 0 2\n3 1 4 2', /Add --base 0 or --base 1/],
    ['review 30 -', '', /at most N = 18/],
  ];
  for (const [line, input, message] of cases) {
    const { status, stdout, stderr } = await run(line, { input });
    assert.deepEqual([status, stdout], [2, '']);
    assert.match(stderr, message);
  }
});

test('check expects a finished board', async () => {
  assert.deepEqual(
    await run('check -', { input: '[2, 4, 6, 0, 3, 1, 7, 0]' }),
    printed('invalid: r4c1 and r8c1 share a column\n', 1),
  );
  assert.deepEqual(await run('check -', { input: '2413' }), printed('valid\n'));
  assert.deepEqual(await run('check 4 2413'), printed('valid\n'));
});
