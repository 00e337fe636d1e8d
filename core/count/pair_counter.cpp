#include "count/pair_counter.hpp"

#include <algorithm>
#include <cassert>

#include "count/cost_model.hpp"
#include "count/plan.hpp"
#include "count/unit_sum.hpp"

namespace nq {
namespace {

using namespace count;

constexpr int maxFreeLines = 13;  // of one direction and parity

class PairCounter final : public UnitCounter {
public:
  explicit PairCounter(const Problem& problem) : board_(problem), plan_(board_) {}

  [[nodiscard]] std::uint32_t units() const override { return std::max(plan_.units(), 1U); }
  [[nodiscard]] std::uint32_t divisor() const override { return Split::weightDivisor; }

  [[nodiscard]] double estimatedSeconds() const override {
    double seconds = 0;
    forEachBatch([&](const CostModel& costs, const Batch& batch) { seconds += costs.seconds(batch); });
    return seconds;
  }

  [[nodiscard]] std::size_t workerBytes() const override {
    std::size_t bytes = 0;
    forEachBatch([&](const CostModel& costs, const Batch& batch) { bytes = std::max(bytes, costs.bytes(batch)); });
    return bytes;
  }

  void start(std::uint32_t number) override {
    work_ = {};
    if (plan_.units() == 0) return;
    if (!sum_) sum_ = std::make_unique<UnitSum>();
    const Unit unit = plan_.unit(number);
    work_ = sum_->run(board_, plan_.splits()[unit.batch.split], unit);
  }

  bool advance() override { return work_.advance(); }

  [[nodiscard]] std::uint64_t sum() const override { return sum_ ? sum_->value() : 0; }

private:
  template <class Visitor>
  void forEachBatch(Visitor visit) const {
    auto batch = plan_.batches().begin();
    for (int split = 0; batch != plan_.batches().end(); ++split) {
      const CostModel costs(board_, plan_.splits()[split]);
      for (; batch != plan_.batches().end() && batch->split == split; ++batch) visit(costs, *batch);
    }
  }

  BoardLines board_;
  Plan plan_;
  std::unique_ptr<UnitSum> sum_;
  Work work_;
};

}  // namespace

bool pairCounterHandles(const Problem& problem) {
  if (problem.n < 1 || problem.n > maxBoardSize) return false;
  const BoardLines board(problem);
  for (const LineSet lines : {board.rows[even], board.rows[odd], board.columns[even], board.columns[odd]})
    if (std::popcount(lines) > maxFreeLines) return false;
  for (const Split& split : Split::allOf(board))
    for (const Axis& rows : split.rows)
      if (std::max(rows.white, rows.black()) > maxClassQueens) return false;
  return true;
}

std::unique_ptr<UnitCounter> makePairCounter(const Problem& problem) {
  assert(pairCounterHandles(problem));
  return std::make_unique<PairCounter>(problem);
}

}  // namespace nq
