export function isPermutation(entries: readonly number[], first: number): boolean {
  const seen = new Uint8Array(entries.length);
  return entries.every((entry) => {
    const fresh = seen[entry - first] === 0;
    seen[entry - first] = 1;
    return fresh;
  });
}

/** Whether each row has its own column, counted from 0 or from 1. */
export function isArrangement(entries: readonly number[]): boolean {
  return isPermutation(entries, 0) || isPermutation(entries, 1);
}

/** Whether the numbers go 0, 1, 2… or 1, 2, 3… */
export function countsUp(numbers: readonly number[]): boolean {
  const [first] = numbers;
  return (first === 0 || first === 1) && numbers.every((number, index) => number === first + index);
}

export function chunksOf<Item>(items: readonly Item[], length: number): Item[][] {
  const chunks: Item[][] = [];
  for (let start = 0; start < items.length; start += length) chunks.push(items.slice(start, start + length));
  return chunks;
}
