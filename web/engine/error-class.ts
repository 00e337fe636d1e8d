// The class has a file to itself, which the site's own scripts replace with web/page/error-class.ts.

/** Public and stable: programs tell errors apart by these. */
export type ErrorCode =
  /** A value or a text cannot be read. */
  | 'invalid-input'
  /** A text can be read in several ways; the message names the option that settles it. */
  | 'ambiguous'
  /** The job is past a stated limit. */
  | 'limit'
  /** Neither a solution nor a proof that there is none could be had. */
  | 'undecided'
  | 'aborted'
  /** The browser lacks a feature, or a content security policy forbids it. */
  | 'unsupported'
  | 'worker-failed';

export class NQueensError extends Error {
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.name = code === 'aborted' ? 'AbortError' : 'NQueensError';
    this.code = code;
  }
}
