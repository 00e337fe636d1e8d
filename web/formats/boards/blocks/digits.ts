// What a word of digits is: a row of bits, a list like 2413, a part of a list written downwards, or a lone number.
import { quote } from '../../../engine/errors.ts';
import { limits } from '../../../engine/limits.ts';
import { expectsFinished, piecesPerStep, type ReadOptions, smallestSolvedSize, unreadable } from '../reading.ts';
import { blank, type Digits, type Piece, type Pieces, type Strip, type Words } from '../scan/pieces.ts';
import { roleOf } from '../scan/words.ts';
import { isArrangement } from '../sequences.ts';

/** Above a board there may be two lone numbers, such as how many boards follow and its size. More are a list. */
const mostLoneNumbers = 2;

function listOf(entries: number[] | undefined, line: number): Strip | undefined {
  return entries && { kind: 'strip', line, text: '', entries, enclosed: true };
}

/** The columns, if the word is a list with a digit for each row. As a size, it would be too large or oddly exact. */
export function digitList(word: string, { n, expect }: ReadOptions): number[] | undefined {
  const { length } = word;
  if (length < (expect === 'output' ? 2 : smallestSolvedSize) || length > 10) return undefined;
  const entries = [...word].map(Number);
  const isNoSize = length >= String(limits.size).length;
  const isWanted = expectsFinished({ expect }) || (isNoSize && expect === 'either');
  const fits = entries.every((entry) => entry <= length) && (n ? n === length : !word.endsWith('00'));
  return (isWanted && fits) || (isNoSize && isArrangement(entries)) ? entries : undefined;
}

/** A word beside one like it is no size. */
function stripOfWord(word: string, neighbours: string[], line: number, options: ReadOptions): Strip | undefined {
  const alike = neighbours.filter(({ length }) => length === word.length);
  const isBits = (digits: string): boolean => /^[01]{3,}$/.test(digits);
  if (isBits(word) && (word.startsWith('0') || alike.some(isBits))) {
    return { kind: 'strip', line, text: word, cells: word, entries: digitList(word, options) };
  }
  const expect = alike.length > 0 && !expectsFinished(options) ? 'solution' : options.expect;
  return listOf(digitList(word, { n: options.n, expect }), line);
}

/** A few numbers stand alone, and more are a list. A program may print several lists, and then its total. */
function* piecesOfNumbers({ values, lines }: Digits, start: number, end: number, options: ReadOptions): Pieces {
  const count = end - start;
  const n = options.expect === 'output' ? options.n : undefined;
  const length = n && count % n <= mostLoneNumbers ? n : count;
  let at = start;
  for (; count > mostLoneNumbers && at + length <= end; at += length) {
    yield { kind: 'strip', line: lines[at] as number, text: '', entries: values.slice(at, at + length) };
  }
  for (; at < end; at++) yield { kind: 'number', line: lines[at] as number, value: values[at] as number };
}

/** In a long list, or above a long board, 1000 and 2413 are only numbers. */
function areOnlyNumbers({ values, text, lengthBelow }: Digits, { n }: ReadOptions): boolean {
  const largest = values.reduce((most, value) => Math.max(most, value));
  const mayBeSize = values.length === 1 && !n && 2 * largest < lengthBelow;
  return (largest <= values.length || mayBeSize) && !/(^|[^\d,])0\d\d/.test(text);
}

function* piecesOfDigits(run: Digits, options: ReadOptions): Pieces {
  const { values, lines } = run;
  const words = areOnlyNumbers(run, options) ? undefined : run.text.replaceAll(',', '').match(/\d+/g);
  // The numbers from `start` on have not been given out yet.
  let [start, largest] = [0, 0];
  for (let at = 0; at < values.length; at++) {
    if (at % piecesPerStep === piecesPerStep - 1) yield;
    const line = lines[at] as number;
    const strip = words && stripOfWord(words[at] ?? '', [words[at - 1] ?? '', words[at + 1] ?? ''], line, options);
    const hasBlankBelow = (lines[at + 1] as number) > line + 1;
    const count = at + 1 - start;
    largest = Math.max(largest, values[at] as number);
    // A blank line ends only a list that looks whole, and is not double-spaced.
    const looksWhole = count > mostLoneNumbers && Math.abs(count - largest) <= 1;
    const endsList = hasBlankBelow && looksWhole && lines[at - 1] === line - 1;
    if (!strip && !endsList && at < values.length - 1) continue;
    yield* piecesOfNumbers(run, start, strip ? at : at + 1, options);
    if (strip) yield strip;
    if (hasBlankBelow) yield blank;
    [start, largest] = [at + 1, 0];
  }
}

const measureWords = /solutions|total|count|number|time|nodes|steps|seed/i;

/** "Solution 1: 2413". In a program's output N is known, so "Found 2413" is plain too, and so is "[0]" for N = 1. */
function listAfterWords({ text, line }: Words, options: ReadOptions): Strip | undefined {
  const onlyColumn = options.n === 1 ? /\[([01])\]+$/.exec(text)?.[1] : undefined;
  if (onlyColumn) return listOf([Number(onlyColumn)], line);
  const [, label = '', colon, word] = /^(.{1,80}?)(?:\s*([:=]+>?|[.)] )\s*| +)(\d{4,10})$/.exec(text) ?? [];
  if (!word || measureWords.test(label)) return undefined;
  const entries = digitList(word, { n: options.n, expect: 'solution' });
  const isArranged = entries !== undefined && isArrangement(entries);
  const isNamed = roleOf(label) === 'queens';
  if (options.expect !== 'output')
    return colon && isNamed && (isArranged || expectsFinished(options)) ? listOf(entries, line) : undefined;
  if (isNamed || /found/i.test(label) || (colon && isArranged)) return listOf(entries, line);
  if (isArranged) throw unreadable(line, `${quote(text)} may be a title or a board. Put a colon before a board`);
  return undefined;
}

/** A program's [2413, 3142]. Elsewhere that is a square of a large board. */
function listsInBrackets(piece: Piece, options: ReadOptions): Strip[] | undefined {
  if (options.expect !== 'output' || (piece.kind !== 'strip' && piece.kind !== 'squares')) return undefined;
  const { n = 0 } = options;
  const numbers =
    piece.kind === 'strip' ? piece.enclosed && piece.entries : piece.squares.length === 1 && piece.squares[0];
  if (!Array.isArray(numbers) || !numbers.every((number) => number > 9 * n)) return undefined;
  const lists = numbers.map((number) => listOf(digitList(`${number}`.padStart(n, '0'), options), piece.line));
  return lists.every((list) => list !== undefined) ? lists : undefined;
}

/** What the piece is after all, if it has such words. */
function reread(piece: Piece, options: ReadOptions): Pieces | undefined {
  if (piece.kind === 'digits') return piecesOfDigits(piece, options);
  if (piece.kind !== 'title') return listsInBrackets(piece, options);
  const list = piece.calls || options.n === 1 ? listAfterWords(piece, options) : undefined;
  return list && [{ kind: 'label', line: piece.line, text: piece.text, calls: 'queens' }, list];
}

/** The same pieces, with none of the kind `digits` left. */
export function* withDigitsRead(pieces: Pieces, options: ReadOptions): Pieces {
  for (const piece of pieces) {
    const others = piece && reread(piece, options);
    if (others) yield* others;
    else yield piece;
  }
}
