#pragma once

#include <cstdint>
#include <vector>

#include "board/work.hpp"
#include "search/open_lines.hpp"

namespace nq {

// What the fixed queens leave of a board of any size, in memory linear in the problem. They must not be in conflict.
class FreeBoard {
public:
  explicit FreeBoard(const Problem& problem);

  [[nodiscard]] int n() const { return n_; }
  // Those without a queen, in order.
  [[nodiscard]] const std::vector<int>& rows() const { return rows_; }
  [[nodiscard]] const std::vector<int>& columns() const { return columns_; }
  [[nodiscard]] int size() const { return static_cast<int>(rows_.size()); }

  // Lines are numbered as in OpenLines, and `crossing` counts from 0 among the free lines that cross this one.
  [[nodiscard]] Square squareOn(int line, int crossing) const {
    return line < size() ? Square{rows_[line], columns_[crossing]} : Square{rows_[crossing], columns_[line - size()]};
  }

  // For a square on a free row and a free column.
  [[nodiscard]] bool isOpen(Square square) const {
    return !diagonals_[diagonalOf(square, n_)] && !antidiagonals_[antidiagonalOf(square)] &&
           (blocked_.empty() || blocked_[slotOf(square)] == vacant);
  }

  // Takes time and memory in size() squared.
  Work list(OpenLines& open) const;

  // Sets `line` to the first row or column without an open square, numbered as in OpenLines, if there is one.
  Work findEmptyLine(int& line) const;

private:
  static constexpr Square vacant{-1, -1};

  [[nodiscard]] std::size_t slotOf(Square square) const;

  int n_;
  std::vector<int> rows_;
  std::vector<int> columns_;
  std::vector<bool> diagonals_;
  std::vector<bool> antidiagonals_;
  std::vector<Square> blocked_;  // a hash table
};

}  // namespace nq
