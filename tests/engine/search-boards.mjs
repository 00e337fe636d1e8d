// Boards for the tests of solving, listing and puzzles, and the plain backtracking that they trust.
import fc from 'fast-check';

/** Queens on b4 and d5. */
export const nauck = {
  n: 8,
  queens: [
    [4, 1],
    [3, 3],
  ],
  blocked: [],
};

export function blockedWhere(n, isBlocked) {
  const squares = Array.from({ length: n * n }, (_, square) => [Math.floor(square / n), square % n]);
  return { n, queens: [], blocked: squares.filter((square) => isBlocked(...square)) };
}

/** Always the same ones. Their queens may be in conflict. */
export function randomBoards(count) {
  const boards = fc.integer({ min: 1, max: 9 }).chain((n) => {
    const squares = (maxLength) => fc.array(fc.tuple(fc.nat(n - 1), fc.nat(n - 1)), { maxLength });
    return fc.record({ n: fc.constant(n), queens: squares(2), blocked: squares(n) });
  });
  return fc.sample(boards, { seed: 1, numRuns: count, unbiased: true });
}

/** The first `most`, in lexicographic order. */
export function plainSolutions(board, most = Number.POSITIVE_INFINITY, above = [], found = []) {
  const row = above.length;
  if (row === board.n) found.push(above);
  for (let column = 0; row < board.n && column < board.n && found.length < most; column++) {
    const fits =
      above.every((other, earlier) => other !== column && Math.abs(other - column) !== row - earlier) &&
      board.queens.every((queen) => queen[0] !== row || queen[1] === column) &&
      board.blocked.every((square) => square[0] !== row || square[1] !== column);
    if (fits) plainSolutions(board, most, [...above, column], found);
  }
  return found;
}
