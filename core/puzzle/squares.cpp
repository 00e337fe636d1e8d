#include "puzzle/squares.hpp"

#include <cassert>

namespace nq {

std::vector<int> squareStates(const Problem& problem) {
  const int n = problem.n;
  std::vector<int> attacked(lineCount(n));
  for (const Square queen : problem.queens) {
    assert(isOnBoard(queen, n));
    for (const int line : linesThrough(queen, n)) attacked[line] = static_cast<int>(SquareState::attacked);
  }
  std::vector<int> states(n * n);
  for (int square = 0; square < n * n; ++square) {
    for (const int line : linesThrough({square / n, square % n}, n)) states[square] |= attacked[line];
  }
  for (const auto [row, column] : problem.blocked) states[row * n + column] = static_cast<int>(SquareState::blocked);
  for (const auto [row, column] : problem.queens) states[row * n + column] = static_cast<int>(SquareState::queen);
  return states;
}

}  // namespace nq
