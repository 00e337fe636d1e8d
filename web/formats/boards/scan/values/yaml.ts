// Parses a list as YAML writes it in block style: an item on each line, with their dashes one above the other.
import { limits } from '../../../../engine/limits.ts';
import type { Steps } from '../../../../engine/tasks/context.ts';
import { pastLimit, piecesPerStep } from '../../reading.ts';
import { type Parsed, scalarOf, type Value } from './parse.ts';

// An item is a number or a whole row. Further dashes before the first one open the lists around this list.
const itemLine = /( {0,40}(?:- ){0,4})- (-?\d+|'[^'\s]+'|[.Q#_]{3,}) *(?=\n|$)/y;

/** The list that starts here, if it has two items. One line, such as "- - 1", is a list of columns with gaps. */
export function* parseSequence(text: string, start: number, line: number): Steps<Parsed | undefined> {
  const items: Value[] = [];
  let [end, indent] = [start - 1, ''];
  for (;;) {
    itemLine.lastIndex = end + 1;
    const [, before = '', item] = itemLine.exec(text) ?? [];
    if (item === undefined || (items.length > 0 && before !== indent)) break;
    [end, indent] = [itemLine.lastIndex, ' '.repeat(before.length)];
    if (items.push(scalarOf(item)) > limits.size) throw pastLimit(line, limits.size, 'rows');
    if (items.length % piecesPerStep === 0) yield;
  }
  return items.length > 1 ? { value: { line, items }, end, line: line + items.length - 1 } : undefined;
}
