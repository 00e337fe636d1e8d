#include "count/board_lines.hpp"

#include <cassert>

namespace nq::count {

BoardLines::BoardLines(const Problem& problem) : n(problem.n), isEmpty(problem.isEmpty()) {
  assert(n <= maxBoardSize);
  const std::vector<ColumnSet> squares = openSquares(problem);
  for (int row = 0; row < n; ++row) {
    isHopeless |= squares[row] == 0;
    rows[row % 2] |= 1 << row / 2;
    for (int column = 0; column < n; ++column) open[row][column % 2] |= (squares[row] >> column & 1) << column / 2;
  }
  columns = rows;
  for (const auto [row, column] : problem.queens) {
    rows[row % 2] &= ~(1 << row / 2);
    columns[column % 2] &= ~(1 << column / 2);
  }
}

}  // namespace nq::count
