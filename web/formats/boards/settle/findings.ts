// Gathers what the readers find, and keeps account of whatever gave no board, so that nothing is lost unseen.
import { quote } from '../../../engine/errors.ts';
import { limits } from '../../../engine/limits.ts';
import { type Draft, type Remark, squareCountOf } from '../forms/draft.ts';
import {
  type Figure,
  mostBoards,
  pastLimit,
  type Reading,
  type ReadOptions,
  type TextLine,
  unreadable,
} from '../reading.ts';
import { glance } from '../scan/patterns.ts';
import type { Words } from '../scan/pieces.ts';

const mostSquares = 2 * limits.size;
const mostLinesKept = 100;

export class Findings {
  readonly drafts: Draft[] = [];
  /** Each with the number of drafts above it. */
  readonly remarks: [Remark, number][] = [];
  readonly skipped: Reading['skipped'] = { lines: [], count: 0 };
  readonly notes: Reading['notes'] = [];

  readonly #options: ReadOptions;
  #squareCount = 0;

  constructor(options: ReadOptions) {
    this.#options = options;
  }

  add(draft: Draft): void {
    this.#squareCount += squareCountOf(draft);
    if (this.#squareCount > mostSquares) throw pastLimit(draft.line, mostSquares, 'queens and blocked squares');
    if (this.drafts.push(draft) > mostBoards) throw pastLimit(draft.line, mostBoards, 'boards');
  }

  addRemark(remark: Remark): void {
    if (this.remarks.push([remark, this.drafts.length]) > mostBoards)
      throw pastLimit(remark.line, mostBoards, 'sentences');
    this.skip(remark);
  }

  skip({ line, text, hidesBoard }: TextLine & Pick<Words, 'hidesBoard'>): void {
    if (hidesBoard && this.#options.expect === 'output') {
      throw unreadable(line, `${quote(text)} may be a comment or a board. Delete the line, or its first sign`);
    }
    const title = { line, text: text.slice(0, glance) };
    if (++this.skipped.count <= mostLinesKept) this.skipped.lines.push(title);
    this.note(title);
  }

  note(note: TextLine | Figure): void {
    if (this.notes.push(note) > 2 * mostLinesKept) this.notes.splice(0, mostLinesKept);
  }

  /** For numbers that turn out to be notes only at the end of the text. */
  noteLast(numbers: Figure[]): void {
    this.notes.push(...numbers.slice(-mostLinesKept));
    // A size stands before the words on its line.
    this.notes.sort((a, b) => a.line - b.line || Number('text' in a) - Number('text' in b));
  }
}
