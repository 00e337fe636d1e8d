// Runs the files of dist/code as a reader would.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { after, test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { check, methods } from '../../dist/n-queens.mjs';

const code = fileURLToPath(new URL('../../dist/code', import.meta.url));
const folder = mkdtempSync(`${tmpdir()}/n-queens-programs-`);
after(() => rmSync(folder, { recursive: true }));

// Each gives the command that runs a method.
const compilers = {
  py: () => (method) => ['python3', `${code}/${method}.py`],
  js: () => (method) => [process.execPath, `${code}/${method}.js`],
  cpp() {
    const flags = ['-std=c++11', '-Wall', '-Wextra', '-Werror'];
    for (const method of methods) execFileSync('c++', [...flags, `${code}/${method}.cpp`, '-o', `${folder}/${method}`]);
    return (method) => [`${folder}/${method}`];
  },
  java() {
    execFileSync('javac', ['-d', folder, ...methods.map((method) => `${code}/${method}.java`)]);
    return (method) => [
      'java',
      '-cp',
      folder,
      readFileSync(`${code}/${method}.java`, 'utf8').match(/^class (\w+)/m)[1],
    ];
  },
};

for (const [extension, compile] of Object.entries(compilers)) {
  test(`every .${extension} program prints the solutions for the N that it is given`, async () => {
    const commandOf = compile();
    const run = (method, n) => {
      const [command, ...options] = commandOf(method);
      return spawnSync(command, [...options, `${n}`], { encoding: 'utf8' });
    };
    for (const method of methods) {
      assert.doesNotMatch(readFileSync(`${code}/${method}.${extension}`, 'utf8'), /@|is_?open/i, method);
      const { status, stdout, stderr } = run(method, 7);
      assert.deepEqual([status, stderr], [0, ''], method);
      assert.match(stdout, /^(\d( \d){6}\n)+$/, method);
      const lines = stdout.trimEnd().split('\n');
      // OEIS A000170.
      const expected = method === 'min-conflicts' ? 1 : 40;
      assert.deepEqual([lines.length, new Set(lines).size], [expected, expected], method);
      for (const line of lines) assert.ok((await check(7, line.split(' ').map(Number))).valid, `${method}: ${line}`);
    }
    const { status, stdout, stderr } = run('min-conflicts', 3);
    assert.deepEqual([status, stdout, stderr], [1, '', 'Found no solution.\n']);
  });
}
