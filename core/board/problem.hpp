#pragma once

#include <cassert>
#include <cstdint>
#include <vector>

#include "board/square.hpp"

namespace nq {

// Every listed square lies on the board and is listed once in its list; callers see to that.
// The fixed queens may attack each other or stand on blocked squares: such a problem has no solution.
struct Problem {
  int n = 0;
  std::vector<Square> queens{};
  std::vector<Square> blocked{};

  [[nodiscard]] bool isEmpty() const { return queens.empty() && blocked.empty(); }
  // Whether the first rule above holds, for assertions.
  [[nodiscard]] bool isWellFormed() const;
};

// The column of each row's queen.
using Solution = std::vector<int>;

// Bit c stands for column c.
using ColumnSet = std::uint64_t;
constexpr int maxMaskedSize = 64;

constexpr ColumnSet allColumns(int n) {
  assert(n >= 0 && n <= maxMaskedSize);
  return n == maxMaskedSize ? ~ColumnSet{0} : (ColumnSet{1} << n) - 1;
}

// For each row, the columns that are neither blocked nor attacked by a fixed queen. A fixed queen's row keeps her
// square alone, or nothing if she cannot stand there. Needs n <= maxMaskedSize.
std::vector<ColumnSet> openSquares(const Problem& problem);

}  // namespace nq
