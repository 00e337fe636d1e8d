#pragma once

#include <array>
#include <bit>
#include <vector>

#include "board/problem.hpp"
#include "lessons/lesson.hpp"

namespace nq::lessons {

// Shifts three masks of attacks from row to row, and takes the lowest free bit.
struct Bitmask : Lesson {
  // The variables of one call. They live here, and not in the coroutine, so that they can be shown.
  struct Masks {
    Mask columns = 0;
    Mask falling = 0;
    Mask rising = 0;
    Mask free = 0;
  };
  std::array<Masks, maxSize + 1> masks{};

  Steps run() { return solve(0); }

  Steps solve(int row) {
    if (row == n) {
      co_yield countSolution();
      co_return;
    }
    Masks& here = masks[row];
    here.free = open[row] & ~(here.columns | here.falling | here.rising);
    // One check reads the whole row.
    ++checks;
    co_yield show({Event::scan, row});
    while (here.free != 0) {
      const int column = std::countr_zero(here.free);
      co_yield tried(row, column, true);
      here.free ^= bitOf(column);
      co_yield placeQueen(row, column);
      masks[row + 1] = shifted(here, bitOf(column));
      co_await solve(row + 1);
      co_yield removeQueen(row, column);
    }
  }

  [[nodiscard]] Masks shifted(const Masks& above, Mask bit) const {
    return {above.columns | bit, (above.falling | bit) << 1 & static_cast<Mask>(allColumns(n)),
            (above.rising | bit) >> 1};
  }

  struct Structure {
    // One for each call under way, outermost first.
    std::vector<Masks> calls;
  };

  [[nodiscard]] Structure structure() const { return {{masks.begin(), masks.begin() + callCount()}}; }
};

}  // namespace nq::lessons
