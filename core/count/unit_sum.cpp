#include "count/unit_sum.hpp"

#include "count/cost_model.hpp"

namespace nq::count {

[[gnu::noinline]] std::uint64_t UnitSum::weightedProducts(const UnitScope& unit, int leader, int oddRows,
                                                          bool mirrorImage) const {
  if (oddRows >= unit.split.reach(leader).oddRows) return 0;
  const Tally* whites = tables_[white].table(unit, leader, mirrorImage);
  const Tally* blacks = tables_[black].table(unit, leader, mirrorImage);
  std::uint64_t total = 0;
  for (const Region& region : unit.split.regions(leader, oddRows)) {
    std::uint64_t sum = 0;
    for (int row = region.oddColumns.begin; row < region.oddColumns.end; ++row) {
      const int first = row * unit.reach.evenColumns + region.evenColumns.begin;
      sum += dotProduct(whites + first, blacks + first, region.evenColumns.end - region.evenColumns.begin);
    }
    total += region.weight * sum;
  }
  return total;
}

Steps UnitSum::run(const BoardLines& board, const Split& split, Unit unit) {
  const UnitScope scope(board, split, unit.batch.leaders);
  const CostModel costs(board, split);
  value_ = 0;
  for (const Colour colour : {white, black}) {
    Join& join = costs.prefersSparseJoin(colour, unit.batch) ? *sparseJoins_[colour] : *denseJoins_[colour];
    for (Steps steps = tables_[colour].begin(scope, join, list_); steps.next();) co_yield steps.work();
  }

  for (int oddRows = 0, dealt = 0; oddRows < scope.reach.oddRows; ++oddRows) {
    const int mirror = scope.twins.mirror(oddRows);
    if (mirror < oddRows || dealt++ % unit.batch.shares != unit.share) continue;
    for (ColourTables& tables : tables_)
      for (Steps steps = tables.fill(scope, oddRows, list_); steps.next();) co_yield steps.work();
    for (int leader = scope.leaders.begin; leader < scope.leaders.end; ++leader) {
      value_ += weightedProducts(scope, leader, oddRows, false);
      if (mirror != oddRows) value_ += weightedProducts(scope, leader, mirror, true);
      co_yield scope.cellsPerTable() / 2;
    }
  }
}

}  // namespace nq::count
