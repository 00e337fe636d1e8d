import { copyFile, mkdir, readFile, writeFile } from 'node:fs/promises';
import { bundle, licencePointer, root, smallest } from './bundling.mjs';

// Snippets in other people's pages name these folders. Never take one away.
const versions = ['v1'];

const pages = ['index.html', 'web/embed/embed.html', 'web/tutorial/tutorial.html'];

// The mark makes a browser read UTF-8, whatever the host page's charset.
const byteOrderMark = '\uFEFF';

/** @type {import('esbuild').BuildOptions} */
const classic = { outdir: 'dist', format: 'iife', minify: true };

/** @param {string} entry */
async function largeScript(entry) {
  return licencePointer + (await smallest(await bundle({ ...classic, entryPoints: [entry], write: false })));
}

async function writeScripts() {
  await mkdir(`${root}dist`, { recursive: true });
  await writeFile(`${root}dist/n-queens.js`, byteOrderMark + (await largeScript('web/script.ts')));
  // A function knows its own source. Share puts that in the offline file, even where it may not fetch.
  await writeFile(`${root}dist/page.js`, `(function pageScript(){${await largeScript('web/page/script.ts')}})()`);
  await bundle({ ...classic, entryPoints: { embed: 'web/embed/main.ts', theme: 'web/page/early-theme.ts' } });
  await bundle({ ...classic, entryPoints: ['web/tutorial/tutorial.ts'], minify: false });
  for (const version of versions) {
    await mkdir(`${root}dist/${version}`, { recursive: true });
    await copyFile(`${root}dist/n-queens.js`, `${root}dist/${version}/n-queens.js`);
  }
}

/**
 * A page as the site serves it. Link previews need the whole address of their picture, which SITE_URL gives.
 * @param {string} html
 */
export function asServed(html, site = process.env.SITE_URL) {
  const served = html.replaceAll('="dist/', '="').replace(/<p class="unbuilt">.*?<\/p>/s, '');
  return site ? served.replace('"preview.png"', `"${new URL('preview.png', site.replace(/\/?$/, '/'))}"`) : served;
}

/** Makes dist/ a whole site. Its scripts are classic ones, since modules do not load from file://. */
export async function writeSite() {
  await writeScripts();
  await bundle({
    entryPoints: { page: 'web/page/page.css', embed: 'web/embed/embed.css', tutorial: 'web/tutorial/tutorial.css' },
    outdir: 'dist',
    minify: true,
    plugins: [],
  });
  await copyFile(`${root}web/page/icon.svg`, `${root}dist/icon.svg`);
  await copyFile(`${root}docs/screenshot.png`, `${root}dist/preview.png`);
  for (const path of pages) {
    await writeFile(`${root}dist/${path.split('/').pop()}`, asServed(await readFile(`${root}${path}`, 'utf8')));
  }
}
