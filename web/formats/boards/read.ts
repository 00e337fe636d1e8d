// Reads the boards in a text, in the forms of docs/boards.md.
import type { Steps } from '../../engine/tasks/context.ts';
import { Collector, type Label } from './collector.ts';
import { Cursor } from './cursor.ts';
import { readFen } from './forms/fen.ts';
import { readGrid } from './forms/grid.ts';
import { readLinkedBoard } from './forms/link.ts';
import { readLists } from './forms/list.ts';
import { readPairs } from './forms/pairs.ts';
import { headedColumns } from './forms/rows.ts';
import { readNumbers, readSize } from './forms/size.ts';
import { readSquareNames } from './forms/squares.ts';
import { readBrackets, readYamlList } from './forms/values.ts';
import { type ReadBoard, type Reading, type ReadOptions, type ReadProgress, requireReadable } from './reading.ts';
import { isComment, isRule, meaningOf, numbersInTitle, unknownLine } from './words.ts';

/** Reads what starts at the cursor and moves past it, or returns false and leaves the cursor where it was. */
type Form = (cursor: Cursor, found: Collector) => boolean | Steps<boolean>;

/** The first that takes a line reads it. */
const forms: Form[] = [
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

function* readForm(cursor: Cursor, found: Collector): Steps<boolean> {
  for (const form of forms) {
    const reading = form(cursor, found);
    if (typeof reading === 'boolean' ? reading : yield* reading) return true;
  }
  return false;
}

/** Moves past "queens:", "q =" or "letting blocks be", or a known name alone on its line. */
function takeLabel(cursor: Cursor): Label | undefined {
  const [head, letting, name, sign] =
    /^\s*(letting )?(\$?\p{L}[\p{L}\d_# ]{0,40}?) *(:|=|(?<= )be\b) */u.exec(cursor.text) ??
    /^[\s#*]*()([a-z][a-z\d ]{0,40}?)[\s:*,;]*$/i.exec(cursor.text) ??
    [];
  if (!head || !name || (!sign && !meaningOf(name))) return undefined;
  cursor.advance(head.length);
  return { name, syntax: letting ? 'essence' : sign === ':' ? 'yaml' : 'other' };
}

/** A label that is known may have its value on the next line. Any other needs it on its own. */
function* readLabelled(cursor: Cursor, found: Collector): Steps<boolean> {
  const { at, line } = cursor;
  const label = takeLabel(cursor);
  if (!label) return false;
  const isAbove = /^[\s,;]*$/.test(cursor.text);
  found.label = { ...label, isAbove };
  if (isAbove && meaningOf(label.name)) {
    cursor.next();
    return true;
  }
  // "Total: 92" gives no size, but "solution: 2413" gives a list.
  const isFigure = (meaningOf(label.name) ? /^\d{1,3}[\s,;]*$/ : /^\d+[\s,;]*$/).test(cursor.text);
  if (!isAbove && !isFigure && (yield* readForm(cursor, found))) return true;
  found.label = undefined;
  cursor.moveTo(at, line);
  return false;
}

function* readLine(cursor: Cursor, found: Collector): Steps<void> {
  const { line, text } = cursor;
  if (cursor.isBlank) found.addBlankLine();
  else if (isRule(text)) found.endSquares();
  else if (!(/a/i.test(text) && headedColumns(text))) {
    if ((yield* readForm(cursor, found)) || (yield* readLabelled(cursor, found))) return;
    const numbers = isComment(text) ? undefined : numbersInTitle(text);
    if (numbers === undefined && !isComment(text)) throw unknownLine({ line, text });
    found.addTitle({ line, text }, numbers);
  }
  cursor.next();
}

export function* readInSteps(text: string, options: ReadOptions): Steps<Reading, ReadProgress> {
  requireReadable(text, options);
  const cursor = new Cursor(plainText(text));
  const found = new Collector(options);
  for (let steps = 0; !cursor.done; ) {
    const reading = readLine(cursor, found);
    do if (++steps % linesPerStep === 0) yield { phase: 'reading', steps: cursor.line };
    while (!reading.next().done);
  }
  return found.finish();
}

/** Like `parseBoards`, with each board in flat lists and a few words on how it was read. */
export function readBoards(text: string, options: ReadOptions = {}): ReadBoard[] {
  const steps = readInSteps(text, options);
  let step = steps.next();
  while (!step.done) step = steps.next();
  return step.value.boards;
}
