#include "puzzle/squares.hpp"

#include <cassert>

namespace nq {

std::vector<int> attackedSquares(const Problem& problem) {
  const int n = problem.n;
  std::vector<int> taken(lineCount(n));
  for (const Square queen : problem.queens) {
    assert(isOnBoard(queen, n));
    for (const int line : linesThrough(queen, n)) taken[line] = 1;
  }
  std::vector<int> attacked(n * n);
  for (int square = 0; square < n * n; ++square) {
    for (const int line : linesThrough({square / n, square % n}, n)) attacked[square] |= taken[line];
  }
  for (const auto [row, column] : problem.blocked) attacked[row * n + column] = 0;
  for (const auto [row, column] : problem.queens) attacked[row * n + column] = 0;
  return attacked;
}

}  // namespace nq
