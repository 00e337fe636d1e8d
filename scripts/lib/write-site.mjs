import { copyFile, readFile, writeFile } from 'node:fs/promises';
import { bundle, root } from './bundling.mjs';

/** Makes dist/ a whole site. Its scripts are classic ones, since modules do not load from file://. */
export async function writeSite() {
  await bundle({
    entryPoints: { 'n-queens': 'web/script.ts', page: 'web/page/main.ts' },
    outdir: 'dist',
    format: 'iife',
    minify: true,
  });
  await bundle({ entryPoints: ['web/page/page.css'], outdir: 'dist', minify: true, plugins: [] });
  await copyFile(`${root}web/page/icon.svg`, `${root}dist/icon.svg`);
  const page = await readFile(`${root}index.html`, 'utf8');
  await writeFile(
    `${root}dist/index.html`,
    page.replaceAll('="dist/', '="').replace(/<p class="unbuilt">.*?<\/p>/s, ''),
  );
}
