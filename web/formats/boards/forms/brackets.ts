// Parses a value in brackets. JSON.parse would not do: most languages print no JSON, and errors need their line.
import type { Cursor } from '../cursor.ts';
import { pastLimit, unreadable } from '../reading.ts';

export type Value = number | string | Group;

export interface Group {
  line: number;
  /** What stands before the items, such as "[" or "queen(". */
  opening: string;
  items: Value[];
  /** The key of each item, if this is an object. */
  keys: string[] | undefined;
}

const deepest = 20;
const mostNumbers = 11_000_000;
const mostParts = 2_000_000;

export const opening = /^\s*(?:[A-Za-z][\w.]{0,30}\(|[[({])/;
const closing: Record<string, string> = { '[': ']', '(': ')', '{': '}' };
const token =
  /\/\/.*|[A-Za-z][\w.]{0,30}\(|"(?:[^"\\\r\n]|\\.){0,100000}"|'[^'\r\n]*'|\r?\r?\n|[^\s,;:=[\](){}"']+|[^ \t,]/g;

/** A number where the word is one, so that a long list holds no strings. "0100" stays a row of a matrix. */
function atomOf(word: string): Value {
  if (/^-?(0|[1-9]\d{0,14})(\.0*)?$/.test(word)) return Number(word);
  if (!/^["'].+/.test(word)) return word;
  return word.slice(1, -1).replace(/\\u([\da-f]{4})/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));
}

class Parser {
  readonly #text: string;
  #numbers = 0;
  #parts = 0;
  at: number;
  line: number;

  constructor({ whole, at, line }: Cursor) {
    this.#text = whole;
    this.at = at;
    this.line = line;
  }

  next(): string | undefined {
    token.lastIndex = this.at;
    for (let found = token.exec(this.#text); found; found = token.exec(this.#text)) {
      this.at = token.lastIndex;
      if (/^[\r\n]/.test(found[0])) this.line++;
      else if (!found[0].startsWith('//')) return found[0];
    }
    return undefined;
  }

  value(word: string, depth: number): Value {
    const value = opening.test(word) ? this.#group(word, depth + 1) : atomOf(word);
    if (typeof value === 'number' && ++this.#numbers > mostNumbers) throw pastLimit(this.line, mostNumbers, 'numbers');
    if (typeof value !== 'number' && ++this.#parts > mostParts)
      throw pastLimit(this.line, mostParts, 'brackets and words');
    return value;
  }

  #group(opening: string, depth: number): Value {
    const { line } = this;
    if (depth > deepest) throw pastLimit(line, deepest, 'levels of brackets');
    const [items, keys]: [Value[], string[]] = [[], []];
    let semicolons = 0;
    for (let word = this.next(); word !== closing[opening.slice(-1)]; word = this.next()) {
      if (word === undefined || /^[\])}]$/.test(word)) throw unreadable(line, 'a bracket opens, and is never closed');
      if (word === ':' || word === '=') keys.push(String(items.pop()));
      else if (word === ';') semicolons++;
      else items.push(this.value(word, depth));
    }
    // In "[2 4 1 3; 3 1 4 2]" the semicolon would be lost, and two lists read as one.
    if ((keys.length > 0 && keys.length !== items.length) || (semicolons > 0 && semicolons < items.length - 1))
      throw unreadable(line, 'the values in a bracket are not all separated alike');
    // "array([…])" and "np.int64(3)" only wrap their value.
    if (opening.endsWith('(') && items.length === 1 && keys.length === 0) return items[0] as Value;
    // A copy has no room to spare, which counts where there are a million pairs.
    return {
      line,
      opening,
      items: items.length < 100 ? items.slice() : items,
      keys: keys.length > 0 ? keys.slice() : undefined,
    };
  }
}

/** The values that follow one another on the cursor's line, the last of which may end on a later line. */
export function takeValues(cursor: Cursor): Value[] {
  const parser = new Parser(cursor);
  const values: Value[] = [];
  while (opening.test(cursor.text)) {
    values.push(parser.value(parser.next() as string, 0));
    if (parser.line === cursor.line) cursor.advance(parser.at - cursor.at);
    else cursor.moveTo(parser.at, parser.line);
    cursor.advance(/^[\s,;.]*/.exec(cursor.text)?.[0].length ?? 0);
    parser.at = cursor.at;
  }
  return values;
}
