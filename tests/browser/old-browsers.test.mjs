import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { it, test } from 'node:test';
import { dist, inChromium } from './harness.mjs';

// Chrome 111, Firefox 115 or Safari 16.4 lacks each of these, and esbuild cannot lower them.
const tooNew = [
  'light-dark(',
  ':has(',
  '@starting-style',
  'subgrid',
  'contain-intrinsic-',
  'AbortSignal.any',
  'Promise.withResolvers',
  '.groupBy(',
  'Array.fromAsync',
  'URL.canParse',
  '.checkVisibility(',
  '.showPopover(',
  '.isSubsetOf(',
  '.symmetricDifference(',
];

test('the site uses none of the features that the oldest supported browsers lack', () => {
  const files = readdirSync(dist).filter((name) => /\.(js|css|html)$/.test(name));
  assert.ok(files.includes('n-queens.js'));
  const uses = files.flatMap((name) => {
    const text = readFileSync(dist + name, 'utf8');
    return tooNew.filter((feature) => text.includes(feature)).map((feature) => `${name}: ${feature}`);
  });
  assert.deepEqual(uses, []);
});

inChromium('an older browser', ({ open }) => {
  it('is told which versions will do', async () => {
    const prepare = () => {
      CSS.supports = () => false;
    };
    for (const address of ['index.html', 'embed.html', 'tutorial.html']) {
      const { sees } = await open(address, { prepare });
      await sees(/needs Chrome or Edge 111, Firefox 115, Safari 16\.4/, 'p');
    }
  });
});
