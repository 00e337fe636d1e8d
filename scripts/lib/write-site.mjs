import assert from 'node:assert/strict';
import { copyFile, mkdir, readFile, writeFile } from 'node:fs/promises';
import { pathToFileURL } from 'node:url';
import { bundle, inlinedFile, root, shrink } from './bundling.mjs';

// Snippets in other people's pages name these folders. Never take one away.
const versions = ['v1'];

const copies = ['web/page/icon.svg', 'web/embed/embed.html', 'web/tutorial/tutorial.html'];

/** @param {string} script @param {string} part @param {string} replacement */
function replaced(script, part, replacement) {
  assert.ok(script.includes(part), `The minified script lacks ${part.slice(0, 40)}`);
  return script.replaceAll(part, replacement);
}

/** A host page that names no charset would read anything but ASCII in its own. @param {string} script */
function inAscii(script) {
  return script.replace(/[\x80-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

async function writeScript() {
  const { outputFiles } = await bundle({ entryPoints: ['web/script.ts'], format: 'iife', minify: true, write: false });
  const body = inAscii(await shrink(replaced(outputFiles[0].text, 'throw endOfScript', 'return')));
  // The core goes last: in the middle, it would part JavaScript that gzip can otherwise match up.
  const wasm = JSON.stringify((await import(pathToFileURL(inlinedFile).href)).packedWasm);
  // A function knows its own source. The Share dialog puts that in the offline file, even where it may not fetch.
  const script = `(function nQueens(){(packedWasm=>{${replaced(body, wasm, 'packedWasm')}
})(${wasm});globalThis[Symbol.for("n-queens.script")]??=nQueens})()`;
  await mkdir(`${root}dist`, { recursive: true });
  await writeFile(`${root}dist/n-queens.js`, script);
  for (const version of versions) {
    await mkdir(`${root}dist/${version}`, { recursive: true });
    await copyFile(`${root}dist/n-queens.js`, `${root}dist/${version}/n-queens.js`);
  }
}

/** Makes dist/ a whole site. Its scripts are classic ones, since modules do not load from file://. */
export async function writeSite() {
  await writeScript();
  await bundle({
    entryPoints: { page: 'web/page/main.ts', embed: 'web/embed/main.ts' },
    outdir: 'dist',
    format: 'iife',
    minify: true,
  });
  await bundle({ entryPoints: ['web/tutorial/tutorial.ts'], outdir: 'dist', format: 'iife' });
  await bundle({
    entryPoints: { page: 'web/page/page.css', embed: 'web/embed/embed.css', tutorial: 'web/tutorial/tutorial.css' },
    outdir: 'dist',
    minify: true,
    plugins: [],
  });
  for (const path of copies) await copyFile(`${root}${path}`, `${root}dist/${path.split('/').pop()}`);
  const page = await readFile(`${root}index.html`, 'utf8');
  await writeFile(
    `${root}dist/index.html`,
    page.replaceAll('="dist/', '="').replace(/<p class="unbuilt">.*?<\/p>/s, ''),
  );
}
