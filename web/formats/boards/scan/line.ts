// Tells what one line of text holds. Brackets and lone numbers have been dealt with.
import { quote } from '../../../engine/errors.ts';
import { limits } from '../../../engine/limits.ts';
import type { Square } from '../../../engine/problem.ts';
import { fenPattern, readFen } from '../forms/fen.ts';
import { linkPattern, readLinkedBoard } from '../forms/link.ts';
import { countsUp, isArrangement, type Piece, type Squares } from '../pieces.ts';
import { expectsFinished, pastLimit, type ReadOptions, smallestSolvedSize, unreadable } from '../reading.ts';
import { digitList } from './numbers.ts';
import { comment, glance, hasWords, mayHoldBoard, reportsMove, roleOf, rowLabel, squaresIn } from './prose.ts';
import { stripOf } from './strip.ts';

/** "queens:", "Solution 2 =", "3." */
const labelPattern =
  /^[^:=]{1,80}[:=]+>?\**\s*|^[#(]?\d{1,7}[.)]\s+(?=\S+\s)|^#\d+\s+|^[*•] (?=\d)|^\p{L}+ +#?\d+ (-|->|→) +/u;

const numbering = /^(#\s?[1-9]\d*:?|\d+[-.):]|\(\d+\)|\[+\d+\]+|\d+\/\d+:?|\d+\.\d+(e-?\d+)?|\d{1,3}(,\d{3})+)$/;
const totalWords = /solutions|total|count|number|time|nodes|steps|seed/i;

function isRule(text: string): boolean {
  const isFrame = /^[\s+|:=~─-╿-]+$/.test(text) && /[+=~─━═]|\|[\s:]*-[-:]|--\s+--/.test(text);
  return isFrame || /^(-=|=-|\*-|-\*){3}/.test(text);
}

/** "a b c d", or R's "[,1] [,2]". */
function isColumnLabels(text: string): boolean {
  const start = text.slice(0, glance);
  const letters = start.replace(/[\s|│,;"*]/g, '').toLowerCase();
  return (letters.length > 1 && 'abcdefghijklmnopqrstuvwxyz'.startsWith(letters)) || /^(\[,\d+\]\s*)+$/.test(start);
}

/** "id,q1,q2,q3,q4" or "# 1 2 3 4". Without its first field, it is only a title. */
function tableHeading(text: string, line: number): Piece | undefined {
  const fields = text.slice(0, glance).match(/(?:(?:row|col|column|queen) )?[^\s,;|│"()]+/gi) ?? [];
  const parts = fields.map((field) => /^(q|[a-z_]{2,} ?|[xr]|[A-Z]|)(\d+)$/i.exec(field));
  const hasIds = parts[0] === null && /^(#|id|no\.?|nr|index|soln?|solution|number)$/i.test(fields[0] ?? '');
  const columns = parts.slice(hasIds ? 1 : 0);
  const stem = columns[0]?.[1] ?? '';
  const isHeading = columns.length >= smallestSolvedSize && columns.every((part) => part?.[1] === stem);
  if (!isHeading || !countsUp(columns.map((part) => Number(part?.[2])))) return undefined;
  // "Solution 1 2 3 4" is a list, and "a1 a2 a3 a4" a column of queens.
  if (hasIds ? !stem && fields[0] !== '#' && !/[,;|│\t]/.test(text) : !/^([qxrv]|.{2,})$/i.test(stem)) return undefined;
  return { kind: hasIds ? 'heading' : 'title', line, text };
}

function namedSquares(text: string, line: number): Squares | undefined {
  const squares: string[] = [];
  for (const [word] of text.replace(/^[-*] /, '').matchAll(/[^\s,;"']+/g)) {
    const name = /^(?:[q♛♕](?=[a-z]))?(r\d+c\d+|[a-z]\d+)\.?$/i.exec(word)?.[1];
    if (name) {
      if (squares.push(name) > limits.listedSquares) throw pastLimit(line, limits.listedSquares, 'listed squares');
    } else if (squares.length > 1 && word !== 'and') throw unreadable(line, `${quote(word)} is not a square`);
    else if (word !== 'and') return undefined;
  }
  return squares.length > 0 ? { kind: 'squares', line, text, squares } : undefined;
}

const keyedPair =
  /(?:(?:row|queen|q|x|r|board|cols?|queens|pos)[ _[]?)?(\d+)\]? ?(?:[:=]|->|=>|→) ?(?:col(?:umn)?:? ?)?(\d+)(?:[\s,;]+|$)/giy;
const joinedPair = /(\d+)[-,/](\d+)(?:[\s;]+|, |$)/gy;

/** "Row 1: 5", "q0=1 q1=3", or "1,2 2,4 3,1 4,3". */
function pairedSquares(text: string, line: number): Squares | undefined {
  for (const pattern of [keyedPair, joinedPair]) {
    const squares: Square[] = [];
    let length = 0;
    for (const [whole, row, column] of text.matchAll(pattern)) {
      length += whole.length;
      if (squares.push([Number(row), Number(column)]) > limits.listedSquares) {
        throw pastLimit(line, limits.listedSquares, 'listed squares');
      }
    }
    const isKeyed = pattern === keyedPair;
    if (length < text.length || squares.length < (isKeyed ? 1 : smallestSolvedSize)) continue;
    return { kind: 'squares', line, text, squares, style: isKeyed ? 'keyed' : undefined };
  }
  return undefined;
}

/** The piece, if the text is data from end to end. */
function dataOf(raw: string, line: number): Piece | undefined {
  const text = raw.trim();
  const placement = fenPattern.exec(text)?.[0];
  if (placement) return { kind: 'board', line, board: readFen(placement, line) };
  const withoutArrows = raw.replace(
    /^<(?=\d)|(?<=\d)>$|(?<=\d) ?(->|→) ?(?=\d)|(?<=\d)-(?=\d+-\d)|(?<=\d-\d{1,7})-(?=\d)/g,
    ' ',
  );
  return namedSquares(text, line) ?? pairedSquares(text, line) ?? stripOf(withoutArrows, line);
}

/** Whether data that follows words is too long to be a part of them, as the 3 of "Homework 3" is. */
function standsOut(data: Piece, label: string): boolean {
  const role = roleOf(label);
  if (data.kind !== 'strip') return data.kind !== 'squares' || role !== 'unclear' || data.squares.length > 3;
  if (rowLabel.test(label)) return (data.cells ?? data.entries ?? []).length > 1;
  if (!data.entries) return /[q♛♕]/i.test(data.cells ?? '') && (data.cells?.length ?? 0) >= smallestSolvedSize;
  const least = role === 'blocked' || /queens?\W*$|solution\b/i.test(label) ? 2 : smallestSolvedSize;
  return data.entries.length >= least && !/^\d{1,3}(,\d{3})+$/.test(data.text) && /\d/.test(data.text);
}

/** "Solution 1: 2413". */
function labelledDigits(label: string, rest: string, line: number, options: ReadOptions): Piece | undefined {
  if (!/^\d{4,10}$/.test(rest) || totalWords.test(label)) return undefined;
  const isArranged = isArrangement([...rest].map(Number));
  const isSolution =
    roleOf(label) === 'queens' ? isArranged || expectsFinished(options) : isArranged && options.expect === 'output';
  return digitList(rest, line, { ...options, expect: isSolution ? 'solution' : 'puzzle' });
}

function labelled(label: string, rest: string, line: number, options: ReadOptions): Piece[] | undefined {
  const isMeasure = /^\d+[.:-]\d/.test(rest) && !mayHoldBoard(rest.replaceAll('-', ' '));
  if (!rest || isMeasure || mayHoldBoard(label) || reportsMove(label)) return undefined;
  const data = labelledDigits(label, rest, line, options) ?? dataOf(rest, line);
  if (data?.kind === 'squares' && roleOf(label) === 'unclear' && !standsOut(data, label) && !data.style) {
    const name = quote(label.replace(/[\s:=]+$/, ''));
    throw unreadable(line, `${name} may label queens or blocked squares. Write "queens:" or "blocked:"`);
  }
  if (!data || !standsOut(data, label)) return undefined;
  const isRowLabel = data.kind === 'strip' && data.cells !== undefined && rowLabel.test(label);
  return isRowLabel ? [data] : [{ kind: 'label', line, role: roleOf(label) }, data];
}

/** Words and then data: after a colon, or else where the last word ends. */
function dataAfterWords(text: string, line: number, options: ReadOptions): Piece[] | undefined {
  const head = text.slice(0, glance);
  const after = (label: string | undefined): Piece[] | undefined =>
    label === undefined ? undefined : labelled(label, text.slice(label.length), line, options);
  const lastWord = /^.*\p{L}\p{L}[?!.]?(\s+#\d+)?\s+(?=[\d.Q_-])/u.exec(head)?.[0];
  const wordsOnly = lastWord !== undefined && !/[:=]\s*\d+[\s,]+\d|^\d+[,;\t]/.test(lastWord) ? lastWord : undefined;
  const lastLabel = /^.*\p{L}.*[:=]\s*/u.exec(head)?.[0];
  const bare = wordsOnly !== undefined && mayHoldBoard(text.slice(wordsOnly.length)) ? wordsOnly : undefined;
  return after(labelPattern.exec(head)?.[0]) ?? after(lastLabel) ?? after(bare);
}

function proseOf(text: string, line: number): Piece {
  const squares = hasWords(text) ? squaresIn(text) : undefined;
  if (squares) return { kind: 'sentence', line, text, squares };
  if (!hasWords(text) || mayHoldBoard(text)) {
    const cause = reportsMove(text)
      ? 'may be a solution or a step of the search. Print the solutions alone'
      : 'is not a row of a grid, a list of columns or squares';
    throw unreadable(line, `${quote(text)} ${cause}`);
  }
  // Only a label can call squares blocked: a title about blocked squares may stand over queens.
  const isLabel = /^[^:=]*(=|:[\s,;]*)$/.test(text);
  const role = isLabel ? roleOf(text) : roleOf(text) === 'blocked' ? 'unclear' : 'queens';
  return { kind: 'title', line, text, role };
}

export function piecesOfLine(raw: string, line: number, options: ReadOptions): Piece[] {
  const text = raw.trim();
  // Tabs alone are an empty row of a spreadsheet.
  if (!text && !raw.includes('\t')) return [{ kind: 'blank', line }];
  if (isRule(text)) return [];
  if (isColumnLabels(text)) return [{ kind: 'strip', line, text }];
  const side = /^([3-9]|[1-9]\d+)\s*[x×]\s*\1$/.exec(text)?.[1];
  if (side) return [{ kind: 'numbers', line, values: [Number(side)] }];
  // A number may be left when a prefix or a size has been taken from the line.
  if (/^\d+$/.test(text) && !/^[01]{3}/.test(text) && !raw.includes('\t')) {
    return [digitList(text, line, options) ?? { kind: 'numbers', line, values: [Number(text)] }];
  }
  const link = linkPattern.exec(text.slice(0, glance));
  if (link) return [{ kind: 'board', line, board: readLinkedBoard(text.slice(link.index), line) }];
  if (comment.test(text) && options.expect === 'output' && mayHoldBoard(text)) {
    throw unreadable(line, `${quote(text)} may be a comment or a board. Delete the line, or its first sign`);
  }
  if (comment.test(text) || (numbering.test(text) && !/^\d\d?,\d{3}$/.test(text) && !/\t/.test(raw))) {
    return [{ kind: 'title', line, text }];
  }
  // A comment or a time may follow the data.
  const code = raw.replace(/(?<=\S) +((\/\/|#) +\p{L}\p{L}\P{N}*|\(\P{N}*[\d.]* ?\p{L}+\))$/u, '');
  // Semicolons part lists that have separators of their own.
  if (/^\d+([ ,]+\d+){3,} *; *\d/.test(code.slice(0, glance))) {
    const lists = code.split(';').filter((list) => list.trim());
    return lists.map((list) => stripOf(list, line) ?? proseOf(list, line));
  }
  // Without a label, "Q010" is a row and no square's name.
  const row = /^[qox][01]+$/i.test(text) ? stripOf(text, line) : undefined;
  const isNumbered = /^\d+\. +\d+[ ,]+\d/.test(text);
  const whole = row ?? tableHeading(text, line) ?? (isNumbered ? undefined : dataOf(code, line));
  return whole ? [whole] : (dataAfterWords(code.trim(), line, options) ?? [proseOf(text, line)]);
}
