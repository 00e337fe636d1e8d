// Lets web/ import a lesson's C++ file as its coloured listing, so that what is shown is what was compiled.
import { readFile } from 'node:fs/promises';
import Prism from 'prismjs';
import loadLanguages from 'prismjs/components/index.js';

loadLanguages(['cpp']);

const folder = new URL('../../core/lessons/methods/', import.meta.url);
const coloured = new Set(['keyword', 'function', 'number', 'boolean', 'comment']);

/**
 * @param {string} line
 * @returns {string[]} plain text, then a kind of token and its text, and so on in turn
 */
function colour(line) {
  const parts = [''];
  for (const token of Prism.tokenize(line, Prism.languages.cpp)) {
    const text = typeof token === 'string' ? token : line.slice(lengthOf(parts), lengthOf(parts) + token.length);
    if (typeof token !== 'string' && coloured.has(token.type)) {
      parts.push(text.startsWith('co_') ? 'stepping' : token.type, text, '');
    } else {
      parts[parts.length - 1] += text;
    }
  }
  return parts;
}

/** @param {string[]} parts */
function lengthOf(parts) {
  return parts.reduce((sum, part, index) => (index % 3 === 1 ? sum : sum + part.length), 0);
}

/** @param {string} file in core/lessons/methods */
export async function readListing(file) {
  const lines = (await readFile(new URL(file, folder), 'utf8')).split(/\r?\n/);
  const start = lines.indexOf('  // listing') + 1;
  const end = lines.indexOf('  // end of listing');
  if (start === 0 || end < start) throw new Error(`${file} lacks the comments that mark its listing.`);
  return { firstLine: start + 1, lines: lines.slice(start, end).map((line) => colour(line.slice(2))) };
}

/** @type {import('esbuild').Plugin} */
export const listings = {
  name: 'listings',
  setup(bundler) {
    bundler.onResolve({ filter: /^listing:/ }, ({ path }) => ({ path: path.split(':')[1], namespace: 'listing' }));
    bundler.onLoad({ filter: /./, namespace: 'listing' }, async ({ path }) => ({
      contents: `export default ${JSON.stringify(await readListing(path))}`,
    }));
  },
};
