// dist/LICENSES.txt: the full notices of everything in the bundles.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundledPackages, root } from './bundling.mjs';

/** What Emscripten links into the core, and where each notice lies in its folder. */
const runtimeNotices = {
  'The Emscripten runtime, with Embind and emmalloc': 'LICENSE',
  'musl, the C library': 'system/lib/libc/musl/COPYRIGHT',
  'libc++': 'system/lib/libcxx/LICENSE.TXT',
  'libc++abi': 'system/lib/libcxxabi/LICENSE.TXT',
  'compiler-rt': 'system/lib/compiler-rt/LICENSE.TXT',
};

/** That of the compiler that built the core, whichever is on the PATH now. */
function emscriptenFolder() {
  const cache = readFileSync(join(root, 'build/wasm/CMakeCache.txt'), 'utf8');
  const [, folder] = /^CMAKE_TOOLCHAIN_FILE:\w+=(.*)\/cmake\/Modules\//m.exec(cache);
  return folder;
}

/** @param {string} folder @returns {[title: string, file: string]} */
function packageNotice(folder) {
  const { name, version } = JSON.parse(readFileSync(join(root, folder, 'package.json'), 'utf8'));
  const file = readdirSync(join(root, folder)).find((file) => /^licen[cs]e/i.test(file));
  if (!file) throw new Error(`${name} is bundled, but has no licence file.`);
  return [`${name} ${version}`, join(root, folder, file)];
}

/** Call it after the last bundle. */
export function writeLicences() {
  const emscripten = emscriptenFolder();
  const notices = [
    ['N-Queens', join(root, 'LICENSE')],
    ...[...bundledPackages].sort().map(packageNotice),
    ...Object.entries(runtimeNotices).map(([title, file]) => [title, join(emscripten, file)]),
  ];
  const rule = '='.repeat(80);
  const sections = notices.map(
    ([title, file]) => `${rule}\n${title}\n${rule}\n\n${readFileSync(file, 'utf8').trim()}\n`,
  );
  writeFileSync(join(root, 'dist/LICENSES.txt'), sections.join('\n'));
}
