import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { printed, run, scratchFolder } from './command.mjs';

test('review gives status 0 only for every solution once', async () => {
  assert.deepEqual(
    await run('review 4 -', { input: '3 1 4 2\n2 4 1 3' }),
    printed('Correct: 2 solutions, each once.\n\nN = 4 hides some bugs. Try 6 or 8 too.\n'),
  );
  assert.equal((await run('review 4 - --unique', { input: '3 1 4 2' })).status, 0);
  for (const input of ['', '2', '2 4 1 3\n3 1 4 2\n3 1 4 2'])
    assert.equal((await run('review 4 -', { input })).status, 1);
});

test('review draws its evidence and names the mistake', async () => {
  const half = await run('review 4 - --goal all', { input: '[1, 3, 0, 2]' });
  assert.match(
    half.stdout,
    /^1 valid, 1 missing\..*\(first-only\).* {2}\. \. Q \.\n {2}Q \. \. \..*mode=learn&step=\d+/s,
  );
  const faulty = await run('review 4 -', { input: '1 3 0 2\n0 2 0 3' });
  assert.match(faulty.stdout, /on line 2:.*row 0, column 0 and row 2, column 0 share a column/s);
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
    ['review 4 -', 'def solveNQueens(n):\n  return []', /source code.*print\(solveNQueens\(4\)\)/s],
    ['review - -', '', /Only one text/],
    ['review 4 a b --goal some', '', /goal must be all, one or count, not “some”/],
    ['review 4 - --form table', '', /form must be lists, grids, pairs or squares/],
    ['review 4 -', Buffer.from('\ufeff2 4 1 3\r\n', 'utf16le'), /UTF-16.*PowerShell.*Out-File -Encoding utf8/],
    [
      'review 4 -',
      'Traceback (most recent call last):\nIndexError: list index out of range',
      /index out of range.*place/s,
    ],
    ['review 30 - other', '', /at most N = 18/],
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

test('with no goal, review blames nobody for one solution, and says how to set it', async () => {
  const input = '[1, 3, 5, 0, 2, 4]';
  const { status, stdout } = await run('review 6 -', { input });
  assert.equal(status, 1);
  assert.match(stdout, /^Right, if the task is one solution\.\n\n.*--goal one/);
  const one = await run('review 6 - --goal one', { input });
  assert.equal(one.status, 0);
  assert.match(one.stdout, /^Correct: one solution\..* {2}\. Q \. \. \. \./s);
  assert.equal((await run('review 6 - --goal count', { input: '4' })).status, 0);
});

test('review leads with the clue, then its example, then where to look', async () => {
  const { stdout } = await run('review 5 -', { input: '0 2 4 1\n0 3 1 4\n1 3 0 2' });
  assert.match(stdout, /\n\nEvery board lacks one queen\.\nFor example, the board on line 1:.*Look at the base case/s);
});

test('review offers the replay for an output that shows nothing', async () => {
  const { stdout } = await run('review 8 -', { input: '0' });
  assert.match(stdout, /not 0\.\n\n.*n-queens replay/);
});

test('review takes a prompt in another encoding for words', async () => {
  const input = Buffer.concat([Buffer.from([0xca, 0xe4, 0xc8, 0xeb]), Buffer.from('n:\n2 4 1 3\n3 1 4 2')]);
  assert.equal((await run('review 4 -', { input })).status, 0);
});

test('several files give a row each, readable or not', async (context) => {
  const cwd = scratchFolder(context);
  const texts = {
    'a.txt': '2 4 1 3\n3 1 4 2',
    'b.txt': '1 3 0\n2 0 3',
    'c\x1b.txt': 'a\0',
    'd.txt': '2 4 1 3',
    'e.txt': 'Segmentation fault',
  };
  for (const [name, text] of Object.entries(texts)) writeFileSync(join(cwd, name), text);
  const line = `review 4 lost.txt ${Object.keys(texts).join(' ')}`;

  const table = await run(line, { cwd });
  assert.equal(table.status, 2);
  const rows = table.stdout.trimEnd().split('\n');
  const expected = [
    /^File +Verdict +Tallies +First clue$/,
    /^lost\.txt +unreadable +Cannot read/,
    /^a\.txt +correct +2 valid$/,
    /^b\.txt +wrong +0 valid, 2 invalid, 2 missing +Every board lacks one queen\.$/,
    /^c \.txt +unreadable +This is not plain text/,
    /^d\.txt +right if one +1 valid, 1 missing$/,
    /^e\.txt +crashed +Line 1 shows/,
  ];
  assert.equal(rows.length, expected.length);
  for (const [at, row] of rows.entries()) assert.match(row, expected[at]);

  const [lost, right] = (await run(`${line} --json`, { cwd })).stdout.trimEnd().split('\n').map(JSON.parse);
  assert.deepEqual(Object.keys(lost), ['file', 'error', 'message']);
  assert.deepEqual([lost.error, right.file, right.n, right.correct], ['invalid-input', 'a.txt', 4, true]);
  assert.equal((await run('review 4 a.txt d.txt', { cwd })).status, 1);
  assert.equal((await run('review 4 a.txt d.txt --goal one', { cwd })).status, 0);
});

test('check BOARD FILE reads a program’s output', async () => {
  const input =
    'Enter N: Solution 1:\n(1, 3) (0, 1) (2, 0) (3, 2)\nSolution 2:\n(0, 0) (1, 1) (2, 2) (3, 3)\nTook 3 ms';
  assert.deepEqual(await run('check 4 -', { input }), printed('valid\ninvalid: r1c1 and r2c2 share a diagonal\n', 1));
  assert.deepEqual(
    await run('check 4 -', { input: '1 3 0 2\n1 3 0 4' }),
    printed('valid\ninvalid: a queen is off the board\n', 1),
  );
  assert.deepEqual(await run('check 4 -', { input: '1Q2/3Q/Q3/2Q1' }), printed('valid\n'));
  const nothing = await run('check 4 -', { input: 'No solution' });
  assert.deepEqual([nothing.status, nothing.stdout], [2, '']);
});
