import { withoutTrailingComment } from './words.ts';

const lineEnd = /\r?\r?\n|\r/g;

/** A place in a text. It moves by lines, without ever splitting a long text into all of them. */
export class Cursor {
  readonly whole: string;
  readonly hasOneLine: boolean;
  /** The offset in `whole`. */
  at = 0;
  /** From 1. */
  line = 1;
  /** What is left of this line, without a comment at its end. */
  text = '';
  #nextLineAt = 0;

  constructor(whole: string) {
    this.whole = whole;
    this.hasOneLine = !/[\r\n]/.test(whole.trim());
    this.moveTo(0, 1);
  }

  get done(): boolean {
    return this.at >= this.whole.length;
  }

  /** A line of tabs is not blank: it may be a spreadsheet's empty row. */
  get isBlank(): boolean {
    return /^ *$/.test(this.text);
  }

  moveTo(at: number, line: number): void {
    lineEnd.lastIndex = at;
    const end = lineEnd.exec(this.whole);
    this.at = at;
    this.line = line;
    this.text = withoutTrailingComment(this.whole.slice(at, end?.index));
    this.#nextLineAt = end ? lineEnd.lastIndex : this.whole.length;
  }

  next(): void {
    this.moveTo(this.#nextLineAt, this.line + 1);
  }

  /** Moves on within the line. */
  advance(length: number): void {
    this.at += length;
    this.text = this.text.slice(length);
  }

  skipBlankLines(): void {
    while (!this.done && this.isBlank) this.next();
  }

  /** The next line that is not blank. It is empty at the end of the text. */
  peek(): string {
    const { at, line } = this;
    this.next();
    this.skipBlankLines();
    const { text } = this;
    this.moveTo(at, line);
    return text;
  }
}
