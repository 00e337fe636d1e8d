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

// Runs a command on a terminal of its own, shows what it writes there, and closes the terminal when its own input ends.
const inTerminal = `
import os, pty, select, sys
child, terminal = pty.fork()
if child == 0:
    os.execvp(sys.argv[1], sys.argv[1:])
try:
    while 0 not in select.select([0, terminal], [], [])[0] and os.write(1, os.read(terminal, 4096)):
        pass
except OSError:
    pass
else:
    os.close(terminal)
print(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]), file=sys.stderr)
`;

export function startInTerminal(words, cwd) {
  return spawn('python3', ['-c', inTerminal, ...words], { cwd });
}
