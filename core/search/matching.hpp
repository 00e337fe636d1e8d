#pragma once

#include <vector>

#include "board/work.hpp"
#include "search/open_lines.hpp"

namespace nq {

// Some rows whose open squares lie in fewer columns than they need, or the same for columns: a Hall set. Lines are
// numbered as in OpenLines, and listed in no order.
struct Shortage {
  std::vector<int> lines;
  std::vector<int> crossing;
};

// Gives each row a column of its own, as if queens were rooks. If that cannot be done, `shortage` gets the smallest set
// that the attempt has met, among rows or columns; otherwise it stays empty.
Work findShortage(const OpenLines& open, Shortage& shortage);

bool hasMatching(std::span<const ColumnSet> open);

}  // namespace nq
