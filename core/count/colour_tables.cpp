#include "count/colour_tables.hpp"

#include <algorithm>
#include <cstring>

#include "count/moments.hpp"

namespace nq::count {

UnitScope::UnitScope(const BoardLines& board, const Split& split, Ranks leaders)
    : board(board),
      split(split),
      sets(split.rankedSets()),
      twins(split, sets),
      leaders(leaders),
      reach(twins.closed(split.reach(leaders.end - 1))) {}

LineSet ColourTables::rowsOf(const UnitScope& unit, Parity parity, int rank) const {
  return unit.sets.rows[parity][rank] ^ (colour_ == white ? 0 : unit.board.rows[parity]);
}

Work ColourTables::addClass(const UnitScope& unit, Parity rowParity, int rowRank, Reach reach, int firstGroup,
                            PlacementList& list) {
  const Parity parity = columnsOf(colour_, rowParity);
  const LineSet rows = rowsOf(unit, rowParity, rowRank);
  const LineSet inverted = colour_ == white ? 0 : unit.board.columns[parity];
  const int rowMoment = momentOf(unit.board.n, rows, rowParity);
  const int partnerMoment = rowParity == even ? unit.split.largestMoment(colour_, odd) : largestIndexedMoment_;

  groups_.clear();
  for (int rank = 0; rank < (parity == even ? reach.evenColumns : reach.oddColumns); ++rank) {
    if (unit.twins.twin(colour_, rank) != rank) continue;
    const LineSet columns = unit.sets.columns[parity][rank] ^ inverted;
    const int moment = rowMoment + momentOf(unit.board.n, columns, parity);
    if (moment + partnerMoment < leastMoment(unit.split.queens(colour_))) continue;
    if (rowParity == even) largestIndexedMoment_ = std::max(largestIndexedMoment_, moment);
    groups_.push_back({columns, firstGroup + rank});
  }
  return addPlacements(unit.board, {rows, rowParity, parity}, groups_, list);
}

Work ColourTables::begin(const UnitScope& unit, Join& join, PlacementList& list) {
  const bool hasTwins = unit.split.isOfEmptyEvenBoard();
  const int ranksWithTwins = hasTwins ? unit.reach.evenColumns : 0;
  co_await twinCells_.list(unit.twins, colour_, ranksWithTwins);

  list.clear();
  sources_.clear();
  cells_ = 0;
  largestIndexedMoment_ = 0;
  const int step = unit.split.setsPerLeader();
  for (int leader = unit.leaders.begin; leader < unit.leaders.end; ++leader) {
    const int twin = unit.twins.twin(colour_, leader * step);
    if (twin != leader * step && twin % step == 0 && twin / step >= unit.leaders.begin) {
      sources_.push_back({sources_[twin / step - unit.leaders.begin].firstCell, true});
      continue;
    }
    const Reach reach = hasTwins ? unit.reach : unit.split.reach(leader);
    const int firstRow = static_cast<int>(cells_) / unit.side(columnsOf(colour_, odd));
    co_await addClass(unit, even, leader * step, reach, firstRow, list);
    sources_.push_back({cells_, false});
    cells_ += unit.cellsPerTable();
  }
  join_ = &join;
  co_await join.index(list);
}

Work ColourTables::fill(const UnitScope& unit, int oddRows, PlacementList& list) {
  hasMirrorImage_ = unit.twins.mirror(oddRows) != oddRows;
  for (int image = 0; image <= static_cast<int>(hasMirrorImage_); ++image) {
    const int rank = image == 0 ? oddRows : unit.twins.mirror(oddRows);
    list.clear();
    co_await addClass(unit, odd, rank, unit.reach, 0, list);

    std::vector<Tally>& tables = tables_[image];
    tables.resize(cells_);
    std::memset(tables.data(), 0, cells_ * sizeof(Tally));
    co_yield cells_ / 2;
    if (list.placements.empty()) continue;
    const ClassRows rows(rowsOf(unit, odd, rank), odd, columnsOf(colour_, odd));
    const Table table{tables.data(), unit.side(rows.columns)};
    co_await join_->match(unit.board, rows, list, table);
    for (std::uint32_t first = 0; first < cells_; first += unit.cellsPerTable()) {
      twinCells_.fill(&tables[first]);
      co_yield twinCells_.size();
    }
  }
}

const Tally* ColourTables::table(const UnitScope& unit, int leader, bool mirrorImage) const {
  const Source& source = sources_[leader - unit.leaders.begin];
  return &tables_[hasMirrorImage_ && mirrorImage != source.isTwin ? 1 : 0][source.firstCell];
}

}  // namespace nq::count
