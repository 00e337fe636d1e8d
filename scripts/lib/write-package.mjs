// What the npm package has beyond the site: the command and the type declarations.
import { execFileSync } from 'node:child_process';
import { copyFile, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join, relative } from 'node:path';
import { bundle, root } from './bundling.mjs';

const types = join(root, 'dist/types');

const elementTypes = "export * from './element/public.js';\n";

async function writeTypes() {
  await rm(types, { recursive: true, force: true });
  execFileSync(join(root, 'node_modules/.bin/tsc'), ['-p', 'web/tsconfig.package.json'], {
    cwd: root,
    stdio: 'inherit',
  });
  // The users' compilers know neither our alias for the core nor, by default, imports that end in .ts.
  for (const name of await readdir(types, { recursive: true })) {
    if (!name.endsWith('.d.ts')) continue;
    const file = join(types, name);
    const core = `./${relative(dirname(file), join(types, 'core.js'))}`;
    const text = await readFile(file, 'utf8');
    await writeFile(file, text.replace(/#core(?=['"])/g, core).replace(/\.ts(?=['"])/g, '.js'));
  }
  await copyFile(join(root, 'build/wasm/core.d.ts'), join(types, 'core.d.ts'));
  await writeFile(join(types, 'element.d.ts'), elementTypes);
}

export async function writePackage() {
  await bundle({ entryPoints: ['web/cli/main.ts'], outfile: 'dist/cli.mjs', format: 'esm', platform: 'node' });
  await writeTypes();
}
