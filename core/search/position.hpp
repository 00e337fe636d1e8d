#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstdlib>
#include <span>

#include "board/problem.hpp"

namespace nq {

constexpr ColumnSet only(int column) { return ColumnSet{1} << column; }

// The columns that a queen attacks in a row so many rows away.
constexpr ColumnSet attackedAt(ColumnSet queen, int distance) { return queen | queen << distance | queen >> distance; }

// What is left of a board of up to 64 rows: the rows without a queen, from the top, with their open squares.
// Saved counts rely on the branching rule, as it numbers the search's work units. It must not change.
class Position {
public:
  struct Move {
    int entry;  // among the rows that are left
    int column;
  };

  Position() = default;
  explicit Position(std::span<const ColumnSet> open) : left_(static_cast<int>(open.size())) {
    Survey survey;
    for (int row = 0; row < left_; ++row) keep(row, row, open[row], survey);
    branch(survey);
  }

  // Becomes `parent` after the move. It may be its own parent.
  void follow(const Position& parent, Move move) {
    const int queenRow = parent.rows_[move.entry];
    const ColumnSet queen = only(move.column);
    const int left = parent.left_ - 1;
    Survey survey;
    for (int entry = 0; entry < left; ++entry) {
      const int source = entry + static_cast<int>(entry >= move.entry);
      const int row = parent.rows_[source];
      keep(entry, row, parent.open_[source] & ~attackedAt(queen, std::abs(row - queenRow)), survey);
    }
    left_ = left;
    branch(survey);
  }

  [[nodiscard]] int rowsLeft() const { return left_; }
  [[nodiscard]] int row(int entry) const { return rows_[entry]; }
  [[nodiscard]] ColumnSet open(int entry) const { return open_[entry]; }

  // The moves still to try on the branching line. There are none if some row or column has no open square.
  [[nodiscard]] bool hasMoves() const { return choices_ != 0; }
  [[nodiscard]] int moves() const { return std::popcount(choices_); }

  Move takeMove() {
    const int choice = std::countr_zero(choices_);
    choices_ &= choices_ - 1;
    return column_ < 0 ? Move{entry_, choice} : Move{choice, column_};
  }

  // Keeps every `stride`-th move, from the one numbered `first`.
  void thinMoves(int first, int stride) {
    std::uint64_t rest = choices_;
    for (int move = 0; rest != 0; ++move, rest &= rest - 1)
      if (move % stride != first) choices_ &= ~(rest & -rest);
  }

  // For lexicographic order.
  void branchOnTopRow(ColumnSet among) {
    if (choices_ != 0) choices_ = open_[0] & among;
    entry_ = 0;
    column_ = -1;
  }

private:
  struct Survey {
    // The columns that are open in at least so many rows.
    ColumnSet once = 0;
    ColumnSet twice = 0;
    ColumnSet thrice = 0;
    int tightest = (maxMaskedSize + 1) * maxMaskedSize;  // open squares * 64 + entry
  };

  void keep(int entry, int row, ColumnSet open, Survey& survey) {
    rows_[entry] = static_cast<std::uint8_t>(row);
    open_[entry] = open;
    survey.thrice |= survey.twice & open;
    survey.twice |= survey.once & open;
    survey.once |= open;
    survey.tightest = std::min(survey.tightest, std::popcount(open) * maxMaskedSize + entry);
  }

  // The top row with the fewest open squares, unless a column has fewer still, and only one or two.
  void branch(const Survey& survey) {
    const int fewest = survey.tightest / maxMaskedSize;
    entry_ = survey.tightest % maxMaskedSize;
    column_ = -1;
    choices_ = left_ > 0 && std::popcount(survey.once) >= left_ ? open_[entry_] : 0;
    if (fewest < 2 || choices_ == 0) return;
    ColumnSet tighter = survey.once & ~survey.twice;
    if (tighter == 0 && fewest > 2) tighter = survey.twice & ~survey.thrice;
    if (tighter == 0) return;
    column_ = std::countr_zero(tighter);
    choices_ = 0;
    for (int entry = 0; entry < left_; ++entry) choices_ |= (open_[entry] >> column_ & 1) << entry;
  }

  int left_ = 0;
  int entry_ = 0;
  int column_ = -1;            // if the branching line is a column
  std::uint64_t choices_ = 0;  // the columns of a row, or the entries of a column
  std::array<std::uint8_t, maxMaskedSize> rows_;
  std::array<ColumnSet, maxMaskedSize> open_;
};

}  // namespace nq
