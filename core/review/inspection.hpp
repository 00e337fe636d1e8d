#pragma once

#include <span>
#include <vector>

#include "board/check.hpp"

namespace nq::review {

// What is wrong with one printed board, if anything.
struct Inspection {
  static constexpr std::size_t mostConflicts = 1000;

  std::vector<Square> queens;  // those on the board
  std::vector<Square> offBoard;
  std::vector<Conflict> conflicts;
  bool unfinished = false;

  [[nodiscard]] bool isSolution() const { return !unfinished && offBoard.empty() && conflicts.empty(); }
};

Inspection inspect(const Problem& problem, std::span<const Square> printed);

// Whether it has no queens but fixed ones, as a program may show before it searches.
bool isStartBoard(const Problem& problem, std::span<const Square> printed);

}  // namespace nq::review
