import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, test } from 'node:test';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import {
  count,
  mergeCountFiles,
  newCount,
  readCountFile,
  runCount,
  totalOf,
  writeCountFile,
} from '../../dist/n-queens.mjs';

const sample = (name) => readFileSync(new URL(`../fixtures/counts/${name}`, import.meta.url), 'utf8');
const runs = { seed: 1850, numRuns: 300 };

// A made-up count, whose units have odd sums that no double can hold.
const units = 60;
const sumBefore = (unit) => BigInt(unit) * (2n ** 53n + 1n) + BigInt(unit * unit);
const total = sumBefore(units) / 3n;
const range = (from, to, error = 0n) => ({ from, to, sum: sumBefore(to) - sumBefore(from) + error });
const wholeShard = (index, of) => range(Math.floor((units * (index - 1)) / of), Math.floor((units * index) / of));

function madeUp(shard, finished = [wholeShard(...shard.split('/').map(Number))], { n = 26, plan = 1 } = {}) {
  const parts = [{ method: 'pairs', plan, units, divisor: 3, finished }];
  return { problem: { n, queens: [], blocked: [] }, unique: false, shard, parts, seconds: 1.5 };
}
const file = (name, ...rest) => ({ name, text: writeCountFile(madeUp(...rest)) });
const shards = (of, ...indexes) => indexes.map((index) => file(`${index}-of-${of}`, `${index}/${of}`));

// If one of these fails, a numbering of work units has changed, and counts that people have saved would be lost.
describe('files of version 1 can be finished', () => {
  const finish = async (name) => totalOf(await runCount({ ...readCountFile(sample(name)), shard: '1/1' }));

  test('pairs, on an odd board (A000170)', async () => assert.equal(await finish('pairs.json'), 95_815_104n));
  test('pairs and symmetric, on an even board (A002562)', async () =>
    assert.equal(await finish('unique.json'), 1_846_955n));
  test('a shard of a board too large to finish here comes out the same', async () => {
    const saved = readCountFile(sample('shard.json'));
    const again = await runCount({ ...saved, parts: saved.parts.map((part) => ({ ...part, finished: [] })) });
    assert.ok(saved.parts.every(({ finished }) => finished[0].sum > 0n));
    assert.deepEqual(again.parts, saved.parts);
  });
  test('search', async () => {
    const { problem, parts } = readCountFile(sample('search.json'));
    assert.ok(parts[0].method === 'search' && parts[0].finished[0].sum > 0n);
    assert.equal(await finish('search.json'), await count(problem));
  });
});

describe('the file', () => {
  const saved = madeUp('2/3', [range(20, 27), range(30, 31)]);
  const text = writeCountFile(saved);

  test('is written as the manual shows it', () => {
    const manual = readFileSync(new URL('../../docs/long-counts.md', import.meta.url), 'utf8');
    assert.equal(text, /```json\n([^`]+)```/.exec(manual)[1]);
  });

  test("has zlib's CRC-32 of its other fields", () => {
    const { checksum, ...content } = JSON.parse(text);
    const gzipped = gzipSync(JSON.stringify(content));
    assert.equal(Number.parseInt(checksum, 16), gzipped.readUInt32LE(gzipped.length - 8));
  });

  test('reads back exactly, also after an editor or a tool has laid it out anew', () => {
    const reversed = Object.fromEntries(Object.entries(JSON.parse(text)).reverse());
    for (const copy of [text, `\ufeff${text.replaceAll('\n', '\r\n')}`, JSON.stringify(reversed, null, 4)]) {
      assert.deepEqual(readCountFile(copy), saved);
    }
  });

  test('is refused if cut short anywhere', () => {
    for (let length = 0; length < text.trimEnd().length; length++) {
      assert.throws(() => readCountFile(text.slice(0, length)), { code: 'invalid-input', message: /empty|cut short/ });
    }
  });

  test('is refused if any character of its content is changed', () => {
    for (const { index, 0: character } of text.matchAll(/\S/g)) {
      const edited = text.slice(0, index) + (character === '7' ? '8' : '7') + text.slice(index + 1);
      assert.throws(() => readCountFile(edited), { code: 'invalid-input' }, edited);
    }
  });

  test('is refused if its ranges make no sense, whatever its checksum', () => {
    const bad = [[range(19, 25)], [range(20, 41)], [range(20, 25), range(24, 30)], [range(25, 25)], [range(30, 25)]];
    for (const finished of bad) assert.throws(() => readCountFile(writeCountFile(madeUp('2/3', finished))), /damaged/);
  });

  test('stays small at N = 26, with 64 workers each in the middle of a batch', async () => {
    const begun = await newCount(26);
    const [part] = begun.parts;
    const finished = Array.from({ length: 64 }, (_, index) => ({
      from: part.units - 2 * (64 - index),
      to: part.units - 2 * (64 - index) + 1,
      sum: 10n ** 16n,
    }));
    assert.ok(writeCountFile({ ...begun, parts: [{ ...part, finished }] }).length < 4000);
  });
});

describe('merging', () => {
  const faultsOf = (files) => {
    const merged = mergeCountFiles(files);
    assert.equal(merged.total, null);
    return merged.faults.map(({ kind, files, shards }) => [kind, ...files, ...shards].join(' '));
  };

  test('is exact, in any order, with files repeated and other shards thrown in', () => {
    const shard = fc
      .integer({ min: 1, max: 60 })
      .chain((of) => fc.integer({ min: 1, max: of }).map((index) => shards(of, index)[0]));
    const sets = fc.tuple(fc.integer({ min: 1, max: 9 }), fc.array(shard, { maxLength: 6 })).chain(([of, extras]) => {
      const all = [...shards(of, ...Array.from({ length: of }, (_, index) => index + 1)), ...extras];
      return fc.shuffledSubarray([...all, ...all], { minLength: 2 * all.length });
    });
    assert.ok(total > 2n ** 53n && BigInt(Number(total)) !== total);
    fc.assert(
      fc.property(sets, (files) => mergeCountFiles(files).total === total),
      runs,
    );
  });

  test('takes a shard that was cut again, and an older copy of a file', () => {
    const files = [...shards(2, 1), ...shards(4, 3, 4), file('old', '1/2', [range(0, 7), range(9, 11)])];
    assert.deepEqual(mergeCountFiles(files), {
      total,
      of: { problem: madeUp('1/1').problem, unique: false },
      faults: [],
    });
  });

  test('names the shards that are missing or unfinished', () => {
    const files = [...shards(10, 1, 3, 7, 8, 10), file('nine', '9/10', [range(48, 51)])];
    assert.deepEqual(faultsOf(files), ['unfinished nine 9/10', 'missing 2/10 4/10 5/10 6/10']);
    assert.deepEqual(
      mergeCountFiles(files).faults.map(({ message }) => message),
      ['nine is unfinished: 50% of shard 9/10 is done.', 'Missing shards 2,4-6 of 10.'],
    );
    assert.deepEqual(faultsOf([...shards(2, 1), ...shards(4, 3)]), ['missing 4/4']);
  });

  test('names the least work that is left, whichever splits it is in', () => {
    assert.deepEqual(faultsOf([...shards(3, 1, 2), ...shards(4, 1)]), ['missing 3/3']);
    assert.deepEqual(faultsOf([...shards(2, 1), ...shards(30, 1)]), ['missing 2/2']);
    assert.deepEqual(faultsOf([...shards(2, 1), ...shards(4, 1), ...shards(12, 12)]), [
      'missing 3/4',
      'missing 10/12 11/12',
    ]);
  });

  test('the shards that it names complete the count, and another file never makes them more work', () => {
    const shard = fc
      .integer({ min: 2, max: 12 })
      .chain((of) => fc.integer({ min: 1, max: of }).map((i) => `${i}/${of}`));
    const property = fc.property(fc.array(shard, { minLength: 1, maxLength: 8 }), (names) => {
      const merged = (names) => mergeCountFiles(names.map((name) => file(name, name)));
      let least = units;
      for (let given = 1; given <= names.length; given++) {
        const left = merged(names.slice(0, given)).faults.flatMap(({ shards }) => shards);
        assert.equal(merged([...names.slice(0, given), ...left]).total, total);
        const work = left
          .map((name) => wholeShard(...name.split('/').map(Number)))
          .reduce((sum, { from, to }) => sum + to - from, 0);
        assert.ok(work <= least);
        least = work;
      }
    });
    fc.assert(property, runs);
  });

  test('does not add shards that only overlap', () => {
    assert.deepEqual(faultsOf([...shards(2, 1), ...shards(3, 2, 3)]), ['missing 1/3']);
  });

  test('names the files that disagree, and no others', () => {
    const all = shards(4, 1, 2, 3, 4);
    assert.deepEqual(faultsOf([...all, file('bad', '3/4', [range(30, 45, 3n)])]), ['disagreement 3-of-4 bad']);
    assert.deepEqual(faultsOf([...all, file('bad', '2/2', [range(30, 60, 3n)])]), ['disagreement 3-of-4 4-of-4 bad']);
    assert.deepEqual(faultsOf([...all, file('bad', '3/4', [range(30, 44, 2n ** 54n)])]), ['disagreement 3-of-4 bad']);
    assert.deepEqual(faultsOf([file('bad', '1/1', [range(0, 60, 1n)])]), ['disagreement bad']);
  });

  test('names files that are damaged, or from another problem or plan', () => {
    const strangers = [file('n25', '1/2', undefined, { n: 25 }), file('plan2', '1/2', undefined, { plan: 2 })];
    assert.deepEqual(faultsOf([...strangers, { name: 'cut', text: '{"format"' }, ...shards(2, 1, 2)]), [
      'damaged cut',
      'other-count n25',
      'other-count plan2',
    ]);
  });
});
