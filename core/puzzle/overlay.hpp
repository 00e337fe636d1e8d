#pragma once

#include <vector>

#include "board/symmetry.hpp"
#include "board/work.hpp"

namespace nq {

// How many solutions pass through each square of a board of up to 64 rows. Where counting would take too long, it
// settles for whether any does.
class Overlay : public Resumable {
public:
  static constexpr int unknown = -1;
  static constexpr int possible = -2;

  // `seconds` bounds the estimated time of counting and, roughly, the time spent on telling what is possible.
  Overlay(Problem problem, double seconds);

  // Row by row. It may be read at any time: what it says is true, and later it says more.
  [[nodiscard]] const std::vector<int>& counts() const { return counts_; }

private:
  Work run();
  Work tallySolutions(double seconds);
  Work findPossibleSquares();
  Work countEachSquare();
  [[nodiscard]] Problem withQueenOn(int square) const;
  [[nodiscard]] int imageOfSquare(int square, Symmetry symmetry) const;
  void record(int square, int count);

  Problem problem_;
  double seconds_;
  std::vector<int> counts_;
  std::vector<Symmetry> symmetries_;  // those that the open squares have
};

}  // namespace nq
