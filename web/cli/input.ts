/// <reference lib="es2024.arraybuffer" />
import { createReadStream } from 'node:fs';
import { AmbiguityError } from '../engine/ambiguity.ts';
import { NQueensError } from '../engine/errors.ts';
import { limits } from '../engine/limits.ts';
import { type PackedProblem, pack } from '../engine/problem.ts';
import { decodeText, requireTextSize } from '../engine/text.ts';
import { readBoards } from '../formats/boards/read.ts';
import type { ParseOptions } from '../formats/boards/reading.ts';
import { isCountFile } from '../formats/count-file.ts';
import { type Flags, misuse, numberFlag } from './arguments.ts';
import { reasonOf, showProgress } from './output.ts';

// In characters. A longer text takes a noticeable time, during which nothing else can be shown.
const slowToRead = 2_000_000;

/** The text of a file, or of standard input for "-". */
export async function readText(path: string): Promise<string> {
  // Such a buffer grows without a copy, and gives its memory back without waiting for the garbage collector.
  const bytes = new ArrayBuffer(0, { maxByteLength: limits.importBytes });
  try {
    for await (const chunk of path === '-' ? process.stdin : createReadStream(path)) {
      const start = bytes.byteLength;
      requireTextSize(start + chunk.length);
      bytes.resize(start + chunk.length);
      new Uint8Array(bytes).set(chunk, start);
    }
    return decodeText(bytes);
  } catch (error) {
    if (error instanceof NQueensError) throw error;
    throw new NQueensError('invalid-input', `Cannot read ${path}: ${reasonOf(error)}.`);
  } finally {
    bytes.resize(0);
  }
}

export function parseOptions(flags: Flags): ParseOptions {
  return { n: numberFlag(flags, 'n'), base: numberFlag(flags, 'base'), marks: flags.marks } as ParseOptions;
}

/** A reader's error in the command's terms, with a flag in place of an option. */
export function withFlags(error: NQueensError): NQueensError {
  if (!(error instanceof AmbiguityError)) return error;
  const { option, choices, doubt } = error;
  const flags = option === 'n' ? '--n with the size' : choices.map((choice) => `--${option} ${choice}`).join(' or ');
  return new NQueensError(error.code, `${doubt} Add ${flags}.`);
}

/** The same, with the file's name. */
export function aboutFile(path: string, error: unknown): unknown {
  if (!(error instanceof NQueensError)) return error;
  const { code, message } = withFlags(error);
  return new NQueensError(code, path === '-' ? message : `${path}: ${message}`);
}

/** The boards that an operand stands for: a size, a file or "-". As a `solution`, 2413 is a list and no size. */
export async function loadBoards(operand: string, flags: Flags, expect?: 'solution'): Promise<PackedProblem[]> {
  const options = { ...parseOptions(flags), expect };
  if (/^\d+(\.\d+)?$/.test(operand)) {
    if (expect) return readBoards(operand, options);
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

/** For a command that takes one board, and then files of a program's output. */
export async function loadOneBoard(command: string, operands: string[], flags: Flags): Promise<PackedProblem> {
  const [operand = '', file] = operands;
  if (file === undefined) throw misuse(`${command} needs the board, and then a file of your program's output or -.`);
  const [board, another] = await loadBoards(operand, flags);
  if (board && !another) return board;
  throw new NQueensError('invalid-input', `${operand} has several boards, but ${command} takes one.`);
}
