#include <catch2/catch_test_macros.hpp>

#include <algorithm>
#include <numeric>
#include <set>

#include "board/check.hpp"
#include "board/symmetry.hpp"
#include "reference.hpp"

using namespace nq;

TEST_CASE("The check accepts exactly the permutations that plain backtracking finds") {
  Random random(1);
  for (int round = 0; round < 60; ++round) {
    const Problem problem = reference::randomProblem(random, 6);
    Solution columns(problem.n);
    std::iota(columns.begin(), columns.end(), 0);
    std::vector<Solution> accepted;
    do {
      if (isSolution(problem, columns)) accepted.push_back(columns);
    } while (std::ranges::next_permutation(columns).found);
    REQUIRE(accepted == reference::solutions(problem));
  }
}

TEST_CASE("The check names each kind of conflict") {
  using enum Conflict::Kind;
  CHECK(conflictsIn({2}, Solution{0, 1}, 9) == std::vector<Conflict>{{diagonal, {0, 0}, {1, 1}}});
  CHECK(conflictsIn({2}, Solution{1, 0}, 9) == std::vector<Conflict>{{antidiagonal, {0, 1}, {1, 0}}});
  CHECK(conflictsIn({2}, Solution{1, 1}, 9) == std::vector<Conflict>{{column, {0, 1}, {1, 1}}});
  CHECK(conflictsIn({4, {{0, 2}}, {{1, 3}}}, Solution{1, 3, 0, 2}, 9) ==
        std::vector<Conflict>{{blocked, {1, 3}, {1, 3}}, {missingQueen, {0, 2}, {0, 2}}});
  const std::vector<Square> queens{{2, 0}, {2, 3}};
  CHECK(conflictsAmong(4, queens, std::vector<Square>{{2, 0}, {2, 1}}, 9) ==
        std::vector<Conflict>{{row, {2, 0}, {2, 3}}, {blocked, {2, 0}, {2, 0}}});
}

TEST_CASE("The check stops at its limit, and refuses columns that do not fit the board") {
  CHECK(conflictsIn({8}, Solution{0, 1, 2, 3, 4, 5, 6, 7}, 3).size() == 3);
  CHECK_FALSE(isSolution({4}, Solution{1, 3, 0}));
  CHECK_FALSE(isSolution({4}, Solution{1, 4, 0, 2}));
}

TEST_CASE("The 92 solutions of eight queens fall into 11 classes of eight and one of four") {
  std::multiset<std::size_t> sizes;
  for (const Solution& solution : reference::solutions({8})) {
    if (!isFirstOfClass(solution)) continue;
    std::set<Solution> images;
    for (const Symmetry symmetry : allSymmetries) images.insert(imageOf(solution, symmetry));
    for (const Solution& image : images) CHECK(isSolution({8}, image));
    sizes.insert(images.size());
  }
  CHECK(sizes.count(8) == 11);
  CHECK(sizes.count(4) == 1);
  CHECK(sizes.size() == 12);
}

TEST_CASE("A quarter turn is clockwise") { CHECK(imageOf(Square{0, 0}, Symmetry::quarterTurn, 8) == Square{0, 7}); }

TEST_CASE("Open squares leave a fixed queen her own, unless another attacks it") {
  CHECK(openSquares({4, {{0, 1}}, {{3, 0}}}) == std::vector<ColumnSet>{0b0010, 0b1000, 0b0101, 0b1100});
  CHECK(openSquares({4, {{0, 0}, {1, 1}}})[0] == 0);
  CHECK(openSquares({64})[63] == ~ColumnSet{0});
}

TEST_CASE("The random generator gives SplitMix64's sequence") { CHECK(Random(0).next() == 0xe220a8397b1dcdaf); }
