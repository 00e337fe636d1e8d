#pragma once

#include <span>
#include <vector>

#include "board/problem.hpp"

// The independent check: it shares no code with the solvers, and takes linear time.
namespace nq {

struct Conflict {
  // The first four match Line.
  enum class Kind { row, column, diagonal, antidiagonal, blocked, missingQueen };

  Kind kind;
  Square first;
  Square second;  // the same as `first` where only one square is at fault

  friend bool operator==(const Conflict&, const Conflict&) = default;
};

// Each queen that shares a line with an earlier one, paired with the latest such queen, and each queen on a blocked
// square. Stops at `limit` conflicts.
std::vector<Conflict> conflictsAmong(int n, std::span<const Square> queens, std::span<const Square> blocked,
                                     std::size_t limit);

// The same for a queen in every row, with the fixed queens that it leaves out. Needs n columns, all on the board.
std::vector<Conflict> conflictsIn(const Problem& problem, std::span<const int> columns, std::size_t limit);

bool isSolution(const Problem& problem, std::span<const int> columns);

}  // namespace nq
