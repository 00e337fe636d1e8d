#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "count/cost_model.hpp"
#include "count/join.hpp"
#include "count/plan.hpp"

namespace nq::count {

// Works out the sums of units, one at a time, and keeps its memory from one to the next.
class UnitSum {
public:
  explicit UnitSum(const BoardLines& board) : board_(board) {}

  Steps run(const Split& split, Unit unit);
  // Once run() has finished.
  [[nodiscard]] std::uint64_t value() const { return value_; }

private:
  struct Side {
    std::unique_ptr<Join> dense = makeDenseJoin();
    std::unique_ptr<Join> sparse = makeSparseJoin();
    Join* join = nullptr;
    // By leader, then by rank of the odd columns, then of the even ones, always those of the white queens.
    std::vector<Tally> table;
  };

  // The rows of one parity that a colour has, where white has `whiteRows`.
  [[nodiscard]] ClassRows rowsOf(Colour colour, Parity parity, LineSet whiteRows) const;
  [[nodiscard]] ColumnGroups groupsOf(Colour colour, Parity parity, const Reach& reach, std::uint32_t firstCell) const;
  [[nodiscard]] std::uint64_t sumOfProducts(std::uint32_t firstCell, const Region& region) const;

  const BoardLines& board_;
  RankedSets sets_;
  std::uint32_t rowLength_ = 0;
  std::array<Side, 2> sides_;  // by colour
  PlacementList list_;
  std::uint64_t value_ = 0;
};

}  // namespace nq::count
