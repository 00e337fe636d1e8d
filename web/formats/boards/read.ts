// Reads the boards in a text, in the forms of docs/boards.md.
import type { Steps } from '../../engine/tasks/context.ts';
import { Collector } from './collector.ts';
import { Cursor } from './cursor.ts';
import { readFen } from './forms/fen.ts';
import { readGrid } from './forms/grid.ts';
import { readLinkedBoard } from './forms/link.ts';
import { readLists } from './forms/list.ts';
import { headedColumns } from './forms/rows.ts';
import { readNumbers, readSize } from './forms/size.ts';
import { readPairs, readSquareNames } from './forms/squares.ts';
import { readBrackets, readYamlList } from './forms/values.ts';
import { type ReadBoard, type Reading, type ReadOptions, type ReadProgress, requireReadable } from './reading.ts';
import { isComment, isRule, meaningOf, numbersInTitle, unknownLine } from './words.ts';

/** Each reads what starts at the cursor and moves past it, or returns false. The first that takes a line reads it. */
const forms = [
  readSize,
  readYamlList,
  readGrid,
  readNumbers,
  readPairs,
  readLists,
  readBrackets,
  readSquareNames,
  readFen,
  readLinkedBoard,
];

const linesPerStep = 1024;
const mostSkippedLines = 100;

/** Without a byte order mark, a terminal's colours, or unusual spaces and quotes. */
function plainText(text: string): string {
  return (
    text
      // biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's codes start with an escape
      .replace(/\x1b\[[\d;]*m|\ufeff|\u200b|\ufe0e|\ufe0f/g, '')
      .replace(/[\u00a0\u2002-\u200a\u202f\u3000]/g, ' ')
      .replace(/[“”]/g, '"')
  );
}

function readForm(cursor: Cursor, found: Collector): boolean {
  const goBack = cursor.mark();
  for (const form of forms) {
    if (form(cursor, found)) return true;
    goBack();
  }
  return false;
}

/** "queens:", "q =" or "letting blocks be". */
const labelBefore = /^\s*(letting )?(\$?\p{L}[\p{L}\d_# ]{0,40}?) *(:|=|(?<= )be\b) */u;
const labelAlone = /^[\s#*]*()([a-z][a-z\d ]{0,40}?)[\s:*,;]*$/i;

/** A known label may stand above its value, and then holds down to a blank line. Any other needs it on its own line. */
function readLabelled(cursor: Cursor, found: Collector): boolean {
  const [head, letting, name, sign] = labelBefore.exec(cursor.text) ?? labelAlone.exec(cursor.text) ?? [];
  if (!head || !name) return false;
  const value = cursor.text.slice(head.length);
  const isAbove = /^[\s,;]*$/.test(value);
  // "Total: 92" gives no size, but "solution: 2413" gives a list.
  if ((meaningOf(name) ? /^\d{1,3}[\s,;]*$/ : /^\d*[\s,;]*$/).test(value)) return false;
  // CSPLib counts blocked squares from 1, but the queens of its completion problem from 0.
  found.label = { name, base: letting ? (name === 'init' ? 0 : 1) : undefined, hasColon: sign === ':' };
  if (isAbove) {
    cursor.next();
    return true;
  }
  const goBack = cursor.mark();
  cursor.advance(head.length);
  const isRead = readForm(cursor, found);
  found.label = undefined;
  if (!isRead) goBack();
  return isRead;
}

export function* readInSteps(whole: string, options: ReadOptions): Steps<Reading, ReadProgress> {
  requireReadable(whole, options);
  const cursor = new Cursor(plainText(whole));
  const found = new Collector(options);
  const skipped: Reading['skipped'] = { lines: [], count: 0 };
  for (let reported = 0; !cursor.done; ) {
    const { line, text } = cursor;
    if (line > reported + linesPerStep) {
      reported = line;
      yield { phase: 'reading', steps: line };
    }
    if (cursor.isAfterBlankLine) found.dropUsedLabel();
    if (isRule(text)) found.endSquares();
    else if (!(/a/i.test(text) && headedColumns(text))) {
      if (readForm(cursor, found) || readLabelled(cursor, found)) continue;
      const numbers = isComment(text) ? undefined : numbersInTitle(text);
      if (numbers === undefined && !isComment(text)) throw unknownLine(cursor);
      found.addTitle(cursor, numbers);
      if (skipped.count++ < mostSkippedLines) skipped.lines.push({ line, text: text.trim() });
    }
    cursor.next();
  }
  return { boards: found.finish(), skipped };
}

/** Like `parseBoards`, with each board in flat lists and a few words on how it was read. */
export function readBoards(text: string, options: ReadOptions = {}): ReadBoard[] {
  const steps = readInSteps(text, options);
  let step = steps.next();
  while (!step.done) step = steps.next();
  return step.value.boards;
}
