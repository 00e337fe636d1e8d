// What every public call checks about its options. Each call checks the ranges of its own numbers.
import { NQueensError, quote } from './errors.ts';
import { misspeltList } from './problem.ts';
import { isSlipFor } from './spelling.ts';

const aFunction = { wanted: 'a function', fits: (value: unknown) => typeof value === 'function' };

/** Not `instanceof`, since a signal may come from another frame. */
function isSignal({ aborted, addEventListener }: AbortSignal): boolean {
  return typeof aborted === 'boolean' && typeof addEventListener === 'function';
}

const kinds: Record<string, { wanted: string; fits(value: unknown): boolean }> = {
  signal: { wanted: 'an AbortSignal', fits: (value) => isSignal(value as AbortSignal) },
  unique: { wanted: 'true or false', fits: (value) => typeof value === 'boolean' },
  shard: { wanted: 'a text like "3/64"', fits: (value) => typeof value === 'string' },
  saveSeconds: { wanted: 'a number', fits: (value) => typeof value === 'number' },
  onProgress: aFunction,
  onSave: aFunction,
};

function invalid(message: string): NQueensError {
  return new NQueensError('invalid-input', message);
}

/**
 * Throws `invalid-input` unless `options` is an object in which `signal` and the call's other `names` have the right
 * types and spelling. Unrelated keys pass, so that one object can serve several calls.
 */
export function requireOptions<Options extends object>(options: Options, ...names: (keyof Options & string)[]): void {
  if (Object.prototype.toString.call(options) !== '[object Object]') {
    throw invalid(`Options come in an object, such as {${names[0] ?? 'signal'}: …}, not as ${quote(options)}.`);
  }
  const known: string[] = [...names, 'signal'];
  for (const name of known) {
    const value = options[name as keyof Options];
    const kind = kinds[name];
    if (value === undefined || value === null || !kind || kind.fits(value)) continue;
    throw invalid(`${name} must be ${kind.wanted}, not ${quote(value)}.`);
  }
  // One object may be both the problem and its options, as in solve(settings, settings).
  const isProblemToo = 'n' in options;
  for (const [key, value] of Object.entries(options).filter(([key]) => !known.includes(key))) {
    const list = key === 'queens' || key === 'blocked' ? key : misspeltList(key, value);
    if (list && !isProblemToo) throw invalid(`${key} belongs in the problem, as in {n: 8, ${list}: […]}.`);
    const meant = known.find((name) => isSlipFor(key, name));
    if (meant) throw invalid(`There is no option ${quote(key)}. Did you mean ${meant}?`);
  }
}
