// Totals without words, which the reader would take for squares or lists.

/** N, its total and whatever follows: "8 92", "8: 92" or "| 8 | 92 | 0.01 s |". */
const tableLine = /^[ |]*(\d\d?)(?: *[:|,=-]>? *|[ \t]+)(\d{1,15})(?![\d.])(.*)$/gm;
/** It captures the name of the second column, and of any others. */
const heading = /^[ |]*(?:n|(?:board )?size)[ \t|,]+(\p{L}\P{N}*?)$/imu;
// In characters. A longer text has boards.
const longestTable = 5000;

/** A heading tells. Without one, a line may add only a time, and some total must be too large for a column. */
function isTable(text: string, n: number): boolean {
  const lines = Array.from(text.matchAll(tableLine), ([whole, size, total, rest = '']) => ({
    size: Number(size),
    total: Number(total),
    hasMore: !/^([ \t|,]+(\d+\.\d+ ?[a-z]*|\d+ ?[a-z]+))?[ \t|]*$/.test(rest),
    isAlone: whole.trim() === text.trim(),
  }));
  const last = lines.at(-1);
  if (!last || !lines.every(({ size, total }, at) => total <= size ** size && size > (lines[at - 1]?.size ?? 0)))
    return false;
  const columns = heading.exec(text)?.[1];
  if (columns) return /^(\w+\.? of )?(solutions|total|count|ways)/i.test(columns);
  if (lines.some(({ hasMore }) => hasMore) || (lines.length === 1 && last.size !== n)) return false;
  return last.isAlone || lines.some(({ total }) => total > Math.max(n, last.size) + 1);
}

/** The same lines, with words around each such total. A lone -1 is how judges say that there is no solution. */
export function withTotalsInWords(text: string, n: number): string {
  if (text.trim() === '-1') return text.replace('-1', 'No solution');
  if (text.length <= longestTable && isTable(text, n)) return text.replace(tableLine, 'Total for N = $1 is $2');
  return text.replace(/^\d\d?,\d{3}$/gm, 'Total: $&');
}
