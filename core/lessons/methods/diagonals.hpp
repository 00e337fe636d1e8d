#pragma once

#include "lessons/lesson.hpp"

namespace nq::lessons {

struct Diagonals : Lesson {
  using Flags = std::array<bool, 2 * maxSize + 1>;
  Flags columns{};
  Flags falling{};
  Flags rising{};

  Steps run() { return solve(1); }

  // listing
  Steps solve(int row) {
    if (row > n) {
      co_yield countSolution();
      co_return;
    }
    for (int column = 1; column <= n; ++column) {
      const bool safe = isFree(row, column);
      co_yield tried(row, column, safe);
      if (!safe) continue;
      setFlags(row, column, true);
      co_yield placeQueen(row, column);
      co_await solve(row + 1);
      setFlags(row, column, false);
      co_yield removeQueen(row, column);
    }
  }

  // Adding n keeps the index above zero.
  bool isFree(int row, int column) {
    if (!isOpen(row, column)) return false;
    if (check(columns[column])) return false;
    if (check(falling[column - row + n])) return false;
    return !check(rising[column + row]);
  }

  void setFlags(int row, int column, bool taken) {
    columns[column] = taken;
    falling[column - row + n] = taken;
    rising[column + row] = taken;
  }
  // end of listing

  static constexpr bool testsByLine = true;

  // The three flags at each index.
  void describe(Numbers& numbers) const {
    for (int i = 0; i <= 2 * n; ++i)
      append(numbers, columns[i], falling[i], rising[i]);
  }
};

}  // namespace nq::lessons
