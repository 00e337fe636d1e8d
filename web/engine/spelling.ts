/** Whether one text becomes the other by at most `edits` letters added, dropped, changed or swapped with the next. */
function isWithin(edits: number, a: string, b: string): boolean {
  if (a === b) return true;
  if (a[0] === b[0]) return isWithin(edits, a.slice(1), b.slice(1));
  if (edits === 0) return false;
  const [first, second, wanted] = [a.charAt(0), a.charAt(1), b.charAt(0)];
  const rests = [wanted + a, a.slice(1), wanted + a.slice(1), second + first + a.slice(2)];
  return rests.some((rest) => isWithin(edits - 1, rest, b));
}

/**
 * Whether `word` could be a slip for `name`: the same but for letter case and, in a long name, two letters. A short name
 * is too close to other words, as `seed` is to `speed`.
 */
export function isSlipFor(word: string, name: string): boolean {
  return isWithin(name.length > 5 ? 2 : 0, word.toLowerCase(), name.toLowerCase());
}
