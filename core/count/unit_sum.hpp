#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "count/colour_tables.hpp"
#include "count/plan.hpp"

namespace nq::count {

// Works out the sums of units, one at a time, and keeps its memory from one to the next.
class UnitSum {
public:
  Work run(const BoardLines& board, const Split& split, Unit unit);
  // The unit's sum, once run() has finished.
  [[nodiscard]] std::uint64_t value() const { return value_; }

private:
  [[nodiscard]] std::uint64_t weightedProducts(const UnitScope& unit, int leader, int oddRows, bool mirrorImage);

  // Each colour has its own joins and tables.
  std::array<ColourTables, 2> tables_{ColourTables(white), ColourTables(black)};
  std::array<std::unique_ptr<Join>, 2> denseJoins_{makeDenseJoin(), makeDenseJoin()};
  std::array<std::unique_ptr<Join>, 2> sparseJoins_{makeSparseJoin(), makeSparseJoin()};

  PlacementList list_;
  std::vector<Tally> blacks_;  // one of black's tables, turned to lie like white's
  std::uint64_t value_ = 0;
};

}  // namespace nq::count
