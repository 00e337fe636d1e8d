// Totals without words, which the reader would take for squares. A board of N has no such column.
import { countsUp } from '../boards/sequences.ts';

/** N, its total and perhaps a time: "8 92", "8: 92" or "| 8 | 92 | 0.01 s |". */
const tableLine = /^[ |]*(\d\d?)(?: *[:|,=-]>? *|[ \t]+)(\d{1,15})(?:[ \t|,]+\d+\.\d+ ?[a-z]*)?[ \t|]*$/gm;
// In characters. A longer text has boards.
const longestTable = 5000;

function isTable(text: string, n: number): boolean {
  const lines = Array.from(text.matchAll(tableLine), ([, size, total]) => ({
    size: Number(size),
    total: Number(total),
  }));
  const [first, last] = [lines[0]?.size ?? 0, lines.at(-1)?.size ?? 0];
  const hasEachSize = lines.length > 1 ? countsUp(lines.map(({ size }) => size - first)) : first === n;
  const areTotals = lines.every(({ size, total }) => total <= size ** size);
  return hasEachSize && areTotals && lines.some(({ total }) => total > Math.max(n, last) + 1);
}

/** The same lines, with words around each such total. A lone -1 is how judges say that there is no solution. */
export function withTotalsInWords(text: string, n: number): string {
  if (text.trim() === '-1') return text.replace('-1', 'No solution');
  if (text.length <= longestTable && isTable(text, n)) return text.replace(tableLine, 'Total for N = $1 is $2');
  return text.replace(/^\d\d?,\d{3}$/gm, 'Total: $&');
}
