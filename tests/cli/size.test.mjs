import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';

// The aim is 120 kB. Until the script gets there, this keeps it from growing: lower it with every saving.
const ceiling = 134_000;

test('the embeddable script stays under its size ceiling', (context) => {
  const { length } = gzipSync(readFileSync(new URL('../../dist/n-queens.js', import.meta.url)), { level: 9 });
  context.diagnostic(`${length} bytes gzipped`);
  assert.ok(length <= ceiling, `${length} bytes gzipped is over ${ceiling}`);
});
