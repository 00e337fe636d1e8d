#pragma once

#include "review/reading/reading.hpp"
#include "review/reading/tokens.hpp"

namespace nq::reading {

// A number that may be the total.
struct Claim {
  std::string digits;
  int place = 0;  // in the text, in bytes
};

// The likeliest totals before the first of the boards and after the last. More than one is an ambiguity.
std::vector<Claim> likeliestTotals(std::string_view text, std::span<const Range> boards, const Options& options);

}  // namespace nq::reading
