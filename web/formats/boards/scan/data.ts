// Reads a line, or the part after its label, that is data from end to end.
import { quote } from '../../../engine/errors.ts';
import { limits } from '../../../engine/limits.ts';
import type { Square } from '../../../engine/problem.ts';
import { pastLimit, smallestSolvedSize, unreadable } from '../reading.ts';
import { entriesOf, entryOf, isNumeric } from './list.ts';
import { anyOf } from './patterns.ts';
import { labelCell, type Piece, type Squares, type Strip, type WrittenSquare } from './pieces.ts';
import { cellsOf } from './row.ts';

function addSquare(squares: WrittenSquare[], square: WrittenSquare, line: number): void {
  if (squares.push(square) > limits.listedSquares) throw pastLimit(line, limits.listedSquares, 'listed squares');
}

/** "b4" or "r5c2", perhaps after the queen's letter. "Q010" is a row. */
export const squareName = /^(?![qox][01]{3})(?:[q♛♕](?=[a-z]))?(r\d+c\d+|[a-z]\d+)\.?$/i;

function namedSquares(text: string, line: number): Squares | undefined {
  const squares: string[] = [];
  for (const [word] of text.replace(/^[-*] /, '').matchAll(/[^\s,;"']+/g)) {
    const name = squareName.exec(word)?.[1];
    if (name) addSquare(squares, name, line);
    else if (word === 'and') continue;
    else if (squares.length > 1) throw unreadable(line, `${quote(word)} is not a square`);
    else return undefined;
  }
  return squares.length > 0 ? { kind: 'squares', line, text, squares } : undefined;
}

/** The pairs that a sticky pattern finds, if they fill the text. */
function pairsIn(text: string, pattern: RegExp, line: number): Square[] {
  const squares: Square[] = [];
  let length = 0;
  for (const [whole, row, column] of text.matchAll(pattern)) {
    length += whole.length;
    addSquare(squares, [Number(row), Number(column)], line);
  }
  return length === text.length ? squares : [];
}

const rowName = String.raw`(?:(?:row|queen|q|x|r|board|cols?|queens|pos)[ _[]?)?(\d+)\]?`;
const columnValue = String.raw`(?:col(?:umn)?:? ?)?(\d+)`;
const keyedPair = new RegExp(String.raw`${rowName} ?(?:[:=]|->|=>|→) ?${columnValue}(?:[\s,;]+|$)`, 'giy');

/** "Row 1: 5" or "q0=1 q1=3". */
function keyedPairs(text: string, line: number): Squares | undefined {
  const squares = pairsIn(text, keyedPair, line);
  return squares.length > 0 ? { kind: 'squares', line, text, squares, style: 'keyed' } : undefined;
}

/** "1,2 2,4 3,1 4,3". Fewer may be a date or a score. */
function joinedPairs(text: string, line: number): Squares | undefined {
  const squares = pairsIn(text, /(\d+)[-,/](\d+)(?:[\s;]+|, \.?|$)/gy, line);
  return squares.length >= smallestSolvedSize ? { kind: 'squares', line, text, squares } : undefined;
}

const labelledRow = new RegExp(`^${labelCell}?[^${labelCell}]+${labelCell}?$`);

/** A number can only be a row's label, at either end. A spreadsheet of numbers has none on its right. */
function rowIn(raw: string, numeric: boolean): string | undefined {
  // After a pair, a last separator opens no field.
  const cells = cellsOf(/[2-9]/.test(raw) ? raw.replace(/^(\d+[,;\t]\d+)[,;\t]$/, '$1') : raw);
  if (cells === undefined || !labelledRow.test(cells)) return undefined;
  return numeric && cells.includes(' ') && cells.endsWith(labelCell) ? undefined : cells;
}

const drawnRow = anyOf(
  '',
  /[^\d\s,;-]/, // 3 . . . .
  /^\d+\s\s+-/, // a label, set off from its dashes
  /^[,;]|[,;] ?[,;]|\t\t/, // blank fields
  /^[\d-]{2,}$|^\d$/, // no separators
);

/** What a row such as "0 1 0 0" or "3 - - -" holds as a list, unless it is plainly drawn. */
function listInRow(text: string, cells: string): number[] | undefined {
  if (cells.includes(' ') || drawnRow.test(text)) return undefined;
  const entries = text.match(/[^\s,;]+/g)?.map(entryOf);
  return entries?.every((entry) => entry !== undefined) ? entries : undefined;
}

export function stripOf(raw: string, line: number): Strip | undefined {
  const text = raw.trim();
  const numeric = isNumeric(text);
  const cells = rowIn(raw, numeric);
  if (cells === undefined && !numeric) return undefined;
  const entries = !numeric ? undefined : cells === undefined ? entriesOf(text, line) : listInRow(text, cells);
  return { kind: 'strip', line, text, cells, entries };
}

const otherSeparators = anyOf(
  'g',
  /(?<=\d) ?(->|→) ?(?=\d)/, // 2 -> 4 -> 1 -> 3
  /(?<=\d)-(?=\d+-\d)|(?<=\d-\d{1,7})-(?=\d)/, // 2-4-1-3, unlike the pair 2-4
  /^<(?=\d)|(?<=\d)>$/, // <2, 4, 1, 3>
);

export const fenPattern = /^[\dkqrbnp]+\/[\dkqrbnp]+\/[\dkqrbnp]+\/[\dkqrbnp/]+(?=\s|$)/i;

export function dataOf(raw: string, line: number): Piece | undefined {
  const text = raw.trim();
  if (fenPattern.test(text)) return { kind: 'position', line, text };
  const squares = namedSquares(text, line) ?? keyedPairs(text, line) ?? joinedPairs(text, line);
  return squares ?? stripOf(raw.replace(otherSeparators, ' '), line);
}
