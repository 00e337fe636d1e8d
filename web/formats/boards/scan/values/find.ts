// Finds the values in a text, and tells them from brackets that belong to its words.
import type { Steps } from '../../../../engine/tasks/context.ts';
import type { Cursor } from '../cursor.ts';
import { punctuation } from '../noise.ts';
import { anyOf, glance } from '../patterns.ts';
import type { Pieces } from '../pieces.ts';
import { comment, mayHoldBoard, reportsMove, roleOf, rowLabel } from '../words.ts';
import { parseValue, type Value } from './parse.ts';
import { piecesOfValue } from './pieces-of-value.ts';
import { holdsData, isAside } from './shapes.ts';
import { parseSequence } from './yaml.ts';

const firstItem = anyOf(
  '',
  /[-\d"'/\]}]|$/, // a number, a string, a comment or nothing
  /(?:[.q♛#_*xo]+|[a-z]\d+)[,\] ]/, // a row or a square, without quotes
  /null|none|nil|true|false|#[tf]/,
  /\w+\s*[:=]/, // a key
);
const openings = /(?:(?:[A-Za-z#][\w.]*)?[[({]\|?\s*){1,8}/;
// A row drawn as [ ][Q][ ], or a key in PHP.
const noValue = /\[.\] ?\[.\]|\[\w+\] *=>/;
const opensValue = new RegExp(`^(?!${noValue.source})${openings.source}(?:${firstItem.source})`, 'i');

/** `lead` is what stands before the value on its line. */
function* piecesAfter(lead: string, value: Value, line: number): Pieces {
  const essenceName = /^\s*letting\s+(\w+)/.exec(lead)?.[1];
  const text = essenceName ?? lead.replace(punctuation, '');
  if (/[\p{L}\d]/u.test(text) && !rowLabel.test(text)) yield { kind: 'label', line, text, calls: roleOf(text) };
  const essence = essenceName === 'init' ? 'essence-init' : 'essence';
  yield* piecesOfValue(value, line, { convention: essenceName ? essence : text.trim() === '-' ? 'yaml' : undefined });
}

/** Whether the words before a bracket make the whole line something other than a label and its value. */
function isNoLabel(lead: string): boolean {
  return mayHoldBoard(lead) || reportsMove(lead) || /\B\[.\] ?$/.test(lead);
}

/** Only its place can show that a value such as [1] is data. */
function isWholeText(text: string, start: number, end: number): boolean {
  return start < glance && /^\s*(n ?= ?1\s+)?$/i.test(text.slice(0, start)) && !text.slice(end).trim();
}

/** Moves past the line's first value that holds data, if there is one. */
export function* takeValue(cursor: Cursor): Steps<Pieces | undefined> {
  const { text, at, line } = cursor;
  const head = cursor.restOfLine().slice(0, glance);
  if (comment.test(head.trim())) return undefined;
  let passed = 0;
  for (const { 0: bracket, index } of head.matchAll(/[[({]/g)) {
    if (index < passed || !opensValue.test(head.slice(index))) continue;
    const lead = head.slice(0, index).replace(/[A-Za-z#][\w.]*$/, '');
    const inSentence = /[\p{L}\d)\]] *$/u.test(lead) && !/^letting\s/.test(lead);
    const isNeverClosed = bracket === '(' && !head.includes(')', index) && head.length < glance;
    if ((inSentence && isNeverClosed) || isNoLabel(lead)) return undefined;
    const { value, end, line: lastLine } = yield* parseValue(text, at + index, line);
    if (inSentence && isAside(value)) return undefined;
    const standsAlone = bracket === '{' ? !lead.trim() : isWholeText(text, at + index, end);
    if (holdsData(value) || lastLine > line || standsAlone) {
      cursor.moveTo(end, lastLine);
      return piecesAfter(lead, value, line);
    }
    passed = end - at;
  }
  return undefined;
}

/** Moves past the list that starts on this line, if one does. */
export function* takeYamlList(cursor: Cursor): Steps<Pieces | undefined> {
  const { text, at, line } = cursor;
  const list = yield* parseSequence(text, at, line);
  if (list) cursor.moveTo(list.end + 1, list.line + 1);
  return list && piecesAfter('-', list.value, line);
}
