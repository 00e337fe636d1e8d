// How esbuild turns web/ and the compiled core into self-contained scripts.
import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { listings } from './listings.mjs';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/** @type {import('esbuild').BuildOptions} */
const common = { absWorkingDir: root, bundle: true, target: 'es2022', legalComments: 'eof', logLevel: 'warning' };

/** @returns {Promise<string>} the source of the module `#inlined` */
async function inlinedModule() {
  const { outputFiles } = await build({
    ...common,
    entryPoints: ['web/engine/pool/worker.ts'],
    alias: { '#core': './build/wasm/core.js' },
    globalName: 'worker',
    minify: true,
    write: false,
    logOverride: { 'commonjs-variable-in-esm': 'silent' },
  });
  const wasm = gzipSync(await readFile(`${root}build/wasm/core.wasm`), { level: 9 });
  return `export const workerSource = ${JSON.stringify(outputFiles[0].text)};
    export const packedWasm = '${wasm.toString('base64')}';`;
}

/** @type {Promise<string> | undefined} */
let inlined;

/** @type {import('esbuild').Plugin} */
const inlineCore = {
  name: 'inline-core',
  setup(bundler) {
    bundler.onResolve({ filter: /^#inlined$/ }, ({ path }) => ({ path, namespace: 'inlined' }));
    bundler.onLoad({ filter: /./, namespace: 'inlined' }, async () => {
      inlined ??= inlinedModule();
      return { contents: await inlined };
    });
  },
};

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

/** @param {import('esbuild').BuildOptions} options */
export function bundle(options) {
  return build({ ...common, plugins: [inlineCore, styleAsText, listings], ...options });
}
