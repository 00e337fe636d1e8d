import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';

export const cli = fileURLToPath(new URL('../../dist/cli.mjs', import.meta.url));

export function scratchFolder(context) {
  const folder = mkdtempSync(join(tmpdir(), 'n-queens-'));
  context.after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function start(line, { cwd, nodeFlags = [] } = {}) {
  return spawn(process.execPath, [...nodeFlags, cli, ...line.split(' ').filter(Boolean)], { cwd });
}

export async function outcomeOf(child) {
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'exit')]);
  return { status, stdout, stderr };
}

/** Runs `n-queens` with the words of `line`. */
export function run(line, { input = '', ...options } = {}) {
  const child = start(line, options);
  child.stdin.on('error', () => {}).end(input);
  return outcomeOf(child);
}

export const printed = (stdout, status = 0) => ({ status, stdout, stderr: '' });
