#include "review/reading/collector.hpp"

#include <algorithm>
#include <cstdlib>

namespace nq::reading {
namespace {

// Boards with a 0 count from 0, unless more of them have an N.
struct BaseVote {
  int zeros = 0;
  int tops = 0;

  void add(std::span<const Square> queens, int Square::* part, int n) {
    zeros += std::ranges::find(queens, 0, part) != queens.end() ? 1 : 0;
    tops += std::ranges::find(queens, n, part) != queens.end() ? 1 : 0;
  }
  [[nodiscard]] int base() const { return tops > zeros ? 1 : 0; }
};

}  // namespace

int linesTaken(std::span<const Square> queens, Line kind) {
  std::vector<int> lines;
  lines.reserve(queens.size());
  for (const Square queen : queens) lines.push_back(linesThrough(queen, 1)[static_cast<int>(kind)]);
  std::sort(lines.begin(), lines.end());
  return static_cast<int>(std::unique(lines.begin(), lines.end()) - lines.begin());
}

double likeness(std::span<const Square> queens, int n) {
  const double wanted = std::max(n, static_cast<int>(queens.size()));
  double product = 1;
  for (const Line kind : {Line::row, Line::column, Line::diagonal, Line::antidiagonal}) {
    product *= linesTaken(queens, kind) / wanted;
  }
  return product;
}

void Collector::reserve(int bytes) {
  const int bytesPerQueen = form_ == Form::lists ? 2 : form_ == Form::grids ? n_ : 3;
  boards.queens.reserve(std::min(bytes / bytesPerQueen, maxQueens));
  const int likelyBoards = std::min(bytes / bytesPerQueen / n_, maxBoards);
  boards.entries.reserve(likelyBoards);
  ranges.reserve(likelyBoards);
  group_.reserve(std::min(bytes / bytesPerQueen, n_));
}

void Collector::addRow(long long gap, Range range) {
  if (habits_ != nullptr && !group_.empty()) habits_->rowGaps.add(static_cast<int>(gap));
  if (gap > rowGap_) endGroup();
  group_.push_back({range, static_cast<int>(boards.queens.size())});
}

void Collector::addQueen(Square queen) { boards.queens.push_back(queen); }

void Collector::addEmptyBoard(Range range) {
  endGroup();
  boards.entries.push_back({static_cast<int>(boards.queens.size()), 0, 0});
  ranges.push_back(range);
}

void Collector::noteSize(int size) {
  if (habits_ != nullptr && size >= 4) habits_->sizes.add(size);
}

int Collector::queensBefore(int row) const {
  return row < std::ssize(group_) ? group_[row].firstQueen : static_cast<int>(boards.queens.size());
}

std::span<Square> Collector::queensIn(int firstRow, int endRow) {
  if (form_ == Form::lists || form_ == Form::grids) {
    for (int row = firstRow; row < endRow; ++row) {
      for (int at = queensBefore(row); at < queensBefore(row + 1); ++at) boards.queens[at].row = row - firstRow;
    }
  }
  return {boards.queens.begin() + queensBefore(firstRow), boards.queens.begin() + queensBefore(endRow)};
}

// About N rows are always a board. Other groups may be a label, a date, or a solution for another N.
bool Collector::isAnswer(std::span<const Square> queens, int rows) const {
  if (rows < std::min(n_, 3)) return false;
  if (std::abs(rows - n_) <= 1) return true;
  if (queens.empty()) return rows % n_ == 0;
  const auto [left, right] = std::ranges::minmax(queens, {}, &Square::column);
  if (rows >= 4 && right.column - left.column == rows - 1 && likeness(queens, rows) == 1) return false;
  return rows % n_ == 0 || (left.column >= -1 && right.column <= n_ + 1);
}

void Collector::addBoard(int firstRow, int endRow) {
  queensIn(firstRow, endRow);
  mostRows = std::max(mostRows, endRow - firstRow);
  boards.entries.push_back({queensBefore(endRow), 0, 0});
  ranges.push_back({group_[firstRow].range.begin, group_[endRow - 1].range.end});
}

void Collector::endGroup() {
  const int rows = static_cast<int>(group_.size());
  if (rows == 0) return;
  noteSize(rows);
  const auto queens = queensIn(0, rows);
  if (isAnswer(queens, rows)) {
    const int rowsEach = rows < 2 * n_ ? rows : n_;
    for (int first = 0; rows - first >= std::min(n_, 3); first += rowsEach) {
      addBoard(first, std::min(first + rowsEach, rows));
      if (rows > n_ + 1 && (rows % n_ != 0 || queens.empty())) ++guessedBoards;
    }
  }
  boards.queens.resize(boards.entries.empty() ? 0 : boards.entries.back().end);
  group_.clear();
}

std::optional<Refusal> Collector::refusalAt(int place) const {
  if (boards.size() + std::ssize(group_) / n_ > maxBoards)
    return Refusal{Refusal::Kind::tooManyBoards, place, maxBoards};
  if (std::ssize(boards.queens) > maxQueens) return Refusal{Refusal::Kind::tooManyQueens, place, maxQueens};
  return std::nullopt;
}

Work Collector::settle(std::optional<int> givenBase) {
  group_ = std::vector<Row>();
  if (form_ == Form::grids || form_ == Form::squares) {
    base = form_ == Form::squares ? 1 : givenBase.value_or(0);
    co_return;
  }
  BaseVote rows;
  BaseVote columns;
  for (int board = 0; board < boards.size(); ++board) {
    rows.add(boards[board], &Square::row, n_);
    columns.add(boards[board], &Square::column, n_);
    co_yield 4 * boards[board].size();
  }
  base = givenBase.value_or(columns.base());
  const int rowBase = form_ == Form::lists ? 0 : givenBase.value_or(rows.base());

  int kept = 0;
  int at = 0;
  for (Boards::Entry& entry : boards.entries) {
    co_yield 4 * (entry.end - at);
    for (; at < entry.end; ++at) {
      const Square printed = boards.queens[at];
      const bool isEmptyRow = form_ == Form::lists && printed.column >= -1 && printed.column < base;
      if (!isEmptyRow) boards.queens[kept++] = {printed.row - rowBase, printed.column - base};
    }
    entry.end = kept;
  }
  boards.queens.resize(kept);
}

}  // namespace nq::reading
