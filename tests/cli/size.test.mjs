import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';

// The aim is 200 kB, which the script misses: see "Size" in docs/benchmarks.md. This keeps the gap from growing.
const ceiling = 250_000;

test('the embeddable script is at most 250 kB gzipped', (context) => {
  const { length } = gzipSync(readFileSync(new URL('../../dist/n-queens.js', import.meta.url)), { level: 9 });
  context.diagnostic(`${length} bytes gzipped`);
  assert.ok(length <= ceiling, `${length} bytes gzipped is over ${ceiling}`);
});
