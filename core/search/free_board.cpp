#include "search/free_board.hpp"

#include <bit>
#include <cassert>

#include "board/check.hpp"
#include "board/random.hpp"

namespace nq {

FreeBoard::FreeBoard(const Problem& problem)
    : n_(problem.n), diagonals_(diagonalCount(n_)), antidiagonals_(diagonalCount(n_)) {
  assert(problem.isWellFormed() && conflictsAmong(n_, problem.queens, problem.blocked, 1).empty());
  std::vector<bool> taken(2 * n_);
  for (const Square queen : problem.queens) {
    taken[queen.row] = taken[n_ + queen.column] = true;
    diagonals_[diagonalOf(queen, n_)] = antidiagonals_[antidiagonalOf(queen)] = true;
  }
  for (int line = 0; line < n_; ++line) {
    if (!taken[line]) rows_.push_back(line);
    if (!taken[n_ + line]) columns_.push_back(line);
  }
  if (problem.blocked.empty()) return;
  blocked_ = std::vector<Square>(std::bit_ceil(2 * problem.blocked.size()), vacant);
  for (const Square square : problem.blocked) blocked_[slotOf(square)] = square;
}

std::size_t FreeBoard::slotOf(Square square) const {
  const std::size_t mask = blocked_.size() - 1;
  std::size_t slot = Random(static_cast<std::uint64_t>(square.row) * n_ + square.column).next() & mask;
  while (blocked_[slot] != vacant && blocked_[slot] != square) slot = (slot + 1) & mask;
  return slot;
}

Work FreeBoard::list(OpenLines& open) const {
  for (int line = 0; line < size(); ++line) {
    for (int crossing = 0; crossing < size(); ++crossing)
      if (isOpen(squareOn(line, crossing))) open.add(squareOn(line, crossing));
    if (line % 128 == 127) co_await endOfSlice;
  }
  co_await open.index(n_, rows_, columns_);
}

Work FreeBoard::findEmptyLine(int& line) const {
  int work = 0;
  for (int candidate = 0; candidate < 2 * size(); ++candidate) {
    int closed = 0;
    while (closed < size() && !isOpen(squareOn(candidate, closed))) ++closed;
    if (closed == size()) {
      line = candidate;
      co_return;
    }
    work += closed + 1;
    if (work < 100'000) continue;
    work = 0;
    co_await endOfSlice;
  }
}

}  // namespace nq
