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

export function abortError(signal?: AbortSignal): NQueensError {
  return new NQueensError('aborted', 'The job was cancelled.', { cause: signal?.reason });
}

export function unsupported(feature: string): NQueensError {
  return new NQueensError(
    'unsupported',
    `This browser lacks ${feature}. N-Queens needs Chrome or Edge 111, Firefox 115, Safari 16.4, or a later version.`,
  );
}

export function isAbort(error: unknown): boolean {
  return error instanceof NQueensError && error.code === 'aborted';
}

function textOf(value: unknown): string {
  // String() would give "[object Object]", or throw for an object without a prototype.
  const isObject = Object.prototype.toString.call(value) === '[object Object]';
  return isObject
    ? `{${Object.keys(value as object)
        .slice(0, 9)
        .join(', ')}}`
    : String(value);
}

/** A bad value as a message should show it: quoted if it is text, and never long. */
export function quote(value: unknown): string {
  const text = Array.isArray(value) ? `[${value.slice(0, 9).map(textOf).join(', ')}]` : textOf(value);
  const short = text.length > 40 ? `${text.slice(0, 40)}…` : text;
  return typeof value === 'string' ? `“${short}”` : short;
}
