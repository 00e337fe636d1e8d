// Lets web/ import a lesson's C++ file as its listing, so that what is shown is what was compiled.
import { readFile } from 'node:fs/promises';

const folder = new URL('../../core/lessons/methods/', import.meta.url);

/** @param {string} file in core/lessons/methods */
export async function readListing(file) {
  const lines = (await readFile(new URL(file, folder), 'utf8')).split(/\r?\n/);
  const start = lines.indexOf('  // listing') + 1;
  const end = lines.indexOf('  // end of listing');
  if (start === 0 || end < start) throw new Error(`${file} lacks the comments that mark its listing.`);
  return { firstLine: start + 1, text: lines.slice(start, end).join('\n').replace(/^ {2}/gm, '') };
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
