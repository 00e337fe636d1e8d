// How esbuild turns web/ and the compiled core into self-contained scripts.
import { readFile, writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { minify } from 'terser';
import { programs } from './programs.mjs';

export const root = fileURLToPath(new URL('../..', import.meta.url));

export const licencePointer =
  '/*! N-Queens, MIT licence. LICENSES.txt has the notices of all the code in this file. */';

/** @type {import('esbuild').BuildOptions} */
const common = {
  absWorkingDir: root,
  bundle: true,
  target: ['chrome111', 'firefox115', 'safari16.4', 'node20'],
  // Safari before 16.4 would fail to parse these, and so could not even say that it is too old.
  supported: { 'class-static-blocks': false, 'regexp-lookbehind-assertions': false },
  legalComments: 'none',
  logLevel: 'warning',
};

/** The folders of the npm packages that have gone into a bundle so far. @type {Set<string>} */
export const bundledPackages = new Set();

/** @param {import('esbuild').BuildOptions} options */
async function buildNotingPackages(options) {
  const result = await build({ ...options, metafile: true });
  for (const input of Object.keys(result.metafile.inputs)) {
    const folder = /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0];
    if (folder) bundledPackages.add(folder);
  }
  return result;
}

/** Terser takes a further 4% off what esbuild has minified. @param {import('esbuild').BuildResult} result */
export async function smallest({ outputFiles }) {
  return (await minify(outputFiles[0].text, { ecma: 2022, compress: { passes: 2 }, format: { comments: false } })).code;
}

const inlinedFile = `${root}build/inlined.js`;

/** Writes the module `#inlined`, which every bundle of the engine needs: the worker and the core, as strings. */
export async function writeInlined() {
  const worker = await buildNotingPackages({
    ...common,
    entryPoints: ['web/worker.ts'],
    alias: { '#core': './build/wasm/core.js' },
    format: 'iife',
    // The glue reads its own address only to find a module that it is not given.
    define: { 'import.meta.url': 'undefined' },
    minify: true,
    write: false,
  });
  // Zopfli writes ordinary gzip, about 5% smaller than zlib's.
  // It takes over the process's uncaught errors, so the tests that import this file must not load it.
  const { gzipAsync } = await import('@gfx/zopfli');
  const wasm = Buffer.from(await gzipAsync(await readFile(`${root}build/wasm/core.wasm`), { numiterations: 3 }));
  await writeFile(
    inlinedFile,
    `export const packedWasm = '${wasm.toString('base64')}';
export const workerSource = ${JSON.stringify(await smallest(worker))};`,
  );
}

/** @type {import('esbuild').Plugin} A script that imports a style sheet gets its text, for a shadow root. */
const styleAsText = {
  name: 'style-as-text',
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { outputFiles } = await build({ ...common, entryPoints: [path], minify: true, write: false });
      return { contents: outputFiles[0].text, loader: 'text' };
    });
  },
};

/** @param {import('esbuild').BuildOptions} options */
export function bundle(options) {
  return buildNotingPackages({
    ...common,
    alias: { '#inlined': inlinedFile },
    banner: { js: licencePointer },
    plugins: [styleAsText, programs],
    ...options,
  });
}
