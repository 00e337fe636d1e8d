#pragma once

#include "board/square.hpp"
#include "lessons/lesson.hpp"

namespace nq::lessons {

struct AttackMatrix : Lesson {
  ByRow<ByRow<std::int8_t>> attacks{};

  // Closed squares start at 1, and so never reach zero.
  Steps run() {
    for (int row = 1; row <= n; ++row) {
      for (int column = 1; column <= n; ++column)
        attacks[row][column] = isOpen(row, column) ? 0 : 1;
    }
    return solve(1);
  }

  // listing
  Steps solve(int row) {
    int zeros = 0;
    for (int column = 1; column <= n; ++column) {
      const bool safe = check(attacks[row][column] == 0);
      co_yield tried(row, column, safe);
      if (!safe) continue;
      ++zeros;
      if (row == n) {
        co_yield countZero(row, column);
        continue;
      }
      mark(row, column, +1);
      co_yield placeQueen(row, column);
      co_await solve(row + 1);
      mark(row, column, -1);
      co_yield removeQueen(row, column);
    }
    if (zeros == 0) co_yield show(Event::deadEnd, row);
  }

  void mark(int row, int column, int change) {
    for (int far = 1; row + far <= n; ++far) {
      add(row + far, column - far, change);
      add(row + far, column, change);
      add(row + far, column + far, change);
    }
  }
  // end of listing

  // Changing a counter reads it, which is a check.
  void add(int row, int column, int change) {
    if (column < 1 || column > n) return;
    ++checks;
    attacks[row][column] += change;
  }

  Pause countZero(int row, int column) {
    ++solutions;
    return show(Event::solution, row, column, 1);
  }

  // Each square's counter, and whether it lies on a line
  // down from the latest step's square.
  void describe(Numbers& numbers) const {
    const Square from{latest.row, latest.column};
    for (int row = 1; row <= n; ++row) {
      for (int column = 1; column <= n; ++column) {
        append(numbers, attacks[row][column],
               row > from.row &&
                   lineOfAttack(from, {row, column}));
      }
    }
  }
};

}  // namespace nq::lessons
