#include "puzzle/overlay.hpp"

#include <algorithm>
#include <cassert>

#include "search/counters.hpp"
#include "search/solver.hpp"
#include "search/tree.hpp"

namespace nq {
namespace {

// A count of fewer seconds is made at once, without first marking the squares that are possible.
constexpr double instant = 0.05;
constexpr double solverSlicesPerSecond = 500;
// Keeps the counts well within an int, even if the estimate is several times too low.
constexpr double mostSolutions = 1e9;

}  // namespace

Overlay::Overlay(Problem problem, double seconds)
    : problem_(std::move(problem)), seconds_(seconds), counts_(problem_.n * problem_.n) {
  const int n = problem_.n;
  assert(n <= maxMaskedSize);
  const std::vector<ColumnSet> open = searchableSquares(problem_);
  for (int square = 0; square < n * n; ++square)
    if ((open[square / n] & only(square % n)) != 0) counts_[square] = unknown;
  for (const Symmetry symmetry : allSymmetries) {
    int square = 0;
    while (square < n * n && counts_[square] == counts_[imageOfSquare(square, symmetry)]) ++square;
    if (square == n * n) symmetries_.push_back(symmetry);
  }
  begin(run());
}

int Overlay::imageOfSquare(int square, Symmetry symmetry) const {
  const int n = problem_.n;
  const Square image = imageOf({square / n, square % n}, symmetry, n);
  return image.row * n + image.column;
}

void Overlay::record(int square, int count) {
  for (const Symmetry symmetry : symmetries_) counts_[imageOfSquare(square, symmetry)] = count;
}

Problem Overlay::withQueenOn(int square) const {
  Problem problem = problem_;
  const Square queen{square / problem.n, square % problem.n};
  if (std::ranges::count(problem.queens, queen) == 0) problem.queens.push_back(queen);
  return problem;
}

Work Overlay::run() {
  const TreeEstimate tree = estimateTree(searchableSquares(problem_), 500);
  if (tree.seconds <= instant) co_await tallySolutions(instant);
  co_await findPossibleSquares();
  const auto wanted = std::ranges::count_if(counts_, [](int count) { return count < 0; });
  if (wanted == 0 || tree.solutions > mostSolutions) co_return;

  // Counting square by square beats one search for all solutions only where the pair counter can do it.
  int sample = static_cast<int>(counts_.size()) / 2;
  while (counts_[sample] == 0) sample = (sample + 1) % static_cast<int>(counts_.size());
  const std::unique_ptr<UnitCounter> pairs = makeCounter(withQueenOn(sample), CountMethod::pairs);
  const double bySquare = pairs ? pairs->estimatedSeconds() * wanted / symmetries_.size() : tree.seconds;
  if (std::min(tree.seconds, bySquare) > seconds_) co_return;
  Work counting = bySquare < tree.seconds ? countEachSquare() : tallySolutions(seconds_);
  co_await counting;
}

// The estimate can be far too low on a tight board, so this gives up after three times `seconds`.
Work Overlay::tallySolutions(double seconds) {
  const int n = problem_.n;
  std::vector<int> tally(n * n);
  double movesLeft = 3 * seconds / secondsPerMove(n);
  for (Tree tree(searchableSquares(problem_)); !tree.finished(); movesLeft -= Tree::slice) {
    if (movesLeft < 0) co_return;
    for (int budget = Tree::slice; tree.next(budget);) {
      for (int row = 0; row < n; ++row) ++tally[row * n + tree.solution()[row]];
    }
    co_await endOfSlice;
  }
  counts_ = std::move(tally);
}

// A solution shows that all its squares are possible. Hard squares wait for a later round, so that they hold up no
// others.
Work Overlay::findPossibleSquares() {
  const int n = problem_.n;
  double slicesLeft = solverSlicesPerSecond * seconds_;
  for (int patience = 2; slicesLeft > 0 && std::ranges::count(counts_, unknown) > 0; patience *= 4) {
    for (int square = 0; square < n * n && slicesLeft > 0; ++square) {
      if (counts_[square] != unknown) continue;
      Solver solver(withQueenOn(square), square);
      int slices = 0;
      for (; slices < patience && !solver.advance(); ++slices) co_await endOfSlice;
      // A square's first slice is not charged, so that every square of a loose board gets its answer.
      slicesLeft -= std::max(0, slices - 1);
      co_await endOfSlice;
      if (slices == patience) continue;
      if (solver.outcome() == Solver::Outcome::impossible) record(square, 0);
      if (solver.outcome() != Solver::Outcome::solved) continue;
      for (int row = 0; row < n; ++row) record(row * n + solver.solution()[row], possible);
    }
  }
}

Work Overlay::countEachSquare() {
  for (int square = 0; square < std::ssize(counts_); ++square) {
    if (counts_[square] >= 0) continue;
    std::uint64_t count = 0;
    co_await countAll(withQueenOn(square), count);
    record(square, static_cast<int>(count));
  }
}

}  // namespace nq
