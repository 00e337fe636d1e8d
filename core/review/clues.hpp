#pragma once

#include <cstdint>
#include <vector>

#include "review/inspection.hpp"

namespace nq::review {

// What all the faulty boards of an output can have in common, the most telling first. docs/reviewing.md defines them.
enum class Clue {
  sameRows,
  leftoverQueens,
  offBoard,
  oneShort,
  eachRepeated,
  onlyColumns,
  onlyRows,
  onlyFalling,
  onlyRising,
  onlyDiagonals,
  firstRow,
  lastRow,
  firstColumn,
  lastColumn,
  neighbours,
};

// Starts with every clue, and drops each at the first board that does not fit it.
class ClueFinder {
public:
  // Five conflicts lie along the same one of three kinds of line by chance about once in 80 times.
  static constexpr int fewestConflicts = 5;

  // In a list, equal columns are no sign of a shared row, so `grids` says whether the rows were drawn.
  ClueFinder(int n, bool grids);

  void add(const Inspection& board);
  // `eachRepeated` is a fact about the valid boards, which the caller has sorted out.
  [[nodiscard]] std::vector<Clue> clues(bool eachRepeated) const;

private:
  void require(Clue clue, bool fits);
  [[nodiscard]] bool holds(Clue clue) const;
  void addConflicts(const std::vector<Conflict>& conflicts);

  int n_;
  unsigned broken_ = 0;  // a bit for each clue
  bool adjacentRows_ = true;
  bool adjacentColumns_ = true;
  bool anyInvalid_ = false;
  int differentConflicts_ = 0;  // a board that is printed again straight away is no new evidence
  std::uint64_t previousBoard_ = 0;
};

}  // namespace nq::review
