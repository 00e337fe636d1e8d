#include <algorithm>
#include <catch2/catch_test_macros.hpp>

#include "puzzle/generator.hpp"
#include "puzzle/hint.hpp"
#include "puzzle/overlay.hpp"
#include "puzzle/reason.hpp"
#include "reference.hpp"

using namespace nq;

namespace {

template <class Kind>
const Kind& finished(Kind&& job) {
  while (!job.advance()) {
  }
  return job;
}

}  // namespace

TEST_CASE("Overlays and hints agree with plain backtracking", "[puzzle]") {
  Random random(5);
  for (int round = 0; round < 150; ++round) {
    const Problem problem = reference::randomProblem(random, 8);
    const int n = problem.n;
    const std::vector<Solution> all = reference::solutions(problem);
    std::vector<int> counts(n * n);
    for (const Solution& solution : all) {
      for (int row = 0; row < n; ++row) ++counts[row * n + solution[row]];
    }
    REQUIRE(finished(Overlay(problem, 1)).counts() == counts);

    const Square move{random.below(n), random.below(n)};
    const int square = move.row * n + move.column;
    if (std::ranges::find(problem.queens, move) != problem.queens.end()) continue;
    const Hint hint = finished(HintFinder(problem, {move})).hint();
    REQUIRE((hint.kind == Hint::Kind::unsolvable) == all.empty());
    REQUIRE((hint.kind == Hint::Kind::takeBack) == (!all.empty() && counts[square] == 0));
  }
}

TEST_CASE("A hint blames a queen only if she is wrong whatever the player has crossed out", "[puzzle]") {
  Random random(6);
  int unblocked = 0;
  for (int round = 0; round < 200; ++round) {
    const int n = 5 + random.below(3);
    const Square move{random.below(n), random.below(n)};
    std::vector<Square> crosses;
    for (int square = 0; square < n * n; ++square) {
      if (random.below(4) == 0) crosses.push_back({square / n, square % n});
    }
    const std::vector<Solution> withQueen = reference::solutions({n, {move}});
    const bool isStuck = reference::solutions({n, {move}, crosses}).empty();
    const Hint hint = finished(HintFinder({n}, {move}, crosses)).hint();
    REQUIRE((hint.kind == Hint::Kind::takeBack) == withQueen.empty());
    REQUIRE((hint.kind == Hint::Kind::place) == !isStuck);
    if (hint.kind != Hint::Kind::unblock) continue;
    ++unblocked;
    REQUIRE(std::ranges::count(crosses, hint.square) == 1);
    REQUIRE(
        std::ranges::any_of(withQueen, [&](const Solution& s) { return s[hint.square.row] == hint.square.column; }));
  }
  CHECK(unblocked > 20);
}

TEST_CASE("An overlay without time to count still tells which squares are possible", "[puzzle]") {
  const Problem problem{14, {}, {{0, 0}}};
  std::vector<int> expected(14 * 14, Overlay::possible);
  expected[0] = 0;
  CHECK(finished(Overlay(problem, 0.001)).counts() == expected);
}

TEST_CASE("Two rows with one column between them are a shortage", "[puzzle]") {
  const Problem problem{3, {}, {{0, 0}, {0, 1}, {2, 0}, {2, 1}}};
  const Reason reason = finished(ReasonFinder(problem)).reason();
  CHECK(reason.kind == Reason::Kind::shortage);
  CHECK(reason.line == Line::row);
  CHECK(reason.lines == std::vector{0, 2});
  CHECK(reason.crossing == std::vector{2});
}

TEST_CASE("Either square of the top row empties the other row of a 2 by 2 board", "[puzzle]") {
  const Reason reason = finished(ReasonFinder({2})).reason();
  CHECK(reason.kind == Reason::Kind::trap);
  CHECK(reason.lines == std::vector{0});
  REQUIRE(reason.refutations.size() == 2);
  for (const Refutation& refutation : reason.refutations) {
    CHECK(refutation.line == Line::row);
    CHECK(refutation.index == 1);
  }
}

TEST_CASE("A new puzzle has exactly one completion", "[puzzle]") {
  for (int n = 4; n <= 9; ++n) {
    const Problem puzzle{n, finished(PuzzleGenerator(n, n)).givens()};
    CHECK(reference::solutions(puzzle).size() == 1);
  }
}
