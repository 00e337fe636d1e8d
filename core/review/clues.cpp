#include "review/clues.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "review/fingerprint.hpp"

namespace nq::review {
namespace {

// A grid has no square twice, so a column with n queens has one in every row.
bool hasSameRows(const Inspection& grid, int n) {
  std::vector<int> inColumn(n);
  for (const Square queen : grid.queens) ++inColumn[queen.column];
  return !grid.queens.empty() && std::ranges::all_of(inColumn, [n](int queens) { return queens == 0 || queens == n; });
}

// The check pairs a queen with the nearest one on her line, so three in a line are two conflicts that share her.
bool hasThreeInLine(const std::vector<Conflict>& conflicts) {
  for (const Conflict& one : conflicts) {
    for (const Conflict& other : conflicts) {
      if (one.kind == other.kind && one.second == other.first) return true;
    }
  }
  return false;
}

}  // namespace

ClueFinder::ClueFinder(int n, bool grids) : n_(n) { require(Clue::sameRows, grids); }

void ClueFinder::require(Clue clue, bool fits) { broken_ |= fits ? 0 : 1U << static_cast<int>(clue); }

bool ClueFinder::holds(Clue clue) const { return (broken_ >> static_cast<int>(clue) & 1) == 0; }

void ClueFinder::add(const Inspection& board) {
  const auto queens = std::ssize(board.queens);
  require(Clue::sameRows, holds(Clue::sameRows) && hasSameRows(board, n_));
  require(Clue::oneShort, queens == n_ - 1 && board.offBoard.empty());
  if (board.isSolution()) return;

  anyInvalid_ = true;
  const auto isJustPast = [this](Square queen) {
    return std::min(queen.row, queen.column) >= -1 && std::max(queen.row, queen.column) <= n_;
  };
  require(Clue::offBoard, !board.offBoard.empty() && std::ranges::all_of(board.offBoard, isJustPast));
  require(Clue::leftoverQueens, queens > n_);
  addConflicts(board.conflicts);
  const std::uint64_t hash = hashOf(board.queens);
  if (std::exchange(previousBoard_, hash) != hash) differentConflicts_ += static_cast<int>(board.conflicts.size());
}

void ClueFinder::addConflicts(const std::vector<Conflict>& conflicts) {
  using enum Conflict::Kind;
  // Nothing is known of the conflicts past the limit.
  const bool complete = conflicts.size() < Inspection::mostConflicts;
  for (const auto& [kind, first, second] : conflicts) {
    const bool attack = complete && kind != blocked && kind != missingQueen;
    require(Clue::onlyColumns, attack && kind == column);
    require(Clue::onlyRows, attack && kind == row);
    require(Clue::onlyFalling, attack && kind == diagonal);
    require(Clue::onlyRising, attack && kind == antidiagonal);
    require(Clue::onlyDiagonals, attack && (kind == diagonal || kind == antidiagonal));
    require(Clue::firstRow, attack && std::min(first.row, second.row) == 0);
    require(Clue::lastRow, attack && std::max(first.row, second.row) == n_ - 1);
    require(Clue::firstColumn, attack && std::min(first.column, second.column) == 0);
    require(Clue::lastColumn, attack && std::max(first.column, second.column) == n_ - 1);
    adjacentRows_ = adjacentRows_ && std::abs(first.row - second.row) == 1;
    adjacentColumns_ = adjacentColumns_ && std::abs(first.column - second.column) == 1;
    require(Clue::neighbours, attack && (adjacentRows_ || adjacentColumns_));
  }
  require(Clue::neighbours, holds(Clue::neighbours) && !hasThreeInLine(conflicts));
}

std::vector<Clue> ClueFinder::clues(bool eachRepeated) const {
  const auto isShown = [&](Clue clue) {
    if (clue == Clue::eachRepeated) return eachRepeated;
    if (clue == Clue::leftoverQueens && holds(Clue::sameRows)) return false;
    if (clue == Clue::onlyDiagonals && (holds(Clue::onlyFalling) || holds(Clue::onlyRising))) return false;
    return holds(clue) && (clue < Clue::eachRepeated ? anyInvalid_ : differentConflicts_ >= fewestConflicts);
  };
  std::vector<Clue> found;
  for (int number = 0; number <= static_cast<int>(Clue::neighbours); ++number) {
    if (isShown(static_cast<Clue>(number))) found.push_back(static_cast<Clue>(number));
  }
  return found;
}

}  // namespace nq::review
