#pragma once

#include <algorithm>

#include "board/square.hpp"
#include "lessons/lesson.hpp"

namespace nq::lessons {

struct MinConflicts : Lesson {
  int attempt = 0;
  int moves = 0;
  // Pairs of queens that attack each other.
  int pairs = 0;
  // The latest values of `pairs`, as a ring.
  struct Sample {
    int step;
    int pairs;
    int moves;
  };
  std::array<Sample, 200> history{};
  int samples = 0;

  // A row with no open square leaves nothing to move.
  Steps run() {
    const auto rows = std::span(open).subspan(1, n);
    return solve(std::ranges::count(rows, 0) > 0 ? 0 : 100);
  }

  // listing
  Steps solve(int attempts) {
    for (attempt = 1; attempt <= attempts; ++attempt) {
      for (int row = 1; row <= n; ++row)
        co_yield dropQueen(row, randomOpenColumn(row));
      while (pairs > 0 && moves < 6 * n) {
        const int row = randomAttackedRow();
        co_yield show(Event::pick, row, queen[row]);
        co_yield moveQueen(row, bestColumn(row));
      }
      if (pairs == 0) {
        co_yield countSolution();
        co_return;
      }
      co_yield clearBoard();
    }
  }

  int bestColumn(int row) {
    int best = none, fewest = n, ties = 0;
    for (int column = 1; column <= n; ++column) {
      if (!isOpen(row, column)) continue;
      const int count = tryConflicts(row, column);
      if (count > fewest) continue;
      ties = count < fewest ? 1 : ties + 1;
      fewest = count;
      if (random.below(ties) == 0) best = column;
    }
    return best;
  }
  // end of listing

  // The queens of other rows that attack the square.
  [[nodiscard]] int conflicts(int row, int column) const {
    int count = 0;
    for (int other = 1; other <= n; ++other) {
      count +=
          other != row && queen[other] != none &&
          lineOfAttack({row, column}, {other, queen[other]});
    }
    return count;
  }

  // As in backtracking, two checks for each other queen.
  int checkConflicts(int row, int column) {
    checks += 2 * (n - 1);
    return conflicts(row, column);
  }

  int tryConflicts(int row, int column) {
    ++squaresTried;
    return checkConflicts(row, column);
  }

  int randomOpenColumn(int row) {
    int column = none;
    do column = 1 + random.below(n);
    while (!isOpen(row, column));
    return column;
  }

  int randomAttackedRow() {
    int row = none;
    do row = 1 + random.below(n);
    while (checkConflicts(row, queen[row]) == 0);
    return row;
  }

  void put(int row, int column) {
    queen[row] = column;
    pairs += conflicts(row, column);
    ++queensPlaced;
    if (queen[n] != none)
      history[samples++ % history.size()] = {step, pairs,
                                             moves};
  }

  Pause dropQueen(int row, int column) {
    put(row, column);
    return show(Event::place, row, column);
  }

  Pause moveQueen(int row, int column) {
    const int from = queen[row];
    pairs -= conflicts(row, from);
    ++moves;
    put(row, column);
    return show(Event::move, row, column, from);
  }

  Pause clearBoard() {
    queen = {};
    pairs = moves = 0;
    return show(Event::restart);
  }

  static constexpr int stepsPerSlice = 256;

  // The variables, each square's conflicts, the history.
  void describe(Numbers& numbers) const {
    append(numbers, attempt, moves, pairs);
    for (int row = 1; row <= n; ++row) {
      for (int column = 1; column <= n; ++column)
        append(numbers, conflicts(row, column));
    }
    const int kept = std::min<int>(samples, history.size());
    for (int i = samples - kept; i < samples; ++i) {
      const Sample& sample = history[i % history.size()];
      append(numbers, sample.step, sample.pairs,
             sample.moves);
    }
  }
};

}  // namespace nq::lessons
