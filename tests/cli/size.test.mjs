import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';

const budget = 200_000;

test('the embeddable script is at most 200 kB gzipped', (context) => {
  const { length } = gzipSync(readFileSync(new URL('../../dist/n-queens.js', import.meta.url)), { level: 9 });
  context.diagnostic(`${length} bytes gzipped`);
  assert.ok(length <= budget, `${length} bytes gzipped is over ${budget}`);
});
