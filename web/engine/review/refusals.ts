// Why a review gives no verdict. The errors that have classes of their own are those that a page can help with.
import { AmbiguityError } from '../ambiguity.ts';
import { NQueensError, quote } from '../errors.ts';
import { grouped } from '../numbers.ts';
import type { NameIn } from '../tasks/enums.ts';
import type { ReadRequest, Refusal } from '../tasks/printout.ts';

/** The board is at fault, and not the text. */
export class TooManySolutionsError extends NQueensError {
  constructor(limit: string) {
    super('limit', `A review has to count the solutions, so ${limit}. To check one solution, set the goal to one.`);
  }
}

/** The text is the output for a board of `n`, which is not the problem's size. */
export class OtherSizeError extends NQueensError {
  readonly n: number;

  constructor(n: number, expected: number) {
    super('invalid-input', `This output is for N = ${grouped(n)}, but the board has N = ${grouped(expected)}.`);
    this.n = n;
  }
}

export class SourceCodeError extends NQueensError {}

export class CrashError extends NQueensError {}

const crashes: Record<NameIn<'CrashKind'>, string> = {
  'index-out-of-range':
    'with an index out of range. Look at the bounds of its loops and at its base case. Each kind of diagonal needs 2N − 1 flags',
  'endless-recursion':
    'in endless recursion. Look for a base case that is missing or never reached, or a call that does not go on to the next row',
  'bad-memory-access':
    'on memory that is not its own. The usual causes are an index out of range, and a recursion with no base case',
  other: 'before it finished. Its report says where',
};

function errorFor({ kind, line, text, size, crash, forms, total }: Refusal, n: number): NQueensError {
  const unreadable = (cause: string): NQueensError =>
    new NQueensError('invalid-input', `On line ${line}, ${quote(text)} ${cause}.`);
  const pastLimit = (what: string): NQueensError =>
    new NQueensError('limit', `The text passes the limit of ${grouped(size)} ${what}. Try a smaller N.`);
  switch (kind) {
    case 'other-size':
      return new OtherSizeError(size, n);
    case 'source-code':
      return new SourceCodeError(
        'invalid-input',
        `From line ${line}, this is source code. Run it, and paste what it prints.`,
      );
    case 'crash':
      return new CrashError('invalid-input', `Line ${line} shows that the program crashed ${crashes[crash]}.`);
    case 'ambiguous-form':
      return new AmbiguityError('form', line, `the boards may be ${forms.join(' or ')}`, forms);
    case 'ambiguous-total':
      return unreadable(`may give the total, but so may ${total}. Print “Total:” before the one that is meant`);
    case 'unknown-form':
      return unreadable(
        'looks like part of a trace, or of a board in an unknown form. Print only the solutions for this N, as lists of columns or as grids',
      );
    case 'stand-in':
      return unreadable('stands in for what was not printed. Print the rows or columns of each board in a loop');
    case 'too-many-bytes':
      return pastLimit('bytes');
    case 'too-many-boards':
      return pastLimit('boards');
    case 'too-many-queens':
      return pastLimit('queens');
  }
}

/** An error would leave a worker without its class, so a task that reads a text returns its refusal. This throws it. */
export function unlessRefused<Result extends object>(result: Result | Refusal, { problem }: ReadRequest): Result {
  if ('kind' in result) throw errorFor(result, problem.n);
  return result;
}
