// Long texts are nearly always made of a few plain kinds of line. These are read first, without the general patterns.
import { limits } from '../../../engine/limits.ts';
import type { Piece, Strip } from '../pieces.ts';
import { pastLimit } from '../reading.ts';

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
  return { kind: 'strip', line, text: '', entries: entries.slice(), enclosed };
}

const plainRow = /^[.Q][.Q ]{3,}$/;
const plainLabel = /^(?:solution|found|board|result)(?: solution| found)?(?: #?\d+)?: ?/i;

/** For a blank line, "..Q.", "2 4 1 3", "[2, 4, 1, 3]", and "Solution 1:" alone or before such a list. */
export function plainPiece(text: string, line: number): Piece | undefined {
  if (!text) return { kind: 'blank', line };
  if (plainRow.test(text)) return { kind: 'strip', line, text: text.trimEnd(), cells: text.replaceAll(' ', '') };
  const list = text.replace(plainLabel, '');
  if (!list) return { kind: 'title', line, text: text.trimEnd(), role: 'queens' };
  const enclosed = (list.startsWith('[') && list.endsWith(']')) || (list.startsWith('(') && list.endsWith(')'));
  return plainList(enclosed ? list.slice(1, -1) : list, line, enclosed);
}
