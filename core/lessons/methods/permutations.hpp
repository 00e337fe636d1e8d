#pragma once

#include <utility>

#include "lessons/lesson.hpp"

namespace nq::lessons {

struct Permutations : Lesson {
  // The row that each row was last swapped with.
  ByRow<int> partner{};

  Steps run() {
    for (int row = 1; row <= n; ++row) queen[row] = row;
    return solve(1);
  }

  // listing
  // Row r of the matrix has its 1 in column queen[r].
  Steps solve(int row) {
    if (row == n) {
      const int badRow = firstBadRow();
      co_yield triedMatrix(badRow);
      if (badRow == none) co_yield countSolution();
      co_return;
    }
    for (int other = row; other <= n; ++other) {
      co_yield swapRows(row, other);
      co_await solve(row + 1);
      co_yield swapBack(row, other);
    }
  }

  int firstBadRow() {
    for (int row = 1; row <= n; ++row) {
      if (!isOpen(row, queen[row])) return row;
      for (int above = 1; above < row; ++above) {
        const int apart = queen[above] - queen[row];
        if (check(std::abs(apart) == row - above)) return row;
      }
    }
    return none;
  }
  // end of listing

  Pause triedMatrix(int badRow) {
    const bool valid = badRow == none;
    squaresTried += valid ? n : badRow;
    return show(Event::tried, badRow, queen[badRow], valid);
  }

  // A swap settles one row, so it counts as a placement.
  Pause swapRows(int row, int other) {
    partner[row] = other;
    const int column =
        std::exchange(queen[other], queen[row]);
    placeQueen(row, column);
    return show(Event::swap, row, column, other);
  }

  Pause swapBack(int row, int other) {
    std::swap(queen[row], queen[other]);
    tree.leave(solutions);
    return show(Event::swapBack, row, queen[row], other);
  }

  void describe(Numbers& numbers) const {
    for (int row = 1; row <= n; ++row)
      append(numbers, partner[row]);
  }
};

}  // namespace nq::lessons
