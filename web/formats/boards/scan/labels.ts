// Reads a line in which words lead up to data, such as "Solution 2: 3 1 4 2".
import { quote } from '../../../engine/errors.ts';
import { smallestSolvedSize, unreadable } from '../reading.ts';
import { dataOf } from './data.ts';
import { anyOf, glance } from './patterns.ts';
import type { Piece, Strip } from './pieces.ts';
import { mayHoldBoard, reportsMove, roleOf, rowLabel } from './words.ts';

const firstLabel = anyOf(
  'u',
  /^[^:=]{1,80}[:=]+>?\**\s*/, // queens:
  /^[#(]?\d{1,7}[.)]\s+(?=\S+\s)/, // 3.
  /^#\d+\s+/, // #3
  /^[*•] (?=\d)/, // a bullet
  /^\p{L}+ +#?\d+ (-|->|→) +/u, // Solution 3 -
);
const lastLabel = /^.*\p{L}.*[:=]\s*/u;
const lastWord = /^.*\p{L}\p{L}[?!.]?(\s+#\d+)?\s+(?=[\d.Q_-])/u;

/** The starts of the line that may be its label, the likeliest first. */
function* labelsOf(text: string): Generator<string | undefined> {
  const head = text.slice(0, glance);
  yield firstLabel.exec(head)?.[0];
  yield lastLabel.exec(head)?.[0];
  // Without a colon, only what is plainly a board is data. The words must not hold a part of it.
  const words = lastWord.exec(head)?.[0];
  if (words && !/[:=]\s*\d+[\s,]+\d|^\d+[,;\t]/.test(words) && mayHoldBoard(text.slice(words.length))) yield words;
}

/** Whether a strip is too long to be a part of its label, as the 3 of "Homework: 3" is. */
function standsOut({ text, cells = '', entries }: Strip, label: string): boolean {
  if (rowLabel.test(label)) return (entries ?? cells).length > 1;
  if (!entries) return /[q♛♕]/i.test(cells) && cells.length >= smallestSolvedSize;
  // "Board: 8 8" may give the sides.
  const shortest = /queens?\W*$|solution\b/i.test(label) ? 2 : { blocked: 2, queens: 3, unclear: 4 }[roleOf(label)];
  const isOneNumber = /^\d{1,3}(,\d{3})+$/.test(text);
  return entries.length >= shortest && !isOneNumber && /\d/.test(text);
}

function labelled(label: string, rest: string, line: number): Piece[] | undefined {
  const isMeasure = /^\d+[.:-]\d/.test(rest) && !mayHoldBoard(rest.replaceAll('-', ' '));
  if (!rest || isMeasure || mayHoldBoard(label) || reportsMove(label)) return undefined;
  const data = dataOf(rest, line);
  if (!data || (data.kind === 'strip' && !standsOut(data, label))) return undefined;
  if (data.kind === 'strip' && data.cells !== undefined && rowLabel.test(label)) return [data];
  const calls = roleOf(label);
  if (data.kind === 'squares' && calls === 'unclear' && data.squares.length < smallestSolvedSize) {
    if (data.style === 'keyed') return undefined;
    const name = quote(label.replace(/[\s:=]+$/, ''));
    throw unreadable(line, `${name} may label queens or blocked squares. Write "queens:" or "blocked:"`);
  }
  return [{ kind: 'label', line, text: label, calls }, data];
}

export function dataAfterWords(text: string, line: number): Piece[] | undefined {
  for (const label of labelsOf(text)) {
    const pieces = label && labelled(label, text.slice(label.length), line);
    if (pieces) return pieces;
  }
  return undefined;
}
