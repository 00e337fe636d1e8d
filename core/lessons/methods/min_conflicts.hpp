#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <span>
#include <vector>

#include "lessons/lesson.hpp"

namespace nq::lessons {

// Repairs a random placement, one attacked queen at a time.
struct MinConflicts : Lesson {
  static constexpr int maxAttempts = 100;
  static constexpr int movesPerRow = 6;

  int attempt = 0;
  int moves = 0;
  // The pairs of queens that attack each other.
  int pairs = 0;

  struct Sample {
    int pairs;
    int moves;
  };
  // The latest values of `pairs`, as a ring.
  std::array<Sample, 200> history{};
  int samples = 0;

  // A row with no open square leaves nothing to move.
  Steps run() { return solve(std::ranges::count(std::span(open).first(n), 0U) > 0 ? 0 : maxAttempts); }

  Steps solve(int attempts) {
    while (attempt < attempts) {
      ++attempt;
      for (int row = 0; row < n; ++row) co_yield dropQueen(row, randomOpenColumn(row));
      while (pairs > 0 && moves < movesPerRow * n) {
        const int row = randomAttackedRow();
        co_yield show({Event::pick, row, queen[row]});
        co_yield moveQueen(row, bestColumn(row));
      }
      if (pairs == 0) {
        co_yield countSolution();
        co_return;
      }
      co_yield clearBoard();
    }
  }

  // Ties are broken at random.
  int bestColumn(int row) {
    int best = none;
    int fewest = n;
    int ties = 0;
    for (int column = 0; column < n; ++column) {
      if (!isOpen(row, column)) continue;
      ++squaresTried;
      const int count = checkConflicts(row, column);
      if (count > fewest) continue;
      ties = count < fewest ? 1 : ties + 1;
      fewest = count;
      if (random.below(ties) == 0) best = column;
    }
    return best;
  }

  // Counts the queens of other rows that attack the square.
  [[nodiscard]] int conflicts(int row, int column) const {
    int count = 0;
    for (int other = 0; other < n; ++other)
      count += other != row && isFilled(other) && lineOfAttack({row, column}, {other, queen[other]});
    return count;
  }

  // As in backtracking, each other queen takes two checks.
  int checkConflicts(int row, int column) {
    checks += 2 * (n - 1);
    return conflicts(row, column);
  }

  int randomOpenColumn(int row) {
    assert(open[row] != 0);
    int column = none;
    do column = random.below(n);
    while (!isOpen(row, column));
    return column;
  }

  int randomAttackedRow() {
    assert(pairs > 0);
    int row = none;
    do row = random.below(n);
    while (checkConflicts(row, queen[row]) == 0);
    return row;
  }

  void put(int row, int column) {
    queen[row] = column;
    pairs += conflicts(row, column);
    ++queensPlaced;
    if (isFilled(n - 1)) history[samples++ % history.size()] = {pairs, moves};
  }

  Pause dropQueen(int row, int column) {
    put(row, column);
    return show({Event::place, row, column});
  }

  Pause moveQueen(int row, int column) {
    const int from = queen[row];
    pairs -= conflicts(row, from);
    ++moves;
    put(row, column);
    return show({.event = Event::move, .row = row, .column = column, .fromColumn = from});
  }

  Pause clearBoard() {
    queen.fill(none);
    pairs = moves = 0;
    return show({Event::restart});
  }

  static constexpr int stepsPerSlice = 256;

  struct Structure {
    int attempt = 0;
    int moves = 0;
    int pairs = 0;
    // One for each square, row by row.
    std::vector<int> conflicts;
    // The latest full boards, oldest first.
    std::vector<Sample> history;
  };

  [[nodiscard]] Structure structure() const {
    Structure result{attempt, moves, pairs, {}, {}};
    for (int row = 0; row < n; ++row) {
      for (int column = 0; column < n; ++column) result.conflicts.push_back(conflicts(row, column));
    }
    for (int index = samples - std::min<int>(samples, history.size()); index < samples; ++index)
      result.history.push_back(history[index % history.size()]);
    return result;
  }
};

}  // namespace nq::lessons
