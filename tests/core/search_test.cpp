#include <catch2/catch_test_macros.hpp>

#include <algorithm>

#include "board/check.hpp"
#include "board/symmetry.hpp"
#include "reference.hpp"
#include "search/construction.hpp"
#include "search/counters.hpp"
#include "search/exact_search.hpp"
#include "search/skipper.hpp"
#include "search/solution_list.hpp"
#include "search/solver.hpp"
#include "search/tree.hpp"

using namespace nq;

namespace {

void finish(Resumable& job) {
  while (!job.advance()) {
  }
}

std::uint64_t sumOfUnit(UnitCounter& counter, std::uint32_t unit) {
  counter.start(unit);
  while (!counter.advance()) {
  }
  return counter.sum();
}

std::uint64_t total(const std::unique_ptr<UnitCounter>& counter) {
  std::uint64_t sum = 0;
  for (std::uint32_t unit = 0; unit < counter->units(); ++unit) sum += sumOfUnit(*counter, unit);
  return sum / counter->divisor();
}

std::vector<Solution> range(SolutionList& list, int n, std::uint64_t from, int count) {
  list.request(from, count, true);
  finish(list);
  std::vector<Solution> solutions;
  for (auto start = list.result().begin(); start != list.result().end(); start += n)
    solutions.emplace_back(start, start + n);
  return solutions;
}

void checkNumbering(const Problem& problem, bool unique, const std::vector<Solution>& all) {
  SolutionList list(problem, unique);
  Skipper skipper(problem, unique);
  const auto skipTo = [&](std::uint64_t from) {
    skipper.aim(from);
    while (!skipper.advance()) {
      if (const auto& wanted = skipper.wanted()) skipper.supply(total(makeCounter(wanted->problem)));
    }
    REQUIRE(std::min<std::uint64_t>(from, all.size()) - skipper.landmark().before <= Skipper::nearby);
    list.jumpTo(skipper.landmark());
    return range(list, problem.n, from, 3);
  };
  Random random(problem.n);
  for (int round = 0; round < 8; ++round) {
    const int from = random.below(static_cast<int>(all.size()) - 3);
    REQUIRE(skipTo(from) == std::vector(all.begin() + from, all.begin() + from + 3));
  }
  CHECK(skipTo(all.size() - 1) == std::vector(1, all.back()));
  CHECK(skipTo(all.size() + 5000).empty());
  CHECK(list.position() == all.size());
}

}  // namespace

TEST_CASE("Counting, listing and solving agree with plain backtracking on random boards", "[search]") {
  Random random(2);
  for (int round = 0; round < 300; ++round) {
    const Problem problem = reference::randomProblem(random, 8);
    const std::vector<Solution> expected = reference::solutions(problem);
    REQUIRE(total(makeCounter(problem, CountMethod::search)) == expected.size());
    REQUIRE(total(makeCounter(problem)) == expected.size());
    SolutionList list(problem, false);
    REQUIRE(range(list, problem.n, 0, 100) == expected);
    Solver solver(problem, round % 2 == 0 ? std::optional<std::uint32_t>(round) : std::nullopt);
    finish(solver);
    REQUIRE(solver.outcome() == (expected.empty() ? Solver::Outcome::impossible : Solver::Outcome::solved));
    if (!expected.empty()) REQUIRE(std::ranges::count(expected, solver.solution()) == 1);
  }
}

TEST_CASE("The exact search and the listing agree with the tree on barely solvable boards", "[search]") {
  Random random(3);
  int solvable = 0;
  for (int round = 0; round < 60; ++round) {
    Problem problem{24};
    for (int square = 0; square < 24 * 24; ++square)
      if (random.below(100) < 74) problem.blocked.push_back({square / 24, square % 24});
    std::vector<Solution> expected;
    for (Tree tree(openSquares(problem)); !tree.finished();) {
      for (int budget = Tree::slice; tree.next(budget);) expected.push_back(tree.solution());
    }
    std::ranges::sort(expected);
    const OpenLines open(openSquares(problem));
    ExactSearch search(open, round);
    while (search.advance() == ExactSearch::State::searching) {
    }
    REQUIRE((search.state() == ExactSearch::State::solved) == !expected.empty());
    SolutionList list(problem, false);
    REQUIRE(range(list, problem.n, 0, 100'000) == expected);
    solvable += expected.empty() ? 0 : 1;
  }
  CHECK(solvable > 10);
  CHECK(solvable < 50);
}

TEST_CASE("The parts of a tree hold each solution once, however many parts there are", "[search]") {
  for (const Problem& problem : {Problem{1}, Problem{5}, Problem{8, {}, {{0, 0}, {3, 1}}}}) {
    Tree tree(openSquares(problem));
    for (const std::uint32_t parts : {1, 2, 7, 64, 5000}) {
      std::vector<Solution> found;
      for (std::uint32_t part = 0; part < parts; ++part) {
        tree.restrictTo(part, parts);
        for (int budget = 1 << 30; tree.next(budget);) found.push_back(tree.solution());
      }
      std::ranges::sort(found);
      REQUIRE(found == reference::solutions(problem));
    }
  }
}

TEST_CASE("The search counts the middle column once, and past 16 bits (A000170)", "[search]") {
  CHECK(total(makeCounter({5}, CountMethod::search)) == 10);
  CHECK(total(makeCounter({13}, CountMethod::search)) == 73'712);
}

TEST_CASE("Symmetric solutions match A032522 and A033148", "[search]") {
  const std::array halfTurn{1, 0, 0, 2, 2, 4, 8, 4, 16, 12, 48, 80, 136, 420, 1240, 3000, 8152, 18104, 44184, 144620};
  const std::array quarterTurn{1, 0, 0, 2, 2, 0, 0, 0, 0, 0, 0, 8, 8, 0, 0, 64, 128, 0, 0, 480};
  for (int n = 1; n <= 20; ++n)
    CHECK(std::cmp_equal(total(makeSymmetricCounter(n)), halfTurn[n - 1] + 2 * quarterTurn[n - 1]));
}

TEST_CASE("Empty boards go to the pair counter, and tight or wide ones to the search", "[search]") {
  Problem tight{20};
  Random random(4);
  for (int square = 0; square < 400; ++square)
    if (random.below(100) < 60) tight.blocked.push_back({square / 20, square % 20});
  CHECK(chooseCountMethod({18}) == CountMethod::pairs);
  CHECK(chooseCountMethod(tight) == CountMethod::search);
  CHECK(chooseCountMethod({64, {{0, 0}}}) == CountMethod::search);
  CHECK(makeCounter({64, {{0, 0}}}, CountMethod::pairs) == nullptr);
}

TEST_CASE("Unique listing keeps exactly the first of each class, and numbering matches listing", "[search]") {
  for (int n = 1; n <= 12; ++n) {
    SolutionList list({n}, false);
    const std::vector<Solution> all = range(list, n, 0, 20'000);
    std::vector<Solution> firsts;
    std::ranges::copy_if(all, std::back_inserter(firsts), [](const Solution& one) { return isFirstOfClass(one); });
    SolutionList classes({n}, true);
    REQUIRE(range(classes, n, 0, 20'000) == firsts);
    REQUIRE(range(classes, n, 20'000, 1).empty());
    if (n < 11) continue;
    checkNumbering({n}, false, all);
    checkNumbering({n}, true, firsts);
    std::vector<Solution> allowed = all;
    std::erase_if(allowed, [](const Solution& one) { return one[0] == 2 || one[5] == 1; });
    checkNumbering({n, {}, {{0, 2}, {5, 1}}}, false, allowed);
    std::erase_if(allowed, [n](const Solution& one) { return one[0] == n - 3 || one[5] == n - 2; });
    checkNumbering({n, {}, {{0, 2}, {0, n - 3}, {5, 1}, {5, n - 2}}}, false, allowed);
  }
}

// Saved counts record which units are done. If this fails, they no longer add up.
TEST_CASE("The numbering of work units never changes", "[search]") {
  const auto fingerprint = [](const std::unique_ptr<UnitCounter>& counter) {
    std::vector<std::uint64_t> numbers{counter->units()};
    for (const std::uint32_t unit : {0, 1, 2, 5}) numbers.push_back(sumOfUnit(*counter, unit));
    return numbers;
  };
  using Numbers = std::vector<std::uint64_t>;
  CHECK(fingerprint(makeCounter({14, {}, {{0, 0}}}, CountMethod::search)) == Numbers{128, 2811, 3080, 3756, 1454});
  CHECK(fingerprint(makeCounter({18, {{3, 3}}}, CountMethod::search)) == Numbers{8192, 5891, 1297, 3867, 4099});
  CHECK(fingerprint(makeSymmetricCounter(22)) == Numbers{5324, 0, 0, 0, 390});
}

TEST_CASE("The construction solves every size but 2 and 3", "[search]") {
  for (int n = 1; n < 400; n += n == 1 ? 3 : 1) {
    Solution solution(n);
    for (int row = 0; row < n; ++row) solution[row] = constructedColumn(n, row);
    REQUIRE(isSolution({n}, solution));
  }
}

TEST_CASE("Local search leaves no conflict, with or without fixed queens", "[search]") {
  for (const int n : {70, 300, 3000}) {
    Solver empty({n}, n);
    finish(empty);
    REQUIRE(empty.outcome() == Solver::Outcome::solved);
    Problem problem{n};
    for (int row = 0; row < n; row += 2) {
      problem.queens.push_back({row, empty.solution()[row]});
      problem.blocked.push_back({row + 1, empty.solution()[row + 1]});
    }
    Solver completion(problem, std::nullopt);
    finish(completion);
    CHECK(isSolution(problem, completion.solution()));
  }
}
