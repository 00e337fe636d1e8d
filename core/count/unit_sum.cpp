#include "count/unit_sum.hpp"

namespace nq::count {

ClassRows UnitSum::rowsOf(Colour colour, Parity parity, LineSet whiteRows) const {
  if (colour == white) return {whiteRows, parity, parity};
  return {static_cast<LineSet>(whiteRows ^ board_.rows[parity]), parity, parity == even ? odd : even};
}

ColumnGroups UnitSum::groupsOf(Colour colour, Parity parity, const Reach& reach, std::uint32_t firstCell) const {
  const std::span<const LineSet> sets = sets_.columns[parity];
  const LineSet flipped = colour == white ? 0 : board_.columns[parity];
  if (parity == even) return {sets.first(reach.evenColumns), flipped, firstCell, 1};
  return {sets.first(reach.oddColumns), flipped, firstCell, rowLength_};
}

std::uint64_t UnitSum::sumOfProducts(std::uint32_t firstCell, const Region& region) const {
  std::uint64_t sum = 0;
  for (int row = region.oddColumns.begin; row < region.oddColumns.end; ++row) {
    const Tally* whites = &sides_[white].table[firstCell + row * rowLength_];
    const Tally* blacks = &sides_[black].table[firstCell + row * rowLength_];
    for (int i = region.evenColumns.begin; i < region.evenColumns.end; ++i) sum += std::uint32_t{whites[i]} * blacks[i];
  }
  return sum;
}

Steps UnitSum::run(const Split& split, Unit unit) {
  const Ranks leaders = unit.batch.leaders;
  const Reach widest = split.reach(leaders.end - 1);
  const auto firstCell = [&](int leader) { return (leader - leaders.begin) * widest.oddColumns * rowLength_; };
  const CostModel costs(board_, split);
  sets_ = split.rankedSets();
  rowLength_ = widest.evenColumns;
  value_ = 0;

  for (const Colour colour : {white, black}) {
    list_.clear();
    for (int leader = leaders.begin; leader < leaders.end; ++leader) {
      const ClassRows rows = rowsOf(colour, even, sets_.rows[even][leader]);
      const ColumnGroups groups = groupsOf(colour, rows.columns, split.reach(leader), firstCell(leader));
      for (Steps steps = addPlacements(board_, rows, groups, list_); steps.next();) co_yield steps.work();
    }
    Side& side = sides_[colour];
    side.join = costs.prefersSparseJoin(colour, unit.batch) ? side.sparse.get() : side.dense.get();
    for (Steps steps = side.join->index(list_); steps.next();) co_yield steps.work();
  }

  for (int oddRows = unit.share; oddRows < widest.oddRows; oddRows += unit.batch.shares) {
    for (const Colour colour : {white, black}) {
      list_.clear();
      const ClassRows rows = rowsOf(colour, odd, sets_.rows[odd][oddRows]);
      const ColumnGroups groups = groupsOf(colour, rows.columns, widest, 0);
      for (Steps steps = addPlacements(board_, rows, groups, list_); steps.next();) co_yield steps.work();
      Side& side = sides_[colour];
      side.table.assign(firstCell(leaders.end), 0);
      co_yield side.table.size();
      for (Steps steps = side.join->match(board_, rows, list_, side.table); steps.next();) co_yield steps.work();
    }
    for (int leader = leaders.begin; leader < leaders.end; ++leader) {
      if (oddRows >= split.reach(leader).oddRows) continue;
      for (const Region& region : split.regions(leader, oddRows))
        value_ += region.weight * sumOfProducts(firstCell(leader), region);
      co_yield firstCell(leaders.begin + 1);
    }
  }
}

}  // namespace nq::count
