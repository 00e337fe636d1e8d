#include "search/counters.hpp"

#include "count/pair_counter.hpp"
#include "search/matching.hpp"
#include "search/shuffled.hpp"
#include "search/tree.hpp"

namespace nq {
namespace {

// Saved counts rely on these, as they set the number of units.
constexpr int probes = 500;
constexpr double movesPerUnit = 100'000;
constexpr std::uint32_t mostUnits = 1U << 30;

class SearchCounter final : public UnitCounter {
public:
  explicit SearchCounter(std::span<const ColumnSet> open) : tree_(open), estimate_(estimateTree(open, probes)) {
    while (units_ < mostUnits && units_ * movesPerUnit < estimate_.moves) units_ *= 2;
  }

  [[nodiscard]] std::uint32_t units() const override { return units_; }
  [[nodiscard]] double estimatedSeconds() const override { return estimate_.seconds; }
  [[nodiscard]] std::size_t workerBytes() const override { return 2 * maxMaskedSize * sizeof(Position); }

  void start(std::uint32_t unit) override {
    tree_.restrictTo(shuffled(unit, units_), units_);
    sum_ = 0;
  }

  bool advance() override {
    for (int budget = Tree::slice; tree_.next(budget);) ++sum_;
    return tree_.finished();
  }

  [[nodiscard]] std::uint64_t sum() const override { return sum_; }

private:
  Tree tree_;
  TreeEstimate estimate_;
  std::uint32_t units_ = 1;
  std::uint64_t sum_ = 0;
};

}  // namespace

std::vector<ColumnSet> searchableSquares(const Problem& problem) {
  return hasMatching(openSquares(problem)) ? openSquares(problem) : std::vector<ColumnSet>(problem.n);
}

CountMethod chooseCountMethod(const Problem& problem) {
  if (!pairCounterHandles(problem)) return CountMethod::search;
  const double search = makeCounter(problem, CountMethod::search)->estimatedSeconds();
  return makePairCounter(problem)->estimatedSeconds() < search ? CountMethod::pairs : CountMethod::search;
}

std::unique_ptr<UnitCounter> makeCounter(const Problem& problem, CountMethod method) {
  if (method == CountMethod::search) return std::make_unique<SearchCounter>(searchableSquares(problem));
  return pairCounterHandles(problem) ? makePairCounter(problem) : nullptr;
}

std::unique_ptr<UnitCounter> makeCounter(const Problem& problem) {
  return makeCounter(problem, chooseCountMethod(problem));
}

Work countAll(UnitCounter& counter, std::uint64_t& count) {
  std::uint64_t sum = 0;
  for (std::uint32_t unit = 0; unit < counter.units(); ++unit) {
    counter.start(unit);
    do co_await endOfSlice;
    while (!counter.advance());
    sum += counter.sum();
  }
  count = sum / counter.divisor();
}

Work countAll(Problem problem, std::uint64_t& count) {
  const std::unique_ptr<UnitCounter> counter = makeCounter(problem);
  co_await countAll(*counter, count);
}

}  // namespace nq
