import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { root } from '../../scripts/lib/bundling.mjs';
import { scratchFolder } from './command.mjs';

const usage = `import { count, parseBoards, type Problem } from 'n-queens-wasm';
import 'n-queens-wasm/element';

const boards: Problem[] = await parseBoards('b4 d5', { n: 8 });
export const counts: bigint[] = await Promise.all([...boards.map((board) => count(board)), NQueens.count(8)]);
// @ts-expect-error
count('eight');
`;

test('the tarball installs alone, and gives the command, the API, the element and their types', (context) => {
  const folder = scratchFolder(context);
  const [source, app] = ['source', 'app'].map((name) => join(folder, name));
  const env = { ...process.env, npm_config_offline: 'true', npm_config_cache: join(folder, 'cache') };
  const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

  // Packed from a copy without its scripts, which would rebuild dist/ under the other tests.
  const manifest = JSON.parse(readFileSync(join(root, 'package.json')));
  cpSync(join(root, 'dist'), join(source, 'dist'), { recursive: true });
  writeFileSync(join(source, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
  const tarball = join(source, run(source, 'npm', 'pack').trim());

  mkdirSync(app);
  writeFileSync(join(app, 'package.json'), '{"type": "module"}');
  run(app, 'npm', 'install', tarball);
  assert.equal(run(app, 'npx', 'n-queens-wasm', 'count', '12'), '14200\n');
  assert.ok(existsSync(join(app, 'node_modules/n-queens-wasm/dist/LICENSES.txt')));

  const script = "import 'n-queens-wasm/element'; import { count } from 'n-queens-wasm'; console.log(await count(8));";
  assert.equal(run(app, process.execPath, '--input-type=module', '--eval', script), '92n\n');

  writeFileSync(join(app, 'usage.ts'), usage);
  const flags = ['--strict', '--noEmit', '--module', 'nodenext', '--target', 'es2022', '--skipLibCheck', 'false'];
  assert.equal(run(app, join(root, 'node_modules/.bin/tsc'), ...flags, 'usage.ts'), '');
});

test('the notices of all bundled code are shipped, and each bundle points to them', () => {
  const read = (name) => readFileSync(join(root, 'dist', name), 'utf8');
  const notices = read('LICENSES.txt');
  for (const name of ['lit-html', 'idb-keyval', 'Emscripten runtime', 'musl', 'libc++'])
    assert.ok(notices.includes(name), name);
  assert.match(notices, /Redistribution and use in source and binary forms/);
  for (const name of ['n-queens.js', 'n-queens.mjs', 'cli.mjs', 'page.js', 'embed.js'])
    assert.match(read(name).slice(0, 300), /LICENSES\.txt/, name);
});
