#pragma once

#include <bit>

#include "lessons/lesson.hpp"

namespace nq::lessons {

struct Bitmask : Lesson {
  ByRow<Mask> untried{};

  Steps run() { return solve(1, 0, 0, 0); }

  // listing
  Steps solve(int row, Mask columns, Mask falling,
              Mask rising) {
    if (row > n) {
      co_yield countSolution();
      co_return;
    }
    Mask& free = untried[row];
    free = open[row] & ~(columns | falling | rising);
    co_yield scanned(row);
    while (free != 0) {
      const Mask bit = free & -free;  // the lowest 1
      const int column = std::countr_zero(bit) + 1;
      co_yield tried(row, column, true);
      free ^= bit;
      co_yield placeQueen(row, column);
      co_await solve(row + 1, columns | bit,
                     (falling | bit) << 1,
                     (rising | bit) >> 1);
      co_yield removeQueen(row, column);
    }
  }
  // end of listing

  // One check reads the whole row.
  Pause scanned(int row) {
    ++checks;
    return show(Event::scan, row);
  }

  // The other masks are the arguments of the calls.
  void describe(Numbers& numbers) const {
    for (int row = 1; row <= n; ++row)
      append(numbers, untried[row]);
  }
};

}  // namespace nq::lessons
