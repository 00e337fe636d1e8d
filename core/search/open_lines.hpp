#pragma once

#include <array>
#include <span>
#include <vector>

#include "board/problem.hpp"
#include "board/work.hpp"

namespace nq {

// A list of open squares, indexed by the four lines through each. A solution takes one square from every row and every
// column, and at most one from any diagonal. The free rows are lines 0 to size() - 1, and the free columns come next.
class OpenLines {
public:
  OpenLines() = default;
  // Every row and column of a board of up to 64 rows.
  explicit OpenLines(std::span<const ColumnSet> open);

  // For other boards: adds the open squares, then indexes them. They lie on these `rows` and `columns`.
  void add(Square square) { squares_.push_back(square); }
  Work index(int n, std::span<const int> rows, std::span<const int> columns);

  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] int squares() const { return static_cast<int>(squares_.size()); }
  [[nodiscard]] int lines() const { return static_cast<int>(starts_.size()) - 1; }
  [[nodiscard]] Square square(int square) const { return squares_[square]; }
  // In the order of Line.
  [[nodiscard]] const std::array<int, 4>& linesThrough(int square) const { return lines_[square]; }
  // The column through a square of a row, or the row through a square of a column.
  [[nodiscard]] int crossing(int line, int square) const { return lines_[square][line < size_ ? 1 : 0]; }
  [[nodiscard]] std::span<const int> squaresOn(int line) const {
    return {members_.data() + starts_[line], members_.data() + starts_[line + 1]};
  }

private:
  int size_ = 0;
  std::vector<Square> squares_;
  std::vector<std::array<int, 4>> lines_;
  std::vector<int> starts_;
  std::vector<int> members_;
};

}  // namespace nq
