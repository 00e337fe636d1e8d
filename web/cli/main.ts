#!/usr/bin/env node
// The n-queens command.
import { version } from '../../package.json';
import { NQueensError, quote } from '../engine/errors.ts';
import { type Flags, misuse, splitArguments } from './arguments.ts';
import { listCommand, solveCommand } from './boards.ts';
import { checkCommand } from './check.ts';
import { countCommand } from './count.ts';
import { outliveTerminal } from './hang-up.ts';
import { help } from './help.ts';
import { mergeCommand } from './merge.ts';
import { exitStatus, print, showProgress, statusOf, warn, watchOutput } from './output.ts';
import { replayCommand } from './replay.ts';
import { reviewCommand } from './review.ts';

const reading = ['n', 'marks', 'base', 'json'];
const counting = ['unique', 'workers', 'save', 'save-every', 'shard'];
const commands = [
  { name: 'count', run: countCommand, operands: 1, options: [...reading, ...counting] },
  { name: 'solve', run: solveCommand, operands: 1, options: [...reading, 'seed'] },
  { name: 'list', run: listCommand, operands: 1, options: [...reading, 'unique'] },
  { name: 'check', run: checkCommand, operands: 2, options: [...reading, 'form'] },
  { name: 'review', run: reviewCommand, operands: Infinity, options: [...reading, 'unique', 'goal', 'form'] },
  { name: 'replay', run: replayCommand, operands: 2, options: reading },
  { name: 'merge', run: mergeCommand, operands: Infinity, options: ['json'] },
];

/** Throws unless the command exists and takes these operands and options. */
function runCommand(name: string | undefined, operands: string[], flags: Flags): Promise<number> {
  const command = commands.find((each) => each.name === name);
  if (!command) {
    const names = commands.map((each) => each.name);
    const choices = `${names.slice(0, -1).join(', ')} or ${names.at(-1)}`;
    throw misuse(name ? `The command must be ${choices}, not ${quote(name)}.` : `Give a command: ${choices}.`);
  }
  const foreign = Object.keys(flags).find((flag) => !command.options.includes(flag));
  if (foreign) throw misuse(`${name} does not take --${foreign}.`);
  if (operands.length > command.operands) throw misuse(`${name} does not expect ${quote(operands[command.operands])}.`);
  if (operands.indexOf('-') !== operands.lastIndexOf('-')) throw misuse('Only one text can come from standard input.');
  const wanted = name === 'merge' ? 'the files of a count' : 'a size, a file, or - for standard input';
  if (operands.length === 0 && flags.save === undefined) throw misuse(`${name} needs ${wanted}.`);
  return command.run(operands, flags);
}

async function main(args: string[]): Promise<number> {
  const { flags, words } = splitArguments(args);
  const [name, ...operands] = words;
  if (flags.help || name === 'help') await print(help.trimEnd());
  else if (flags.version) await print(version);
  else return runCommand(name, operands, flags);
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
