#pragma once

#include <array>
#include <bit>
#include <cassert>
#include <cstdint>
#include <span>

#include "board/problem.hpp"
#include "count/simd.hpp"

namespace nq {

constexpr ColumnSet only(int column) { return ColumnSet{1} << column; }

// The open squares of a board of up to 64 rows, and the moves to try next: those on the line without a queen that has
// the fewest open squares. Rows win ties over columns, and then the lowest number does. Saved counts rely on that rule,
// as it numbers the search's work units, so it must not change.
class Position {
public:
  Position() = default;
  explicit Position(std::span<const ColumnSet> open);

  // Becomes `parent` with one more queen. It may be its own parent.
  void follow(const Position& parent, Square queen);

  [[nodiscard]] int rowsLeft() const { return left_; }

  // The moves not yet taken. There are none if some row or column has no open square.
  [[nodiscard]] bool hasMoves() const { return choices_ != 0; }
  [[nodiscard]] int moves() const { return std::popcount(choices_); }

  Square takeMove() {
    assert(hasMoves());
    const int choice = std::countr_zero(choices_);
    choices_ &= choices_ - 1;
    const bool isRow = line_ < maxMaskedSize;
    return {isRow ? line_ : choice, isRow ? choice : line_ - maxMaskedSize};
  }

  // Keeps every `stride`-th move, from the one numbered `first`.
  void thinMoves(int first, int stride);
  // For lexicographic order: the moves become those of this row, unless there were none.
  void branchOnRow(int row, ColumnSet among);

private:
  // A band is 16 rows or 16 columns, one to a lane. Its first vector marks the lines that have a queen or lie off the
  // board, and each of the others holds eight squares of every line. The bands of rows come first.
  static constexpr int lanes = 16;
  static constexpr int mostBands = maxMaskedSize / lanes;

  void place(const Position& parent, Square queen, int bands, int bytes);
  [[nodiscard]] std::uint64_t squaresOn(int line, int bands, int bytes) const;

  int bands_ = 0;  // of rows
  int bytes_ = 0;  // of a line
  int left_ = 0;
  int line_ = 0;  // a row, or 64 plus a column
  std::uint64_t choices_ = 0;
  std::array<count::Bytes, 2 * mostBands * (1 + maxMaskedSize / 8)> vectors_;
};

}  // namespace nq
