// Long texts are made of a few kinds of line. These get the piece that line.ts would give them, without its patterns.
import { limits } from '../../../engine/limits.ts';
import { pastLimit } from '../reading.ts';
import { blank, type Piece, type Strip } from './pieces.ts';

const [zero, space, comma] = [...'0 ,'].map((character) => character.charCodeAt(0)) as [number, number, number];

/** Numbers between spaces or commas that cannot be a row of a grid. */
function plainList(text: string, line: number, enclosed: boolean): Strip | undefined {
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
  // A row has at most two such numbers, as its labels. "1,2 2,4" is pairs.
  if (aboveOne <= 2 || /^ *\d+,\d+ +\d/.test(text)) return undefined;
  // The copy has no room to spare, which adds up over a million lists.
  return { kind: 'strip', line, text: '', cells: undefined, entries: entries.slice(), enclosed };
}

const plainLabel = /^(?:solution|found|board|result)(?: solution| found)?(?: #?\d+)?: ?/i;

// The solutions of N have only N different rows, or N² with their labels.
const mostRowsKept = 1000;

export class Shortcuts {
  readonly #rows = new Map<string, Strip>();

  /** For a blank line, a row that was seen before, "2 4 1 3", "[2, 4, 1, 3]", and "Solution 1:" with or without these. */
  pieceOf(text: string, line: number): Piece | undefined {
    if (!text) return blank;
    const row = this.#rows.size > 0 ? this.#rows.get(text) : undefined;
    if (row) return { kind: 'strip', line, text: row.text, cells: row.cells, entries: row.entries, enclosed: false };
    const list = text.replace(plainLabel, '');
    if (!list) return { kind: 'title', line, text: text.trimEnd(), calls: 'queens' };
    const enclosed = (list.startsWith('[') && list.endsWith(']')) || (list.startsWith('(') && list.endsWith(')'));
    return plainList(enclosed ? list.slice(1, -1) : list, line, enclosed);
  }

  /** Keeps the piece if it is a row, and all that the line held. */
  learn(text: string, piece: Piece | undefined): void {
    const isRow = piece?.kind === 'strip' && piece.cells !== undefined && piece.text === text.trim();
    if (isRow && this.#rows.size < mostRowsKept) this.#rows.set(text, piece);
  }
}
