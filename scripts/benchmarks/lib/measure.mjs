/**
 * @template Result
 * @param {() => Result | Promise<Result>} work
 * @returns {Promise<{ result: Result, seconds: number }>}
 */
export async function timed(work) {
  const startedAt = performance.now();
  const result = await work();
  return { result, seconds: (performance.now() - startedAt) / 1000 };
}

/**
 * @template Value
 * @param {Value[]} values
 * @param {(value: Value) => number} sizeOf
 */
export function median(values, sizeOf = Number) {
  return values.toSorted((a, b) => sizeOf(a) - sizeOf(b))[values.length >> 1];
}

/** @param {number} seconds */
export function time(seconds) {
  return seconds < 1 ? `${Number((1000 * seconds).toPrecision(3))} ms` : `${Number(seconds.toPrecision(3))} s`;
}

/** @param {number} value */
export function ratio(value) {
  return `${Number(value.toPrecision(3))}×`;
}

/**
 * Prints the head of a Markdown table, and returns a function that prints a row of it as soon as it is measured.
 * @param {string[]} headings
 * @returns {(...cells: unknown[]) => void}
 */
export function table(...headings) {
  /** @param {unknown[]} cells */
  const row = (...cells) => console.log(`| ${cells.join(' | ')} |`);
  console.log();
  row(...headings);
  row(...headings.map(() => '---'));
  return row;
}
