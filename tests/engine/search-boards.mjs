// Boards for the tests of solving, listing and puzzles, and the plain backtracking that they trust.
import fc from 'fast-check';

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

/** In lexicographic order. */
export function plainSolutions(board, above = []) {
  const row = above.length;
  if (row === board.n) return [above];
  const fits = (column) =>
    above.every((other, earlier) => other !== column && Math.abs(other - column) !== row - earlier) &&
    board.queens.every((queen) => queen[0] !== row || queen[1] === column) &&
    board.blocked.every((square) => square[0] !== row || square[1] !== column);
  return [...Array(board.n).keys()].filter(fits).flatMap((column) => plainSolutions(board, [...above, column]));
}
