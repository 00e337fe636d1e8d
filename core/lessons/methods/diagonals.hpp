#pragma once

#include <array>
#include <vector>

#include "lessons/lesson.hpp"

namespace nq::lessons {

// Keeps a flag for each column and each diagonal.
struct Diagonals : Lesson {
  using Flags = std::array<bool, diagonalCount(maxSize)>;
  Flags columns{};
  Flags falling{};
  Flags rising{};

  Steps run() { return solve(0); }

  Steps solve(int row) {
    if (row == n) {
      co_yield countSolution();
      co_return;
    }
    for (int column = 0; column < n; ++column) {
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

  bool isFree(int row, int column) {
    return isOpen(row, column) && !check(columns[column]) && !check(falling[diagonalOf({row, column}, n)]) &&
           !check(rising[antidiagonalOf({row, column})]);
  }

  void setFlags(int row, int column, bool taken) {
    columns[column] = taken;
    falling[diagonalOf({row, column}, n)] = taken;
    rising[antidiagonalOf({row, column})] = taken;
  }

  static constexpr bool testsByLine = true;

  struct FlagArray {
    std::vector<int> flags;
    // The index of each square's flag, row by row.
    std::vector<int> indexes;
  };

  struct Structure {
    FlagArray columns;
    FlagArray falling;
    FlagArray rising;
  };

  [[nodiscard]] Structure structure() const {
    const auto first = [](const Flags& flags, int count) {
      return FlagArray{{flags.begin(), flags.begin() + count}, {}};
    };
    Structure result{first(columns, n), first(falling, diagonalCount(n)), first(rising, diagonalCount(n))};
    for (int row = 0; row < n; ++row) {
      for (int column = 0; column < n; ++column) {
        result.columns.indexes.push_back(column);
        result.falling.indexes.push_back(diagonalOf({row, column}, n));
        result.rising.indexes.push_back(antidiagonalOf({row, column}));
      }
    }
    return result;
  }
};

}  // namespace nq::lessons
