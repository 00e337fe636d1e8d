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

export function numberFlag(flags: Flags, name: 'seed' | 'workers' | 'save-every' | 'n' | 'base'): number | undefined {
  const value = flags[name];
  if (value === undefined) return undefined;
  if (!/^\d+$/.test(value)) throw misuse(`--${name} must be a whole number, not ${quote(value)}.`);
  return Number(value);
}
