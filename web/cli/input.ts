import { createReadStream, statSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { NQueensError } from '../engine/errors.ts';
import { type PackedProblem, pack } from '../engine/problem.ts';
import { digitList } from '../formats/boards/blocks/digits.ts';
import { AmbiguityError, type ParseOptions, readBoards, requireImportSize } from '../formats/boards/index.ts';
import { isCountFile } from '../formats/count-file.ts';
import { type Flags, misuse, numberFlag } from './arguments.ts';
import { showProgress } from './output.ts';

// In characters. A longer text takes a noticeable time, during which nothing else can be shown.
const slowToRead = 2_000_000;
const remedies = { n: '--n with the size', marks: '--marks blocked or --marks queens', base: '--base 0 or --base 1' };

/** "no such file or directory", without the call and the path that Node adds. */
export function reasonOf(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}

/** The text of a file, or of standard input for "-". */
export async function readText(path: string): Promise<string> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  try {
    if (path !== '-') requireImportSize(statSync(path).size);
    for await (const chunk of path === '-' ? process.stdin : createReadStream(path)) {
      bytes += chunk.length;
      requireImportSize(bytes);
      chunks.push(chunk);
    }
  } catch (error) {
    if (error instanceof NQueensError) throw error;
    throw new NQueensError('invalid-input', `Cannot read ${path}: ${reasonOf(error)}.`);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}

export function parseOptions(flags: Flags): ParseOptions {
  return { n: numberFlag(flags, 'n'), base: numberFlag(flags, 'base'), marks: flags.marks } as ParseOptions;
}

/** The reader's error in the command's terms: with the file's name, and a flag in place of an option. */
export function aboutFile(path: string, error: unknown): unknown {
  if (!(error instanceof NQueensError)) return error;
  const message = error instanceof AmbiguityError ? `${error.doubt} Add ${remedies[error.option]}.` : error.message;
  return new NQueensError(error.code, path === '-' ? message : `${path}: ${message}`);
}

/** The boards that an operand stands for: a size, a file or "-". As a `solution`, 2413 is a list and no size. */
export async function loadBoards(operand: string, flags: Flags, expect?: 'solution'): Promise<PackedProblem[]> {
  const options = { ...parseOptions(flags), expect };
  if (/^\d+(\.\d+)?$/.test(operand)) {
    if (expect && digitList(operand, options)) return readBoards(operand, options);
    const board = pack(Number(operand));
    if ((options.n ?? board.n) !== board.n)
      throw misuse(`The size is given twice: as ${operand}, and as --n ${flags.n}.`);
    return [board];
  }
  const text = await readText(operand);
  if (isCountFile(text)) throw misuse(`${operand} is a saved count, not a board. Give it to count --save or to merge.`);
  if (text.length > slowToRead) showProgress('Reading');
  try {
    return readBoards(text, options);
  } catch (error) {
    throw aboutFile(operand, error);
  }
}
