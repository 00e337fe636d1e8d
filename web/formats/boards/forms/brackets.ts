// Parses a value in brackets. JSON.parse would not do: most languages print no JSON, and errors need their line.
import type { Cursor } from '../cursor.ts';
import { requireWithin, unreadable } from '../reading.ts';

export type Value = number | string | Group;

export interface Group {
  line: number;
  /** What stands before the items, such as "[" or "queen(". */
  opening: string;
  items: Value[];
  /** The key of each item, if this is an object. */
  keys: string[] | undefined;
}

export const opening = /^\s*(?:[A-Za-z][\w.]{0,30}\(|[[({])/;
const closing: Record<string, string> = { '[': ']', '(': ')', '{': '}' };
const token = /^[\s,]*(\/\/.*|[A-Za-z][\w.]{0,30}\(|"(?:[^"\\]|\\.){0,100000}"|'[^']*'|[^\s,;:=[\](){}"']+|[^\s,])/;

/** A number where the word is one, so that a long list holds no strings. "0100" stays a row of a matrix. */
function atomOf(word: string): Value {
  if (/^-?(0|[1-9]\d{0,14})(\.0*)?$/.test(word)) return Number(word);
  if (!/^["'].+/.test(word)) return word;
  return word.slice(1, -1).replace(/\\u([\da-f]{4})/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));
}

function takeToken(cursor: Cursor): string | undefined {
  for (; !cursor.done; cursor.next()) {
    const [head, word] = token.exec(cursor.text) ?? [];
    if (!head || word?.startsWith('//')) continue;
    cursor.advance(head.length);
    return word;
  }
  return undefined;
}

/** The values that follow one another on the cursor's line, the last of which may end on a later line. */
export function takeValues(cursor: Cursor): Value[] {
  const counts = { numbers: 0, 'brackets and words': 0 };

  function takeValue(word: string, depth: number): Value {
    const value = opening.test(word) ? takeGroup(word, depth + 1) : atomOf(word);
    const kind = typeof value === 'number' ? 'numbers' : 'brackets and words';
    requireWithin(cursor.line, ++counts[kind], kind);
    return value;
  }

  function takeGroup(opening: string, depth: number): Value {
    const { line } = cursor;
    requireWithin(line, depth, 'levels of brackets');
    const [items, keys]: [Value[], string[]] = [[], []];
    for (let word = takeToken(cursor); word !== closing[opening.slice(-1)]; word = takeToken(cursor)) {
      if (word === undefined || /^[\])}]$/.test(word)) throw unreadable(line, 'a bracket opens, and is never closed');
      if (word === ':' || word === '=') keys.push(String(items.pop()));
      else items.push(takeValue(word, depth));
    }
    if (keys.length > 0 && keys.length !== items.length)
      throw unreadable(line, 'only some values in a bracket have keys');
    // "array([…])" and "np.int64(3)" only wrap their value.
    if (opening.endsWith('(') && items.length === 1 && keys.length === 0) return items[0] as Value;
    // A copy has no room to spare, which counts where there are a million pairs.
    return { line, opening, items: items.slice(), keys: keys.length > 0 ? keys : undefined };
  }

  const values: Value[] = [];
  while (opening.test(cursor.text)) {
    values.push(takeValue(takeToken(cursor) as string, 0));
    cursor.advance(/^[\s,;.]*/.exec(cursor.text)?.[0].length ?? 0);
  }
  return values;
}
