#include "search/open_lines.hpp"

#include <bit>
#include <cassert>

namespace nq {

OpenLines::OpenLines(std::span<const ColumnSet> open) : size_(static_cast<int>(open.size())) {
  assert(size_ <= maxMaskedSize);
  std::vector<int> all(size_);
  for (int row = 0; row < size_; ++row) {
    all[row] = row;
    for (ColumnSet rest = open[row]; rest != 0; rest &= rest - 1) add({row, std::countr_zero(rest)});
  }
  index(size_, all, all).finish();
}

Work OpenLines::index(int n, std::span<const int> rows, std::span<const int> columns) {
  constexpr int slice = 1 << 16;
  assert(rows.size() == columns.size());
  size_ = static_cast<int>(rows.size());
  std::vector<int> lineOf(2 * n);
  for (int line = 0; line < size_; ++line) {
    lineOf[rows[line]] = line;
    lineOf[n + columns[line]] = size_ + line;
  }
  lines_ = std::vector<std::array<int, 4>>(squares_.size());
  const int firstDiagonal = 2 * size_;
  const int firstAntidiagonal = firstDiagonal + diagonalCount(n);
  starts_ = std::vector<int>(firstAntidiagonal + diagonalCount(n) + 1);
  members_ = std::vector<int>(4 * squares_.size());
  for (int square = 0; square < squares(); ++square) {
    const Square at = squares_[square];
    lines_[square] = {lineOf[at.row], lineOf[n + at.column], firstDiagonal + diagonalOf(at, n),
                      firstAntidiagonal + antidiagonalOf(at)};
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
