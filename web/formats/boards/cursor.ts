import { withoutTrailingComment } from './words.ts';

const lineEnd = /\r?\r?\n|\r/g;

/** A place in a text. It moves by lines, past blank ones, without ever splitting a long text into all of them. */
export class Cursor {
  readonly whole: string;
  /** The offset in `whole`. */
  at = 0;
  line: number;
  /** What is left of this line, without a comment at its end. */
  text = '';
  isAfterBlankLine = false;
  nextLineAt = 0;

  constructor(whole: string, firstLine = 1) {
    this.whole = whole;
    this.line = firstLine - 1;
    this.next();
  }

  get done(): boolean {
    return this.at >= this.whole.length;
  }

  /** A line of tabs is not blank: it may be a spreadsheet's empty row. */
  next(): void {
    const from = this.line;
    do {
      this.at = lineEnd.lastIndex = this.nextLineAt;
      const end = lineEnd.exec(this.whole);
      this.nextLineAt = end ? lineEnd.lastIndex : this.whole.length;
      this.text = withoutTrailingComment(this.whole.slice(this.at, end?.index));
      this.line++;
    } while (!this.done && /^ *$/.test(this.text));
    this.isAfterBlankLine = this.line > from + 1;
  }

  /** Moves on within the line. */
  advance(length: number): void {
    this.at += length;
    this.text = this.text.slice(length);
  }

  /** What `read` makes of each line from here, up to the first of which it makes nothing. */
  takeWhile<Item>(read: (cursor: Cursor, taken: Item[]) => Item | undefined): Item[] {
    const items: Item[] = [];
    for (let item = read(this, items); item !== undefined; item = this.done ? undefined : read(this, items)) {
      items.push(item);
      this.next();
    }
    return items;
  }

  /** Gives a function that comes back to this place. */
  mark(): () => void {
    const place = { ...this };
    return () => void Object.assign(this, place);
  }

  /** The next line. It is empty at the end of the text. */
  peek(): string {
    const goBack = this.mark();
    this.next();
    const { text } = this;
    goBack();
    return text;
  }
}
