/** A place in a text. It moves by lines, without ever splitting a long text into all of them. */
export class Cursor {
  readonly whole: string;
  readonly hasOneLine: boolean;
  /** The offset in `whole`. */
  at = 0;
  /** From 1. */
  line = 1;
  /** What is left of this line. */
  text = '';

  constructor(whole: string) {
    this.whole = whole;
    this.hasOneLine = !whole.trim().includes('\n');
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
    const end = this.whole.indexOf('\n', at);
    this.at = at;
    this.line = line;
    this.text = this.whole.slice(at, end < 0 ? undefined : end);
  }

  next(): void {
    this.moveTo(this.at + this.text.length + 1, this.line + 1);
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
