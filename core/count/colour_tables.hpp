#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "count/join.hpp"
#include "count/twin_cells.hpp"

namespace nq::count {

// What both colours know of the unit under way.
struct UnitScope {
  const BoardLines& board;
  const Split& split;
  RankedSets sets;
  Twins twins;
  Ranks leaders;
  Reach reach;  // of the tables

  UnitScope(const BoardLines& board, const Split& split, Ranks leaders);

  // The length of a table's side, with padding.
  [[nodiscard]] int side(Parity columns) const {
    return padded(columns == even ? reach.evenColumns : reach.oddColumns);
  }
  [[nodiscard]] std::uint32_t cellsPerTable() const { return side(even) * side(odd); }
};

// One colour's numbers of pairs: a table for each leader of a unit, against one set of odd rows and its mirror image.
// White's has a row for each rank of the white queens' even columns, and in it a cell for each rank of their odd ones.
// Black's lies the other way round, since that is how the joins fill it.
class ColourTables {
public:
  explicit ColourTables(Colour colour) : colour_(colour) {}

  // Indexes the placements on the even rows. `list` is scratch space, here and below.
  Work begin(const UnitScope& unit, Join& join, PlacementList& list);
  // Fills the tables for the odd rows of this rank and for their mirror image.
  Work fill(const UnitScope& unit, int oddRows, PlacementList& list);

  [[nodiscard]] const Tally* table(const UnitScope& unit, int leader, bool mirrorImage) const;

private:
  struct Source {
    std::uint32_t firstCell;
    bool isTwin;
  };

  [[nodiscard]] LineSet rowsOf(const UnitScope& unit, Parity parity, int rank) const;
  // Lists the placements on these rows, except for sets of columns that have a twin or are too central for any pair.
  Work addClass(const UnitScope& unit, Parity rowParity, int rowRank, Reach reach, int firstGroup, PlacementList& list);

  Colour colour_;
  Join* join_ = nullptr;
  int largestIndexedMoment_ = 0;
  std::vector<ColumnGroup> groups_;
  std::vector<Source> sources_;  // by leader, from the unit's first
  std::uint32_t cells_ = 0;      // of the leaders that are not left to a twin
  TwinCells twinCells_;
  std::array<std::vector<Tally>, 2> tables_;
  bool hasMirrorImage_ = false;
};

}  // namespace nq::count
