// Tells what one line of text holds. Brackets and lone numbers have been dealt with.
import { quote } from '../../../engine/errors.ts';
import { linkPattern, readLinkedBoard } from '../forms/link.ts';
import { countsUp, type Piece } from '../pieces.ts';
import { type ReadOptions, smallestSolvedSize, unreadable } from '../reading.ts';
import { dataOf } from './data.ts';
import { dataAfterWords } from './labels.ts';
import { digitList } from './numbers.ts';
import { comment, glance, hasWords, mayHoldBoard, reportsMove, roleOf, squaresIn } from './prose.ts';
import { stripOf } from './strip.ts';

/** A number alone that is no data: "#3", "3.", "[[3]]", "3/92", a time such as 0.25, or a total such as 14,200. */
const numbering = /^(#\s?[1-9]\d*:?|\d+[-.):]|\(\d+\)|\[+\d+\]+|\d+\/\d+:?|\d+\.\d+(e-?\d+)?|\d{1,3}(,\d{3})+)$/;

/** A line of a frame, or one between two boards. */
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
  const isComment = comment.test(text);
  if (isComment && options.expect === 'output' && mayHoldBoard(text)) {
    throw unreadable(line, `${quote(text)} may be a comment or a board. Delete the line, or its first sign`);
  }
  const isNumbering = numbering.test(text) && !/^\d\d?,\d{3}$/.test(text) && !raw.includes('\t');
  if (isComment || isNumbering) return [{ kind: 'title', line, text }];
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
