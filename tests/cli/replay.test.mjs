import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { backtracking, outputOf, slips, withMoves } from '../programs/slips.mjs';
import { run, scratchFolder } from './command.mjs';

test('replay names the first wrong move, draws its board, and ends with status 1', async () => {
  const { status, stdout } = await run('replay 4 -', { input: outputOf(withMoves(slips['no undo']), 4) });
  assert.equal(status, 1);
  assert.match(stdout, /^It goes wrong at line 3\.\n\nThe search never tries row 2, column 1, which is safe\./);
  assert.match(stdout, /\n {2}Q \. \. \.\n {2}\. \. \. Q\n {2}\. \. \. \.\n.*\n\nThe undo seems to be missing/);
});

test('replay passes a right search, and takes a board with givens from a file', async (context) => {
  const input = outputOf(withMoves(backtracking), 6);
  const right = await run('replay 6 - --json', { input });
  assert.deepEqual([right.status, JSON.parse(right.stdout).solutions, JSON.parse(right.stdout).fault], [0, 4, null]);
  const cwd = scratchFolder(context);
  writeFileSync(`${cwd}/board.json`, '{"n": 6, "blocked": [[0, 0]]}');
  assert.match((await run('replay board.json -', { input, cwd })).stdout, /row 0, column 0, which is blocked/);
});

test('review replays an output that already has its moves', async () => {
  const { status, stdout } = await run('review 4 -', { input: outputOf(withMoves(slips['no undo']), 4) });
  assert.equal(status, 1);
  assert.match(stdout, /It goes wrong at line 3\..*The undo seems to be missing/s);
  assert.doesNotMatch(stdout, /place ROW COLUMN/);
});

test('replay says what to print, if a text has no moves', async () => {
  const { status, stderr } = await run('replay 4 -', { input: '1 3 0 2\n' });
  assert.equal(status, 2);
  assert.match(stderr, /no moves.*place ROW COLUMN/);
});
