#include "review/mistakes.hpp"

#include <bit>
#include <cassert>

namespace nq::review {
namespace {

constexpr ColumnSet bitOf(int column, int n) { return column >= 0 && column < n ? ColumnSet{1} << column : 0; }

}  // namespace

FaultyProgram::FaultyProgram(const Problem& problem, Mistake mistake)
    : mistake_(mistake), n_(problem.n), tried_(n_, allColumns(n_)), attacks_(n_ + 1), flags_(n_), columns_(n_, -1) {
  assert(n_ <= maxMaskedSize && static_cast<int>(mistake) < simulatedMistakes);
  for (const Square square : problem.blocked) tried_[square.row] &= ~bitOf(square.column, n_);
  for (const Square queen : problem.queens) tried_[queen.row] &= bitOf(queen.column, n_);
  if (mistake == Mistake::leftHalfOnly) tried_[0] &= allColumns(n_ / 2);
  if (mistake == Mistake::middleDoubled) tried_[0] &= allColumns((n_ + 1) / 2);
}

ColumnSet FaultyProgram::attackedFrom(int row, int lowerRow) const {
  const int column = columns_[row];
  const int distance = lowerRow - row;
  return bitOf(column, n_) | bitOf(column - distance, n_) | bitOf(column + distance, n_);
}

ColumnSet FaultyProgram::seemsSafe(int row) const {
  const auto [columns, falling, rising] = attacks_[row];
  switch (mistake_) {
    case Mistake::noDiagonals:
      return ~columns;
    case Mistake::noRisingDiagonal:
      return ~(columns | falling);
    case Mistake::noFallingDiagonal:
      return ~(columns | rising);
    case Mistake::noColumns:
      return ~(falling | rising);
    case Mistake::neighboursOnly:
      return ~(columns | (row > 0 ? attackedFrom(row - 1, row) : 0));
    case Mistake::absoluteDifference:
      return ~(columns | falling | rising | flags_[row]);
    case Mistake::flagsForCounters:
    case Mistake::flagsNeverCleared:
      return ~flags_[row];
    default:
      return ~(columns | falling | rising);
  }
}

void FaultyProgram::place(int row, int column) {
  columns_[row] = column;
  const ColumnSet queen = bitOf(column, n_);
  const auto [columns, falling, rising] = attacks_[row];
  attacks_[row + 1] = {columns | queen, (falling | queen) << 1, (rising | queen) >> 1};
  if (mistake_ == Mistake::flagsForCounters) {
    for (int below = row + 1; below < n_; ++below) flags_[below] |= attackedFrom(row, below);
  } else if (mistake_ == Mistake::flagsNeverCleared) {
    // These flags stand for whole lines, so they reach the rows above too.
    for (int other = 0; other < n_; ++other) flags_[other] |= attackedFrom(row, other);
  } else if (mistake_ == Mistake::absoluteDifference && row + 1 < n_) {
    // Each queen also rules out the diagonal whose column - row has the other sign.
    flags_[row + 1] = 0;
    for (int above = 0; above <= row; ++above) flags_[row + 1] |= bitOf(row + 1 + above - columns_[above], n_);
  }
}

void FaultyProgram::takeBack(int row) {
  if (mistake_ != Mistake::flagsForCounters) return;
  for (int below = row + 1; below < n_; ++below) flags_[below] &= ~attackedFrom(row, below);
}

FaultyProgram::State FaultyProgram::run(std::uint64_t mostPlacements) {
  if (owesReflection_) {
    owesReflection_ = false;
    for (int& column : printed_) column = n_ - 1 - column;
    return State::printed;
  }
  if (mistake_ == Mistake::firstOnly && !printed_.empty()) return State::ended;
  while (row_ >= 0) {
    if (placements_ >= mostPlacements) return State::paused;
    const int last = columns_[row_];
    if (last >= 0) takeBack(row_);
    const ColumnSet choices = tried_[row_] & seemsSafe(row_) & ~allColumns(last + 1);
    if (choices == 0) {
      columns_[row_--] = -1;
      continue;
    }
    place(row_, std::countr_zero(choices));
    ++placements_;
    if (row_ == n_ - 1) {
      printed_ = columns_;
      owesReflection_ = mistake_ == Mistake::middleDoubled;
      return State::printed;
    }
    ++row_;
  }
  return State::ended;
}

}  // namespace nq::review
