import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { after, test } from 'node:test';
import { load } from '../load.mjs';
import {
  attackMatrix,
  backtracking,
  diagonals,
  edited,
  firstOnly,
  outputOf,
  scanning,
  slips,
  withMoves,
} from '../programs/slips.mjs';

const {
  OwnLesson,
  callerOf,
  faultSentence,
  findSearch,
  limits,
  linesToAdd,
  replay,
  replayAdvice,
  replayHeadline,
  review,
} = await load(
  'engine/limits.ts',
  'engine/replay/replay.ts',
  'engine/review/review.ts',
  'formats/replay-caller.ts',
  'formats/replay-words.ts',
);

const movesOf = (source, n) => outputOf(withMoves(source), n);
const replayOf = (source, n) => replay(n, movesOf(source, n));
const wordsOf = (result) =>
  [replayHeadline(result), result.fault && faultSentence(result.fault, result.base), replayAdvice(result)].join(' ');
const attacks = ([r1, c1], [r2, c2]) => c1 === c2 || Math.abs(r1 - r2) === Math.abs(c1 - c2);

/** Holds a fault against the text, by following its moves up to the fault's line. */
function assertTrue({ kind, line, square, queen }, text, n) {
  const moves = text
    .split('\n')
    .slice(0, line)
    .filter((each) => each.startsWith('place'))
    .map((each) => each.split(' ').slice(1).map(Number));
  const [row, column] = square;
  if (kind !== 'skipped') assert.deepEqual(moves.at(-1), square);
  if (kind === 'off-board') return assert.ok(column >= n);
  const fits = (made) => {
    const above = Array.from({ length: row }, (_, each) => made.findLast((move) => move[0] === each));
    if (kind === 'attacked') return above.some((other) => `${other}` === `${queen}`);
    return !above.some((other) => attacks(other, square));
  };
  // The move that leaves a row may already replace a queen above it.
  assert.ok(fits(moves.slice(0, -1)) || fits(moves));
  if (queen) assert.ok(attacks(queen, square) && moves.some((move) => `${move}` === `${queen}`));
}

// The replay's cause, where the search is wrong, and what its words must point to.
const answers = {
  '> 0 for >= 0 in a scan': ['edge', /> 0 where >= 0/],
  'the previous row skipped': ['previous-row', /row just above/],
  '<= n': ['loop-bound', /<= n where < n/],
  'no undo': ['no-undo', /still blocks it.*undo seems to be missing/],
  'no base case': [undefined, /search is right.*base case/],
  'a base case inside the loop': [undefined, /search is right.*base case/],
  'a lost return true': [undefined, /search is right.*value returned/],
  'break for continue': ['break', /break or return where continue/],
  '[[0] * n] * n': ['shared-rows', /\[\[0] \* n] \* n/],
  'a flag read at one index and set at another': ['wrong-index', /read at the index where it is set/],
};

for (const [name, source] of Object.entries(slips)) {
  test(`the slip “${name}” gets a true and useful answer`, async () => {
    const [cause, words] = answers[name];
    // OEIS A000170.
    for (const [n, solutions] of [
      [4, 2],
      [6, 4],
      [8, 92],
    ]) {
      const text = movesOf(source, n);
      const result = await replay(n, text);
      assert.equal(result.fault?.cause, cause, `N = ${n}`);
      assert.match(wordsOf(result), words);
      if (result.fault) assertTrue(result.fault, text, n);
      else assert.equal(result.solutions, solutions);
    }
  });
}

test('a call that stays in its row, or a line printed twice, is a repeat and no skip', async () => {
  const twice = outputOf(withMoves(backtracking), 6).replace(/^place.*\n/gm, '$&$&');
  for (const text of ['place 0 0\n'.repeat(1000), twice]) {
    const { fault } = await replay(6, text);
    assert.deepEqual([fault.kind, fault.line, fault.square], ['repeated', 2, [0, 0]]);
  }
});

test('where a slip prints faulty boards, the clues point to it too', async () => {
  const clues = {
    '> 0 for >= 0 in a scan': 'only-falling',
    'the previous row skipped': 'neighbours',
    '<= n': 'off-board',
    'a base case inside the loop': 'each-repeated',
  };
  for (const [name, clue] of Object.entries(clues))
    assert.ok((await review(6, outputOf(slips[name], 6))).clues.includes(clue), name);
});

test('other slips get their own cause', async () => {
  const others = [
    ['one-line', backtracking, ['apart === 0', 'false']],
    ['one-line', backtracking, ['Math.abs', '']],
    ['diagonals', backtracking, ['apart === row - above', 'false']],
    ['neighbours-only', backtracking, ['apart === row - above', 'apart === 1 && above === row - 1']],
    ['edge', backtracking, ['above = 0', 'above = 1']],
    [
      'untested',
      backtracking,
      ['if (isSafe(row, column)) {', '{'],
      ['solve(row + 1)', 'if (isSafe(row, column)) solve(row + 1)'],
    ],
    ['first-column', backtracking, ['column = 0', 'column = 1']],
    ['last-column', backtracking, ['column < n', 'column < n - 1']],
    ['last-row', backtracking, ['row === n', 'row === n - 1']],
    ['last-row', attackMatrix],
    ['first-row-only', backtracking, ['return true;', 'return row === 0;']],
    ['ends-early', backtracking, ['solve(row + 1)', 'return solve(row + 1)']],
    ['no-undo', scanning, ['grid[row][column] = 0', '']],
    ['no-undo', diagonals, ['rising[column + row] = taken', 'rising[column + row] = true']],
  ];
  for (const [cause, source, ...edits] of others) {
    for (const n of [6, 7]) assert.equal((await replayOf(edited(source, ...edits), n)).fault.cause, cause, `${edits}`);
  }
  for (const n of [4, 9]) assert.equal((await replay(7, movesOf(backtracking, n))).fault.cause, 'other-size');
});

test('a right program passes, with its boards between the moves, and may stop at a solution', async () => {
  // 2,056 nodes, as in docs/methods.md.
  const right = { moves: 2056, solutions: 92, fault: null, stopped: false, base: 0, transposed: false };
  for (const source of [backtracking, diagonals, scanning]) assert.deepEqual(await replayOf(source, 8), right);
  const first = await replayOf(firstOnly, 8);
  assert.deepEqual(first, { ...right, moves: 113, solutions: 1, stopped: true });
  assert.equal(replayHeadline(first), 'The search is right, but stops at solution 1.');
});

test('it follows counting from 1, and a program that fills columns', async () => {
  const renumbered = (write) =>
    movesOf(slips['no undo'], 4).replace(/(\d) (\d)/g, (_, row, column) => write(+row, +column));
  const fault = {
    kind: 'skipped',
    line: 3,
    step: 4,
    square: [2, 1],
    cause: 'no-undo',
    reason: 'antidiagonal',
    queen: [1, 2],
  };
  const fromOne = await replay(
    4,
    renumbered((row, column) => `${row + 1} ${column + 1}`),
  );
  assert.deepEqual([fromOne.base, fromOne.fault], [1, fault]);
  assert.match(wordsOf(fromOne), /never tries row 3, column 2, which is safe.*from row 2, column 3 along a rising/);
  const byColumns = await replay(
    4,
    renumbered((row, column) => `${column} ${row}`),
  );
  assert.deepEqual([byColumns.transposed, byColumns.fault], [true, fault]);
  assert.equal((await replay(4, 'place 1 1', { base: 0 })).fault.kind, 'out-of-order');
});

test('the moves are a lesson, which outlasts the loss of its worker’s copy', async () => {
  const board = { n: 4, queens: [[1, 3]] };
  const lesson = new OwnLesson(await findSearch(board, 'N = 4\nplace 0 1\nplace 2 0\nplace 3 2\n'));
  const seen = [];
  for (const to of [5, 4, 3, 2, 1, 6]) {
    const { frame, line, path, tree } = await lesson.go({ to });
    assert.equal(tree.length, path.length);
    seen.push(`${frame.event} ${frame.columns} ${line}`);
    if (to === 3) lesson.close();
  }
  lesson.close();
  assert.deepEqual(seen, [
    'solution 1,3,0,2 4',
    'place 1,3,0,2 4',
    'place 1,3,0,-1 3',
    'place 1,3,-1,-1 2',
    'place 1,-1,-1,-1 2',
    'done 1,3,0,2 4',
  ]);
});

test('bad input is refused, and a replay can be cancelled', async () => {
  assert.equal(await findSearch(100, 'Cannot place 2 3\n1 3 0 2'), undefined);
  await assert.rejects(replay(4, '1 3 0 2'), { code: 'invalid-input', message: /place ROW COLUMN/ });
  await assert.rejects(replay(4, 7), { code: 'invalid-input' });
  await assert.rejects(replay(4, 'place 0 0', { base: 2 }), { code: 'invalid-input' });
  await assert.rejects(replay(33, 'place 0 0'), { code: 'limit', message: /N ≤ 32/ });
  await assert.rejects(replay(4, 'place 0 0\n'.repeat(limits.replayMoves + 1)), { code: 'limit' });
  await assert.rejects(replay(4, 'place 0 0', { signal: AbortSignal.abort() }), { code: 'aborted' });
});

const folder = mkdtempSync(`${tmpdir()}/n-queens-callers-`);
after(() => rmSync(folder, { recursive: true }));

// The signatures are those of LeetCode's problems 51 and 52, with the answer for N = 4 as the body.
const [first, second] = ['".Q..", "...Q", "Q...", "..Q."', '"..Q.", "Q...", "...Q", ".Q.."'];
const functions = [
  [
    'py',
    `class Solution:\n    def solveNQueens(self, n: int) -> List[List[str]]:\n        def solve(row):\n            pass\n        return [[${first}], [${second}]]`,
  ],
  ['py', 'def total_n_queens(n):\n    return n // 2'],
  ['js', `var solveNQueens = function(n) {\n  return [[${first}], [${second}]];\n};`],
  ['js', 'const totalNQueens = (n) => {\n  return n / 2;\n};'],
  [
    'java',
    `class Solution {\n  public List<List<String>> solveNQueens(int n) {\n    return List.of(List.of(${first}), List.of(${second}));\n  }\n}`,
  ],
  [
    'cpp',
    `class Solution {\npublic:\n  vector<vector<string>> solveNQueens(int n) {\n    return {{${first}}, {${second}}};\n  }\n};`,
  ],
  ['c', 'int totalNQueens(int n) {\n  return n / 2;\n}'],
];
const commands = {
  py: 'python3 a.py',
  js: `${process.execPath} a.js`,
  java: 'java a.java',
  cpp: 'c++ a.cpp && ./a.out',
  c: 'cc a.c && ./a.out',
};

function outputOfFile(extension, source) {
  writeFileSync(`${folder}/a.${extension}`, source);
  return execFileSync('sh', ['-c', commands[extension]], { cwd: folder, encoding: 'utf8' });
}

test('the line to add works in each language’s teaching program', async () => {
  // There is no C program, but its line is C++ too.
  const extensions = { Python: 'py', C: 'cpp', 'C++': 'cpp', Java: 'java', JavaScript: 'js' };
  for (const [language, line] of Object.entries(linesToAdd)) {
    const extension = extensions[language];
    const source = readFileSync(new URL(`../../dist/code/backtracking.${extension}`, import.meta.url), 'utf8');
    const program = source.replace(/( *)solve\(row \+ 1\)/, `$1${line}\n$&`);
    const output = outputOfFile(extension, language === 'C' ? `#include <stdio.h>\n${program}` : program);
    const { moves, solutions, fault } = await replay(8, output);
    assert.deepEqual([moves, solutions, fault], [2056, 92, null], language);
  }
});

test('the lines for a pasted function make it a program whose output can be reviewed', async () => {
  for (const [extension, source] of functions) {
    const { where, code, imports = '' } = callerOf(source, 4);
    const called = where === 'at the end' ? `${source}\n${code}\n` : source.replace(/}$/, `${code}\n}`);
    const output = outputOfFile(extension, `${imports}\n${called}`);
    assert.ok((await review(4, output, { goal: /total/.test(source) ? 'count' : 'all' })).correct, output);
  }
  for (const whole of [backtracking, 'int solve(int n) { return 2; }\nint main() { solve(4); }'])
    assert.equal(callerOf(whole, 4), undefined);
});
