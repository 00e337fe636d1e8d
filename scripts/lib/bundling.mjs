// How esbuild turns web/ and the compiled core into self-contained scripts.
import { readFile, writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import zopfli from '@gfx/zopfli';
import { build } from 'esbuild';
import { minify } from 'terser';
import { listings } from './listings.mjs';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/** @type {import('esbuild').BuildOptions} */
const common = { absWorkingDir: root, bundle: true, target: 'es2022', legalComments: 'eof', logLevel: 'warning' };

export const inlinedFile = `${root}build/inlined.js`;

/**
 * Terser takes another 3% off what esbuild has minified. Its rewriting of early returns would compress worse.
 * @param {string} script
 */
export async function shrink(script) {
  return (await minify(script, { ecma: 2022, compress: { passes: 2, if_return: false } })).code ?? script;
}

/** @type {import('esbuild').Plugin} Embind's messages are for mistakes in a binding. Take this out to read them. */
const withoutBindingMessages = {
  name: 'without-binding-messages',
  setup(bundler) {
    bundler.onLoad({ filter: /wasm\/core\.js$/ }, async ({ path }) => ({
      contents: (await readFile(path, 'utf8')).replace(/Error\((`[^`]*`|"[^"]*")/g, 'Error("Embind"'),
    }));
  },
};

/** Writes the module `#inlined`, which every bundle of the engine needs: the worker and the core, as strings. */
export async function writeInlined() {
  const { outputFiles } = await build({
    ...common,
    entryPoints: ['web/engine/pool/worker-main.ts'],
    alias: { '#core': './build/wasm/core.js' },
    plugins: [withoutBindingMessages],
    format: 'iife',
    // The glue reads its own address only to find a module that it is not given.
    define: { 'import.meta.url': 'undefined' },
    minify: true,
    write: false,
  });
  const wasm = await zopfli.gzipAsync(await readFile(`${root}build/wasm/core.wasm`), {});
  await writeFile(
    inlinedFile,
    `export const packedWasm = '${Buffer.from(wasm).toString('base64')}';
export const workerSource = ${JSON.stringify(await shrink(outputFiles[0].text))};`,
  );
}

/** @type {import('esbuild').Plugin} */
const styleAsText = {
  name: 'style-as-text',
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { outputFiles } = await build({ ...common, entryPoints: [path], minify: true, write: false });
      return { contents: outputFiles[0].text, loader: 'text' };
    });
  },
};

/** @type {import('esbuild').Plugin} Minifiers leave the indentation inside the element's HTML templates. */
const unindented = {
  name: 'unindented',
  setup(bundler) {
    bundler.onLoad({ filter: /web\/element\/.*\.ts$/ }, async ({ path }) => ({
      contents: (await readFile(path, 'utf8')).replace(/^ +/gm, ''),
      loader: 'ts',
    }));
  },
};

/** @param {import('esbuild').BuildOptions} options */
export function bundle(options) {
  return build({
    ...common,
    alias: { '#inlined': inlinedFile },
    plugins: [styleAsText, unindented, listings],
    ...options,
  });
}
