import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import fc from 'fast-check';
import { load } from '../load.mjs';

const { boardOf, NQueensError, pack, readBoards, writeBoard, writeColumns } = await load(
  'formats/boards/read.ts',
  'formats/boards/write.ts',
  'engine/errors.ts',
  'engine/problem.ts',
);
const runs = (numRuns) => ({ seed: 1850, numRuns });
const sizes = fc.oneof(fc.integer({ min: 1, max: 5 }), fc.integer({ min: 1, max: 26 }));

const boards = sizes.chain((n) => {
  const squares = fc.array(fc.tuple(fc.nat(n - 1), fc.nat(n - 1)), { maxLength: 3 * n, size: 'max' });
  return fc.tuple(squares, squares).map(([queens, blocked]) => boardOf(pack({ n, queens, blocked })));
});
const withoutCoveredSquares = boards.map((board) => ({
  ...board,
  blocked: board.blocked.filter((square) => !board.queens.some((queen) => `${queen}` === `${square}`)),
}));
const withOneQueenARow = sizes.chain((n) =>
  fc.array(fc.integer({ min: -1, max: n - 1 }), { minLength: n, maxLength: n }).map((columns) => ({
    n,
    queens: [...columns.entries()].filter(([, column]) => column >= 0),
    blocked: [],
  })),
);

const holdable = { grid: withoutCoveredSquares, columns: withOneQueenARow, chess: boards, json: boards };
for (const [format, arbitrary] of Object.entries(holdable)) {
  test(`${format} reads back unchanged`, () => {
    const readsBack = (board) => assert.deepEqual(readBoards(writeBoard(board, format)).map(boardOf), [board]);
    fc.assert(fc.property(arbitrary, readsBack), runs(600));
  });
}

test('a form that cannot hold a board says so', () => {
  const refusal = (message) => ({ code: 'limit', message });
  assert.throws(() => writeBoard({ n: 4, blocked: [[0, 0]] }, 'columns'), refusal(/blocked squares/));
  assert.throws(() => writeBoard({ n: 4, queens: JSON.parse('[[1, 0], [1, 2]]') }, 'columns'), refusal(/row 2/));
  assert.throws(() => writeBoard({ n: 4, queens: [[0, 0]], blocked: [[0, 0]] }, 'grid'), refusal(/on a blocked/));
  assert.throws(() => writeBoard(10_000, 'grid'), refusal(/9,999/));
  assert.throws(() => writeBoard(27, 'chess'), refusal(/26/));
});

test('a long list of columns reads back, in each layout', () => {
  const n = 200_003;
  const columns = Int32Array.from({ length: n }, (_, row) => (2 * row) % n);
  const text = writeColumns(columns);
  for (const layout of [text, text.replaceAll(' ', '\n'), JSON.stringify([...columns])]) {
    const [{ queens }] = readBoards(layout);
    assert.equal(queens.length, 2 * n);
    assert.ok(columns.every((column, row) => queens[2 * row + 1] === column));
  }
});

test('any text gives valid boards or one of our errors', () => {
  const pieces = [
    ...'.Q#*xO-_01238 \n\n\n\t,;|[]{}():="/',
    'n = 4',
    '"n":',
    'queens',
    'blocked',
    'b2',
    'r1c1',
    '-1',
    '♛',
  ];
  const piece = fc.constantFrom(...pieces);
  const edited = fc
    .tuple(withOneQueenARow, fc.constantFrom(...Object.keys(holdable)), fc.nat(), fc.nat(3), piece)
    .map(([board, format, place, length, inserted]) => {
      const text = writeBoard(board, format);
      return text.slice(0, place % text.length) + inserted + text.slice((place % text.length) + length);
    });
  const texts = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.string({ unit: piece, size: 'medium' }),
    fc.string({ unit: piece }),
    edited,
  );
  const options = fc.record(
    { n: fc.integer({ min: 1, max: 8 }), base: fc.nat(1), marks: fc.constantFrom('queens', 'blocked') },
    { requiredKeys: [] },
  );
  const isHandled = (text, chosen) => {
    let read;
    try {
      read = readBoards(text, chosen);
    } catch (error) {
      assert.ok(error instanceof NQueensError, error);
      assert.match(error.message, /line \d|no board|not plain text/);
      return;
    }
    assert.ok(read.length > 0);
    for (const board of read.map(boardOf)) assert.deepEqual(boardOf(pack(board)), board);
  };
  fc.assert(fc.property(texts, fc.oneof(fc.constant({}), options), isHandled), runs(6000));
});

const read = (text, options) => readBoards(text, options).map(boardOf);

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

test('what the text should hold settles a list with a 0, and a few digits', () => {
  const columnsOf = (text, expect) => read(text, { expect }).map(({ queens }) => queens.map(([, at]) => at).join(''));
  const faulty = '[2, 4, 6, 0, 3, 1, 7, 0]';
  assert.deepEqual(columnsOf(faulty), ['135206']);
  assert.deepEqual(columnsOf(faulty, 'solution'), ['24603170']);
  assert.throws(() => columnsOf(faulty, 'either'), { code: 'ambiguous', option: 'base' });
  assert.deepEqual(columnsOf('0 0 0 4 2 0 0 0', 'either'), ['31']);
  assert.equal(read('2413')[0].n, 2413);
  assert.deepEqual(columnsOf('2413', 'solution'), ['1302']);
  assert.equal(read('1000', { expect: 'solution' })[0].n, 1000);
});

test('a text past a limit is refused under a small heap', () => {
  const command = fileURLToPath(new URL('../../dist/cli.mjs', import.meta.url));
  for (const input of [`[${'[],'.repeat(8_000_001)}]`, '['.repeat(1_000_000), `n = 8\n${'b4 '.repeat(8_000_000)}`]) {
    const { status, stderr } = spawnSync(process.execPath, ['--max-old-space-size=512', command, 'count', '-'], {
      input,
    });
    assert.equal(status, 2);
    assert.match(`${stderr}`, /passes the limit/);
  }
});
