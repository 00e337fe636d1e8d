// Walks a text once. What spans several lines is taken first, and the rest goes line by line.
import { limits } from '../../../engine/limits.ts';
import type { Steps } from '../../../engine/tasks/context.ts';
import { type Figure, pastLimit, piecesPerStep, requireSize } from '../reading.ts';
import type { Cursor } from './cursor.ts';
import { piecesOfLine } from './line.ts';
import { prefixOf, punctuation } from './noise.ts';
import { glance } from './patterns.ts';
import { type Digits, digitsOf, type Pieces } from './pieces.ts';
import { Shortcuts } from './shortcuts.ts';
import { takeValue, takeYamlList } from './values/find.ts';

// With two tabs, a lone 1 is a queen in a spreadsheet.
const numberLine = / *(?!1?\t *\t|\t1\t)\t*"?(\d+|[1-9]\d?0?(?:,000)+)"?[,;]?[ \t]*(?:\n|$)/y;

function* takeDigits(cursor: Cursor): Steps<Digits | undefined> {
  const [start, values, lines] = [cursor.at, [] as number[], [] as number[]];
  for (let match = cursor.take(numberLine); match; match = cursor.take(numberLine)) {
    if (values.push(Number(match[1]?.replaceAll(',', ''))) > limits.size + 1) {
      throw pastLimit(cursor.line, limits.size, 'rows');
    }
    lines.push(cursor.line++);
    while (cursor.take(/ *\n/y)) cursor.line++;
    if (values.length % piecesPerStep === 0) yield;
  }
  if (values.length === 0) return undefined;
  lines.push(cursor.line);
  const { text, at } = cursor;
  return { kind: 'digits', text: text.slice(start, at), values, lines, lengthBelow: text.length - at };
}

const sizeLabel = /^[\s"]*(?:letting\s+|input:\s*)?(?:n|size|board size)\s*(?:[=:]|be)\s*/.source;
const sizePattern = new RegExp(String.raw`${sizeLabel}(\d+(?:,\d{3})*)(?:\s*[x×]\s*\1)?(?![\d.]\d)[\s,;"]*`, 'i');

/** In "N: 2 4 1 3", a prompt stands before a list. A size would be followed by as many columns. */
function isPrompt(text: string): boolean {
  const numbers = /^[^:=]*[:=] *(\d+(?:[ ,]+\d+){3,})[ ,]*$/.exec(text)?.[1]?.split(/[ ,]+/);
  return numbers !== undefined && Number(numbers[0]) !== numbers.length - 1;
}

/** "n = 8" or "Size: 8x8". */
function takeSize(cursor: Cursor): Figure[] | undefined {
  const rest = cursor.restOfLine();
  const [whole, digits] = sizePattern.exec(rest.slice(0, glance)) ?? [];
  if (!whole || (rest.length < glance && isPrompt(rest))) return undefined;
  cursor.at += whole.length;
  return [{ kind: 'size', line: cursor.line, value: requireSize(cursor.line, Number(digits?.replaceAll(',', ''))) }];
}

/** Any number of sizes and values in brackets, and then whatever is left of the line on which the last one ends. */
function* takeLine(cursor: Cursor): Pieces {
  let taken = 0;
  for (;;) {
    const pieces = takeSize(cursor) ?? (yield* takeValue(cursor));
    if (!pieces) break;
    yield* pieces;
    if (++taken % piecesPerStep === 0) yield;
  }
  const rest = cursor.restOfLine();
  // A lone # is an empty comment, unless it is the whole board.
  const isEmptyComment =
    /^ *# *$/.test(rest) && (cursor.line > 1 || /\S/.test(cursor.text.slice(cursor.at + rest.length)));
  if (taken === 0 && !isEmptyComment) yield* piecesOfLine(rest, cursor.line);
  else if (/^[ ,]*\d+ *$/.test(rest)) yield digitsOf(rest.replace(punctuation, '').trim(), cursor.line);
  else if (/[\p{L}\d]/u.test(rest)) yield* piecesOfLine(rest.replace(punctuation, ''), cursor.line);
  cursor.nextLine();
}

function* takeNext(cursor: Cursor): Pieces {
  const digits = yield* takeDigits(cursor);
  if (digits) return yield digits;
  const list = yield* takeYamlList(cursor);
  if (!list) cursor.at += prefixOf(cursor.restOfLine()).length;
  yield* list ?? takeLine(cursor);
}

export function* scan(cursor: Cursor): Pieces {
  const shortcuts = new Shortcuts();
  for (let count = 1; !cursor.done; count++) {
    if (count % piecesPerStep === 0) yield;
    const written = cursor.restOfLine();
    const known = shortcuts.piecesOf(written, cursor.line);
    if (known) {
      cursor.nextLine();
      if (Array.isArray(known)) yield* known;
      else yield known;
      continue;
    }
    for (const piece of takeNext(cursor)) {
      shortcuts.learn(written, piece);
      yield piece;
    }
  }
}
