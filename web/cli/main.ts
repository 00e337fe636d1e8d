#!/usr/bin/env node
// The n-queens command.
import { version } from '../../package.json';
import { NQueensError } from '../engine/errors.ts';
import { requireCommand, splitArguments } from './arguments.ts';
import { listCommand, solveCommand } from './boards.ts';
import { checkCommand } from './check.ts';
import { countCommand } from './count.ts';
import { outliveTerminal } from './hang-up.ts';
import { help } from './help.ts';
import { mergeCommand } from './merge.ts';
import { exitStatus, print, showProgress, statusOf, warn, watchOutput } from './output.ts';
import { replayCommand } from './replay.ts';
import { reviewCommand } from './review.ts';

const commands = {
  count: countCommand,
  solve: solveCommand,
  list: listCommand,
  check: checkCommand,
  review: reviewCommand,
  replay: replayCommand,
  merge: mergeCommand,
};

async function main(args: string[]): Promise<number> {
  const { flags, words } = splitArguments(args);
  const [name, ...operands] = words;
  if (flags.help || name === 'help') await print(help.trimEnd());
  else if (flags.version) await print(version);
  else return commands[requireCommand(name, operands, flags)](operands, flags);
  return exitStatus.done;
}

watchOutput();
outliveTerminal();
try {
  process.exitCode = await main(process.argv.slice(2));
  showProgress('');
} catch (error) {
  warn(error instanceof NQueensError ? error.message : String((error as Error).stack));
  process.exitCode = statusOf(error);
}
