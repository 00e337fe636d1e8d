import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, test } from 'node:test';
import { review, solve } from '../../dist/n-queens.mjs';
import { load } from '../load.mjs';
import { solutionsOf } from './faulty-programs.mjs';
import { grids, lines } from './review-printers.mjs';

const { Reviewer, headline, remarksOn, needsReplay } = await load('engine/review/review.ts', 'formats/review-words.ts');
const six = solutionsOf({ n: 6 });
const empty = '......\n'.repeat(6);

describe('outputs in the shapes of public programs', () => {
  const outputs = JSON.parse(readFileSync(new URL('../fixtures/review-outputs.json', import.meta.url), 'utf8'));
  for (const { name, n, goal, must, text, clues = [], ...expected } of outputs) {
    test(name, async () => {
      const result = await review(n, text, { goal }).catch((error) => error);
      if (result instanceof Error) {
        assert.equal(must, 'judge or refuse', result.message);
        return assert.match(result.message, /line \d/i);
      }
      for (const [key, value] of Object.entries(expected)) assert.equal(result[key], value, key);
      for (const clue of clues) assert.ok(result.clues.includes(clue), `${clue} among ${result.clues}`);
      // The page has no goal to go by. Boards that hold counters look wrong until it is told that only the total counts.
      const guessed = await new Reviewer(n).review(text, { guessGoal: true });
      if (goal !== 'count' || result.invalid === 0) assert.equal(guessed.correct, expected.correct, guessed.goal);
    });
  }
});

test('all: a stated total must be right too', async () => {
  const wrong = await review(6, `${lines(six)}\nTotal solutions: 5`);
  assert.deepEqual([wrong.correct, wrong.valid, wrong.total, wrong.wanted, wrong.mistakes], [false, 4, 5, 4, []]);
  assert.equal(headline(wrong), 'The boards are right, but the total should be 4 solutions, not 5.');
  assert.equal(needsReplay(wrong), false);
  assert.equal((await review(6, `${lines(six)}\nTotal solutions: 4`)).correct, true);
});

test('all: an empty board is no answer before the first, but is one after it', async () => {
  assert.equal((await review(6, `${empty}\n${grids(six)}`)).correct, true);
  assert.equal((await review(6, `${grids(six)}\n\n${empty}`)).invalid, 1);
  const start = `.Q....\n${'......\n'.repeat(5)}`;
  assert.equal((await review({ n: 6, queens: [[0, 1]] }, `${start}\n${grids([six[0]])}`)).correct, true);
});

test('with no goal, one solution or a right total is not correct, but nobody is blamed', async () => {
  for (const [text, goal, words] of [
    [lines([six[2]]), 'one', 'one solution'],
    ['Found 4 solutions', 'count', 'the total'],
  ]) {
    const result = await review(6, text);
    assert.deepEqual([result.goal, result.correct, result.rightIf], ['all', false, goal]);
    assert.equal(headline(result), `Right, if the task is ${words}.`);
    assert.equal((await review(6, text, { goal: 'all' })).rightIf, undefined);
    assert.equal((await review(6, text, { goal })).correct, true);
  }
  for (const text of ['0 1 2 3 4 5', '5', lines(six.slice(1))])
    assert.equal((await review(6, text)).rightIf, undefined);
});

test('one: the last board decides, and is given back', async () => {
  const right = await review(6, `0 1 2 3 4 5\n${lines([six[1]])}`, { goal: 'one' });
  assert.deepEqual([right.correct, right.boards, right.answer.line], [true, 2, 2]);
  assert.deepEqual(right.answer.queens, [...six[1].entries()]);
  const wrong = await review(6, `${lines([six[1]])}\n0 1 2 3 4 5`, { goal: 'one' });
  assert.deepEqual([wrong.correct, wrong.valid, wrong.invalid, wrong.answer.conflicts.length], [false, 0, 1, 5]);
  assert.deepEqual([wrong.clues, wrong.mistakes], [['only-falling'], ['no-diagonals', 'no-falling-diagonal']]);
  assert.equal((await review({ n: 6, blocked: [[0, 2]] }, lines([six[1]]), { goal: 'one' })).correct, false);
});

test('one: where there is no solution, no board', async () => {
  const hopeless = { n: 40, blocked: Array.from({ length: 40 }, (_, column) => [7, column]) };
  for (const problem of [2, 3, { n: 6, queens: [[0, 0]] }, hopeless]) {
    assert.equal((await review(problem, 'No solution', { goal: 'one' })).correct, true);
  }
  assert.equal((await review(3, '...\n...\n...\nNone', { goal: 'one' })).correct, true);
  assert.equal((await review(3, 'Q..\n..Q\n.Q.', { goal: 'one' })).correct, false);
  assert.equal((await review(40, 'No solution', { goal: 'one' })).correct, false);
});

test('one: large boards are checked without a count', async () => {
  for (const n of [100, 1000, 200_000]) {
    const columns = await solve(n, { seed: 1 });
    for (const text of n > 1000 ? [lines([columns])] : [JSON.stringify(columns), grids([columns])]) {
      assert.equal((await review(n, text, { goal: 'one' })).correct, true);
    }
    const { correct, faults } = await review(n, lines([columns.with(5, columns[6])]), { goal: 'one' });
    assert.deepEqual([correct, faults.column], [false, 1]);
  }
  await assert.rejects(review(100, ''), { code: 'limit', message: /set the goal to one/ });
});

test('count: the total decides, and boards do not', async () => {
  const judge = async (n, text, options) => (await review(n, text, { goal: 'count', ...options })).correct;
  assert.equal(await judge(6, '0 1 2 3 4 5\nTotal: 4'), true);
  assert.equal(await judge(6, `${lines(six)}\nTotal: 5`), false);
  assert.equal(await judge(6, lines(six)), false);
  assert.equal(await judge(8, '12', { unique: true }), true);
  assert.equal(await judge(8, String(2n ** 64n + 92n)), false);
  assert.deepEqual([await judge(3, '0'), await judge(3, 'No solution'), await judge(3, '')], [true, true, false]);
});

test('nothing, or a total of 0, names no mistake and asks for the replay', async () => {
  for (const goal of ['all', 'one', 'count']) {
    for (const text of ['', '0', 'Total solutions: 0']) {
      const result = await review(8, text, { goal });
      assert.deepEqual([result.correct, result.mistakes, needsReplay(result)], [false, [], true], `${goal} ${text}`);
    }
  }
});

test('a pass at a size that hides bugs suggests another', async () => {
  assert.match(remarksOn(await review(5, lines(solutionsOf({ n: 5 })))).join(), /Try 6 or 8/);
  assert.deepEqual(remarksOn(await review(6, lines(six))), []);
});

test('the goal that an output suggests', async () => {
  const cases = [
    [lines(six), 'all'],
    [`${lines(six)}\nTotal solutions: 5`, 'all'],
    [lines(Array(4).fill(six[0])), 'all'],
    [`${lines([six[0]])}\nTotal solutions: 1`, 'all'],
    ['', 'all'],
    ['0 1 2 3 4 5', 'one'],
    [`0 1 2 3 4 5\n${lines([six[0]])}`, 'one'],
    ['7', 'count'],
    [`${lines(six.slice(0, 3))}\n4`, 'count'],
  ];
  const reviewer = new Reviewer(6);
  for (const [text, goal] of cases) assert.equal((await reviewer.review(text, { guessGoal: true })).goal, goal, text);
  assert.equal(headline(await reviewer.review('4', { guessGoal: true })), 'Correct, for the total alone: 4 solutions.');
  const stuck = lines([0, 1].map((shift) => Array.from({ length: 30 }, (_, row) => (row + shift) % 30)));
  assert.equal((await new Reviewer(30).review(stuck, { guessGoal: true })).goal, 'one');
});

test('a reviewer counts the board once, and not at all for one solution', async () => {
  const reviewer = new Reviewer(15);
  const counts = async (text, goal) => {
    const phases = [];
    await reviewer.review(text, { goal, onProgress: ({ phase }) => phases.push(phase) });
    return phases.includes('counting');
  };
  assert.equal(await counts('No solution', 'one'), false);
  assert.equal(await counts('2279184', 'count'), true);
  assert.equal(await counts('2279184', 'count'), false);
});
