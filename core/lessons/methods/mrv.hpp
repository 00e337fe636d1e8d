#pragma once

#include <cassert>
#include <utility>

#include "lessons/methods/domains.hpp"

namespace nq::lessons {

// Forward checking that fills next the row with the minimum remaining values.
struct Mrv : Domains {
  Steps run() {
    domain = open;
    return solve(0);
  }

  Steps solve(int placed) {
    if (placed == n) {
      co_yield countSolution();
      co_return;
    }
    const int row = narrowestRow();
    // Choosing reads the domain of every unfilled row.
    checks += n - placed;
    co_yield show({Event::choose, row});
    for (Mask left = domain[row]; left != 0; left &= left - 1) {
      const int column = firstOf(left);
      co_yield placeOption(row, column);
      if (placed < n - 1) co_yield strike(row, column);
      const int wipedOut = checkForWipeOut();
      if (wipedOut == none)
        co_await solve(placed + 1);
      else
        co_yield show({Event::wipeOut, wipedOut});
      co_yield takeBack(row, column);
    }
  }

  // Finds the unfilled row with the fewest options, and the topmost on a tie. Needs an unfilled row.
  [[nodiscard]] int narrowestRow() const {
    int best = none;
    for (int row = 0; row < n; ++row) {
      if (!isFilled(row) && (best == none || optionsOf(row) < optionsOf(best))) best = row;
    }
    assert(best != none);
    return best;
  }

  [[nodiscard]] std::optional<Objection> objectTo(Square square, Move next) const {
    using Kind = Objection::Kind;
    if (const auto objection = Domains::objectTo(square, next)) return objection;
    int row = square.row;
    for (int other = 0; other < n; ++other) {
      if (looksEmpty(other) && std::pair(optionsOf(other), other) < std::pair(optionsOf(row), row)) row = other;
    }
    if (!next.places) return Objection{.kind = square.row == row ? Kind::alreadyTried : Kind::exhausted, .row = row};
    if (square.row == row) return std::nullopt;
    return Objection{.kind = optionsOf(row) < optionsOf(square.row) ? Kind::moreOptions : Kind::lowerOnTie, .row = row};
  }
};

}  // namespace nq::lessons
