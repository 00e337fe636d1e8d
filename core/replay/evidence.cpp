#include "replay/evidence.hpp"

#include <bit>
#include <cstdlib>

namespace nq::replay {
namespace {

// A loop that breaks at the first attacked square never gets to such a square.
bool followsAttackedSquare(const Retrace& search, Square square) {
  return (~search.safeIn(square.row) & (bitOf(square.column) - 1)) != 0;
}

// If all rows are one list, each queen stands in every row, and a scan of the diagonals meets those of nearby columns.
bool isAttackedIfRowsAreShared(const Retrace& search, Square square) {
  for (int above = 0; above < square.row; ++above) {
    // A skip is found as the queen above it is taken back.
    const int column = search.isFilled(above) ? search.queen[above] : search.square().column;
    if (std::abs(column - square.column) <= square.row) return true;
  }
  return false;
}

}  // namespace

void Evidence::noteAttack(Square square, Square attacker, int n) {
  if (const std::optional<Line> line = lineOfAttack(square, attacker)) linesMissed_ |= bitFor(*line);
  const bool isFromPreviousRow = attacker.row == square.row - 1;
  allFromPreviousRow_ &= isFromPreviousRow;
  noneFromPreviousRow_ &= !isFromPreviousRow;
  allFromEdge_ &= attacker.row == 0 || attacker.column == 0 || attacker.column == n - 1;
}

void Evidence::notePlacing(const Retrace& search, bool isAttacked) {
  const Square square = search.square();
  attackedRows_ &= bitOf(square.row) - 1;
  builtOnAttacked_ |= attackedRows_ != 0;
  if (isAttacked) attackedRows_ |= bitOf(square.row);
  hadRoomBelowAttacked_ |= isAttacked && square.row < search.n - 1;
  // A fixed queen tells nothing about the program's loop or its test.
  if (search.fixed[square.row] == square.column) return;

  rowsUsed_ |= bitOf(square.row);
  columnsUsed_ |= bitOf(square.column);
  fitsBreak_ = fitsBreak_ && !followsAttackedSquare(search, square);
  fitsSharedRows_ = fitsSharedRows_ && !isAttackedIfRowsAreShared(search, square);
  for (const Line line : attackLines) {
    // A test that scans the board only sees the rows above.
    const std::optional<Square> queen = takenBackOn(line, square, search.n);
    if (queen && queen->row < square.row) linesFreed_ |= bitFor(line);
  }
}

void Evidence::noteTakingBack(const Retrace& search) {
  const Square square = search.square();
  for (const int line : linesThrough(square, search.n)) {
    std::optional<Square>& queen = takenBack_[line];
    if (!queen || square.row < queen->row) queen = square;
  }
}

void Evidence::noteSkip(const Retrace& search, Square square) {
  bool isOnOldLine = false;
  for (const Line line : attackLines) {
    const std::optional<Square> queen = takenBackOn(line, square, search.n);
    isOnOldLine |= queen.has_value();
    if (rowsSkipped_ == 0) suspects_[static_cast<int>(line)] = queen;
  }
  fitsNoUndo_ &= isOnOldLine;
  fitsBreak_ = fitsBreak_ && followsAttackedSquare(search, square);
  fitsSharedRows_ = fitsSharedRows_ && isAttackedIfRowsAreShared(search, square);
  rowsSkipped_ |= bitOf(square.row);
  columnsSkipped_ |= bitOf(square.column);
}

Cause Evidence::causeOfAttack() const {
  if (hadRoomBelowAttacked_ && !builtOnAttacked_ && rowsSkipped_ == 0 && !std::has_single_bit(linesMissed_))
    return Cause::untested;
  if (rowsSkipped_ != 0 && hasOnlyDiagonalAttacks()) return Cause::wrongIndex;
  if (allFromEdge_) return Cause::edge;
  if (allFromPreviousRow_) return Cause::previousRow;
  if (noneFromPreviousRow_) return Cause::neighboursOnly;
  if (std::has_single_bit(linesMissed_)) return Cause::oneLine;
  return hasOnlyDiagonalAttacks() ? Cause::diagonals : Cause::unknown;
}

Cause Evidence::causeOfSkip(int n, bool isAtEnd) const {
  const auto isOnlyGap = [](Mask skipped, Mask used, int index) {
    return skipped == bitOf(index) && (used & skipped) == 0;
  };
  if (isOnlyGap(columnsSkipped_, columnsUsed_, n - 1)) return Cause::lastColumn;
  if (isOnlyGap(columnsSkipped_, columnsUsed_, 0)) return Cause::firstColumn;
  if (isOnlyGap(rowsSkipped_, rowsUsed_, n - 1)) return Cause::lastRow;
  if (fitsBreak_) return Cause::breaks;
  if (fitsSharedRows_) return Cause::sharedRows;
  if (blocker()) return Cause::noUndo;
  if (isAtEnd) return Cause::endsEarly;
  if (rowsUsed_ == 1) return Cause::firstRowOnly;
  // The moves fill a smaller square board.
  if (rowsUsed_ == columnsUsed_ && static_cast<int>(std::bit_width(rowsUsed_)) < n) return Cause::otherSize;
  return hasOnlyDiagonalAttacks() ? Cause::wrongIndex : Cause::unknown;
}

std::optional<lessons::Rejection> Evidence::blocker() const {
  for (const Line line : attackLines) {
    const std::optional<Square>& queen = suspects_[static_cast<int>(line)];
    if (fitsNoUndo_ && queen && (linesFreed_ & bitFor(line)) == 0)
      return lessons::Rejection{static_cast<lessons::Reason>(line), *queen};
  }
  return std::nullopt;
}

std::optional<Square> Evidence::takenBackOn(Line line, Square square, int n) const {
  return takenBack_[linesThrough(square, n)[static_cast<int>(line)]];
}

bool Evidence::hasOnlyDiagonalAttacks() const {
  return linesMissed_ != 0 && (linesMissed_ & bitFor(Line::column)) == 0;
}

}  // namespace nq::replay
