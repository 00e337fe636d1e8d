#include <catch2/catch_test_macros.hpp>

#include "count/pair_counter.hpp"
#include "count/plan.hpp"
#include "reference.hpp"

using namespace nq;

namespace {

std::uint64_t sumOfUnit(UnitCounter& counter, std::uint32_t unit) {
  counter.start(unit);
  while (!counter.advance()) {
  }
  return counter.sum();
}

std::uint64_t countByPairs(const Problem& problem) {
  REQUIRE(pairCounterHandles(problem));
  const auto counter = makePairCounter(problem);
  std::uint64_t sum = 0;
  for (std::uint32_t unit = 0; unit < counter->units(); ++unit) sum += sumOfUnit(*counter, unit);
  REQUIRE(sum % counter->divisor() == 0);
  return sum / counter->divisor();
}

struct Fingerprint {
  std::uint64_t value = 0;

  void add(std::uint64_t number) { value = Random(value + number).next(); }
};

}  // namespace

TEST_CASE("The pair counter gives the published counts (OEIS A000170)", "[pairs]") {
  const std::vector<std::uint64_t> published{1,   0,   0,    2,     10,    4,      40,      92,
                                             352, 724, 2680, 14200, 73712, 365596, 2279184, 14772512};
  for (int n = 1; n <= std::ssize(published); ++n) CHECK(countByPairs({n}) == published[n - 1]);
}

TEST_CASE("The pair counter agrees with backtracking on constrained boards", "[pairs]") {
  Random random(1);
  for (int round = 0; round < 400; ++round) {
    const Problem problem = reference::randomProblem(random, 10);
    CAPTURE(round);
    CHECK(countByPairs(problem) == reference::solutions(problem).size());
  }
}

TEST_CASE("The pair counter takes large boards with many fixed queens", "[pairs]") {
  Random random(2);
  for (const int n : {23, 25, 29, 31}) {
    Problem problem{n};
    for (int row = 0; row < n; ++row)
      if (row < n - 13 || random.below(6) == 0) problem.queens.push_back({row, 2 * row % n});
    const std::size_t expected = reference::solutions(problem).size();
    REQUIRE(expected > 0);
    CHECK(countByPairs(problem) == expected);
  }
}

TEST_CASE("The pair counter says what is too large for it", "[pairs]") {
  CHECK(pairCounterHandles({25}));
  CHECK(pairCounterHandles({26}));
  CHECK(pairCounterHandles({27, {{0, 0}}}));
  CHECK_FALSE(pairCounterHandles({27}));
  CHECK_FALSE(pairCounterHandles({27, {{1, 1}}}));
  CHECK_FALSE(pairCounterHandles({32}));
}

TEST_CASE("A unit can be dropped midway and started again", "[pairs]") {
  const auto counter = makePairCounter({17});
  const std::uint64_t expected = sumOfUnit(*counter, 1);
  counter->start(2);
  REQUIRE_FALSE(counter->advance());
  CHECK(sumOfUnit(*counter, 1) == expected);
}

TEST_CASE("Blocked squares lower the pair counter's estimate", "[pairs]") {
  Problem blocked{18};
  for (int square = 0; square < 18 * 18; square += 5) blocked.blocked.push_back({square / 18, square % 18});
  const Problem almostEmpty{18, {}, {{0, 0}}};
  CHECK(makePairCounter(blocked)->estimatedSeconds() < makePairCounter(almostEmpty)->estimatedSeconds() / 2);
}

// Saved counts record the sums of numbered units. If either of the next two tests fails, they can no longer be
// finished.
TEST_CASE("The sums of the pair counter's units never change", "[pairs]") {
  const auto fingerprintOf = [](const Problem& problem, std::uint32_t most) {
    const auto counter = makePairCounter(problem);
    Fingerprint fingerprint;
    fingerprint.add(counter->units());
    for (std::uint32_t unit = 0; unit < std::min(most, counter->units()); ++unit)
      fingerprint.add(sumOfUnit(*counter, unit));
    return fingerprint.value;
  };
  CHECK(fingerprintOf({14}, 100) == 0x73c29cca506b8e73);
  CHECK(fingerprintOf({15}, 100) == 0x2ac2f77e800f7e29);
  CHECK(fingerprintOf({16}, 100) == 0x1c1de57a06ca027a);
  CHECK(fingerprintOf({19}, 2) == 0x51545d7c295cf97e);
  CHECK(fingerprintOf({20}, 4) == 0xed8295ca836286f8);
  CHECK(fingerprintOf({18, {{3, 4}}, {{0, 0}, {9, 2}}}, 6) == 0xf0e68d7acb85d58);
}

TEST_CASE("The pair counter's plans for large boards never change", "[pairs]") {
  Fingerprint fingerprint;
  for (int n = 17; n <= 26; ++n) {
    for (const Problem& problem : {Problem{n}, Problem{n, {{2, 5}}}}) {
      const count::Plan plan{count::BoardLines(problem)};
      fingerprint.add(plan.units());
      for (std::uint32_t number = 0; number < 20; ++number) {
        const auto [batch, share] = plan.unit(number);
        for (const int field : {batch.split, batch.leaders.begin, batch.leaders.end, batch.shares, share})
          fingerprint.add(field);
      }
      for (const count::Split& split : plan.splits()) {
        const count::RankedSets sets = split.rankedSets();
        for (const auto& axis : {sets.rows[0], sets.rows[1], sets.columns[0], sets.columns[1]})
          for (const count::LineSet set : axis) fingerprint.add(set);
      }
    }
  }
  CHECK(fingerprint.value == 0x9814cdf0698a9e1b);
}
