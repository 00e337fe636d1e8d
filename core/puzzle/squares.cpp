#include "puzzle/squares.hpp"

#include <array>

namespace nq {

std::vector<int> squareStates(const Problem& problem) {
  const int n = problem.n;
  const auto linesThrough = [n](int row, int column) {
    return std::array{row, n + column, 3 * n + column - row, 4 * n + column + row};
  };
  std::vector<int> attacked(6 * n);
  for (const auto [row, column] : problem.queens) {
    for (const int line : linesThrough(row, column)) attacked[line] = static_cast<int>(SquareState::attacked);
  }
  std::vector<int> states(n * n);
  for (int square = 0; square < n * n; ++square) {
    for (const int line : linesThrough(square / n, square % n)) states[square] |= attacked[line];
  }
  for (const auto [row, column] : problem.blocked) states[row * n + column] = static_cast<int>(SquareState::blocked);
  for (const auto [row, column] : problem.queens) states[row * n + column] = static_cast<int>(SquareState::queen);
  return states;
}

}  // namespace nq
