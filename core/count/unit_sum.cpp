#include "count/unit_sum.hpp"

#include "count/cost_model.hpp"

namespace nq::count {

[[gnu::noinline]] std::uint64_t UnitSum::weightedProducts(const UnitScope& unit, int leader, int oddRows,
                                                          bool mirrorImage) {
  if (oddRows >= unit.split.reach(leader).oddRows) return 0;
  const int rowLength = unit.side(odd);
  const Tally* whites = tables_[white].table(unit, leader, mirrorImage);
  blacks_.resize(unit.cellsPerTable());
  transpose(tables_[black].table(unit, leader, mirrorImage), rowLength, unit.side(even), blacks_.data());
  std::uint64_t total = 0;
  for (const auto [rows, columns, weight] : unit.split.regions(leader, oddRows)) {
    // Whole rows make one long run, since their padding is zero.
    const bool isWhole = columns.size() == unit.reach.oddColumns;
    const int rowsPerRun = isWhole ? rows.size() : 1;
    const int length = isWhole ? rows.size() * rowLength : columns.size();
    for (int row = rows.begin; row < rows.end; row += rowsPerRun) {
      const int first = row * rowLength + columns.begin;
      total += weight * dotProduct(whites + first, blacks_.data() + first, length);
    }
  }
  return total;
}

Work UnitSum::run(const BoardLines& board, const Split& split, Unit unit) {
  const UnitScope scope(board, split, unit.batch.leaders);
  const CostModel costs(board, split);
  value_ = 0;
  for (const Colour colour : {white, black}) {
    Join& join = costs.prefersSparseJoin(colour, unit.batch) ? *sparseJoins_[colour] : *denseJoins_[colour];
    co_await tables_[colour].begin(scope, join, list_);
  }

  for (int oddRows = 0, dealt = 0; oddRows < scope.reach.oddRows; ++oddRows) {
    const int mirror = scope.twins.mirror(oddRows);
    if (mirror < oddRows || dealt++ % unit.batch.shares != unit.share) continue;
    for (ColourTables& tables : tables_) co_await tables.fill(scope, oddRows, list_);
    for (int leader = scope.leaders.begin; leader < scope.leaders.end; ++leader) {
      value_ += weightedProducts(scope, leader, oddRows, false);
      if (mirror != oddRows) value_ += weightedProducts(scope, leader, mirror, true);
      co_yield scope.cellsPerTable() / 2;
    }
  }
}

}  // namespace nq::count
