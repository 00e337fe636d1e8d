// Lines that each hold one number: sizes and totals, a list written downwards, rows of bits, or lists like 2413.
import { limits } from '../../../engine/limits.ts';
import { isArrangement, type Numbers, type Piece, type Pieces, type Strip } from '../pieces.ts';
import { expectsFinished, pastLimit, piecesPerStep, type ReadOptions, smallestSolvedSize } from '../reading.ts';

/** Above a board there may be two lone numbers, such as how many boards follow and its size. More are a list. */
export const mostHeadings = 2;

// With two tabs, a lone 1 is a queen in a spreadsheet.
const numberLine = / *(?!1?\t *\t|\t1\t)\t*"?(\d+|[1-9]\d?0?(?:,000)+)"?[,;]?[ \t]*(?:\n|$)| *\n/y;

/** Calls `visit` for each line of the run that starts here, with undefined for a blank one. Returns where it ends. */
function* walk(
  text: string,
  start: number,
  visit: (word: string | undefined) => void,
): Generator<undefined, number, void> {
  for (let end = start, count = 1; ; count++) {
    numberLine.lastIndex = end;
    const match = end < text.length && numberLine.exec(text);
    if (!match) return end;
    end = numberLine.lastIndex;
    visit(match[1]?.replaceAll(',', ''));
    if (count % piecesPerStep === 0) yield;
  }
}

/** A list with a digit for each row. As a size, it would be too large or oddly exact. */
export function digitList(word: string, line: number, options: ReadOptions): Strip | undefined {
  const { length } = word;
  const shortest = options.expect === 'output' ? 2 : smallestSolvedSize;
  if (length < shortest || length > 10) return undefined;
  const entries = [...word].map(Number);
  const isNoSize = length >= String(limits.size).length;
  const fits = entries.every((entry) => entry <= length) && (options.n ? options.n === length : !word.endsWith('00'));
  const isWanted = expectsFinished(options) || (isNoSize && options.expect === 'either');
  const isList = (isWanted && fits) || (isNoSize && isArrangement(entries));
  return isList ? { kind: 'strip', line, text: word, entries, enclosed: true } : undefined;
}

function wordPiece(word: string, line: number, neighbours: (string | undefined)[], options: ReadOptions): Piece {
  const { length } = word;
  const isBits = (text = ''): boolean => length > 2 && text.length === length && /^[01]+$/.test(text);
  if (isBits(word) && (word.startsWith('0') || neighbours.some(isBits))) {
    return { kind: 'strip', line, text: word, cells: word, entries: digitList(word, line, options)?.entries };
  }
  const hasLike = neighbours.some((other) => other?.length === length);
  const list = digitList(
    word,
    line,
    hasLike && !expectsFinished(options) ? { ...options, expect: 'solution' } : options,
  );
  return list ?? { kind: 'numbers', line, values: [Number(word)] };
}

/** Joins numbers that follow one another. A blank line ends them if they look like a whole list. */
function* joined(pieces: Iterable<Piece>): Pieces {
  let open: Numbers | undefined;
  let largest = 0;
  let count = 0;
  for (const piece of pieces) {
    if (++count % piecesPerStep === 0) yield;
    if (piece.kind === 'numbers') {
      const value = piece.values[0] ?? 0;
      largest = open ? Math.max(largest, value) : value;
      if (!open) open = piece;
      else if (open.values.push(value) > limits.size + 1) throw pastLimit(piece.line, limits.size, 'rows');
      continue;
    }
    const length = open?.values.length ?? 0;
    if (open && piece.kind === 'blank' && (length <= mostHeadings || Math.abs(length - largest) > 1)) continue;
    if (open) yield open;
    open = undefined;
    yield piece;
  }
  if (open) yield open;
}

export interface Run {
  end: number;
  lines: number;
}

/** Reads the lone numbers and blank lines that start here, if there are any. */
export function* scanNumbers(
  text: string,
  start: number,
  line: number,
  options: ReadOptions,
): Generator<Piece | undefined, Run, void> {
  let [lines, count, largest, padded] = [0, 0, 0, false];
  const end = yield* walk(text, start, (word) => {
    lines++;
    if (word === undefined) return;
    count++;
    largest = Math.max(largest, Number(word));
    padded ||= /^0../.test(word);
  });
  // In a long list, or above a long board, 1000 and 2413 are only numbers.
  const arePlain = !padded && (largest <= count || (count === 1 && !options.n && 2 * largest < text.length - end));
  function* pieces(): Generator<Piece> {
    const rows = text.slice(start, end).matchAll(/(\d[\d,]*).*\n?|\n/g);
    // This runs one number ahead, past any blank lines.
    const ahead = text.slice(start, end).matchAll(/\d[\d,]*/g);
    const digitsOf = (word: string | undefined): string | undefined => word?.replaceAll(',', '');
    let [before, at] = [undefined as string | undefined, line];
    ahead.next();
    for (const [, written] of rows) {
      const word = digitsOf(written);
      if (!word) yield { kind: 'blank', line: at };
      else if (arePlain) yield { kind: 'numbers', line: at, values: [Number(word)] };
      else yield wordPiece(word, at, [before, digitsOf(ahead.next().value?.[0])], options);
      [before, at] = [word ?? before, at + 1];
    }
  }
  if (lines > 0) yield* joined(pieces());
  return { end, lines };
}
