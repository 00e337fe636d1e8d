#include "board/problem.hpp"

#include <cassert>
#include <cstdlib>

namespace nq {

std::vector<ColumnSet> openSquares(const Problem& problem) {
  assert(problem.n <= maxMaskedSize);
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
