import { parseArgs } from 'node:util';
import { NQueensError, quote } from '../engine/errors.ts';

const text = { type: 'string' } as const;
const toggle = { type: 'boolean' } as const;
const options = {
  unique: toggle,
  seed: text,
  workers: text,
  save: text,
  'save-every': text,
  shard: text,
  n: text,
  goal: text,
  form: text,
  marks: text,
  base: text,
  json: toggle,
  help: { ...toggle, short: 'h' },
  version: { ...toggle, short: 'v' },
} as const;

const readingOptions = ['n', 'marks', 'base', 'json'];
const commands = {
  count: { operands: 1, options: [...readingOptions, 'unique', 'workers', 'save', 'save-every', 'shard'] },
  solve: { operands: 1, options: [...readingOptions, 'seed'] },
  list: { operands: 1, options: [...readingOptions, 'unique'] },
  check: { operands: 2, options: [...readingOptions, 'form'] },
  review: { operands: Number.POSITIVE_INFINITY, options: [...readingOptions, 'unique', 'goal', 'form'] },
  replay: { operands: 2, options: readingOptions },
  merge: { operands: Number.POSITIVE_INFINITY, options: ['json'] },
};

export type Command = keyof typeof commands;
export type Flags = ReturnType<typeof parseArgs<{ options: typeof options }>>['values'];

export function misuse(message: string): NQueensError {
  return new NQueensError('invalid-input', `${message} See n-queens --help.`);
}

export function splitArguments(args: string[]): { flags: Flags; words: string[] } {
  // parseArgs would call it an unknown option.
  const negative = args.find((word) => /^-\d/.test(word));
  if (negative) throw misuse(`Numbers cannot be negative, as ${negative} is.`);
  try {
    const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
    return { flags: values, words: positionals };
  } catch (error) {
    throw misuse(`${(error as Error).message.split(/\.\s/)[0]}.`);
  }
}

/** Throws unless the command exists and takes these operands and options. */
export function requireCommand(name: string | undefined, operands: string[], flags: Flags): Command {
  if (name === undefined || !Object.hasOwn(commands, name)) {
    const names = Object.keys(commands);
    const choices = `${names.slice(0, -1).join(', ')} or ${names.at(-1)}`;
    throw misuse(
      name === undefined ? `Give a command: ${choices}.` : `The command must be ${choices}, not ${quote(name)}.`,
    );
  }
  const command = commands[name as Command];
  const foreign = Object.keys(flags).find((flag) => !command.options.includes(flag));
  if (foreign) throw misuse(`${name} does not take --${foreign}.`);
  if (operands.length > command.operands) throw misuse(`${name} does not expect ${quote(operands[command.operands])}.`);
  if (operands.indexOf('-') !== operands.lastIndexOf('-')) throw misuse('Only one text can come from standard input.');
  if (operands.length === 0 && flags.save === undefined) {
    throw misuse(
      `${name} needs ${name === 'merge' ? 'the files of a count' : 'a size, a file, or - for standard input'}.`,
    );
  }
  return name as Command;
}

export function numberFlag(flags: Flags, name: 'seed' | 'workers' | 'save-every' | 'n' | 'base'): number | undefined {
  const value = flags[name];
  if (value === undefined) return undefined;
  if (!/^\d+$/.test(value)) throw misuse(`--${name} must be a whole number, not ${quote(value)}.`);
  return Number(value);
}
