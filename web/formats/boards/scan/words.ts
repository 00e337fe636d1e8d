// The words in a text: what they call the data beside them, and whether they may hold data themselves.
import { smallestSolvedSize } from '../reading.ts';
import { anyOf, glance } from './patterns.ts';
import type { Role, WrittenSquare } from './pieces.ts';

const blockedWords = /block|forbid|hole|obstacle|reserv|wall|exclu/i;
const queenWords = anyOf(
  'i',
  /queen|solution|fixed|given|place|position|board|square|case|answer|result|output/,
  /^(init|q|)$/, // CSPLib's and MiniZinc's names, or no label at all
  /^#?\d+[.)]?$/, // 3.
);

export function roleOf(label: string): Role {
  const words = label
    .slice(0, glance)
    .replace(/[\s:=*]+$/, '')
    .trim();
  return blockedWords.test(words) ? 'blocked' : queenWords.test(words) ? 'queens' : 'unclear';
}

/** Only a label alone, such as "Holes:", calls squares blocked. A title about blocked squares may stand over queens. */
export function roleOfTitle(text: string): Role {
  if (/^[^:=]*(=|:[\s,;]*)$/.test(text)) return roleOf(text);
  const isLegend = /[:=].*queen|queen.*[:=]/i.test(text.slice(0, glance));
  return roleOf(text) === 'blocked' && !isLegend ? 'unclear' : 'queens';
}

/** "3:" or "Row 3:", which may stand before one row of a grid. */
export const rowLabel = /^(row)?\s*\d+\W*$/i;

const sheetError = /^#(?:[A-Z/0]+[!?]|N\/A)/; // #REF!

export const comment = anyOf(
  'u',
  /^(```|~~~)/, // a code fence
  /^\/[/*]/, // C's
  new RegExp(String.raw`^(?!${sheetError.source})# *(?![QOXqox]+\b)\p{L}[^:[]*$`, 'u'), // # words, unlike the row "# Q . ."
  /^(>>>|In \[\d+\]:|\?- |(\$ |%) *\p{L})/u, // what was typed at a prompt
);

const moveWords = /\b(placing|trying|tried|remov|backtrack|checking|testing|conflict|(un|not )safe|attack)/i;

/** Whether a search reports a move, whose squares are no board. "Backtracking solution:" labels a result. */
export function reportsMove(text: string): boolean {
  const start = text.slice(0, glance);
  return moveWords.test(start) && !/solution|result|placement/i.test(start);
}

const word = anyOf(
  'u',
  /\p{L}\p{L}|\p{Lo}/u, // two letters, or a Chinese character
  /^\W*[\d.,]+ ?s\W*$/, // 0.3 s
  /^\p{L} ?[=:?]$/u, // n?
  /^\W*[Nn] ?= ?\d+\W*$/, // --- N = 8 ---
);

/** Whether the line has words, and not just signs that are not known. Q, O and X are squares, so they make no word. */
export function hasWords(text: string): boolean {
  const start = text.slice(0, glance);
  const count = (pattern: RegExp): number => start.match(pattern)?.length ?? 0;
  const letters = count(/(?![qox])\p{L}/giu);
  const isSpoiltRow = letters === 0 || letters < count(/\./g) / 4;
  return (word.test(start) && !isSpoiltRow) || letters > count(/[^\p{L}\s,;]/gu);
}

// Each of these is one number, whatever its separators.
const compoundNumber = anyOf('g', /\b\d{1,3}(,\d{3})+\b/, /\d\d?:\d\d(:\d\d)?/, /\d{4}-\d\d-\d\d/);
const rowAmongWords = anyOf(
  'u',
  /(?<![\p{L}\d])(?=[._-]*[Q♛♕])[._Q♛♕-]{4,}(?![\p{L}\d])/u, // the row ..Q. here
  /^[;,\t]*[Q#][;,\t]{2}/, // ;Q;;;a note
  sheetError,
);

/** Whether a row or a list may hide among the words. Such a line is never taken for a title. */
export function mayHoldBoard(text: string): boolean {
  let [run, longestRun, numbers, words, letters] = [0, 0, 0, 0, 0];
  for (const [token] of text.replace(compoundNumber, '0').matchAll(/[^\s,;|()[\]{}"':=>]+/g)) {
    const isNumber = /^-?\d+\.?$/.test(token);
    if (isNumber) numbers++;
    else if (token.length > 1) words++;
    else if (/\p{L}/u.test(token)) letters++;
    run = isNumber || /^([.qx*#_♛♕-]|true|false)$/i.test(token) ? run + 1 : 0;
    // "* * * *" alone only adorns a title.
    if (!/^[*#-]$/.test(token)) longestRun = Math.max(longestRun, run);
  }
  const start = text.slice(0, glance);
  const data = Math.max(numbers, letters);
  const isMostlyData = data >= smallestSolvedSize && data > words + 1;
  const startsLikeList = /^\d+[\s,;]+\d/.test(start) && numbers > words + 1;
  return longestRun >= smallestSolvedSize || isMostlyData || startsLikeList || rowAmongWords.test(start);
}

const squareAmongWords = anyOf(
  'g',
  /(?<![/\\])\b[A-Z]?([a-uw-z]\d\d?|r\d+c\d+)\b/, // b4, Qb4 or r5c2, unlike v2, Q1 or the folder /a1
  /[([] ?(\d+)(?:, ?|\]\[| )(\d+) ?[)\]]/, // (4, 1) or [4][1]
  /\b(?:[Rr](?:ow|OW)?|[Qq]ueen)\W{0,3}(\d+)\D{1,30}?\b[Cc](?:ol|OL)?\w*?\W{0,4}(\d+)/, // row 4, column 1
);
const columnFirst = anyOf(
  '',
  /^\W*([Cc]ol\w*|[xX])\W+([Rr]ow|[yY])\b/, // the heading "column,row"
  /\b[xX] ?[=:] ?\d+\W+[yY] ?[=:]/, // x=1, y=4
  /[Cc]ol\w*\W+\d+\W+[Rr]ow\W+\d/, // column 1, row 4
);

/** The squares that a sentence names: none if it speaks of squares that cannot be read, undefined if it is silent. */
export function squaresIn(text: string): WrittenSquare[] | undefined {
  if (reportsMove(text)) return undefined;
  if (columnFirst.test(text.slice(0, glance))) return [];
  const squares = Array.from(text.matchAll(squareAmongWords), ([, name, ...numbers]): WrittenSquare => {
    const [row, column] = numbers.filter(Boolean);
    return name ?? [Number(row), Number(column)];
  });
  if (squares.length === 0) return undefined;
  // One name in a title, as in "Exercise b2", need not be a square.
  return squares.length === 1 && typeof squares[0] === 'string' && roleOf(text) === 'unclear' ? [] : squares;
}
