// Values in brackets. JSON is one spelling among those that programs print: Python's, NumPy's, Java's, C's, Essence's.
// They are read as a stream, which keeps their line numbers and builds no tree.
import { quote } from '../../engine/errors.ts';
import { limits } from '../../engine/limits.ts';
import type { Steps } from '../../engine/tasks/context.ts';
import type { Collector } from './collector.ts';
import { entryOf, gap } from './columns.ts';
import { cellsOf, longestRow } from './grid.ts';
import { roleOf, scanLine } from './lines.ts';
import { pastLimit, piecesPerStep, unreadable } from './reading.ts';

/** Not a title in brackets, nor a row drawn as [ ][Q][ ]. */
export const opensValue =
  /^(?!\[.\] ?\[)(?:[[({]\s*){1,8}(?:[-\d"'/\]}]|[.q♛#_]+[,\]]|null|none|true|false|\w+\s*:)|^[[{]+$/i;

const token = /[ \t,;]*(?:\/\/.*|(\n)|([[({])|([\])}])|("[^"\n]*"|'[^'\n]*'|[^\s,;:[\](){}]+)([ \t]*:)?|[^\n]|$)/y;
const boardKey =
  /^(boards?|problems?|puzzles?|solutions?|data|grid|rows|columns|cols|fen|positions?|queens|block(s|ed))$/;
const squaresKey = /^(queens|block(s|ed))$/;
const deepest = 20;

interface Frame {
  line: number;
  /** Set in an object. */
  key?: string;
  /** In `{"row": 4, "col": 1}`, which is read as a pair: where the next number goes. */
  axis?: number;
  /** Under a key that means nothing here. */
  ignored: boolean;
  words: (string | number)[];
}

const latestKey = (frames: Frame[]): string => frames.findLast(({ key }) => key !== undefined)?.key ?? '';
const notASquare = (line: number): Error =>
  unreadable(line, 'a square must be a pair, or have the keys "row" and "column" alone');

function unquote(word: string): string {
  if (!/^["']./.test(word)) return word;
  // Python writes ♛ as an escape.
  return word.slice(1, -1).replace(/\\(u\w{4}|.)/g, (_, code: string) => {
    return code.length > 1 ? String.fromCharCode(Number.parseInt(code.slice(1), 16)) : code === 'n' ? '\n' : code;
  });
}

function scanText(collector: Collector, text: string, line: number): void {
  for (const [part] of text.matchAll(/.+/g)) scanLine(collector, part, line);
}

/** A number, quoted or not ("0." is NumPy's zero), unless it could be a row of bits. Anything else stays text. */
function scalarOf(word: string): string | number {
  const text = unquote(word);
  if (text !== word && /^[01]{3,}$/.test(text)) return text;
  if (/^(-1|[1-9]\d*|0)(\.0*)?$/.test(text)) return Number(text);
  if (/^(true|false)$/i.test(text)) return Number(/t/i.test(text));
  return /^(null|None)$/.test(text) ? gap : text;
}

/** An innermost pair of brackets: a pair, a row, a list of columns, or lines of text. */
function scanWords(collector: Collector, { words, line }: Frame): void {
  const [first, second] = words;
  if (words.length === 2 && typeof first === 'number' && typeof second === 'number' && first >= 0 && second >= 0) {
    collector.square([first, second], line);
    return;
  }
  const isCell = (word: string | number): boolean => word === 0 || word === 1 || /^(\D|\W\W)?$/.test(`${word}`);
  const cells = words.length > 2 && words.length <= longestRow && words.every(isCell) && cellsOf(words.join(';'));
  const odd = words.find((word) => typeof word === 'string' && entryOf(word) !== gap);
  if (cells) collector.row({ line, text: words.join(' '), cells });
  else if (odd === undefined) {
    const entries = words.some((word) => typeof word === 'string')
      ? words.map((word) => entryOf(`${word}`) ?? gap)
      : words;
    collector.list(entries as number[], line, true);
  } else if (words.some((word) => typeof word === 'number')) throw unreadable(line, `${quote(odd)} is not a column`);
  else {
    for (const word of words) scanText(collector, `${word}`, line);
    collector.endPicture();
  }
}

function scanField(collector: Collector, key: string, word: string, line: number): void {
  if (key === 'n' || key === 'size') collector.size(Number(word), line);
  else if (boardKey.test(key) && !/^(\d{1,7}|null|true|false)$/.test(word)) scanText(collector, word, line);
}

/** Reads the value that opens at `start`, and returns where it ends. */
export function* scanValue(
  collector: Collector,
  text: string,
  start: number,
  firstLine: number,
): Steps<[end: number, line: number]> {
  const frames: Frame[] = [];
  const outerBase = collector.base;
  let line = firstLine;
  let index = start;
  let pieces = 0;
  do {
    if (++pieces % piecesPerStep === 0) yield;
    const frame = frames.at(-1);
    if (index >= text.length) throw unreadable(frame?.line ?? line, 'a bracket opens that is never closed');
    token.lastIndex = index;
    const [, newline, opening, closing, word, colon] = token.exec(text) ?? [];
    index = token.lastIndex;
    const ignored = frame !== undefined && (frame.ignored || (frame.key !== undefined && !boardKey.test(frame.key)));
    if (newline) line++;
    else if (opening) {
      if (frame?.key === 'n') collector.size(Number.NaN, line);
      if (frames.push({ line, ignored, words: [] }) > deepest) throw pastLimit(line, deepest, 'nested brackets');
    } else if (!frame) break;
    else if (closing) {
      frames.pop();
      const parent = frames.at(-1);
      if (frame.ignored) {
        // It could be a misspelt list of queens.
        const [first] = frame.words;
        const key = latestKey(frames);
        if (typeof first !== 'number' && !(first && roleOf(key))) continue;
        throw unreadable(frame.line, `the key ${quote(key)} is unknown. Use "n", "queens", "blocked" or "columns"`);
      }
      if (frame.axis !== undefined && !(0 in frame.words && 1 in frame.words)) throw notASquare(line);
      if (frame.key !== undefined) collector.closeObject(line);
      else if (frame.words.length > 0) scanWords(collector, frame);
      else if (parent && parent.key === undefined) collector.endBoard();
      else collector.endPicture();
    } else if (word && colon) {
      const key = unquote(word).toLowerCase();
      if (frame.key === undefined && !frame.ignored) {
        if (/^(row|col|column)$/.test(key)) {
          frame.axis = key === 'row' ? 0 : 1;
          continue;
        }
        if (frame.axis !== undefined || squaresKey.test(latestKey(frames))) throw notASquare(line);
        collector.openObject();
      }
      frame.key = key;
      collector.role = roleOf(frame.key) ?? 'queens';
      collector.base = 0;
    } else if (word && frame.axis !== undefined) {
      frame.words[frame.axis] = scalarOf(word);
    } else if (word && frame.key !== undefined) {
      if (!frame.ignored) scanField(collector, frame.key, unquote(word), line);
    } else if (word) {
      if (frame.words.push(scalarOf(word)) > limits.size) throw pastLimit(line, limits.size, 'rows');
    }
  } while (frames.length > 0);
  collector.base = outerBase;
  return [index, line];
}
