#pragma once

#include "review/reading/reading.hpp"
#include "review/reading/tokens.hpp"

namespace nq::reading {

// A number that may be the total.
struct Claim {
  Range range;
  int value;
  int rank;       // how clearly it is the total
  int otherSize;  // the N that its line names, if that is not the one asked for, or else 0
  int lead;       // a hash of the word before it
  int shape;      // and of all the words in its line

  // Without leading zeros or separators.
  [[nodiscard]] std::string digitsIn(std::string_view text) const;
};

// The likeliest totals before the first of the boards and after the last. More than one is an ambiguity.
std::vector<Claim> likeliestTotals(std::string_view text, std::span<const Range> boards, const Options& options);

}  // namespace nq::reading
