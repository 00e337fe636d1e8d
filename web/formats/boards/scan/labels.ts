// Reads a line in which words lead up to data, such as "Solution 2: 3 1 4 2".
import { quote } from '../../../engine/errors.ts';
import { isArrangement, type Piece } from '../pieces.ts';
import { expectsFinished, type ReadOptions, smallestSolvedSize, unreadable } from '../reading.ts';
import { dataOf } from './data.ts';
import { digitList } from './numbers.ts';
import { glance, mayHoldBoard, reportsMove, roleOf, rowLabel } from './prose.ts';

/** "queens:", "Solution 2 =", "3." */
const labelPattern =
  /^[^:=]{1,80}[:=]+>?\**\s*|^[#(]?\d{1,7}[.)]\s+(?=\S+\s)|^#\d+\s+|^[*•] (?=\d)|^\p{L}+ +#?\d+ (-|->|→) +/u;
const totalWords = /solutions|total|count|number|time|nodes|steps|seed/i;

/** Whether data that follows words is too long to be a part of them, as the 3 of "Homework 3" is. */
function standsOut(data: Piece, label: string): boolean {
  const role = roleOf(label);
  if (data.kind !== 'strip') return data.kind !== 'squares' || role !== 'unclear' || data.squares.length > 3;
  if (rowLabel.test(label)) return (data.cells ?? data.entries ?? []).length > 1;
  if (!data.entries) return /[q♛♕]/i.test(data.cells ?? '') && (data.cells?.length ?? 0) >= smallestSolvedSize;
  const least = role === 'blocked' || /queens?\W*$|solution\b/i.test(label) ? 2 : smallestSolvedSize;
  return data.entries.length >= least && !/^\d{1,3}(,\d{3})+$/.test(data.text) && /\d/.test(data.text);
}

/** "Solution 1: 2413". */
function labelledDigits(label: string, rest: string, line: number, options: ReadOptions): Piece | undefined {
  if (!/^\d{4,10}$/.test(rest) || totalWords.test(label)) return undefined;
  const isArranged = isArrangement([...rest].map(Number));
  const isSolution =
    roleOf(label) === 'queens' ? isArranged || expectsFinished(options) : isArranged && options.expect === 'output';
  return digitList(rest, line, { ...options, expect: isSolution ? 'solution' : 'puzzle' });
}

function labelled(label: string, rest: string, line: number, options: ReadOptions): Piece[] | undefined {
  const isMeasure = /^\d+[.:-]\d/.test(rest) && !mayHoldBoard(rest.replaceAll('-', ' '));
  if (!rest || isMeasure || mayHoldBoard(label) || reportsMove(label)) return undefined;
  const data = labelledDigits(label, rest, line, options) ?? dataOf(rest, line);
  if (data?.kind === 'squares' && roleOf(label) === 'unclear' && !standsOut(data, label) && !data.style) {
    const name = quote(label.replace(/[\s:=]+$/, ''));
    throw unreadable(line, `${name} may label queens or blocked squares. Write "queens:" or "blocked:"`);
  }
  if (!data || !standsOut(data, label)) return undefined;
  const isRowLabel = data.kind === 'strip' && data.cells !== undefined && rowLabel.test(label);
  return isRowLabel ? [data] : [{ kind: 'label', line, role: roleOf(label) }, data];
}

/** Words and then data: after a colon, or else where the last word ends. */
export function dataAfterWords(text: string, line: number, options: ReadOptions): Piece[] | undefined {
  const head = text.slice(0, glance);
  const after = (label: string | undefined): Piece[] | undefined =>
    label === undefined ? undefined : labelled(label, text.slice(label.length), line, options);
  const lastWord = /^.*\p{L}\p{L}[?!.]?(\s+#\d+)?\s+(?=[\d.Q_-])/u.exec(head)?.[0];
  const wordsOnly = lastWord !== undefined && !/[:=]\s*\d+[\s,]+\d|^\d+[,;\t]/.test(lastWord) ? lastWord : undefined;
  const lastLabel = /^.*\p{L}.*[:=]\s*/u.exec(head)?.[0];
  const bare = wordsOnly !== undefined && mayHoldBoard(text.slice(wordsOnly.length)) ? wordsOnly : undefined;
  return after(labelPattern.exec(head)?.[0]) ?? after(lastLabel) ?? after(bare);
}
