#pragma once

#include <span>
#include <vector>

#include "search/position.hpp"

namespace nq {

// Visits every solution of a board of up to 64 rows, tightest line first, and so in no useful order.
class Tree {
public:
  // The moves in a slice of work.
  static constexpr int slice = 30'000;

  explicit Tree(std::span<const ColumnSet> open);

  // Starts again on one of `parts` disjoint parts of the tree, which together are all of it.
  void restrictTo(std::uint32_t part, std::uint32_t parts);

  // Goes on to the next solution, and takes its moves from `budget`. False at the end, or once the budget is spent.
  bool next(int& budget);
  [[nodiscard]] bool finished() const { return depth_ < 0; }
  [[nodiscard]] const Solution& solution() const { return solution_; }

private:
  Position root_;
  std::vector<Position> path_;
  Solution solution_;
  int depth_ = 0;
};

// Rough, in WebAssembly: a move updates one more band of rows and of columns for every 16 rows.
constexpr double secondsPerMove(int n) {
  const int bands = (n + 15) / 16;
  return 30e-9 * bands;
}

struct TreeEstimate {
  double solutions = 0;
  double moves = 0;
  double seconds = 0;
};

// Knuth's estimate, from seeded random walks down the Tree: the same on every machine.
TreeEstimate estimateTree(std::span<const ColumnSet> open, int probes);

}  // namespace nq
