// Reads boards from text in any of the notations of docs/boards.md.
import { NQueensError, quote } from '../../engine/errors.ts';
import { limits } from '../../engine/limits.ts';
import { grouped } from '../../engine/numbers.ts';
import { type Board, type PackedProblem, requireWholeNumber, unpackSquares } from '../../engine/problem.ts';
import type { Steps } from '../../engine/tasks/context.ts';
import { opensValue, scanValue } from './brackets.ts';
import { Collector } from './collector.ts';
import { labelPattern, roleOf, scanLine } from './lines.ts';
import { type ParseOptions, piecesPerStep, type ReadBoard } from './reading.ts';

const sizePattern = /^(?:letting\s+)?(?:n|size|board size)\s*(?:[=:]|be)\s*(\d+(?:,\d{3})*)(?:\s*[x×]\s*\1)?[\s,;]*/i;
// Enough of a line to tell how it starts.
const glance = 200;

/** Throws `limit`. Call it before loading a file, too. */
export function requireImportSize(bytes: number): void {
  if (bytes <= limits.importBytes) return;
  throw new NQueensError('limit', `A text to import can have at most ${grouped(limits.importBytes / 1e6)} MB.`);
}

/** Throws for a text or an option that no reader would take. */
export function requireReadable(text: unknown, { n, marks, base }: ParseOptions): void {
  if (typeof text !== 'string')
    throw new NQueensError('invalid-input', `Boards are read from text, not ${quote(text)}.`);
  requireImportSize(text.length);
  if (n !== undefined) requireWholeNumber('n', n, 1, limits.size);
  if (base !== undefined && base !== 0 && base !== 1) {
    throw new NQueensError('invalid-input', `base must be 0 or 1, not ${quote(base)}.`);
  }
  if (marks !== undefined && marks !== 'blocked' && marks !== 'queens') {
    throw new NQueensError('invalid-input', `marks must be blocked or queens, not ${quote(marks)}.`);
  }
  if (text.includes('\0'))
    throw new NQueensError('invalid-input', 'This is not plain text. Save it as UTF-8 text or CSV.');
}

function* scan(collector: Collector, text: string): Steps<void> {
  const endOfLine = (from: number): number => (text.indexOf('\n', from) + 1 || text.length + 1) - 1;
  let line = 1;
  let end = endOfLine(0);
  let midLine = false;
  const next = (): string => /\S.*|$/.exec(text.slice(end))?.[0].trim() ?? '';
  for (let start = 0, pieces = 1; start < text.length; pieces++) {
    if (pieces % piecesPerStep === 0) yield;
    const head = text.slice(start, Math.min(end, start + glance));
    const indent = (midLine ? /^[\s,;]*/ : /^\s*/).exec(head)?.[0].length ?? 0;
    const opening = head.slice(indent);
    if (/^letting\s/.test(opening)) collector.base = 1;
    const size = sizePattern.exec(opening);
    const label = labelPattern.exec(opening) ?? /^letting\s+(\w+)\s+be\s+/.exec(opening);
    const labelLength = label?.[0].length ?? 0;
    const isNumbering = /^.\d+[)\]]\s*\p{L}/u.test(opening);
    if (size) {
      collector.size(Number(size[1]?.replaceAll(',', '')), line);
      start += indent + size[0].length;
      midLine = true;
    } else if (!isNumbering && opensValue.test(opening.slice(labelLength).trimEnd())) {
      if (label) {
        collector.endPicture();
        collector.role = roleOf(label[1] ?? '');
      }
      [start, line] = yield* scanValue(collector, text, start + indent + labelLength, line);
      if (start > end) end = endOfLine(start);
      midLine = true;
    } else {
      if (!midLine) scanLine(collector, text.slice(start, end), line, next);
      else if (opening) scanLine(collector, text.slice(start + indent, end), line);
      start = end + 1;
      end = endOfLine(start);
      line++;
      midLine = false;
    }
  }
}

export function* readInSteps(text: string, options: ParseOptions): Steps<ReadBoard[]> {
  requireReadable(text, options);
  const plain = text.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
  const endsLikeJudgeInput = /\d \d+\s*\n0\s*$/.test(plain.slice(-glance));
  const collector = new Collector(options, endsLikeJudgeInput);
  yield* scan(collector, plain);
  return collector.finish();
}

/** Like `parseBoards`, with each board in flat lists and a few words on how it was read. */
export function readBoards(text: string, options: ParseOptions = {}): ReadBoard[] {
  const steps = readInSteps(text, options);
  let step = steps.next();
  while (!step.done) step = steps.next();
  return step.value;
}

export function boardOf({ n, queens, blocked }: PackedProblem): Board {
  return { n, queens: unpackSquares(queens), blocked: unpackSquares(blocked) };
}
