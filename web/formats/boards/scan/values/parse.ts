// Parses a value in brackets into a tree. JSON is one spelling among many, so only the structure counts: a name before
// a bracket, as in `List(…)` or `np.int64(…)`, is dropped.
import { limits } from '../../../../engine/limits.ts';
import type { Steps } from '../../../../engine/tasks/context.ts';
import { pastLimit, piecesPerStep, smallestSolvedSize, unreadable } from '../../reading.ts';
import { chunksOf, isArrangement } from '../../sequences.ts';
import { anyOf } from '../patterns.ts';

export type Value = number | string | Group;

export interface Group {
  line: number;
  items: Value[];
  /** The items that have a key, as in an object, a dictionary or `dtype=int`. */
  fields?: Field[];
}

export interface Field {
  key: string;
  value: Value;
  line: number;
}

export interface Parsed {
  value: Value;
  end: number;
  /** The line on which it ends. */
  line: number;
}

/** A group whose bracket is still open. */
interface Frame extends Group {
  round: boolean;
  /** Waits for its value. */
  key?: string;
  /** How many items stood before the first semicolon, bar or line end. */
  width?: number;
  /** Whether that was a line end, which may only wrap a long list. */
  wrapped?: boolean;
}

const deepest = 20;
const mostGroups = 8_000_000;

const word = anyOf('', /"(?:[^"\\\n]|\\.){0,99}"|"[^"\n]*"|'[^'\n]*'/, /(?:[^\s,;:=|[\](){}-]|-(?!>))+/).source;
const anyToken = anyOf(
  '',
  /\/\/.*/, // a comment
  /([\n;|])/, // a pause
  /\[(\w+)\] *=>/, // a key in PHP: [0] =>
  /(?:[A-Za-z#][\w.]*(?:\{\w+\})?)?([[({])/, // an opening bracket, after any name
  /[A-Z][a-z]+(?=\n *\()/, // a name whose bracket is on the next line
  /([\])}])/, // a closing bracket
  new RegExp(String.raw`(${word})([ \t]*(?::|=>?|->))?`), // a word, which may be a key
  /[^\n]|$/,
);
const token = new RegExp(String.raw`[ \t,]*(?:${anyToken.source})`, 'y');
const plainArray = /\[[\d, ]+\]/y;

function unquote(text: string): string {
  if (!/^["']./.test(text)) return text;
  try {
    return JSON.parse(`"${text.slice(1, -1)}"`);
  } catch {
    return text.slice(1, -1);
  }
}

/** A number, quoted or not ("0." is NumPy's zero), unless it could be a row of bits. Anything else stays text. */
export function scalarOf(written: string): number | string {
  const text = unquote(written);
  if (/^[01]{3,}$/.test(text) && text !== written) return text;
  if (/^(-1|[1-9]\d*|0)(\.0*|[LN])?$/i.test(text)) return Number.parseInt(text, 10);
  return /^(true|false|#[tf])$/i.test(text) ? Number(/t/i.test(text)) : text;
}

function add(frame: Frame, value: Value, line: number): void {
  if (frame.key === undefined) {
    if (frame.items.push(value) > limits.size) throw pastLimit(line, limits.size, 'rows');
    return;
  }
  frame.fields ??= [];
  frame.fields.push({ key: frame.key, value, line: typeof value === 'object' ? value.line : line });
  frame.key = undefined;
}

/** A matrix in one pair of brackets, as MATLAB, MiniZinc and Julia write it, becomes a list of its rows. */
function rowsOf({ items, line, width = 0, wrapped }: Frame): Value[] | undefined {
  const isFlat = items.every((item) => typeof item === 'number');
  if (!isFlat || width < 2 || width === items.length || items.length % width !== 0) return undefined;
  const rows = chunksOf(items as number[], width);
  if (wrapped && (width < smallestSolvedSize || !rows.every(isArrangement))) return undefined;
  return rows.map((row, index) => ({ line: wrapped ? line + index : line, items: row }));
}

function closed(frame: Frame): Value {
  const { line, items, fields, round } = frame;
  // Round brackets around one value are a wrapper, as in `Some(3)`.
  if (round && items.length === 1 && (!fields || typeof items[0] === 'object')) return items[0] as Value;
  // Lisp writes a pair as (1 . 2).
  if (round && items.length === 3 && items[1] === '.') return { line, items: items.filter((item) => item !== '.') };
  return { line, items: rowsOf(frame) ?? items, fields };
}

function parsePlainArray(text: string, start: number): [items: number[], end: number] | undefined {
  plainArray.lastIndex = start;
  const array = plainArray.exec(text)?.[0];
  if (!array || /\d +\d|\b0\d|[[,] *[,\]]/.test(array)) return undefined;
  return [JSON.parse(array), start + array.length];
}

/** Reads the value that opens at `start`. */
export function* parseValue(text: string, start: number, firstLine: number): Steps<Parsed> {
  const root: Frame = { line: firstLine, items: [], round: false };
  const frames = [root];
  let [index, line, groups] = [start, firstLine, 0];
  for (let tokens = 1; root.items.length === 0; tokens++) {
    if (tokens % piecesPerStep === 0) yield;
    const frame = frames.at(-1) as Frame;
    if (index >= text.length) throw unreadable(frame.line, 'a bracket opens that is never closed');
    token.lastIndex = index;
    const [, pause, bracketedKey, opening, closing, written, isKey] = token.exec(text) ?? [];
    index = token.lastIndex;
    if (pause) {
      if (!frame.width) [frame.width, frame.wrapped] = [frame.items.length, pause === '\n'];
      if (pause === '\n') line++;
    } else if (opening) {
      if (++groups > mostGroups) throw pastLimit(line, mostGroups, 'brackets in one value');
      const plain = parsePlainArray(text, index - 1);
      if (plain) {
        add(frame, { line, items: plain[0] }, line);
        index = plain[1];
      } else if (frames.push({ line, items: [], round: opening === '(' }) > deepest + 1) {
        throw pastLimit(line, deepest, 'nested brackets');
      }
    } else if (closing) {
      frames.pop();
      add(frames.at(-1) as Frame, closed(frame), line);
    } else if (bracketedKey || isKey) frame.key = unquote(bracketedKey ?? written ?? '').toLowerCase();
    else if (written) add(frame, scalarOf(written), line);
  }
  return { value: root.items[0] as Value, end: index, line };
}
