/** A place in a text. */
export class Cursor {
  readonly text: string;
  at = 0;
  /** From 1. */
  line = 1;
  /** Kept, since one line can hold a million values. */
  #lineEnd = -1;

  constructor(text: string) {
    this.text = text;
  }

  get done(): boolean {
    return this.at >= this.text.length;
  }

  restOfLine(): string {
    if (this.at > this.#lineEnd) this.#lineEnd = (this.text.indexOf('\n', this.at) + 1 || this.text.length + 1) - 1;
    return this.text.slice(this.at, this.#lineEnd);
  }

  nextLine(): void {
    this.at += this.restOfLine().length + 1;
    this.line++;
  }

  moveTo(at: number, line: number): void {
    [this.at, this.line] = [at, line];
  }

  /** Moves past what a sticky pattern matches here. It does not count lines. */
  take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at;
    const match = pattern.exec(this.text);
    if (match) this.at = pattern.lastIndex;
    return match;
  }
}
