#pragma once

#include <cstdlib>
#include <vector>

#include "board/problem.hpp"
#include "board/random.hpp"

// Slow and obvious, and sharing no logic with the core: what the tests trust.
namespace reference {

inline bool mayStand(const nq::Problem& problem, const nq::Solution& above, int column) {
  const int row = static_cast<int>(above.size());
  for (int earlier = 0; earlier < row; ++earlier) {
    if (above[earlier] == column || std::abs(above[earlier] - column) == row - earlier) return false;
  }
  for (const nq::Square square : problem.blocked) {
    if (square.row == row && square.column == column) return false;
  }
  for (const nq::Square queen : problem.queens) {
    if (queen.row == row && queen.column != column) return false;
  }
  return true;
}

inline void extend(const nq::Problem& problem, nq::Solution& above, std::vector<nq::Solution>& found) {
  if (std::ssize(above) == problem.n) return found.push_back(above);
  for (int column = 0; column < problem.n; ++column) {
    if (!mayStand(problem, above, column)) continue;
    above.push_back(column);
    extend(problem, above, found);
    above.pop_back();
  }
}

// In lexicographic order.
inline std::vector<nq::Solution> solutions(const nq::Problem& problem) {
  std::vector<nq::Solution> found;
  nq::Solution above;
  extend(problem, above, found);
  return found;
}

// Up to two fixed queens, who may clash, and up to 30% of the squares blocked.
inline nq::Problem randomProblem(nq::Random& random, int maxSize) {
  nq::Problem problem{1 + random.below(maxSize)};
  const int percentBlocked = random.below(31);
  for (int row = 0; row < problem.n; ++row) {
    for (int column = 0; column < problem.n; ++column)
      if (random.below(100) < percentBlocked) problem.blocked.push_back({row, column});
  }
  for (int queens = random.below(3); queens > 0; --queens) {
    const nq::Square queen{random.below(problem.n), random.below(problem.n)};
    if (problem.queens.empty() || problem.queens.front() != queen) problem.queens.push_back(queen);
  }
  return problem;
}

}  // namespace reference
