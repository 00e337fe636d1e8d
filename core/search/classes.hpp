#pragma once

#include <array>
#include <span>

#include "board/problem.hpp"

// The first solution of each symmetry class, found without trying all eight images of every solution.
namespace nq {

// Closes the squares of an empty board that cannot be in the first solution of a class that starts with `prefix`.
void closeLaterImages(std::span<const int> prefix, std::span<ColumnSet> open);

// The squares that a turn of the board takes to the top row's queen. A reflection can only bring her one that she
// attacks.
constexpr std::array<Square, 3> rivalsOf(int firstColumn, int n) {
  return {{{firstColumn, n - 1}, {n - 1, n - 1 - firstColumn}, {n - 1 - firstColumn, 0}}};
}

// The same as isFirstOfClass, for a solution that avoids those squares for its own first two queens.
bool leadsItsClass(std::span<const int> solution);

}  // namespace nq
