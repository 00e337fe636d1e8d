#pragma once

#include "lessons/lesson.hpp"

namespace nq::lessons {

struct Backtracking : Lesson {
  Steps run() { return solve(1); }

  // listing
  Steps solve(int row) {
    if (row > n) {
      co_yield countSolution();
      co_return;
    }
    for (int column = 1; column <= n; ++column) {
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
    for (int above = 1; above < row; ++above) {
      const int apart = std::abs(queen[above] - column);
      if (check(apart == 0)) return false;
      if (check(apart == row - above)) return false;
    }
    return true;
  }
  // end of listing
};

}  // namespace nq::lessons
