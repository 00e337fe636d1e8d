// Tells what one line of text is: a title, a size, a row of a grid, a list, squares or a chess position.
import { quote } from '../../engine/errors.ts';
import { limits } from '../../engine/limits.ts';
import type { Collector } from './collector.ts';
import { entriesOf, isPermutation } from './columns.ts';
import { fenPattern, readFen } from './fen.ts';
import { cellsOf, longestRow } from './grid.ts';
import { pastLimit, unreadable } from './reading.ts';
import type { Role } from './square-list.ts';

const datePattern = /^(\d\d?[-/.]\d\d?[-/.]\d{4}|\d{4}-\d\d-\d\d)\b/;
const blockedWords = /block|forbid|hole|obstacle|reserv|wall|exclu/i;
const pairPattern = /^(\d+)[\s,;]+(\d+)[,;]?$/;
// Words that give squares in a form that is not read, or that turn the pairs below them round. v2 is a version.
const squaresInWords =
  /^(?![#$%/])(.*(\b(Q?[a-uw-z]\d\d?|r\d+c\d+)\b|\(\d+, ?\d+\)|[Rr]ow \d+\W+[Cc]ol)|\W*([Cc]ol\w*|[xX])\W+([Rr]ow|[yY])\b)/;

export const labelPattern = /^([^:=[({]{1,80})[:=]\s*|^\d{1,7}[.)]\s+(?=\S+\s)/;

export function roleOf(label: string): Role | undefined {
  if (blockedWords.test(label)) return 'blocked';
  return /queen|solution|fixed|given|place|position|board|square|case|^(q?|#?\d+)\s*$/i.test(label)
    ? 'queens'
    : undefined;
}

function isTitle(text: string): boolean {
  const start = text.slice(0, 200);
  const count = (pattern: RegExp): number => start.match(pattern)?.length ?? 0;
  // Q, O and X are squares, so they alone make no word.
  const letters = count(/(?![qox])\p{L}/giu);
  return (
    /^(```|~~~|\/\/)/.test(start) ||
    datePattern.test(start) ||
    (letters > 0 && /^[\s#*/%$=>"'([-]*(\p{L}\p{L}|\p{Lo})/u.test(start) && letters >= count(/\./g) / 4) ||
    letters > count(/[^\p{L}\s,;]/gu)
  );
}

function isRule(text: string): boolean {
  return /^[\s+|:=─-╿-]+$/.test(text) && /[+=─━═]|\|[\s:]*--/.test(text);
}

function isLetterLabels(text: string): boolean {
  const letters = text
    .slice(0, 200)
    .replace(/[\s|│,;"]/g, '')
    .toLowerCase();
  return letters.length > 1 && 'abcdefghijklmnopqrstuvwxyz'.startsWith(letters);
}

/** True if the text was a list of named squares. */
function scanNames(collector: Collector, text: string, line: number): boolean {
  const names: string[] = [];
  for (const [word] of text.matchAll(/[^\s,;"']+/g)) {
    const name = /^(?:[q♛♕](?=[a-z]))?(r\d+c\d+|[a-z]\d+)\.?$/i.exec(word)?.[1];
    if (name) {
      if (names.push(name) > limits.listedSquares) throw pastLimit(line, limits.listedSquares, 'listed squares');
    } else if (names.length > 1 && word !== 'and') throw unreadable(line, `${quote(word)} is not a square`);
    else if (word !== 'and') return false;
  }
  collector.names(names, line);
  return names.length > 0;
}

function scanNumber(collector: Collector, digits: string, line: number, next: () => string): void {
  const { length } = digits;
  const columns = length > 7 && length < 10 ? [...digits].map(Number) : [];
  const isBits = (text: string): boolean => text.length === length && /^[01]+$/.test(text);
  const mayBeRow = length > 2 && isBits(digits) && !collector.inList;
  if (mayBeRow && (digits.startsWith('0') || isBits(next()) || collector.lastRow?.length === length)) {
    collector.row({ line, text: digits, cells: digits });
  } else if (columns.length > 0 && (isPermutation(columns, 0) || isPermutation(columns, 1))) {
    // 15863724, as the solutions for eight queens are often written. No board is that large.
    collector.list(columns, line, true);
  } else collector.number(Number(digits), line);
}

/** Two numbers are a square unless they end a long list, give a grid's sides, or are a board of 2 or a row of one. */
function isPair(collector: Collector, first: number, second: number, next: string): boolean {
  const n = collector.likelySize;
  if (collector.inList || collector.inGrid || n === 1 || n === 2) return false;
  if (collector.inSquares) return true;
  if (pairPattern.test(next)) return n > 0 || /[2-9]/.test(`${first}${second}${next}`);
  return first === second ? n > 0 && !next : n > 0 || (!next && Math.max(first, second) > 2);
}

function scanTitle(collector: Collector, text: string, line: number): void {
  collector.title(squaresInWords.test(text.slice(0, 200)) ? { value: text, line } : undefined);
}

/** True if the text was a row or a list. */
function scanCells(collector: Collector, raw: string, line: number): boolean {
  const text = raw.trim();
  const isNumeric = /^[\d\s,;|│"'._?-]+$/.test(text) && /\d/.test(text);
  const cells = raw.length <= longestRow ? cellsOf(raw) : undefined;
  const isLabelledRow = /^9?[^9]+9?$/.test(cells ?? '') && (collector.inGrid || !isNumeric || isDrawn(text));
  if (cells && (!cells.includes('9') || isLabelledRow)) collector.row({ line, text, cells });
  else if (isNumeric || /^-[\s,;-]+$/.test(text)) {
    const entries = entriesOf(text.replace(/^[,;](?= ?[01] ?[,;] ?[12] ?[,;])|│/g, ' ').trim(), line);
    collector.list(entries, line);
  } else return false;
  return true;
}

/** A label and a row of empty squares, as opposed to a list with a queen in its first row only. */
function isDrawn(text: string): boolean {
  return /^\d+\s*[|│]|^\d+[\s._]+$|^\d+\s\s+-|^\d+(,,|;;)/.test(text);
}

/** A line such as "queens: b4", "Solution 2: 3 1 4 2", "Row 1: . Q . ." or "Author: Max". */
function scanLabelled(collector: Collector, text: string, [start, label = '']: RegExpExecArray, line: number): void {
  const rest = text.slice(start.length);
  if (/^(row)?\s*\d*\s*$/i.test(label) && scanCells(collector, rest, line)) return;
  const role = roleOf(label);
  if (role) {
    collector.role = role;
    if (scanNames(collector, rest, line)) return;
  } else if (/^(r\d+c\d+|[a-z]\d\d?)([,;\s]|$)/i.test(rest)) {
    throw unreadable(line, `${quote(label)} may label queens or blocked squares. Write "queens:" or "blocked:"`);
  }
  const startsList = role === 'blocked' || /queen/i.test(label) ? /^\d+[\s,;]+\d/ : /^([\d-]+[\s,;]+){3}[\d-]/;
  const goesOn = fenPattern.test(rest) || startsList.test(rest);
  scanTitle(collector, goesOn ? '' : text, line);
  if (!rest) collector.role = role;
  if (goesOn) scanLine(collector, rest, line);
}

function scanUnlabelled(collector: Collector, raw: string, line: number): void {
  const text = raw.trim();
  if (!datePattern.test(text) && (scanCells(collector, raw, line) || scanNames(collector, text, line))) return;
  // A row or a list with words after it must not be passed over as a title.
  const startsLikeBoard = /^ *([.Q,;|\t] *|\d+[ ,;\t]+){4}/.test(raw) && !datePattern.test(text);
  if (startsLikeBoard || !isTitle(text))
    throw unreadable(line, `${quote(text)} is not a row of a grid, a list of columns or squares`);
  scanTitle(collector, text, line);
  collector.role = blockedWords.test(text) ? undefined : 'queens';
}

/** `next` gives the following line that is not blank. */
export function scanLine(collector: Collector, raw: string, line: number, next = (): string => ''): void {
  const text = raw.trim();
  const number = /^"?(\d+|[1-9]\d?0?(,000)+)"?[,;]?$/.exec(text)?.[1];
  if (number) return void scanNumber(collector, number.replaceAll(',', ''), line, next);
  const [row, column] = pairPattern.exec(text)?.slice(1).map(Number) ?? [];
  if (row !== undefined && column !== undefined && isPair(collector, row, column, next())) {
    return void collector.square([row, column], line, true);
  }
  // Tabs alone are an empty row of a spreadsheet.
  if (!text && !raw.includes('\t')) return void collector.blankLine();
  // A lone # is an empty comment, unless it is the whole board.
  if (isRule(text) || (text === '#' && (line > 1 || next()))) return;
  const side = /^([3-9]|[1-9]\d+)(?:\s*[x×]\s*|\s+)\1$/.exec(text)?.[1];
  const placement = fenPattern.exec(text)?.[0];
  const label = labelPattern.exec(text);
  if (side) collector.number(Number(side), line);
  else if (isLetterLabels(text)) collector.letterLabels();
  else if (placement) collector.whole(readFen(placement, line));
  else if (label) scanLabelled(collector, text, label, line);
  else scanUnlabelled(collector, raw, line);
}
