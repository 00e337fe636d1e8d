import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, test } from 'node:test';
import { AmbiguityError, parseBoards } from '../../dist/n-queens.mjs';

const fixture = (name) => readFileSync(new URL(`../fixtures/boards/${name}`, import.meta.url), 'utf8');
const board = (n, queens = [], blocked = []) => ({ n, queens, blocked });
const solved = (...columns) => board(columns.length, [...columns.entries()]);
const four = solved(1, 3, 0, 2);
const mirrored = solved(2, 0, 3, 1);
const six = solved(1, 3, 5, 0, 2, 4);
const eight = solved(0, 4, 7, 5, 2, 6, 1, 3);
const nauck = board(8, JSON.parse('[[3, 3], [4, 1]]'));
const corner = board(4, [[0, 1]], [[3, 3]]);

describe('sample files', () => {
  const rewritings = {
    'as it is': (text) => text,
    'with Windows line ends': (text) => `\ufeff${text.replace(/^\ufeff/, '').replace(/\r?\n/g, '\r\n')}`,
    'with old Mac line ends': (text) => text.replace(/\r?\n/g, '\r'),
    'with trailing spaces': (text) => text.replace(/\r?\n/g, '  \n'),
    'below a title': (text) => `Homework 3: the queens\n\n${text.replace(/^\ufeff/, '')}\n\n`,
    'below a legend': (text) => `Q: queen, #: blocked\n${text.replace(/^\ufeff/, '')}`,
    'in a code fence': (text) => `\`\`\`text\n${text.replace(/^\ufeff/, '')}\n\`\`\`\n`,
    'double-spaced': (text) => text.replace(/\r?\n/g, '\n\n'),
  };
  for (const { file, options, boards, refused } of JSON.parse(fixture('expected.json'))) {
    test(`${file} ${JSON.stringify(options ?? {})}`, async () => {
      if (refused) return assert.rejects(parseBoards(fixture(file)), ({ message }) => message.includes(refused));
      const expected = boards.map(({ n, queens, blocked }) => board(n, queens, blocked));
      for (const [name, rewrite] of Object.entries(rewritings)) {
        assert.deepEqual(await parseBoards(rewrite(fixture(file)), options), expected, name);
      }
    });
  }
});

describe('the forms', () => {
  const matrix = '0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0';
  const cases = [
    ['8', [board(8)]],
    ['N = 12', [board(12)]],
    ['1', [solved(0)]],
    ['-Q--\n---Q\nQ---\n--Q-', [four]],
    ['-Q--\n----\n----\n---#', [corner]],
    ['Title\n-----\n.Q..\n...Q\nQ...\n..Q.\n----\n..Q.\nQ...\n...Q\n.Q..', [four, mirrored]],
    ['Solution 1:\n.Q..\n...Q\nQ...\n..Q.\n\nSolution 2:\n..Q.\nQ...\n...Q\n.Q..\n\nTotal: 2', [four, mirrored]],
    ['2\n4\n.Q..\n...Q\nQ...\n..Q.\n4\n..Q.\nQ...\n...Q\n.Q..', [four, mirrored]],
    ['4 4\n.Q..\n....\n....\n...X', [corner]],
    ['4x4\n\t.Q..\n\t....\n\t....\n\t...*', [corner]],
    ['+-+-+-+-+\n| |Q| | |\n+-+-+-+-+\n| | | | |\n+-+-+-+-+\n| | | | |\n+-+-+-+-+\n| | | |#|\n+-+-+-+-+', [corner]],
    ['┌─────────┐\n│ . ♕ . . │\n│ . . . . │\n│ . . . . │\n│ . . . # │\n└─────────┘', [corner]],
    [
      '|   | a | b | c | d |\n|---|---|---|---|---|\n| 4 | | Q | | |\n| 3 | | | | |\n| 2 | | | | |\n| 1 | | | | # |',
      [corner],
    ],
    ['[ ][Q][ ][ ]\n[ ][ ][ ][Q]\n[Q][ ][ ][ ]\n[ ][ ][Q][ ]', [four]],
    ['⬜👑⬜⬛\n⬛⬜⬛👑\n👑⬛⬜⬛\n⬛⬜👑⬜', [four]],
    ['□♛□□\n□□□□\n□□□□\n□□□■', [corner]],
    ['⬜👑⬜⬜\n⬜⬜⬜👑\n👑⬜⬜⬜\n⬜⬜👑⬜', [four]],
    ['  a b c d\n4 . Q . . 4\n3 . . . . 3\n2 . . . . 2\n1 . . . # 1\n  a b c d', [corner]],
    ['4 . . . .\n3 . Q . .\n2 . . . .\n1 . . . .\n  1 2 3 4', [board(4, [[1, 1]])]],
    ['Row 1: . Q . .\nRow 2: . . . Q\nRow 3: Q . . .\nRow 4: . . Q .', [four]],
    ['OXOO\nOOOX\nXOOO\nOOXO', [four], { marks: 'queens' }],
    ['0100\n0001\n1000\n0010', [four]],
    ['4\n1000\n0000\n0000\n0000', [board(4, [[0, 0]])]],
    [`10\n${'..........\n'.repeat(10)}0`, [board(10)]],
    [matrix.replaceAll(' ', ','), [four]],
    [matrix.replace(/\d/g, '$&.0'), [four]],
    [matrix.replace(/.+/g, (row) => `[${row.replaceAll(' ', ', ')}]`), [four]],
    ['[[0. 1. 0. 0.]\n [0. 0. 0. 1.]\n [1. 0. 0. 0.]\n [0. 0. 1. 0.]]', [four]],
    ['   0  1  2  3\n0  0  1  0  0\n1  0  0  0  1\n2  1  0  0  0\n3  0  0  1  0', [four]],
    [',1,2,3,4\n1,,Q,,\n2,,,,\n3,,,,\n4,,,,#', [corner]],
    ['"","Q","",""\n"","","",""\n"","","",""\n"","","","#"', [corner]],
    [';Q;;\n;;;\n;;;\n;;;#\n;;;\n;;;', [corner], { n: 4 }],
    ['sep=;\n;Q;;\n;;;\n;;;\n;;;#', [corner]],
    ['My board;;;\n;Q;;\n;;;\n;;;\n;;;#', [corner]],
    [`2,4,1,3${'\n,,,'.repeat(4)}`, [four]],
    [',,,\n,,,\n,,,\n,,,Q\n,Q,,', [nauck], { n: 8 }],
    ["[['.', 'Q', '.', '.'], ['.', '.', '.', '.'], ['.', '.', '.', '.'], ['.', '.', '.', '#']]", [corner]],
    ['[[.Q.., ...Q, Q..., ..Q.], [..Q., Q..., ...Q, .Q..]]', [four, mirrored]],
    ['Output: [".\\u265b..", "...\\u265b", "\\u265b...", "..\\u265b."]', [four]],
    ['#\n# Six queens\n#\n2 4 6 1 3 5', [six]],
    ['\t\n  1 2 3 4\n1 | |Q| | |\n2 | | | | |\n3 | | | | |\n4 | | | |#|', [corner]],
    ['a b c d\n.Q..\n....\n....\n...#\na b c d e\n.....\n.....\n.....\n.....\n.....', [corner, board(5)]],
    ['#\n8', [board(8)]],
    ['n = 8\n4,4\n,\n5,2', [nauck], { base: 1 }],
    ['2\n4\n1\n3\n\n3\n1\n4\n2', [four, mirrored]],
    ['$board = [2, 4, 1, 3];', [four]],
    ['[".q..", "...q", "q...", "..q."]', [four]],
    ['Tiny\n\t#\nQ\t', [board(2, [[1, 0]], [[0, 1]])]],
    ['N-Queens (N=8)\nhttps://example.com/a1/b2\n2 4 6 1 3 5', [six]],
    ['n: 8\nqueens:\n- - 3\n  - 3\n- - 4\n  - 1', [nauck]],
    ['- - - 2\n- - 3 -', [board(4, [[3, 1]]), board(4, [[2, 2]])]],
    ['2,4,6,1,3,5', [six]],
    ['2\t4\t6\t1\t3\t5\t', [six]],
    ['2\n4\n6\n1\n3\n5\n', [six]],
    ['6\n2 4 6 1 3 5', [six]],
    ['2 4 1 3\n3 1 4 2\n2', [four, mirrored]],
    ['Solution 1: 2 4 1 3\nSolution 2: 3 1 4 2', [four, mirrored]],
    ['1. 2 4 1 3\n2. 3 1 4 2', [four, mirrored]],
    ['[[1, 3, 0, 2], [2, 0, 3, 1]]', [four, mirrored]],
    ['(1, 3, 0, 2)\n(2, 0, 3, 1)', [four, mirrored]],
    ['q = {2, 4, 1, 3};', [four]],
    ['n = 4; q = [2, 4, 1, 3];', [four]],
    ['15863724', [eight]],
    ['1 2 3 4', [solved(0, 1, 2, 3)]],
    ['- - - 4 2 - - -', [nauck]],
    ['- - - 3 1 - - -', [nauck], { base: 0 }],
    ['[null, null, null, 4, 2, null, null, null]', [nauck]],
    ['[-1, 0, -1, -1]', [board(4, [[1, 0]])]],
    ['0 1 0 0', [board(4, [[1, 0]])]],
    ['8 0 0 0 4 2 0 0 0', [nauck], { n: 8 }],
    ['4 0 0 0 0\n8 0 0 0 4 2 0 0 0\n0\n', [board(4), nauck]],
    ['8\nQb4 and Qd5', [nauck]],
    ['r5c2\nR4C4', [nauck], { n: 8 }],
    ['a2 b4 c1 d3\na3 b1 c4 d2', [four, mirrored]],
    ['Size: 4x4\nQueens: b4\nBlocked squares:\nd1', [corner]],
    ['FEN: 8/8/8/3q4/1Q6/8/8/8', [nauck]],
    ['[(0, 1), (1, 3), (2, 0), (3, 2)]', [four]],
    ['(1,2) (2,4) (3,1) (4,3)', [four]],
    ['1 2\n2 4\n3 1\n4 3', [four]],
    ['1 2\n2 4\n3 1\n4 3\n\n4 4\n.Q..\n....\n....\n...X', [four, corner]],
    ['row,column\n0,1\n\n1,3\n\n2,0\n\n3,2', [four]],
    ['1 1\n2 5\n3 8\n4 6\n5 3\n6 7\n7 2\n8 4', [eight]],
    ['8\n4 4\n5 2', [nauck], { base: 1 }],
    ['8\n2\n3\t3\n4\t1', [nauck], { base: 0 }],
    ['8 2\n5 2\n4 4', [nauck], { n: 8, base: 1 }],
    ['n = 4\nqueens:\n1 2\nblocked:\n4 4', [corner]],
    ['n = 4\nqueens: 1, 2\nblocked: 4, 4', [corner]],
    ['3\n8 2\n5 2\n4 4\n8 0\n8 1\n1 1', [nauck, board(8), board(8, [[0, 0]])], { n: 8, base: 1 }],
    ['Solution 1:\n1 2\n2 4\n3 1\n4 3\nSolution 2:\n1 3\n2 1\n3 4\n4 2', [four, mirrored]],
    ['(0,1) (1,3) (2,0) (3,2)\n(0,2) (1,0) (2,3) (3,1)', [four, mirrored]],
    ['Puzzle v2\nn = 8\nb4 d5', [nauck]],
    ['4 4\n\n.Q..\n....\n....\n...X', [corner], { n: 4 }],
    ['{"n": 4, "queens": [{"row": 0, "col": 1}], "blocked": [{"column": 3, "row": 3}]}', [corner]],
    [JSON.stringify([1, 3, 0, 2].map((queen) => [0, 1, 2, 3].map((column) => column === queen))), [four]],
    ['n = 1,000', [board(1000)]],
    ['1,000,000', [board(1_000_000)]],
    ['[[[0,1],[1,3],[2,0],[3,2]], [[0,2],[1,0],[2,3],[3,1]]]', [four, mirrored]],
    ['// saved\n{"blocked": [[3, 3],], "queens": [["0", "1"]], "name": "A [b]", "tags": ["c"], "N": "4"}', [corner]],
    ["{'n': 4, 'queens': ['b4'], 'blocked': ['d1']}", [corner]],
    ['{"n": 4}\n{"n": 4, "solution": [2, 4, 1, 3]}\n{"n": 5}', [board(4), four, board(5)]],
    ['{"board": [".Q..", "....", "....", "...#"], "n": 4, "meta": {"size": 9}}', [corner]],
    ['{"n": 4, "solutions": [{"columns": [1, 3, 0, 2]}, {"columns": [2, 0, 3, 1]}]}', [four, mirrored]],
    ['letting n = 8\nletting init = [[4,1],[3,3]]', [nauck]],
    ['n: 8\nqueens:\n  - [3, 3]\n  - [4, 1]', [nauck]],
    ['blocked:\n- [3, 3]\nn: 4\nqueens:\n- b4', [corner]],
    ['n: 4\nboard:\n  - .Q..\n  - ....\n  - ....\n  - ...#', [corner]],
    ['columns:\n- 2\n- 4\n- 1\n- 3', [four]],
    ['queen(1,2).\nqueen(2,4).\nqueen(3,1).\nqueen(4,3).', [four]],
    ['Row 1: 2\nRow 2: 4\nRow 3: 1\nRow 4: 3', [four]],
    ['{0: 1, 1: 3, 2: 0, 3: 2}', [four]],
    ['n = 4\nblocked:\n(1, 1)\n(4, 4)\n\nqueens: (1, 2)', [board(4, [[0, 1]], JSON.parse('[[0, 0], [3, 3]]'))]],
    ['4 1\n0 1\n8 2\n3 3\n4 0\n0 0', [board(4, [[0, 1]]), board(8, JSON.parse('[[3, 3], [4, 0]]'))]],
    ['array([[0, 1, 0, 0],\n       [0, 0, 0, 1],\n       [1, 0, 0, 0],\n       [0, 0, 1, 0]])', [four]],
    ['List(List(1, 3, 0, 2), List(2, 0, 3, 1))', [four, mirrored]],
    ['[np.int64(1), np.int64(3), np.int64(0), np.int64(2)]', [four]],
    [`${matrix.replaceAll('\n', ' ')}\n`.repeat(3), [four, four, four]],
    ['2 4 6 1 3 5\n\n1,2,4,1,3\n\n2,3,1,4,2', [six, four, mirrored]],
    ['n: 8\nqueens:\n# Nauck\n- [3, 3]\n- [4, 1]\nblocked:', [nauck]],
    ['https://example.com/n-queens/#mode=puzzle&queens=b4&moves=d5', [nauck]],
    ['n: 8 # the size\nqueens: # Nauck’s\n- [3, 3] # first\n- [4, 1]', [nauck]],
    ['n = 12\n10 1\n11 0\n1 10', [board(12, JSON.parse('[[1, 10], [10, 1], [11, 0]]'))]],
    ['Puzzle\n8 2\n5 2\n4 4', [nauck], { n: 8, base: 1 }],
    ['CS 101, homework 3\n2 4 1 3', [four]],
    ['```\n8\n```', [board(8)]],
    ["language ESSENCE' 1.0\n$ a comment\nletting blocks be [[4, 4]]\nletting n be 4", [board(4, [], [[3, 3]])]],
  ];
  for (const [text, expected, options] of cases) {
    test(JSON.stringify(text), async () => assert.deepEqual(await parseBoards(text, options), expected));
  }
});

describe('texts with several readings name the option that settles them', () => {
  const cases = [
    ['....\n.X..\n....\n....', 'marks', 2],
    ['b4, d5', 'n', 1],
    ['Test\n8 0 0 0 4 2 0 0 0', 'n', 2],
    [',,,\n,,,\n,,,\n,,,Q\n,Q,,', 'n', 1],
    ['[-1, 2, -1, -1]', 'base', 1],
    ['n = 8\nqueens = [(4, 1)]', 'base', 2],
    ['{"queens": [[4, 1]]}', 'n', 1],
    ['8 2\n5 2\n4 4', 'n', 1],
    ['8\n5 2\n4 4', 'base', 2],
  ];
  for (const [text, option, line] of cases) {
    test(JSON.stringify(text), async () => {
      const error = await parseBoards(text).catch((thrown) => thrown);
      assert.ok(error instanceof AmbiguityError, error);
      assert.deepEqual([error.code, error.option, error.line], ['ambiguous', option, line]);
      assert.match(error.message, new RegExp(`option ${option} `));
    });
  }
});

describe('nothing is lost or changed in silence', () => {
  const outcome = (text, options) => parseBoards(text, options).catch((error) => error);

  test('only a whole label gives squares a role', async () => {
    for (const label of [
      'Queens on the whole board:',
      'Unblocked:',
      'Not blocked:',
      'Walls:',
      'Avoid:',
      'These are blocked',
      'No holes',
    ]) {
      for (const between of [' ', '\n']) {
        assert.match((await outcome(`n = 8\n${label}${between}b4, d5`)).message, /line [23]/, label + between);
      }
    }
    assert.match((await outcome('n = 8\nblocked: a1\nb4')).message, /line 3, the squares may be queens or blocked/);
  });

  test('words under a size never leave an empty board', async () => {
    for (const words of [
      'Zeile 4 Spalte 4',
      'Dame in Spalte 4',
      'Queen on B4',
      'row=4, col=4',
      'EQEEEEEE',
      '第4行第4列',
    ]) {
      for (const text of [`n = 8\n${words}`, `8\n${words}`]) {
        assert.match((await outcome(text)).message, /line 2, .* Check my program/, text);
      }
    }
    assert.match((await outcome('Zeile 4 Spalte 4\nn = 8')).message, /line 1/);
    assert.match((await outcome('n = 8\nb4\nZeile 4 Spalte 4')).message, /line 3/);
  });

  test('a key never leaves an empty board', async () => {
    for (const value of ['"15863724"', '15863724', '"1 5 8 6 3 7 2 4"', '"a8 e7 h6 f5 c4 g3 b2 d1"']) {
      assert.deepEqual(await outcome(`{"n":8,"solution":${value}}`), [eight], value);
      assert.match((await outcome(`{"n":8,"loesung":${value}}`)).message, /key “loesung” is unknown/, value);
    }
    assert.match((await outcome('{"n":8,"row":4,"col":4}')).message, /key “row” is unknown/);
  });

  test('each size is a board', async () => {
    assert.deepEqual(await outcome('n = 8\n\nn = 8\nb4 d5'), [board(8), nauck]);
    assert.deepEqual(await outcome('n = 8\nb4 d5\n\nn = 8'), [nauck, board(8)]);
    assert.match((await outcome('2 4 1 3\n\nn = 4')).message, /line 3, a size stands below a board/);
  });

  test('two boards stay two, whatever stands between them', async () => {
    for (const text of ['n = 4\nqueens: b4\nblocked: d1', '4 4\n.Q..\n....\n....\n...#', '1. 2 4 1 3']) {
      const [one] = await parseBoards(text);
      for (const between of ['\n\n', '\nBoard 2:\n', '\nTry 2\n', '\n-----------\n', '\n----\n']) {
        assert.deepEqual(await outcome(text + between + text), [one, one], text + between);
      }
    }
  });

  test('a list is read as it would be alone, or the base is asked for', async () => {
    const text = '0 4 7 5 2 6 1 3\n0 0 0 4 2 0 0 0';
    await assert.rejects(parseBoards(text), { option: 'base', line: 2 });
    assert.deepEqual((await parseBoards(text, { base: 1 }))[1], nauck);
    await assert.rejects(parseBoards('1 3 0 2\n3 1 4 2'), { option: 'base', line: 2 });
  });

  test('a sheet that is not square asks for its size', async () => {
    const sheet = (rows, columns) =>
      Array.from({ length: rows }, (_, row) => (row === 1 ? 'Q' : '') + ','.repeat(columns - 1)).join('\n');
    for (const text of [sheet(8, 7), sheet(7, 8), sheet(8, 4), sheet(8, 9), sheet(9, 8)]) {
      await assert.rejects(parseBoards(text), { option: 'n' }, text);
      assert.deepEqual(await parseBoards(text, { n: 8 }), [board(8, [[1, 0]])]);
    }
  });

  test('spare empty rows of a sheet are named', async () => {
    const rows = ',Q,,\n,,,\n,,,\n,,,#';
    await assert.rejects(parseBoards(`${rows}\n,,,\n,,,`), { option: 'n', message: /spare empty rows/ });
    for (const text of [
      `Title,,,\n,,,\n${rows}`,
      'Title,,,\n,,,\n,Q,,\n,,,\n,,,#',
      'n = 4\n,,,\n,Q,,\n,,,\n,,,\n,,,',
    ]) {
      for (const options of [{}, { n: 4 }])
        await assert.rejects(parseBoards(text, options), /line 2, an empty row/, text);
    }
  });

  const lines = [
    'Solution 2: 3 1 x 2',
    'then 3 1 4 2 follows',
    'Got 3142',
    'c a d b',
    '2,about 3,1,4,2',
    'the row ..Q. here',
    'Q',
    'blocked a1',
    'blocked: a1',
    'blocked: 3 1 4 2',
    '{"a": 3, "b": 1, "c": 4, "d": 2}',
    '[3, 1, four, 2]',
    '[3 1 4 2; 2 4 1 3]',
    '3 1 4 2, 2 4 1 3',
    '#DIV/0!,1,4,2',
    'Wall at (0, 0)',
    '[0] => 3',
    '12:00:01 INFO 3 1 4 2',
  ];
  for (const line of lines) test(line, () => assert.rejects(parseBoards(`2 4 1 3\n${line}\n`), /line 2/));
});

describe('mistakes are refused, with their line', () => {
  const cases = [
    ['.Q..\n..Z.\nQ...\n..Q.', /line 2, “..Z.” may hold data/],
    ['2 4 1.5 3', /line 1/],
    ['2\n\n4\n\n1\n\n3', /line 7, too many numbers/],
    [';Q;;;a note\n;;;;\n;;;;\n;;;;', /line 1/],
    ['2\n-\n-\n1', /line [12]/],
    ['2\n\n1\n3', /line \d/],
    ['n = 8\nb4 d5 # blocked', /line 2/],
    ['n = 8\nb4\n\nSecond puzzle\nd5', /line 4/],
    ['{"n": 8, "queens": [[4, 1]], "base": 1}', /key “base”/],
    ['{"n": 8, "queens": [[4, 1]], "wall": "0,0"}', /key “wall”/],
    ['{"n": 8, "queens": [[4, 1]], "extra": {"row": 0, "col": 0}}', /key “extra”/],
    ['2,,1,3', /line 1, a field is empty/],
    ['0 1 0 0\n0 0 0 1\n1 0 0 0', /3 rows of 4 squares/],
    ['0 1 0 0\n0 0 0 2\n3 0 0 0\n0 0 4 0', /line 1, a matrix must mark its queens with 1/],
    ['5\n.Q..\n...Q\nQ...\n..Q.', /line 1, 5 is neither/],
    ['n = 5\n.Q..\n...Q\nQ...\n..Q.', /line 2, a board of 4 starts, but n is 5/],
    ['n = 8\nb4\nd9', /line 3, d9 is off a board of 8/],
    ['n = 8\nb4 d5 oops', /line 2/],
    ['Queen at (5, 2)', /line 1/],
    ['column,row\n1,2\n2,4\n3,1\n4,3', /line 2, a pair must give the row first/],
    ['{"n": 8, "queens": [{"x": 1, "y": 4}]}', /line 1/],
    ['8/8/8/3K4/8/8/8/8', /line 1, .* not a queen/],
    ['8/8/8/3Q3/8/8/8/8', /line 1, rank 5 has 7 squares/],
    ['{"n": 8,\n"queen": [[4, 1]]}', /line 2, the key “queen” is unknown/],
    ['{"n": 8,\n"queens": [[4, 8]]}', /line 2, \[4,8\], counted from 0, is off/],
    ['{"n": 8,\n"queens": [[4, 1]', /line 2, a bracket opens/],
    ['{"n": 8,\n"queens": [[4, 1], [4, 1, 2]]}', /line 2, a square must be/],
    ['{"n": 8,\n"queens": [[4, "x"]]}', /line 2/],
    ['{"n": null}', /line 1, the board's size/],
    ['{"n": 4, "columns": [1, 3, 0, 2], "blocked": [[0, 0]]}', /all given as names or pairs/],
    ['def solve(n):\n    board = [0, 0, 0, 0]\n    return board[0]', /line \d/],
    ['0', /line 1, the board's size/],
    ['Nothing to see', /no board/],
    [new TextDecoder().decode(Buffer.from('\ufeff2 4 1 3', 'utf16le')), /UTF-16.*Out-File -Encoding utf8/],
  ];
  for (const [text, message] of cases) {
    test(JSON.stringify(text), () => assert.rejects(parseBoards(text), { code: 'invalid-input', message }));
  }

  test('bad options', async () => {
    for (const options of [{ n: 0 }, { n: '8' }, { base: 2 }, { marks: 'stars' }]) {
      await assert.rejects(parseBoards('8', options), { code: 'invalid-input' });
    }
    await assert.rejects(parseBoards(8), { code: 'invalid-input' });
  });

  test('texts past a limit', async () => {
    await assert.rejects(parseBoards('10000001'), { code: 'limit', message: /10,000,000/ });
    await assert.rejects(parseBoards(' '.repeat(100_000_001)), { code: 'limit', message: /100 MB/ });
    await assert.rejects(parseBoards(`${'#'.repeat(1001)}\n`.repeat(1001)), { code: 'limit', message: /1,000,000/ });
  });
});
