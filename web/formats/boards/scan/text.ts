// Walks a text once, and hands each part to the scanner for lone numbers, for brackets or for a line.
import type { Steps } from '../../../engine/tasks/context.ts';
import type { Piece, Pieces } from '../pieces.ts';
import { piecesPerStep, type ReadOptions, requireSize, smallestSolvedSize } from '../reading.ts';
import { type Parsed, parseValue } from './brackets.ts';
import { piecesOfLine } from './line.ts';
import { scanNumbers } from './numbers.ts';
import { plainPiece } from './plain.ts';
import { comment, glance, linePrefix, mayHoldBoard, reportsMove, roleOf, rowLabel } from './prose.ts';
import { holdsData, isAside, piecesOfValue, type Surroundings } from './structure.ts';
import { parseSequence } from './yaml.ts';

const sizePattern =
  /^[\s"]*(?:letting\s+)?(?:n|size|board size)\s*(?:[=:]|be)\s*(\d+(?:,\d{3})*)(?:\s*[x×]\s*\1)?(?![\d.]\d)[\s,;"]*/i;

/** Brackets and wrappers, and then what a value starts with. A row drawn as [ ][Q][ ] is none. */
const opensValue =
  /^(?!\[.\] ?\[.\])(?:(?:[A-Za-z#][\w.]*)?[[({]\|?\s*){1,8}(?:[-\d"'/\]}]|[.q♛#_*xo]+[,\] ]|[a-z]\d+[,\] ]|null|none|nil|true|false|#[tf]|\w+\s*[:=]|$)/i;

/** What may stand between words and their value, or after a value, and says nothing. */
const wrapperName = /[A-Za-z#][\w.]*$/;
const punctuation = /^(?:[\s,;.:|*`]|[-=]>)*/;

/** A row of a tiny spreadsheet, other than a lone #. */
const sheetRow = /^(?!\t*#\t*$)[^\t\n]?(\t[^\t\n]?){1,2}$/m;

export class Scanner {
  readonly #text: string;
  readonly #options: ReadOptions;
  #start = 0;
  #line = 1;
  #lineEnd = -1;
  /** Whether a size or a value has been taken from this line. */
  #midLine = false;
  #hasSheet: boolean | undefined;
  readonly #hasOtherSigns: boolean;

  constructor(text: string, options: ReadOptions) {
    this.#text = text;
    this.#options = options;
    this.#hasOtherSigns = /[^\s#]/.test(text);
  }

  get line(): number {
    return this.#line;
  }

  *pieces(): Pieces {
    const text = this.#text;
    for (let count = 1; this.#start < text.length; count++) {
      if (count % piecesPerStep === 0) yield;
      if (this.#start > this.#lineEnd) this.#lineEnd = (text.indexOf('\n', this.#start) + 1 || text.length + 1) - 1;
      const rest = text.slice(this.#start, this.#lineEnd);
      const piece = this.#midLine ? undefined : plainPiece(rest, this.#line);
      if (!piece) yield* this.#piecesOf(rest);
      else {
        yield piece;
        this.#nextLine();
      }
    }
  }

  #nextLine(): void {
    this.#start = this.#lineEnd + 1;
    this.#line++;
    this.#midLine = false;
  }

  /** Takes the next part of the text, of which `rest` is what is left of the line. */
  *#piecesOf(rest: string): Pieces {
    const head = rest.slice(0, glance);
    if (!this.#midLine && /^[\s\d",;]*$/.test(head)) {
      const { end, lines } = yield* scanNumbers(this.#text, this.#start, this.#line, this.#options);
      [this.#start, this.#line] = [end, this.#line + lines];
      if (lines > 0) return;
    }
    const sequence = this.#midLine ? undefined : yield* parseSequence(this.#text, this.#start, this.#line);
    if (sequence) return yield* this.#piecesOfValue('-', sequence);
    const prefix = this.#midLine ? '' : (linePrefix.exec(head)?.[0] ?? '');
    this.#start += prefix.length;
    const content = head.slice(prefix.length);
    const size = sizePattern.exec(content);
    if (size) {
      yield { kind: 'size', line: this.#line, n: requireSize(this.#line, Number(size[1]?.replaceAll(',', ''))) };
      this.#start += size[0].length;
      this.#midLine = true;
      return;
    }
    const found = comment.test(content.trim()) ? undefined : yield* this.#findValue(content);
    if (found) return yield* this.#piecesOfValue(found.lead, found.parsed);
    const unread = rest.slice(prefix.length);
    const line = this.#midLine ? unread.replace(punctuation, '') : unread;
    const isTrailer = this.#midLine && !/[\p{L}\d]/u.test(line);
    if (!this.#isEmptyComment(line) && !isTrailer) yield* piecesOfLine(line, this.#line, this.#options);
    this.#nextLine();
  }

  /** A lone # is an empty comment, unless it may be a spreadsheet's row or the whole board. */
  #isEmptyComment(line: string): boolean {
    if (line.trim() !== '#' || !this.#hasOtherSigns) return false;
    const fields = line.split('\t').length;
    this.#hasSheet ??= sheetRow.test(this.#text);
    return fields === 1 || (fields < smallestSolvedSize && !this.#hasSheet);
  }

  /** The first value in the line that holds data, and the words that lead up to it. */
  *#findValue(head: string): Steps<{ lead: string; parsed: Parsed } | undefined> {
    let passed = 0;
    for (const { index } of head.matchAll(/[[({]/g)) {
      if (index < passed || !opensValue.test(head.slice(index))) continue;
      const lead = head.slice(0, index).replace(wrapperName, '');
      const inSentence = /[\p{L}\d)\]] *$/u.test(lead) && !/^letting\s/.test(lead);
      const isOpenEnded = inSentence && head[index] === '(' && !head.includes(')', index) && head.length < glance;
      if (isOpenEnded || mayHoldBoard(lead) || reportsMove(lead) || /\[.\] ?$/.test(lead)) return undefined;
      const parsed = yield* parseValue(this.#text, this.#start + index, this.#line);
      const { value, end, line } = parsed;
      const isWholeText = this.#start + index === 0 && !this.#text.slice(end).trim();
      if (inSentence && isAside(value)) return undefined;
      const isStatement = !lead.trim() && head[index] === '{';
      const isOnlyColumn = this.#options.n === 1 && /^\W+[01]\W+$/.test(this.#text.slice(this.#start + index, end));
      if (holdsData(value) || line > this.#line || isWholeText || isStatement || isOnlyColumn) return { lead, parsed };
      passed = end - this.#start;
    }
    return undefined;
  }

  *#piecesOfValue(lead: string, { value, end, line }: Parsed): Pieces {
    const essence = /^\s*letting\s+(\w+)/.exec(lead)?.[1];
    const words = essence ?? lead.replace(punctuation, '');
    const around: Surroundings = { options: this.#options };
    // CSPLib counts blocked squares from 1, but the queens of its completion problem from 0.
    if (essence) around.base = essence === 'init' ? 0 : 1;
    if (words.trim() === '-') around.style = 'bulleted';
    else if (/[\p{L}\d]/u.test(words) && !rowLabel.test(words)) {
      yield { kind: 'label', line: this.#line, role: roleOf(words) } satisfies Piece;
    }
    yield* piecesOfValue(value, this.#line, around);
    [this.#start, this.#line, this.#midLine] = [end, line, true];
  }
}
