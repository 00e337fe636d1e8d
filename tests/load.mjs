import { rm } from 'node:fs/promises';
import { pathToFileURL } from 'node:url';
import { bundle, root } from '../scripts/lib/bundling.mjs';

/**
 * Imports modules of web/ that the public API does not export. Those of one call share their state.
 * A name that two of them define is left out, as `count` would be from api.ts and the module that it wraps.
 */
export async function load(...paths) {
  const outfile = `${root}build/modules/${paths.join('+').replaceAll('/', '-')}.${process.pid}.mjs`;
  const contents = paths.map((path) => `export * from './web/${path}';`).join('\n');
  await bundle({ stdin: { contents, resolveDir: root }, outfile, format: 'esm', platform: 'node' });
  const module = await import(pathToFileURL(outfile));
  await rm(outfile);
  return module;
}
