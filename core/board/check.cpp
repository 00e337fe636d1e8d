#include "board/check.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace nq {
namespace {

constexpr int nobody = -1;

// The check numbers its lines itself, so that a mistake in the solvers' numbering cannot hide from it.
int lineThrough(Square square, Conflict::Kind kind, int n) {
  switch (kind) {
    case Conflict::Kind::row:
      return square.row;
    case Conflict::Kind::column:
      return square.column;
    case Conflict::Kind::diagonal:
      return square.column - square.row + n - 1;
    default:
      return square.column + square.row;
  }
}

bool fillsBoard(std::span<const int> columns, int n) {
  return std::ssize(columns) == n &&
         std::ranges::all_of(columns, [n](int column) { return column >= 0 && column < n; });
}

template <class QueenAt>
void addAttacks(int n, int queens, QueenAt queenAt, std::size_t limit, std::vector<Conflict>& conflicts) {
  using enum Conflict::Kind;
  for (const Conflict::Kind kind : {row, column, diagonal, antidiagonal}) {
    // Bits first, as they are 32 times smaller: a large valid board never needs to know who holds a line.
    std::vector<bool> taken(2 * static_cast<std::size_t>(n));
    int queen = 0;
    for (; queen < queens && !taken[lineThrough(queenAt(queen), kind, n)]; ++queen)
      taken[lineThrough(queenAt(queen), kind, n)] = true;
    if (queen == queens) continue;

    std::vector<int> holders(taken.size(), nobody);
    for (queen = 0; queen < queens && conflicts.size() < limit; ++queen) {
      int& holder = holders[lineThrough(queenAt(queen), kind, n)];
      if (holder != nobody) conflicts.push_back({kind, queenAt(holder), queenAt(queen)});
      holder = queen;
    }
  }
}

}  // namespace

std::vector<Conflict> conflictsAmong(int n, std::span<const Square> queens, std::span<const Square> blocked,
                                     std::size_t limit) {
  [[maybe_unused]] const auto isOnThisBoard = [n](Square square) { return isOnBoard(square, n); };
  assert(std::ranges::all_of(queens, isOnThisBoard) && std::ranges::all_of(blocked, isOnThisBoard));
  std::vector<Conflict> conflicts;
  const int count = static_cast<int>(queens.size());
  addAttacks(n, count, [&](int queen) { return queens[queen]; }, limit, conflicts);
  if (blocked.empty()) return conflicts;

  std::vector<int> lastInRow(n, nobody);
  std::vector<int> previousInRow(count);
  for (int queen = 0; queen < count; ++queen) previousInRow[queen] = std::exchange(lastInRow[queens[queen].row], queen);
  for (const Square square : blocked) {
    for (int queen = lastInRow[square.row]; queen != nobody && conflicts.size() < limit; queen = previousInRow[queen])
      if (queens[queen] == square) conflicts.push_back({Conflict::Kind::blocked, square, square});
  }
  return conflicts;
}

std::vector<Conflict> conflictsIn(const Problem& problem, std::span<const int> columns, std::size_t limit) {
  assert(fillsBoard(columns, problem.n));
  std::vector<Conflict> conflicts;
  addAttacks(problem.n, problem.n, [&](int row) { return Square{row, columns[row]}; }, limit, conflicts);
  for (const Square square : problem.blocked) {
    if (columns[square.row] == square.column && conflicts.size() < limit)
      conflicts.push_back({Conflict::Kind::blocked, square, square});
  }
  for (const Square queen : problem.queens) {
    if (columns[queen.row] != queen.column && conflicts.size() < limit)
      conflicts.push_back({Conflict::Kind::missingQueen, queen, queen});
  }
  return conflicts;
}

bool isSolution(const Problem& problem, std::span<const int> columns) {
  return fillsBoard(columns, problem.n) && conflictsIn(problem, columns, 1).empty();
}

}  // namespace nq
