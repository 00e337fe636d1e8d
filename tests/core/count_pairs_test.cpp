#include <catch2/catch_test_macros.hpp>

#include "count/pair_counter.hpp"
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
