#include "board/problem.hpp"

#include <algorithm>
#include <cassert>
#include <cstdlib>
#include <utility>

namespace nq {

bool Problem::isWellFormed() const {
  const auto isSetOnBoard = [this](std::vector<Square> squares) {
    std::ranges::sort(squares, {}, [](Square square) { return std::pair(square.row, square.column); });
    return std::ranges::adjacent_find(squares) == squares.end() &&
           std::ranges::all_of(squares, [this](Square square) { return isOnBoard(square, n); });
  };
  return n >= 1 && isSetOnBoard(queens) && isSetOnBoard(blocked);
}

std::vector<ColumnSet> openSquares(const Problem& problem) {
  assert(problem.n <= maxMaskedSize && problem.isWellFormed());
  std::vector<ColumnSet> open(problem.n, allColumns(problem.n));
  for (const Square square : problem.blocked) open[square.row] &= ~(ColumnSet{1} << square.column);
  for (const Square queen : problem.queens) {
    const ColumnSet column = ColumnSet{1} << queen.column;
    for (int row = 0; row < problem.n; ++row) {
      const int distance = std::abs(row - queen.row);
      open[row] &= distance == 0 ? column : ~(column | column << distance | column >> distance);
    }
  }
  return open;
}

}  // namespace nq
