#include "puzzle/generator.hpp"

#include <cassert>

#include "board/random.hpp"
#include "search/solver.hpp"
#include "search/tree.hpp"

namespace nq {
namespace {

// The puzzle with the fewest givens wins. Seeds rely on this number.
constexpr int candidates = 6;

Problem givenIn(ColumnSet rows, const Solution& solution) {
  Problem puzzle{static_cast<int>(solution.size())};
  for (int row = 0; row < puzzle.n; ++row)
    if ((rows & only(row)) != 0) puzzle.queens.push_back({row, solution[row]});
  return puzzle;
}

}  // namespace

// Starts from a whole solution, and takes away each queen in turn unless that lets in a second one.
Work PuzzleGenerator::run(int n, std::uint32_t seed) {
  assert(n >= 4 && n <= maxMaskedSize);
  Random random(seed);
  std::vector<int> rows(n);
  for (int row = 0; row < n; ++row) rows[row] = row;
  for (int candidate = 0; candidate < candidates; ++candidate) {
    Solver solver({n}, static_cast<std::uint32_t>(random.next()));
    while (!solver.advance()) co_await endOfSlice;
    const Solution& solution = solver.solution();
    random.shuffle(std::span(rows));
    ColumnSet given = allColumns(n);
    for (const int row : rows) {
      // A second solution would have to differ in this row, as there was none while the row was given.
      std::vector<ColumnSet> open = openSquares(givenIn(given & ~only(row), solution));
      open[row] &= ~only(solution[row]);
      bool second = false;
      for (Tree tree(open); !second && !tree.finished(); co_await endOfSlice) {
        int budget = Tree::slice;
        second = tree.next(budget);
      }
      if (!second) given &= ~only(row);
    }
    if (candidate == 0 || std::popcount(given) < std::ssize(givens_)) givens_ = givenIn(given, solution).queens;
  }
}

}  // namespace nq
