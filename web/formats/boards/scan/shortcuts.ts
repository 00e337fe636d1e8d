// A long text repeats a few kinds of line. These get the pieces that line.ts would give them, without its patterns.
import { limits } from '../../../engine/limits.ts';
import { pastLimit, smallestSolvedSize } from '../reading.ts';
import { glance } from './patterns.ts';
import { blank, type Piece, type Strip, type Words } from './pieces.ts';

const [zero, space, comma] = [...'0 ,'].map((character) => character.charCodeAt(0)) as [number, number, number];

// The pairs "1,2 2,4", or the total 4,968,057,848.
const mayBeNoList = /^ *\d+,(\d+,? +\d|\d{3},\d{3},\d{3}\b)/;

/** Numbers between spaces or commas that cannot be a row of a grid. */
function separatedNumbers(text: string, line: number, enclosed: boolean): Strip | undefined {
  const entries: number[] = [];
  let [entry, aboveOne, awaited] = [-1, 0, true];
  for (let index = 0; index <= text.length; index++) {
    const code = index < text.length ? text.charCodeAt(index) : space;
    if (code >= zero && code <= zero + 9) {
      entry = Math.max(entry, 0) * 10 + code - zero;
      awaited = false;
      continue;
    }
    if (code !== space && (code !== comma || awaited)) return undefined;
    awaited ||= code === comma;
    if (entry > 1) aboveOne++;
    if (entry >= 0 && entries.push(entry) > limits.size + 1) throw pastLimit(line, limits.size, 'rows');
    entry = -1;
  }
  // A row has at most two such numbers, as its labels.
  if (aboveOne <= 2 || entries.length < smallestSolvedSize || mayBeNoList.test(text)) return undefined;
  // The copy has no room to spare, which adds up over a million lists.
  return { kind: 'strip', line, text: '', cells: undefined, entries: entries.slice(), enclosed };
}

/** "2 4 1 3", "2;4;1;3" or "[2, 4, 1, 3]". */
function plainList(text: string, line: number): Strip | undefined {
  const enclosed = (text.startsWith('[') && text.endsWith(']')) || (text.startsWith('(') && text.endsWith(')'));
  if (enclosed) return separatedNumbers(text.slice(1, -1), line, true);
  return separatedNumbers(/[ ,]/.test(text) ? text : text.replace(/[;\t]/g, ','), line, false);
}

const shapeOf = (words: string): string => words.trimEnd().replace(/\d+/g, '0');
/** Up to the last sign that no list has, such as the colon of "Solution 3: 2 4 1 3". */
const mayBeLabel = /^.{0,80}[^\d\s,()[\]] */;

// The solutions of N have only N different rows, or N² with their labels.
const mostKept = 1000;

export class Shortcuts {
  readonly #rows = new Map<string, Strip>();
  readonly #titles = new Map<string, Words>();
  readonly #labels = new Map<string, Words>();

  /** For a blank line, a plain list, and a row, title or label that was seen before, perhaps with other numbers. */
  piecesOf(text: string, line: number): Piece | Piece[] | undefined {
    if (!text) return blank;
    const row = this.#rows.size > 0 ? this.#rows.get(text) : undefined;
    if (row) return { kind: 'strip', line, text: row.text, cells: row.cells, entries: row.entries, enclosed: false };
    const list = plainList(text, line);
    if (list) return list;
    const words = mayBeLabel.exec(text)?.[0] ?? '';
    const label = this.#labels.get(shapeOf(words));
    const labelled = label && plainList(text.slice(words.length), line);
    if (labelled) return [{ kind: 'label', line, text: words, calls: label.calls }, labelled];
    const title = text.length < glance ? this.#titles.get(shapeOf(text)) : undefined;
    return title && { kind: 'title', line, text: text.trim(), calls: title.calls };
  }

  /** `piece` is one of those that the line gave. */
  learn(text: string, piece: Piece | undefined): void {
    if (!piece || !('text' in piece) || this.#rows.size + this.#titles.size + this.#labels.size > mostKept) return;
    const isWholeLine = piece.text === text.trim();
    if (piece.kind === 'strip' && piece.cells !== undefined && isWholeLine) this.#rows.set(text, piece);
    else if (piece.kind === 'title' && piece.calls && isWholeLine) this.#titles.set(shapeOf(text), piece);
    else if (piece.kind === 'label' && text.startsWith(piece.text)) this.#labels.set(shapeOf(piece.text), piece);
  }
}
