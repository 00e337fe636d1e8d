#pragma once

#include "lessons/methods/diagonals.hpp"

namespace nq::lessons {

struct Mirror : Diagonals {
  int worth = 0;

  // listing
  Steps run() {
    const int half = isSymmetric() ? n / 2 : 0;
    if (half > 0) {
      co_yield countEachAs(2);
      co_await solve(1, 1, half);
    }
    // The middle column; without symmetry, all columns.
    if (2 * half < n) {
      co_yield countEachAs(1);
      co_await solve(1, half + 1, n - half);
    }
  }

  // isFree and setFlags are those of “diagonals”.
  Steps solve(int row, int first, int last) {
    if (row > n) {
      co_yield countSolution(worth);
      co_return;
    }
    for (int column = first; column <= last; ++column) {
      const bool safe = isFree(row, column);
      co_yield tried(row, column, safe);
      if (!safe) continue;
      setFlags(row, column, true);
      co_yield placeQueen(row, column);
      co_await solve(row + 1, 1, n);
      setFlags(row, column, false);
      co_yield removeQueen(row, column);
    }
  }
  // end of listing

  [[nodiscard]] bool isSymmetric() const {
    for (int row = 1; row <= n; ++row) {
      for (int left = 1; left <= n / 2; ++left) {
        if (isOpen(row, left) != isOpen(row, n + 1 - left))
          return false;
      }
    }
    return true;
  }

  Pause countEachAs(int count) {
    worth = count;
    return show(Event::phase, none, none, worth);
  }

  void describe(Numbers& numbers) const {
    Diagonals::describe(numbers);
    append(numbers, isSymmetric(), worth);
  }
};

}  // namespace nq::lessons
