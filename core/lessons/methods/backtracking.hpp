#pragma once

#include <cstdlib>

#include "lessons/lesson.hpp"

namespace nq::lessons {

// Fills the rows from the top, testing each square against every earlier queen.
struct Backtracking : Lesson {
  Steps run() { return solve(0); }

  Steps solve(int row) {
    if (row == n) {
      co_yield countSolution();
      co_return;
    }
    for (int column = 0; column < n; ++column) {
      const bool safe = isSafe(row, column);
      co_yield tried(row, column, safe);
      if (!safe) continue;
      co_yield placeQueen(row, column);
      co_await solve(row + 1);
      co_yield removeQueen(row, column);
    }
  }

  bool isSafe(int row, int column) {
    if (!isOpen(row, column)) return false;
    for (int above = 0; above < row; ++above) {
      const int apart = std::abs(queen[above] - column);
      if (check(apart == 0) || check(apart == row - above)) return false;
    }
    return true;
  }
};

}  // namespace nq::lessons
