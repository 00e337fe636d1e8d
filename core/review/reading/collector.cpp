#include "review/reading/collector.hpp"

#include <algorithm>
#include <cstdlib>

namespace nq::reading {
namespace {

using Layout = Dialect::Layout;

// The limits are checked between batches, so a text may pass them by this much.
constexpr int overshoot = 100'000;

// 1 for a board that has an N, and -1 for one that has a 0.
int voteForBaseOne(std::span<const Square> queens, int Square::* part, int n) {
  const auto has = [&](int number) { return std::ranges::find(queens, number, part) != queens.end() ? 1 : 0; };
  return has(n) - has(0);
}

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

bool solvesOwnSize(std::span<const Square> queens) {
  const int size = static_cast<int>(queens.size());
  if (size < 4) return false;
  const auto [left, right] = std::ranges::minmax(queens, {}, &Square::column);
  return right.column - left.column == size - 1 && likeness(queens, size) == 1;
}

Form Dialect::form() const {
  if (layout == Layout::list || layout == Layout::digits) return Form::lists;
  if (layout == Layout::pairs) return Form::pairs;
  return layout == Layout::squares ? Form::squares : Form::grids;
}

void Collector::reserve(int bytes) {
  const int likelyQueens = bytes / (dialect.form() == Form::grids ? n : dialect.form() == Form::lists ? 2 : 3);
  const int likelyBoards = std::min(likelyQueens / n, maxBoards + overshoot);
  boards.queens.reserve(std::min(likelyQueens, maxQueens + overshoot));
  boards.entries.reserve(likelyBoards);
  ranges.reserve(likelyBoards);
}

void Collector::beginBoard(Range range) {
  boards.entries.push_back({static_cast<int>(boards.queens.size()), 0, 0});
  ranges.push_back(range);
}

void Collector::addRow(long long gap, Range range) {
  if (habits_ != nullptr && rows_ > 0) habits_->rowGaps.push_back(static_cast<int>(gap));
  if (gap > dialect.rowGap) endGroup();
  if (rows_ == 0) firstOfGroup_ = boards.size();
  if (rows_ == (boards.size() - firstOfGroup_) * n) beginBoard(range);
  ranges.back().end = range.end;
  ++rows_;
}

void Collector::addQueen(Square queen) {
  boards.queens.push_back(queen);
  ++boards.entries.back().end;
}

void Collector::addEmptyBoard(Range range) {
  endGroup();
  beginBoard(range);
}

void Collector::noteSize(int size) {
  if (habits_ != nullptr && size >= 4) habits_->sizes.push_back(size);
}

// About N rows are a board. Other groups may be a label, a date, or a solution for another N.
bool Collector::isAnswer(std::span<const Square> queens) const {
  if (rows_ < std::min(n, 3)) return false;
  // A table's heading counts the columns. It has no label, so its first number was taken for one.
  const bool isFirstOfTable = dialect.numbered && dialect.layout == Layout::list && firstOfGroup_ == 0;
  const auto countsUp = [&](Square queen) { return queen.column == queens.front().column + queen.row; };
  if (isFirstOfTable && rows_ == n - 1 && std::ranges::all_of(queens, countsUp)) return false;

  if (std::abs(rows_ - n) <= 1) return true;
  if (solvesOwnSize(queens) && std::ssize(queens) == rows_) return false;
  const auto isNearBoard = [&](Square queen) { return queen.column >= -1 && queen.column <= n + 1; };
  return rows_ % n == 0 || (!queens.empty() && std::ranges::all_of(queens, isNearBoard));
}

void Collector::endGroup() {
  if (rows_ == 0) return;
  noteSize(rows_);
  const auto queensBefore = [&](int board) { return board == 0 ? 0 : boards.entries[board - 1].end; };
  const auto queens = std::span(boards.queens).subspan(queensBefore(firstOfGroup_));
  int count = 0;
  if (isAnswer(queens)) {
    if (rows_ < 2 * n) {
      count = 1;
      boards.entries[firstOfGroup_].end = boards.entries.back().end;
      ranges[firstOfGroup_].end = ranges.back().end;
    } else {
      count = rows_ / n + (rows_ % n >= 3 ? 1 : 0);
      if (dialect.form() == Form::lists || dialect.form() == Form::grids) {
        for (Square& queen : queens) queen.row %= n;
      }
    }
    mostRows = std::max(mostRows, count == 1 ? rows_ : n);
    if (rows_ > n + 1 && (rows_ % n != 0 || queens.empty())) guessedBoards += count;
  }
  boards.queens.erase(boards.queens.begin() + queensBefore(firstOfGroup_ + count), boards.queens.end());
  boards.entries.erase(boards.entries.begin() + firstOfGroup_ + count, boards.entries.end());
  ranges.erase(ranges.begin() + firstOfGroup_ + count, ranges.end());
  rows_ = 0;
}

std::optional<Refusal> Collector::refusalAt(int place) const {
  if (boards.size() - (rows_ > 0 ? 1 : 0) > maxBoards) return Refusal{Refusal::Kind::tooManyBoards, place, maxBoards};
  if (std::ssize(boards.queens) > maxQueens) return Refusal{Refusal::Kind::tooManyQueens, place, maxQueens};
  return std::nullopt;
}

Work Collector::settle(std::optional<int> givenBase) {
  const Form form = dialect.form();
  if (form == Form::grids || form == Form::squares) {
    base = form == Form::squares ? 1 : givenBase.value_or(0);
    co_return;
  }
  int rowVotes = 0;
  int columnVotes = 0;
  for (int board = 0; board < boards.size(); ++board) {
    rowVotes += voteForBaseOne(boards[board], &Square::row, n);
    columnVotes += voteForBaseOne(boards[board], &Square::column, n);
    co_yield 4 * boards[board].size();
  }
  base = givenBase.value_or(columnVotes > 0 ? 1 : 0);
  const int rowBase = form == Form::lists ? 0 : givenBase.value_or(rowVotes > 0 ? 1 : 0);

  int kept = 0;
  int at = 0;
  for (Boards::Entry& entry : boards.entries) {
    co_yield 4 * (entry.end - at);
    for (; at < entry.end; ++at) {
      const Square printed = boards.queens[at];
      const bool isEmptyRow = form == Form::lists && printed.column >= -1 && printed.column < base;
      if (!isEmptyRow) boards.queens[kept++] = {printed.row - rowBase, printed.column - base};
    }
    entry.end = kept;
  }
  boards.queens.erase(boards.queens.begin() + kept, boards.queens.end());
}

}  // namespace nq::reading
