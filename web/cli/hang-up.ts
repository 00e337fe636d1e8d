// What the command does about SIGHUP, which a terminal sends as it closes.
import { isatty } from 'node:tty';

// Asked at the start, since a terminal that has closed no longer says that it is one.
const usesTerminal = [0, 1, 2].some((stream) => isatty(stream));

/** A command that uses no terminal goes on without it. `nohup` asks for that, but Node undoes its request. */
export function outliveTerminal(): void {
  if (!usesTerminal) process.on('SIGHUP', () => {});
}

/** An ordinary exit would abort, as Node fails to restore the settings of a terminal that has gone. */
function endByHangUp(): void {
  process.removeAllListeners('SIGHUP');
  process.kill(process.pid, 'SIGHUP');
}

/** Calls `stop` instead of dying, when a terminal that the command uses closes. The signal may come more than once. */
export function onHangUp(stop: () => void): void {
  if (!usesTerminal) return;
  process.on('SIGHUP', stop);
  process.once('SIGHUP', () => process.once('exit', endByHangUp));
}
