// A text with several readings, and how that news leaves a worker.
import { NQueensError } from './errors.ts';
import type { Steps } from './tasks/context.ts';

const remedies = { n: ["the board's size"], marks: ['blocked', 'queens'], base: ['0', '1'], form: [] };

/** The text has several readings. Set `option` and read it again. */
export class AmbiguityError extends NQueensError {
  readonly option: keyof typeof remedies;
  /** The values of `option` that would settle it, the likeliest first. For `n`, a description. */
  readonly choices: readonly string[];
  readonly line: number;
  /** The message without its advice, for a form that asks in its own words. */
  readonly doubt: string;
  /** The doubt without its line. */
  readonly reason: string;

  constructor(option: keyof typeof remedies, line: number, reason: string, choices: string[] = remedies[option]) {
    const doubt = `On line ${line}, ${reason}.`;
    super('ambiguous', `${doubt} Set the option ${option} to ${choices.join(' or ')}.`);
    this.option = option;
    this.choices = choices;
    this.line = line;
    this.doubt = doubt;
    this.reason = reason;
  }
}

/** An error leaves a worker as a code and a message alone, so an `AmbiguityError` travels as this result. */
export interface Doubt {
  doubt: Pick<AmbiguityError, 'option' | 'line' | 'reason'>;
}

/** For a worker's task that reads a text. */
export function* withDoubt<Result, Progress>(steps: Steps<Result, Progress>): Steps<Result | Doubt, Progress> {
  try {
    return yield* steps;
  } catch (error) {
    if (!(error instanceof AmbiguityError)) throw error;
    const { option, line, reason } = error;
    return { doubt: { option, line, reason } };
  }
}

/** For the caller of such a task. */
export function withoutDoubt<Result extends object>(result: Result | Doubt): Result {
  if (!('doubt' in result)) return result;
  throw new AmbiguityError(result.doubt.option, result.doubt.line, result.doubt.reason);
}
