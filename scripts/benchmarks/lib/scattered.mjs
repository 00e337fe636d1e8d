/**
 * Exactly `count` of the numbers below `size`, scattered at random but always the same.
 * @param {number} size
 * @param {number} count
 */
export function scattered(size, count, seed = size) {
  const chosen = new Set();
  for (let state = seed; chosen.size < count; chosen.add(state % size)) state = (state * 48_271) % 2_147_483_647;
  return chosen;
}
