#pragma once

#include <cstdlib>
#include <numeric>
#include <utility>
#include <vector>

#include "lessons/lesson.hpp"

namespace nq::lessons {

// Makes every permutation matrix by swapping rows, and then tests its diagonals. Row r has its 1 in column queen[r].
struct Permutations : Lesson {
  // The row that each row was last swapped with.
  ByRow<int> partner{};

  Steps run() {
    std::iota(queen.begin(), queen.begin() + n, 0);
    return solve(0);
  }

  Steps solve(int row) {
    if (row == n - 1) {
      const int badRow = firstBadRow();
      co_yield triedMatrix(badRow);
      if (badRow == none) co_yield countSolution();
      co_return;
    }
    for (int other = row; other < n; ++other) {
      co_yield swapRows(row, other);
      co_await solve(row + 1);
      co_yield swapBack(row, other);
    }
  }

  int firstBadRow() {
    for (int row = 0; row < n; ++row) {
      if (!isOpen(row, queen[row])) return row;
      for (int above = 0; above < row; ++above) {
        if (check(std::abs(queen[above] - queen[row]) == row - above)) return row;
      }
    }
    return none;
  }

  Pause triedMatrix(int badRow) {
    squaresTried += badRow == none ? n : badRow + 1;
    if (badRow == none) return show({Event::tried});
    return show({.event = Event::tried, .row = badRow, .column = queen[badRow], .rejected = true});
  }

  // A swap settles one row, so it counts as a placement.
  Pause swapRows(int row, int other) {
    partner[row] = other;
    std::swap(queen[row], queen[other]);
    ++queensPlaced;
    tree.enter({row, queen[row]}, step, solutions);
    return show({.event = Event::swap, .row = row, .column = queen[row], .otherRow = other});
  }

  Pause swapBack(int row, int other) {
    std::swap(queen[row], queen[other]);
    tree.leave(solutions);
    return show({.event = Event::swapBack, .row = row, .column = queen[row], .otherRow = other});
  }

  struct Structure {
    std::vector<int> partners;
  };

  [[nodiscard]] Structure structure() const { return {{partner.begin(), partner.begin() + n}}; }
};

}  // namespace nq::lessons
