#pragma once

#include <cstdint>

#include "lessons/methods/diagonals.hpp"

namespace nq::lessons {

// Searches the left half of the first row, and counts each solution for its reflection too.
struct Mirror : Diagonals {
  // The part of the first row that is being searched, ends included, and what each of its solutions counts for.
  struct Phase {
    int first = none;
    int last = none;
    std::uint8_t worth = 0;
  } phase;

  Steps run() {
    const int half = isSymmetric() ? n / 2 : 0;
    if (half > 0) {
      co_yield begin({0, half - 1, 2});
      co_await solve(0, phase.first, phase.last);
    }
    // What is left is the middle column or, without symmetry, every column.
    if (2 * half < n) {
      co_yield begin({half, n - 1 - half, 1});
      co_await solve(0, phase.first, phase.last);
    }
  }

  Steps solve(int row, int first, int last) {
    if (row == n) {
      co_yield countSolution(phase.worth);
      co_return;
    }
    for (int column = first; column <= last; ++column) {
      const bool safe = isFree(row, column);
      co_yield tried(row, column, safe);
      if (!safe) continue;
      setFlags(row, column, true);
      co_yield placeQueen(row, column);
      co_await solve(row + 1, 0, n - 1);
      setFlags(row, column, false);
      co_yield removeQueen(row, column);
    }
  }

  [[nodiscard]] bool isSymmetric() const {
    for (int row = 0; row < n; ++row) {
      for (int left = 0; left < n / 2; ++left) {
        if (isOpen(row, left) != isOpen(row, n - 1 - left)) return false;
      }
    }
    return true;
  }

  Pause begin(Phase next) {
    phase = next;
    return show({.event = Event::phase, .worth = phase.worth});
  }

  [[nodiscard]] std::optional<Objection> objectTo(Square square, Move /*next*/) const {
    if (square.row == 0 && 2 * square.column >= n && isSymmetric()) return Objection{Objection::Kind::mirrored};
    return std::nullopt;
  }

  struct Structure {
    Diagonals::Structure arrays;
    bool symmetric = false;
    Phase phase;
  };

  [[nodiscard]] Structure structure() const { return {Diagonals::structure(), isSymmetric(), phase}; }
};

}  // namespace nq::lessons
