#pragma once

#include <cstdint>
#include <vector>

#include "lessons/lesson.hpp"

namespace nq::lessons {

// Counts the attacks from above on each square. The last row's zeros are solutions, and get no queen.
struct AttackMatrix : Lesson {
  ByRow<ByRow<std::int8_t>> attacks{};

  // Closed squares start at 1, and so never reach zero.
  Steps run() {
    for (int row = 0; row < n; ++row) {
      for (int column = 0; column < n; ++column) attacks[row][column] = isOpen(row, column) ? 0 : 1;
    }
    return solve(0);
  }

  Steps solve(int row) {
    int zeros = 0;
    for (int column = 0; column < n; ++column) {
      const bool safe = check(attacks[row][column] == 0);
      co_yield tried(row, column, safe);
      if (!safe) continue;
      ++zeros;
      if (row == n - 1) {
        co_yield countZero(row, column);
        continue;
      }
      mark(row, column, +1);
      co_yield placeQueen(row, column);
      co_await solve(row + 1);
      mark(row, column, -1);
      co_yield removeQueen(row, column);
    }
    if (zeros == 0) co_yield show({Event::deadEnd, row});
  }

  void mark(int row, int column, int change) {
    for (int far = 1; row + far < n; ++far) {
      add(row + far, column - far, change);
      add(row + far, column, change);
      add(row + far, column + far, change);
    }
  }

  // Changing a counter reads it, which is a check.
  void add(int row, int column, int change) {
    if (column < 0 || column >= n) return;
    ++checks;
    attacks[row][column] += change;
  }

  Pause countZero(int row, int column) {
    ++solutions;
    return show({.event = Event::solution, .row = row, .column = column, .worth = 1});
  }

  [[nodiscard]] std::optional<Objection> objectTo(Square square, Move /*next*/) const {
    if (square.row == n - 1 && firstEmptyRow() == n - 1) return Objection{Objection::Kind::onlyCounted};
    return std::nullopt;
  }

  struct Structure {
    // One for each square, row by row.
    std::vector<int> counts;
    // For each row, the mask of the counters that this step changed.
    std::vector<int> changed;
  };

  [[nodiscard]] Structure structure() const {
    const bool marked = latest.event == Event::place || latest.event == Event::remove;
    Structure result;
    for (int row = 0; row < n; ++row) {
      Mask changed = 0;
      for (int column = 0; column < n; ++column) {
        result.counts.push_back(attacks[row][column]);
        if (marked && row > latest.row && lineOfAttack(square(), {row, column})) changed |= bitOf(column);
      }
      result.changed.push_back(static_cast<int>(changed));
    }
    return result;
  }
};

}  // namespace nq::lessons
