import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, test } from 'node:test';
import fc from 'fast-check';
import { load } from '../load.mjs';
import { bothSolutions } from './program-output.mjs';

const { boardOf, piecesOfLine, readBoards, Shortcuts } = await load(
  'formats/boards/index.ts',
  'formats/boards/scan/line.ts',
  'formats/boards/scan/shortcuts.ts',
);
const read = (text, options) => readBoards(text, options).map(boardOf);
const columnsOf = (text, options) =>
  read(text, options).map(({ queens }) => queens.map(([, column]) => column).join(''));

describe('what programs print and people type', () => {
  for (const { name, must, text, boards } of JSON.parse(
    readFileSync(new URL('../fixtures/forms.json', import.meta.url)),
  )) {
    test(name, () => {
      let found;
      try {
        found = read(text);
      } catch (error) {
        assert.equal(must, 'read or refuse', error.message);
        return assert.match(error.message, /line \d/);
      }
      assert.deepEqual(found, boards);
    });
  }
});

describe('both solutions of N = 4', () => {
  for (const [name, text] of Object.entries(bothSolutions)) {
    test(name, () => {
      for (const options of [{}, { expect: 'solution' }, { expect: 'output', n: 4 }]) {
        assert.deepEqual(columnsOf(text, options), ['1302', '2031'], JSON.stringify(options));
      }
    });
  }
});

describe('what is expected settles a list', () => {
  const faulty = '[2, 4, 6, 0, 3, 1, 7, 0]';

  test('a 0 and no N', () => {
    assert.deepEqual(columnsOf(faulty), ['135206']);
    assert.deepEqual(columnsOf(faulty, { expect: 'solution' }), ['24603170']);
    assert.throws(() => read(faulty, { expect: 'either' }), { code: 'ambiguous', option: 'base' });
    assert.deepEqual(columnsOf('0 0 0 4 2 0 0 0', { expect: 'either' }), ['31']);
  });

  test('digits', () => {
    assert.equal(read('2413')[0].n, 2413);
    assert.deepEqual(columnsOf('2413', { expect: 'solution' }), ['1302']);
    assert.deepEqual(columnsOf('15863722', { expect: 'solution' }), ['04752611']);
    assert.deepEqual(columnsOf("['2413', '3142']", { expect: 'output', n: 4 }), ['1302', '2031']);
    assert.deepEqual(read('{"n": 5000, "queens": [[2413, 3142]]}', { expect: 'solution' })[0].queens, [[2413, 3142]]);
    assert.equal(read('1000', { expect: 'solution' })[0].n, 1000);
  });

  test('a matrix that marks its queens with another number', () => {
    const matrix = (queen, empty) =>
      '. Q . .\n. . . Q\nQ . . .\n. . Q .'.replace(/[.Q]/g, (sign) => (sign === 'Q' ? queen : empty));
    for (const text of [
      matrix(0, 1),
      matrix(2, 0),
      matrix(0, -1),
      matrix(8, 0),
      '1 2 1 1\n1 1 1 2\n2 1 0 1\n0 1 2 1',
    ]) {
      assert.deepEqual(columnsOf(text, { expect: 'solution' }), ['1302'], text);
    }
    assert.deepEqual(columnsOf(matrix(2, 0)), ['1', '1', '1', '1']);
    assert.equal(read('0 0 0 2\n'.repeat(4), { expect: 'solution' }).length, 4);
  });

  test('digits after words', () => {
    const output = { expect: 'output', n: 6 };
    assert.deepEqual(columnsOf('Found 135024\nFound 251400', output), ['135024', '251400']);
    assert.deepEqual(columnsOf('Homework 2024\nFound 4\nNodes 135024', output), []);
    assert.throws(() => read('Got 135024', output), /line 1, .* a title or a board/);
  });

  test("a program's JSON may count from 1, and may number its boards", () => {
    const output = { expect: 'output', n: 4 };
    assert.deepEqual(columnsOf('{"solutions": [[[1, 2], [2, 4], [3, 1], [4, 3]]]}', output), ['1302']);
    assert.deepEqual(columnsOf('[1, 3, 0, 2] 100\n[2, 0, 3, 1] 101', output), ['1302', '2031']);
  });

  test('the option overrides the base that rows and columns show', () => {
    assert.throws(() => read('Row 0: 2\nRow 1: 4\nRow 2: 1\nRow 3: 3', { n: 4, base: 0 }), /line 2, \[1,4\]/);
  });

  test('a text has one base', () => {
    assert.throws(() => read('1 3 0 2\n3 1 4 2'), { code: 'ambiguous', option: 'base', line: 2 });
    assert.throws(() => read('1 3 0 2\n2 0 3 1\n3 1 4 2'), /line 3, row 3 has column 4/);
  });
});

test('the solution of N = 1 in brackets', () => {
  for (const text of ['\n[["Q"]]', 'Input: n = 1\nOutput: [["Q"]]', 'n = 1\n[1]', 'n = 1\n[[0]]']) {
    assert.deepEqual(columnsOf(text), ['0'], text);
  }
  const examples = `${bothSolutions.LeetCode}\nInput: n = 1\nOutput: [["Q"]]`;
  assert.deepEqual(columnsOf(examples), ['1302', '2031', '0']);
});

test('two boards in one text stay two, whatever stands between them', () => {
  const texts = [
    'n = 4\nqueens: b4\nblocked: d1',
    '-Q--\n----\n----\n---#',
    '4 4\n.Q..\n....\n....\n...#',
    '1. 2 4 1 3',
  ];
  for (const text of texts) {
    for (const between of ['\n\n', '\nBoard 2:\n', '\n-----------\n', '\n----\n']) {
      assert.deepEqual(read(text + between + text), [...read(text), ...read(text)], text + between);
    }
  }
});

test('a line reads the same however often lines like it came before', () => {
  const lines = [
    'Solution 7: 2 4 1 3',
    'Queens no. 12 => [2, 4, 1, 3]',
    'Try 3\n2\t4\t1\t3',
    'Board 2 of 2\n2;4;1;3',
    'Case 10:\n. Q . .\n. . . Q\nQ . . .\n. . Q .',
    '0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0\n',
  ];
  const readsAlike = (chosen) =>
    assert.deepEqual(
      columnsOf(chosen.join('\n')),
      chosen.map(() => '1302'),
    );
  fc.assert(fc.property(fc.array(fc.constantFrom(...lines), { minLength: 1 }), readsAlike), {
    seed: 1850,
    numRuns: 300,
  });
  assert.throws(() => read('Solution 1: 2 4 1 3\nSolution 2: 3 1 4 x'), /line 2/);
});

test('a line of numbers is the same list with the shortcut and without', () => {
  const number = fc.oneof(fc.nat(9), fc.nat(999));
  const separator = fc.constantFrom(' ', ',', ',', ', ', ';', '\t');
  const gist = (pieces) => pieces.map(({ kind, cells, entries }) => ({ kind, cells, entries }));
  let taken = 0;
  const readsAlike = (numbers, separators) => {
    const text = numbers.map((entry, at) => (at ? separators[at % separators.length] : '') + entry).join('');
    const piece = new Shortcuts().piecesOf(text, 1);
    if (!piece) return;
    taken++;
    assert.deepEqual(gist([piece]), gist(piecesOfLine(text, 1)), text);
  };
  const lines = [fc.array(number, { minLength: 1 }), fc.array(separator, { minLength: 1, maxLength: 2 })];
  fc.assert(fc.property(...lines, readsAlike), { seed: 1850, numRuns: 5000 });
  assert.ok(taken > 1000);
});

describe('a line that may hold data is never passed over', () => {
  const lines = [
    'Solution 2: 3 1 x 2',
    'then 3 1 4 2 follows',
    'c a d b',
    'EQEE',
    '2,about 3,1,4,2',
    'the row ..Q. here',
    'Q',
    'blocked a1',
    '{"a": 3, "b": 1, "c": 4, "d": 2}',
    '{"found": {"0": 2, "1": 0}}',
    '[3, 1, four, 2]',
    '#DIV/0!,1,4,2',
    'a1 (blocked)',
    '[blocked] a1',
    'Wall at (0, 0)\nWall at (1, 1)\nWall at (2, 2)\nWall at (3, 3)',
    '[0] => 3',
  ];
  for (const line of lines) {
    test(line, () => assert.throws(() => read(`2 4 1 3\n${line}\n`), /line 2/));
  }

  test('a megabyte of what may start a remark', () => {
    for (const words of [' (ab', ' # ab']) assert.throws(() => read(`2 4 1 3${words.repeat(250_000)} 1`), /line 1/);
  });

  test('source code', () => {
    const programs = [
      'def solve(n):\n    board = [0, 0, 0, 0]\n    return board',
      '#include <iostream>\nint main() {\n}',
    ];
    for (const program of programs) assert.throws(() => read(program), /paste what it prints/);
  });
});

test('a board reads back the same or is refused, whatever its separator, blanks and titles', () => {
  const cell = fc.constantFrom('', '', '', '', 'Q', '#');
  const tables = fc
    .integer({ min: 4, max: 9 })
    .chain((n) => fc.array(fc.array(cell, { minLength: n, maxLength: n }), { minLength: n, maxLength: n }));
  const title = fc.constantFrom(
    '',
    '',
    'Homework 3\n',
    '# My board\n\n',
    'Solution 1:\n',
    '```\n',
    'Saved 2024-01-02\n',
  );
  const footer = fc.constantFrom('', '\n', '\nTotal: 1\n', '\n\nDone in 0.3 s', '\n```');
  const separator = fc.constantFrom(',', ';', '\t', '|', ' | ', ', ', ' ', '');
  const empty = fc.constantFrom('', ' ', '.', '_', '-', '0');
  let refused = 0;
  const readsBack = (table, between, sign, above, below, lineEnd) => {
    const blank = between.trim() || between === '\t' ? sign : sign.trim() || '.';
    const edge = between.includes('|') ? '|' : '';
    const rows = table.map((row) => edge + row.map((square) => square || blank).join(between) + edge);
    const squares = (wanted) =>
      table.flatMap((row, r) => row.flatMap((square, c) => (square === wanted ? [[r, c]] : [])));
    let found;
    try {
      found = read((above + rows.join('\n') + below).replaceAll('\n', lineEnd));
    } catch (error) {
      refused++;
      return assert.match(error.message, /line \d/);
    }
    assert.deepEqual(found, [{ n: table.length, queens: squares('Q'), blocked: squares('#') }]);
  };
  const lineEnd = fc.constantFrom('\n', '\r\n');
  fc.assert(fc.property(tables, separator, empty, title, footer, lineEnd, readsBack), { seed: 1850, numRuns: 3000 });
  assert.ok(refused < 30, `${refused} were refused`);
});

test('any boards that a program prints, faulty or not, read back in each of its notations', () => {
  const outputs = fc
    .integer({ min: 4, max: 9 })
    .chain((n) => fc.array(fc.array(fc.nat(n - 1), { minLength: n, maxLength: n }), { minLength: 1, maxLength: 12 }))
    // Lists of 0 and 1 alone are the rows of a matrix.
    .filter((boards) => boards.every((columns) => columns.some((column) => column > 1)));
  const picture = (columns, queen, empty) =>
    columns.map((at) => columns.map((_, column) => (column === at ? queen : empty)));
  const notations = [
    (columns) => columns.join(' '),
    (columns) => columns.join(','),
    (columns) => columns.join('\t'),
    (columns) => columns.join(''),
    (columns) => `[${columns.join(', ')}]`,
    (columns, index) => `Solution ${index + 1}: ${columns.join(' ')}`,
    (columns) => [...columns.entries()].map(([row, column]) => `(${row}, ${column})`).join(' '),
    (columns) => `{${[...columns.entries()].map(([row, column]) => `${row}: ${column}`).join(', ')}}`,
    (columns) =>
      `${picture(columns, 'Q', '.')
        .map((row) => row.join(' '))
        .join('\n')}\n`,
    (columns) =>
      `${picture(columns, 'X', '-')
        .map((row) => row.join(''))
        .join('\n')}\n`,
    (columns) =>
      picture(columns, 1, 0)
        .map((row) => row.join(' '))
        .join('\n'),
    (columns) => JSON.stringify(picture(columns, 'Q', '.').map((row) => row.join(''))),
  ];
  const around = fc.constantFrom(['', ''], ['Solving\n', '\nTotal: 12'], ['Results:\n\n', '\n\nTook 12 ms\n']);
  const readsBack = (boards, write, [above, below]) => {
    const options = { expect: 'output', n: boards[0].length, base: 0 };
    const expected = boards.map((columns) => columns.join(''));
    assert.deepEqual(columnsOf(above + boards.map(write).join('\n') + below, options), expected);
  };
  fc.assert(fc.property(outputs, fc.constantFrom(...notations), around, readsBack), { seed: 1850, numRuns: 3000 });
});
