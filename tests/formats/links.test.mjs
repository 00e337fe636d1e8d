import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { load } from '../load.mjs';

const {
  defaultView,
  methods,
  modes,
  panelNames,
  readBoardCode,
  readLink,
  readSettings,
  readView,
  settingNames,
  themes,
  writeBoardCode,
  writeLink,
  writeView,
} = await load(
  'formats/view.ts',
  'formats/panels.ts',
  'formats/link.ts',
  'formats/board-code.ts',
  'engine/lessons/methods.ts',
);

const open = (address) => readView(readLink(new URL(address, 'https://example.org/')));
const seeded = { seed: 1, numRuns: 300 };

const views = fc.oneof(fc.integer({ min: 1, max: 30 }), fc.integer({ min: 1, max: 10_000_000 })).chain((n) => {
  const squares = fc
    .uniqueArray(fc.tuple(fc.nat(n - 1), fc.nat(n - 1)), { selector: String, maxLength: 40, size: 'max' })
    .map((list) => list.sort((a, b) => a[0] - b[0] || a[1] - b[1]));
  const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined });
  return fc.record({
    n: fc.constant(n),
    mode: fc.constantFrom(...modes),
    queens: squares,
    blocked: squares,
    moves: squares,
    crosses: squares,
    solution: maybe(fc.bigInt(1n, 10n ** 18n)),
    unique: fc.boolean(),
    method: fc.constantFrom(...methods),
    step: fc.nat(1_000_000_000),
    from: fc.nat(2),
    practice: fc.boolean(),
    until: maybe(fc.integer({ min: 2, max: 1_000_000_000 })),
    goal: maybe(fc.constantFrom('all', 'one', 'count')),
    seed: maybe(fc.integer({ min: 0, max: 2 ** 32 - 1 })),
    autoplay: fc.boolean(),
    speed: maybe(fc.constantFrom(1, 60, Number.POSITIVE_INFINITY)),
    hide: fc.subarray(panelNames),
    theme: fc.constantFrom(...themes),
    shard: maybe(fc.constant('3/64')),
  });
});

test('every view comes back from its link', () => {
  const roundTrips = (some) => {
    const view = { ...defaultView, ...some };
    assert.deepEqual(open(writeLink('https://example.org/?n=3', writeView(view))), view);
  };
  fc.assert(fc.property(views, roundTrips), seeded);
});

test('a range cannot end before it starts', () => {
  assert.throws(() => readView({ from: '40', until: '20' }), /from must be a whole number from 0 to 20/);
});

test('any text gives a view or a message, never a crash', () => {
  const text = fc.oneof(fc.string(), fc.stringMatching(/^[1rc\d,/A-Za-z_-]{0,12}$/));
  const survives = (settings) => {
    try {
      assert.ok(readView(settings).n >= 1);
    } catch (error) {
      assert.equal(error.code, 'invalid-input');
    }
  };
  fc.assert(fc.property(fc.dictionary(fc.constantFrom(...settingNames), text, { maxKeys: 2 }), survives), seeded);
});

test('the hash wins over the query, and unknown names are ignored', () => {
  assert.deepEqual(open('?n=5&mode=learn&utm_source=x#n=6&colour=red'), { ...defaultView, n: 6, mode: 'learn' });
  assert.equal(
    writeLink('https://example.org/a?n=5&lang=en', { n: '6', hide: 'code,tree' }),
    'https://example.org/a?lang=en#n=6&hide=code,tree',
  );
});

test('values are read as people type them', () => {
  assert.deepEqual(open('#queens=B4, d5').queens, open('#queens=r5c2;R4C4,r5c2').queens);
  assert.deepEqual(open('#queens=b4').queens, [[4, 1]]);
  assert.equal(open('#n= 1,000,000 ').n, 1_000_000);
  assert.equal(open('#mode=Learn').mode, 'learn');
  const switches = ['unique', 'unique=1', 'unique=TRUE', 'unique=0', 'unique=false', ''];
  assert.deepEqual(
    switches.map((text) => open(`#${text}`).unique),
    [true, true, true, false, false, false],
  );
});

test('a bad value is named, with what is allowed', () => {
  for (const n of ['0', '-1', '8.5', 'abc', '10000001', '1e3', '8,5']) {
    assert.throws(() => open(`#n=${n}`), { message: `N must be a whole number from 1 to 10,000,000, not “${n}”.` });
  }
  assert.throws(() => open('#method=magic'), /one of backtracking, .*not “magic”/);
  assert.throws(() => open('#n=4&queens=e1'), /“e1”, which is off a board of 4 × 4/);
  assert.throws(() => open('#unique=yes'), /1 or true/);
  assert.throws(() => open('#shard=65/64'), /like 3\/64/);
});

test('a bad value costs only itself', () => {
  const costsOnlyItself = (some, name) => {
    const { [name]: _, ...others } = writeView({ ...defaultView, ...some, queens: [], blocked: [] });
    const { view, faults } = readSettings({ ...others, [name]: '?' });
    assert.deepEqual([view, Object.keys(faults)], [readView(others), [name]]);
  };
  fc.assert(
    fc.property(views, fc.constantFrom(...settingNames.filter((name) => name !== 'n')), costsOnlyItself),
    seeded,
  );
  assert.deepEqual(readSettings({ hide: 'code,tre,About' }).view.hide, ['code', 'about']);
  assert.equal(readSettings({ n: '9', board: '1ICbFB_B' }).view.queens.length, 2);
});

test('the last good value stands in for a bad one, but not on a board of another size', () => {
  const last = readSettings({ n: '6', queens: 'r1c2' });
  assert.deepEqual(readSettings({ n: 'six', queens: 'r1c' }, last).view, last.view);
  assert.deepEqual(readSettings({ n: '5', queens: 'r1c' }, last).view, { ...defaultView, n: 5 });
});

test('version 1 of the board code keeps its meaning', () => {
  const board = {
    n: 8,
    queens: [
      [3, 3],
      [4, 1],
    ],
    blocked: [[7, 7]],
  };
  assert.equal(writeBoardCode(board), '1ICbFB_B');
  assert.deepEqual(readBoardCode('1ICbFB_B'), board);
  assert.deepEqual(open('#board=1ICbFB_B&blocked=r1c1').blocked, [
    [7, 7],
    [0, 0],
  ]);
  assert.throws(() => open('#board=1ICbFB_'), /cut short/);
  assert.throws(() => open('#board=2ICbFB_B'), /newer version/);
  assert.throws(() => open('#n=9&board=1ICbFB_B'), /N must be 8/);
});
