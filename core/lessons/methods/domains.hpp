#pragma once

#include <bit>
#include <cassert>
#include <cstdint>
#include <cstdlib>
#include <vector>

#include "lessons/lesson.hpp"

namespace nq::lessons {

// The lowest column of a mask. Needs one that is not empty.
constexpr int firstOf(Mask columns) {
  assert(columns != 0);
  return std::countr_zero(columns);
}

// What the propagating methods share. Each row has a domain: the columns that are still possible.
struct Domains : Lesson {
  ByRow<Mask> domain{};
  // The domains as they were before each queen of the path was placed.
  ByRow<ByRow<Mask>> saved{};
  // For each square that is struck, the row that rules it out.
  ByRow<ByRow<std::int8_t>> culprit{};
  // The squares that step `changedAt` struck or gave back.
  ByRow<Mask> changed{};
  int changedAt = none;

  [[nodiscard]] int optionsOf(int row) const { return std::popcount(domain[row]); }

  // As in backtracking, the column and the diagonals are a check each.
  bool attacks(Square a, Square b) {
    const int apart = std::abs(a.column - b.column);
    return check(apart == 0) || check(apart == std::abs(a.row - b.row));
  }

  void beginChange() {
    changed = {};
    changedAt = step;
  }

  void strikeOut(Square square, int culpritRow) {
    assert(changedAt == step && !isFilled(square.row));
    domain[square.row] &= ~bitOf(square.column);
    changed[square.row] |= bitOf(square.column);
    culprit[square.row][square.column] = static_cast<std::int8_t>(culpritRow);
  }

  // A column of the domain needs no test, so trying it is placing it.
  Pause placeOption(int row, int column) {
    assert((domain[row] & bitOf(column)) != 0);
    saved[tree.depth()] = domain;
    ++squaresTried;
    return placeQueen(row, column);
  }

  // Strikes what the queen attacks from every unfilled row.
  Pause strike(int row, int column) {
    beginChange();
    for (int other = 0; other < n; ++other) {
      if (isFilled(other)) continue;
      for (Mask left = domain[other]; left != 0; left &= left - 1) {
        const Square square{other, firstOf(left)};
        if (attacks({row, column}, square)) strikeOut(square, row);
      }
    }
    return show({Event::strike, row, column});
  }

  // Finds the topmost unfilled row with no option, or `none`. Reading a row's domain is a check.
  int checkForWipeOut() {
    for (int row = 0; row < n; ++row) {
      if (!isFilled(row) && check(domain[row] == 0)) return row;
    }
    return none;
  }

  Pause takeBack(int row, int column) {
    const ByRow<Mask>& before = saved[tree.depth() - 1];
    beginChange();
    for (int each = 0; each < n; ++each) changed[each] = before[each] & ~domain[each];
    domain = before;
    return removeQueen(row, column);
  }

  [[nodiscard]] std::optional<Objection> objectTo(Square square, Move next) const {
    for (int row = 0; row < n && !next.places; ++row) {
      if (!isFilled(row) && domain[row] == 0) return Objection{.kind = Objection::Kind::wipedOut, .row = row};
    }
    if ((domain[square.row] & bitOf(square.column)) != 0) return std::nullopt;
    return Objection{.kind = Objection::Kind::unsupported, .row = culprit[square.row][square.column]};
  }

  static constexpr int stepsPerSlice = 4096;

  struct Structure {
    // These two have a mask for each row.
    std::vector<int> domains;
    std::vector<int> changed;
    // For each square, row by row, the row that rules it out, or `none` if it is not struck.
    std::vector<int> culprits;
  };

  [[nodiscard]] Structure structure() const {
    Structure result;
    for (int row = 0; row < n; ++row) {
      result.domains.push_back(static_cast<int>(domain[row]));
      result.changed.push_back(changedAt == step ? static_cast<int>(changed[row]) : 0);
      const Mask struck = open[row] & ~domain[row];
      for (int column = 0; column < n; ++column)
        result.culprits.push_back((struck & bitOf(column)) != 0 ? culprit[row][column] : none);
    }
    return result;
  }
};

}  // namespace nq::lessons
