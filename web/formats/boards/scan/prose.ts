// The words in a text: what they call the data beside them, and whether they may hold data themselves.
import type { Role, WrittenSquare } from '../pieces.ts';
import { smallestSolvedSize } from '../reading.ts';

/** In characters: enough of a line to tell what it is. */
export const glance = 300;

const blockedWords = /block|forbid|hole|obstacle|reserv|wall|exclu/i;
const queenWords =
  /queen|solution|fixed|given|place|position|board|square|case|answer|result|output|^init$|^(q?|#?\d+[.)]?)$/i;

export function roleOf(label: string): Role {
  const words = label.replace(/[\s:=*]+$/, '').trim();
  return blockedWords.test(words) ? 'blocked' : queenWords.test(words) ? 'queens' : 'unclear';
}

const date = String.raw`\d\d?[-/.]\d\d?[-/.]\d{4}|\d{4}[-/]\d\d[-/]\d\d`;
const time = String.raw`\d\d?:\d\d:\d\d(?:[.,]\d+)?Z?`;
const level = '(?:TRACE|DEBUG|INFO|LOG|WARN|WARNING|ERROR)';
const stamp = `(?:${date})(?:[T ]${time})?|${time}`;
const logField = String.raw`(?:${stamp})\b|\[ *(?:${stamp}|[A-Za-z][\w .:/-]+|\d+\.\d+ ?\w*) *\]|${level}\b(?::[\w.]+:)?`;
const loggerName = String.raw`(?:[A-Za-z_][\w.$]{2,} +- |- (?=[^-]*$))`;

/** What a logger, a container, a notebook or R puts before each line. It leaves a spreadsheet's tabs alone. */
export const linePrefix = new RegExp(
  String.raw`^ *(?:(?:(?:- |\| )?(?:${logField}):? *)+${loggerName}?|[a-z][\w-]*[_-]\d+ +\| ?|Out ?\[\d+\]: ?|\[\d+,\]|\[\d+\] (?![=:[]|$)|>\s)`,
);

/** Comments, code fences, and what was typed at a prompt. */
export const comment = /^(```|~~~|\/\/|\/\*|>>>|In \[\d+\]:|\?- |[$%] *\p{L}|# *(?![QOXqox]+\b)\p{L}[^:[]*$)/u;

const moveWords = /\b(placing|trying|tried|remov|backtrack|checking|testing|conflict|(un|not )safe|attack)/i;

/** Whether a search reports a move, whose squares are no board. "Backtracking solution:" labels a result. */
export function reportsMove(text: string): boolean {
  const start = text.slice(0, glance);
  return moveWords.test(start) && !/solution|result|placement/i.test(start);
}

/** "3:" or "Row 3:", which may stand before one row of a grid. */
export const rowLabel = /^(row)?\s*\d+\W*$/i;

/** Whether the line has words, and not just signs that are not known. Q, O and X are squares, so they make no word. */
export function hasWords(text: string): boolean {
  const start = text.slice(0, glance);
  const count = (pattern: RegExp): number => start.match(pattern)?.length ?? 0;
  const letters = count(/(?![qox])\p{L}/giu);
  const hasWord =
    /\p{L}\p{L}|\p{Lo}|^\W*[\d.,]+ ?s\W*$|^\p{L} ?[=:?]$/u.test(start) && letters > 0 && letters >= count(/\./g) / 4;
  return hasWord || letters > count(/[^\p{L}\s,;]/gu);
}

/** Whether a row or a list may hide among the words. */
export function mayHoldBoard(text: string): boolean {
  let [run, longestRun, numbers, words, letters] = [0, 0, 0, 0, 0];
  const plain = text.replace(/\b\d{1,3}(,\d{3})+\b|\d\d?:\d\d(:\d\d)?|\d{4}-\d\d-\d\d/g, '0');
  for (const [token] of plain.matchAll(/[^\s,;|()[\]{}"':=>]+/g)) {
    const isNumber = /^-?\d+\.?$/.test(token);
    if (isNumber) numbers++;
    else if (token.length > 1) words++;
    else if (/\p{L}/u.test(token)) letters++;
    run = isNumber || /^[.qx*#_♛♕-]$/i.test(token) ? run + 1 : 0;
    longestRun = Math.max(longestRun, /^[*#-]$/.test(token) ? 0 : run);
  }
  const start = text.slice(0, glance);
  const hasRow = /(?<![\p{L}\d])(?=[._-]*[Q♛♕])[._Q♛♕-]{4,}(?![\p{L}\d])|^([;,\t]*[Q#][;,\t]{2})/u.test(start);
  const isTwoLetters = /^\p{L}{4,}$/u.test(start) && new Set(start).size <= 2;
  const isMostlyData = Math.max(numbers, letters) >= smallestSolvedSize && Math.max(numbers, letters) > words + 1;
  const startsLikeList = /^\d+[\s,;]+\d/.test(start) && numbers > words + 1;
  return startsLikeList || longestRun >= smallestSolvedSize || isMostlyData || hasRow || isTwoLetters;
}

// v2 is a version, Q1 a question, and /a1 a folder. A capital before a name is a piece's letter.
const squareInWords =
  /(?<![/\\])\b[A-Z]?([a-uw-z]\d\d?|r\d+c\d+)\b|[([] ?(\d+)(?:, ?|\]\[| )(\d+) ?[)\]]|\b(?:[Rr](?:ow|OW)?|[Qq]ueen)\W{0,3}(\d+)\D{1,30}?\b[Cc](?:ol|OL)?\w*?\W{0,4}(\d+)/g;
const otherAxes = /^\W*([Cc]ol\w*|[xX])\W+([Rr]ow|[yY])\b|\b[xX] ?[=:] ?\d+\W+[yY] ?[=:]|[Cc]ol\w*\W+\d+\W+[Rr]ow\W+\d/;

/** The squares that a sentence names: none if it speaks of squares that cannot be read, undefined if it is silent. */
export function squaresIn(text: string): WrittenSquare[] | undefined {
  if (reportsMove(text)) return undefined;
  if (otherAxes.test(text.slice(0, glance))) return [];
  const squares = Array.from(text.matchAll(squareInWords), ([, name, ...numbers]): WrittenSquare => {
    const [row, column] = numbers.filter(Boolean);
    return name ?? [Number(row), Number(column)];
  });
  // One name in a title, as in "Exercise b2", need not be a square.
  const mayBeName =
    squares.length === 1 && typeof squares[0] === 'string' && roleOf(text.slice(0, glance)) === 'unclear';
  return squares.length === 0 ? undefined : mayBeName ? [] : squares;
}
