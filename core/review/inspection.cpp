#include "review/inspection.hpp"

#include <algorithm>

#include "review/fingerprint.hpp"

namespace nq::review {
namespace {

void addMissingQueens(const Problem& problem, Inspection& board) {
  Fingerprint present;
  for (const Square& queen : board.queens) present.add(hashOf(std::span(&queen, 1)));
  present.sort();
  for (const Square& fixed : problem.queens) {
    if (board.conflicts.size() < Inspection::mostConflicts && !present.contains(hashOf(std::span(&fixed, 1))))
      board.conflicts.push_back({Conflict::Kind::missingQueen, fixed, fixed});
  }
}

}  // namespace

Inspection inspect(const Problem& problem, std::span<const Square> printed) {
  Inspection board;
  board.queens.reserve(printed.size());
  for (const Square queen : printed) (isOnBoard(queen, problem.n) ? board.queens : board.offBoard).push_back(queen);
  board.unfinished = std::ssize(printed) < problem.n;
  board.conflicts = conflictsAmong(problem.n, board.queens, problem.blocked, Inspection::mostConflicts);
  if (!problem.queens.empty()) addMissingQueens(problem, board);
  return board;
}

bool isStartBoard(const Problem& problem, std::span<const Square> printed) {
  return printed.empty() || (std::ssize(printed) < problem.n && hashOf(printed) == hashOf(problem.queens));
}

}  // namespace nq::review
