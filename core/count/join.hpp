#pragma once

#include <memory>

#include "count/placements.hpp"
#include "count/table.hpp"

namespace nq::count {

// Tallies the pairs of placements, one from each class of a colour, that share no diagonal.
// One list is indexed once, and several others are then matched against it.
class Join {
public:
  virtual ~Join() = default;

  // May reorder the list, which is not needed afterwards.
  virtual Work index(PlacementList& list) = 0;
  // All of the list is on `rows`. The table starts as zeros. May change the list.
  virtual Work match(const BoardLines& board, ClassRows rows, PlacementList& list, Table table) = 0;
};

// Tests every pair, and adds up the fits without looking at them.
std::unique_ptr<Join> makeDenseJoin();
// Skips most pairs, and visits the fits one by one.
std::unique_ptr<Join> makeSparseJoin();

}  // namespace nq::count
