#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "board/problem.hpp"

namespace nq::review {

// All but the last two are row-by-row backtracking with one fault. docs/reviewing.md describes them.
enum class Mistake {
  noDiagonals,
  noRisingDiagonal,
  noFallingDiagonal,
  noColumns,
  neighboursOnly,
  absoluteDifference,
  flagsForCounters,
  flagsNeverCleared,
  firstOnly,
  leftHalfOnly,
  middleDoubled,
  sharedBoard,
  onePerClass,
};

constexpr int simulatedMistakes = static_cast<int>(Mistake::sharedBoard);

// An even board has no middle column.
constexpr bool canBeMade(Mistake mistake, int n) { return mistake != Mistake::middleDoubled || n % 2 == 1; }

// A student's program with one mistake in it. It skips blocked squares, and tries only a fixed queen's own square in
// her row. Needs a simulated mistake, and n <= maxMaskedSize.
class FaultyProgram {
public:
  enum class State { printed, paused, ended };

  FaultyProgram(const Problem& problem, Mistake mistake);

  // Runs until it prints a board or ends, or has placed so many queens in all.
  State run(std::uint64_t mostPlacements);
  [[nodiscard]] std::span<const int> board() const { return printed_; }
  [[nodiscard]] std::uint64_t placements() const { return placements_; }

private:
  // The squares of one row that the queens above it rule out, along each kind of line.
  struct Attacks {
    ColumnSet columns = 0;
    ColumnSet falling = 0;
    ColumnSet rising = 0;
  };

  [[nodiscard]] ColumnSet seemsSafe(int row) const;
  [[nodiscard]] ColumnSet attackedFrom(int row, int lowerRow) const;
  void place(int row, int column);
  void takeBack(int row);

  Mistake mistake_;
  int n_;
  std::vector<ColumnSet> tried_;  // the squares of each row that its loop goes through
  std::vector<Attacks> attacks_;
  std::vector<ColumnSet> flags_;  // for the mistakes that keep a flag for each square
  std::vector<int> columns_;      // -1 in the rows below the current one
  std::vector<int> printed_;
  int row_ = 0;
  bool owesReflection_ = false;
  std::uint64_t placements_ = 0;
};

}  // namespace nq::review
