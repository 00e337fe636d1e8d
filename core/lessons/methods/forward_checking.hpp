#pragma once

#include "lessons/methods/domains.hpp"

namespace nq::lessons {

// Fills the rows from the top, and takes a queen back as soon as she leaves any row without an option.
struct ForwardChecking : Domains {
  Steps run() {
    domain = open;
    return solve(0);
  }

  Steps solve(int row) {
    if (row == n) {
      co_yield countSolution();
      co_return;
    }
    for (Mask left = domain[row]; left != 0; left &= left - 1) {
      const int column = firstOf(left);
      co_yield placeOption(row, column);
      if (row < n - 1) co_yield strike(row, column);
      const int wipedOut = checkForWipeOut();
      if (wipedOut == none)
        co_await solve(row + 1);
      else
        co_yield show({Event::wipeOut, wipedOut});
      co_yield takeBack(row, column);
    }
  }
};

}  // namespace nq::lessons
