#include "search/open_lines.hpp"

#include <bit>

namespace nq {

OpenLines::OpenLines(std::span<const ColumnSet> open) : size_(static_cast<int>(open.size())) {
  std::vector<int> all(size_);
  for (int row = 0; row < size_; ++row) {
    all[row] = row;
    for (ColumnSet rest = open[row]; rest != 0; rest &= rest - 1) add({row, std::countr_zero(rest)});
  }
  index(size_, all, all).finish();
}

Work OpenLines::index(int n, std::span<const int> rows, std::span<const int> columns) {
  constexpr int slice = 1 << 16;
  size_ = static_cast<int>(rows.size());
  std::vector<int> lineOf(2 * n);
  for (int line = 0; line < size_; ++line) {
    lineOf[rows[line]] = line;
    lineOf[n + columns[line]] = size_ + line;
  }
  lines_ = std::vector<std::array<int, 4>>(squares_.size());
  starts_ = std::vector<int>(2 * size_ + 4 * n + 1);
  members_ = std::vector<int>(4 * squares_.size());
  for (int square = 0; square < squares(); ++square) {
    const auto [row, column] = squares_[square];
    lines_[square] = {lineOf[row], lineOf[n + column], 2 * size_ + n + column - row, 2 * (size_ + n) + column + row};
    for (const int line : lines_[square]) ++starts_[line];
    if (square % slice == slice - 1) co_await endOfSlice;
  }
  for (int line = 0; line < lines(); ++line) starts_[line + 1] += starts_[line];
  for (int square = squares() - 1; square >= 0; --square) {
    for (const int line : lines_[square]) members_[--starts_[line]] = square;
    if (square % slice == slice - 1) co_await endOfSlice;
  }
}

}  // namespace nq
