import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';

const read = (name) => readFileSync(new URL(`../../dist/${name}`, import.meta.url));

function assertFits(names, ceiling) {
  const size = names.reduce((sum, name) => sum + gzipSync(read(name), { level: 9 }).length, 0);
  assert.ok(size <= ceiling, `${names} come to ${size} bytes gzipped, which is over ${ceiling}`);
}

const loadedByPage = [...String(read('index.html')).matchAll(/(?:src|href)="([\w-]+\.(?:js|css))"/g)].map(
  ([, name]) => name,
);

test('the embeddable script is at most 250 kB gzipped', () => assertFits(['n-queens.js'], 250_000));

// The aim is 265 kB, which the page misses: see "Size" in docs/benchmarks.md. This keeps the gap from growing.
test("the page's scripts and styles are at most 268 kB gzipped", () => assertFits(loadedByPage, 268_000));

test('the page loads one copy of Lit and one of the engine', () => {
  const code = loadedByPage.map(read).join('');
  for (const sign of [/litHtmlVersions/g, /new Worker\(/g]) assert.equal(code.match(sign)?.length, 1, `${sign}`);
});
