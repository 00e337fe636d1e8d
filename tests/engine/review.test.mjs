import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, test } from 'node:test';
import { Worker } from 'node:worker_threads';
import fc from 'fast-check';
import { review, solutions, trace } from '../../dist/n-queens.mjs';
import { faultyPrograms, solutionsOf } from './faulty-programs.mjs';
import { grids, lines, printers } from './review-printers.mjs';

const counts = ({ valid, repeated, invalid, missing }) => [valid, repeated, invalid, missing];
const five = solutionsOf({ n: 5 });

describe('the classic mistakes', () => {
  const table = readFileSync(new URL('../fixtures/mistakes.tsv', import.meta.url), 'utf8');
  for (const [mistake, ...numbers] of table
    .trim()
    .split('\n')
    .slice(1)
    .map((row) => row.split('\t'))) {
    const [n, printed, ...expected] = numbers.map(Number);
    test(`${mistake} for N = ${n}`, async () => {
      const boards = faultyPrograms[mistake]({ n });
      assert.equal(boards.length, printed);
      const texts =
        n === 5 ? [lines(boards), lines(boards, 1), JSON.stringify(boards), grids(boards)] : [lines(boards)];
      for (const text of texts) {
        const result = await review(n, text);
        assert.deepEqual(counts(result), expected);
        assert.equal(result.mistakes.includes(mistake), !result.correct && printed > 0);
      }
      const { mistakes, total, wanted } = await review(n, `Found ${printed} solutions`);
      assert.equal(total, printed);
      assert.equal(mistakes.includes(mistake), printed !== wanted && printed > 0);
    });
  }

  test('on any board, exactly those whose output is the same are named', async () => {
    const boards = fc.integer({ min: 4, max: 6 }).chain((n) => {
      const square = fc.tuple(fc.nat(n - 1), fc.nat(n - 1));
      return fc.record({
        n: fc.constant(n),
        queens: fc.array(square, { maxLength: 1 }),
        blocked: fc.array(square, { minLength: 1, maxLength: 4 }),
      });
    });
    const names = Object.keys(faultyPrograms);
    const isDiagnosed = async (board, name) => {
      const sorted = (output) => output.map(String).sort().join(';');
      const [output, right] = [faultyPrograms[name](board).reverse(), solutionsOf(board).map(String)];
      const result = await review(board, lines(output), { base: 0 });
      const valid = output.map(String).filter((columns) => right.includes(columns));
      const different = new Set(valid).size;
      assert.deepEqual(counts(result), [
        different,
        valid.length - different,
        output.length - valid.length,
        right.length - different,
      ]);
      const possible = names.filter((other) => other !== 'middle-doubled' || board.n % 2 === 1);
      const alike = possible.filter((other) => sorted(faultyPrograms[other](board)) === sorted(output));
      assert.deepEqual(result.mistakes, result.correct || output.length === 0 ? [] : alike);
    };
    await fc.assert(fc.asyncProperty(boards, fc.constantFrom(...names), isDiagnosed), { seed: 1850, numRuns: 150 });
  });

  test('none is named for an output that only has as many boards', async () => {
    assert.deepEqual((await review(5, lines(five.slice(3, 7)))).mistakes, []);
  });

  test('an even board has no middle column to blame', async () => {
    assert.deepEqual((await review(6, lines(solutionsOf({ n: 6 })), { unique: true })).mistakes, []);
  });

  test('an emptied board, however it is printed', async () => {
    const pairs = '[(0, -1), (1, -1), (2, -1), (3, -1), (4, -1)]\n';
    const [zeros, twice] = ['0 0 0 0 0\n', `[0, 0, 0, 0, 0]\n${'Q....\n'.repeat(5)}`];
    for (const text of [`${zeros.repeat(5)}\n`.repeat(10), zeros.repeat(10), pairs.repeat(10), twice.repeat(10)]) {
      const { invalid, mistakes } = await review(5, text);
      assert.deepEqual([invalid, mistakes], [10, ['shared-board']], text);
    }
  });

  test('a program that fills columns prints its boards transposed', async () => {
    const transposed = faultyPrograms['left-half-only']({ n: 7 }).map((columns) =>
      columns.map((_, at) => columns.indexOf(at)),
    );
    assert.deepEqual((await review(7, grids(transposed))).mistakes, ['left-half-only']);
  });

  test('one board stored without a copy', async () => {
    const leftovers = [
      [],
      [-1, -1, -1, -1, -1],
      [0, 0, 0, 0, 0],
      [4, 4, 4, 4, 4],
      Array(5).fill('.....'),
      Array(5).fill('-----'),
      five[9],
    ];
    for (const board of leftovers) {
      for (const text of [JSON.stringify(Array(10).fill(board)), `${JSON.stringify(board)}\n`.repeat(10)]) {
        assert.deepEqual((await review(5, text)).mistakes, ['shared-board'], text);
      }
    }
    const forty = await review(7, '0 2 4 6 1 3 5\n'.repeat(40));
    assert.deepEqual([...counts(forty), forty.mistakes, forty.firstRepeated.line], [1, 39, 0, 39, ['shared-board'], 2]);
    assert.deepEqual((await review(7, '0 2 4 6 1 3 5\n'.repeat(39))).mistakes, []);
  });

  test('one solution for each class, whichever it is', async () => {
    const mirrored = [];
    for await (const columns of solutions(8, { unique: true })) mirrored.push(columns.toReversed());
    assert.deepEqual((await review(8, lines(mirrored))).mistakes, ['one-per-class']);
    assert.equal((await review(8, lines(mirrored), { unique: true })).correct, true);
    assert.deepEqual(counts(await review(8, lines(solutionsOf({ n: 8 })), { unique: true })), [12, 80, 0, 0]);
    const rest = await review(8, lines(mirrored.slice(1)), { unique: true });
    assert.deepEqual([rest.missing, rest.firstMissing.columns], [1, mirrored[0].toReversed()]);
  });

  test('those that take too long are said to be skipped', async () => {
    assert.ok((await review(16, '7386256')).untried.includes('left-half-only'));
  });
});

test('no output is an answer', async () => {
  for (const text of [
    '',
    '[]',
    'No solution.',
    '-1',
    'Enter N: 6',
    '{"solutions": [], "ms": 3}',
    'Solution does not exist',
    'Solutions for N = 6:\nDone in 2 ms',
  ]) {
    const result = await review(6, text);
    assert.deepEqual([...counts(result), result.correct], [0, 0, 0, 4, false], text);
    assert.deepEqual([result.mistakes, result.clues], [[], []]);
    assert.equal((await review(3, text.replace('6', '3'))).correct, true);
  }
  assert.equal((await review(3, '2')).correct, false);
  assert.equal((await review(1, '0')).valid + (await review(1, '[["Q"]]')).valid, 2);
});

test('the smallest boards', async () => {
  assert.deepEqual(counts(await review(2, 'Solution 1:\nQ.\n.Q\n\n.Q\nQ.')), [0, 0, 2, 0]);
  for (const text of ['[[0, 1], [1, 0]]', '12\n21', '(0, 0) (1, 1)'])
    assert.equal((await review(2, text)).correct, false);
  for (const text of ['', '[]', '0']) assert.equal((await review(2, text)).correct, true, text);
  for (const text of ['[0]\nDone', 'Found: [1]', '[[0]]', '[0] ', 'Q'])
    assert.equal((await review(1, text)).correct, true, text);
  assert.deepEqual((await review(3, lines(faultyPrograms['no-columns']({ n: 3 })))).mistakes, ['no-columns']);
});

test('numbered lists, of which the first looks like a row or stands alone', async () => {
  const numbered = (boards) => boards.map((columns, at) => `${at + 1} ${columns.join(' ')}`).join('\n');
  for (const name of ['no-columns', 'first-only']) {
    assert.ok((await review(5, numbered(faultyPrograms[name]({ n: 5 })))).mistakes.includes(name), name);
  }
});

test('a text that does not show the boards gets no verdict', async () => {
  const traceback = 'Traceback (most recent call last):\n  File "q.py", line 9\n    if cols[c]:\n';
  const cases = [
    [`${traceback}IndexError: list index out of range`, { message: /Line 1 .* index out of range/ }],
    [`${traceback}RecursionError: maximum recursion depth exceeded`, { message: /endless recursion.*base case/ }],
    ['0 2 4 1 3\njava.lang.ArrayIndexOutOfBoundsException: Index 5', { message: /Line 2 .* index out of range/ }],
    ['Solving\r\nSegmentation fault (core dumped)', { message: /Line 2 .* memory that is not its own/ }],
    ['def solve(n):\n  return []', { message: /paste what it prints/ }],
    ['[\r[ 0, 2, 4, 1, 3 ],\r... 9 more items\r]', { message: /line 3, “... 9 more items” stands in/ }],
    ['10\n15', { message: /line 2, “15” may give the total, but so may 10/ }],
    ['1 4 16 2 8', { message: /line 1, .* unknown form/ }],
    [lines(solutionsOf({ n: 6 })), { n: 6, message: /for N = 6/ }],
    ['0\0 \x002\0', { message: /UTF-16/ }],
  ];
  for (const [text, error] of cases) await assert.rejects(review(5, text), { code: 'invalid-input', ...error }, text);
});

test('a total alone', async () => {
  for (const text of ['2113', '2,113', 'N = 8: 2,113 solutions in 40 ms', 'Enter N: 8\nTotal: 2113\nTime: 5']) {
    const { total, wanted, mistakes } = await review(8, text);
    assert.deepEqual([total, wanted, mistakes], [2113, 92, ['no-rising-diagonal', 'no-falling-diagonal']], text);
  }
  assert.equal((await review(8, 'Total solutions: 92\nUnique solutions: 12', { unique: true })).total, 12);
  assert.equal((await review(8, 'Found 92')).skipped.count, 0);
  assert.deepEqual((await review(8, '12')).mistakes, ['one-per-class']);
});

test('the first invalid board, and the faults of all', async () => {
  const { firstInvalid, faults, skipped } = await review(
    5,
    `Go\n${lines(five)}\n0 2 4 1 1\n0 2 4\n0 2 4 1 5\n0 2 -1 1 3`,
  );
  assert.equal(firstInvalid.line, 12);
  assert.deepEqual(firstInvalid.conflicts[0], { kind: 'column', squares: JSON.parse('[[3, 1], [4, 1]]') });
  assert.deepEqual(faults, { column: 1, unfinished: 2, 'off-board': 1 });
  assert.deepEqual(skipped, { lines: [{ line: 1, text: 'Go' }], count: 1 });
  assert.equal((await review(4, 'Board: 1 3 0 2\nBoard: 0 2 1')).firstInvalid.unfinished, true);
});

test('the first missing solution comes with the step that finds it', async () => {
  const { firstMissing } = await review(5, lines(five.toSpliced(6, 2)));
  assert.deepEqual(firstMissing.columns, five[6]);
  const steps = [];
  for await (const { event, step } of trace(5)) if (event === 'solution') steps.push(step);
  assert.equal(firstMissing.step, steps[6]);
});

test('a solution that is printed as a list and as a grid counts once', async () => {
  const transposed = (columns) => columns.map((_, at) => columns.indexOf(at));
  for (const view of [(columns) => columns, transposed, (columns) => columns.toReversed()]) {
    const text = five.map((columns) => `[${columns}]\n${grids([view(columns)])}`).join('\n\n');
    assert.deepEqual(counts(await review(5, text)), [10, 0, 0, 0]);
  }
  for (const drawn of [five, five.slice(0, 1)]) {
    assert.deepEqual(counts(await review(5, `${lines(five)}\n\n${grids(drawn)}`)), [10, 0, 0, 0]);
  }
  const firstOnly = await review(4, `[1, 3, 0, 2]\n${grids([transposed([1, 3, 0, 2])])}`);
  assert.deepEqual(counts(firstOnly), [1, 0, 0, 1]);
  const twice = `[${five[0]}]\n${grids([five[0]])}\n`.repeat(2);
  assert.deepEqual(counts(await review(5, twice)), [1, 1, 0, 9]);
});

test('a line between boards is no row, though it is as wide', async () => {
  for (const line of ['-----', '*****', '#####']) {
    const boards = five.map((columns) => grids([columns]).replaceAll('.', '-'));
    for (const text of [boards.map((board) => `${board}\n${line}`), boards.map((board) => `${line}\n${board}`)]) {
      assert.deepEqual(counts(await review(5, text.join('\n'))), [10, 0, 0, 0], line);
    }
  }
});

test('refusals', async () => {
  await assert.rejects(review(19, ''), { code: 'limit', message: /N = 18/ });
  await assert.rejects(review({ n: 40, blocked: [[0, 0]] }, ''), { code: 'limit' });
  await assert.rejects(review({ n: 5, blocked: [[0, 0]] }, '', { unique: true }), /empty board/);
  await assert.rejects(review(4, '', { goal: 'some' }), /goal must be all, one or count/);
  await assert.rejects(review(4, '1 3 0 2\n'.repeat(1_000_001)), { code: 'limit', message: /1,000,000 boards/ });
  await assert.rejects(review(4, [[1, 3, 0, 2]]), { code: 'invalid-input' });
  await assert.rejects(review(4, '', { signal: AbortSignal.abort() }), { code: 'aborted' });
});

test('printed boards read back in every form, faulty ones too', async () => {
  const outputs = fc.integer({ min: 5, max: 7 }).chain((n) => {
    const anyBoard = fc.array(fc.nat(n - 1), { minLength: n, maxLength: n });
    const solution = fc.constantFrom(...solutionsOf({ n }));
    // One solution shows what the columns count from.
    return fc.tuple(solution, fc.array(fc.oneof(solution, anyBoard), { maxLength: 12 }));
  });
  const readsBack = async ([first, rest], printer) => {
    const boards = [first, ...rest];
    const right = solutionsOf({ n: first.length }).map(String);
    const valid = boards.filter((board) => right.includes(String(board)));
    const different = new Set(valid.map(String)).size;
    const result = await review(first.length, printers[printer](boards));
    const expected = [different, valid.length - different, boards.length - valid.length, right.length - different];
    assert.deepEqual(counts(result), expected);
    const invalid = boards.find((board) => !valid.includes(board));
    assert.deepEqual(result.firstInvalid?.queens, invalid && [...invalid.entries()]);
  };
  const property = fc.asyncProperty(outputs, fc.constantFrom(...Object.keys(printers)), readsBack);
  await fc.assert(property, { seed: 1848, numRuns: 300 });
});

test('the lines that became boards, and the form that they were read in', async () => {
  const text = `Start\n${lines(five.slice(0, 2))}\nAnd\n${grids(five.slice(5, 6))}`;
  const lists = await review(5, text, { form: 'lists' });
  assert.deepEqual([lists.form, lists.valid, lists.boardLines, lists.base], ['lists', 2, [[2, 3]], 0]);
  assert.ok(lists.otherForms.includes('grids'));
  const drawn = await review(5, text, { form: 'grids' });
  assert.deepEqual([drawn.reading, drawn.valid, drawn.boardLines, drawn.base], ['a grid', 1, [[5, 9]], undefined]);
});

test('a review starts again if its worker is lost', async (context) => {
  const { postMessage } = Worker.prototype;
  let lost = 0;
  context.mock.method(Worker.prototype, 'postMessage', function (request) {
    if (request.task === 'review' && lost++ === 0) this.terminate();
    else postMessage.call(this, request);
  });
  assert.deepEqual([(await review(5, lines(five))).correct, lost], [true, 2]);
});
