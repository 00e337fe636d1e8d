#pragma once

#include <cstdint>

#include "count/simd.hpp"

namespace nq::count {

// A number of pairs of placements. A join aborts rather than let one pass maxTally.
using Tally = std::uint16_t;
constexpr unsigned maxTally = 0x7fff;

// Has a row for each indexed group of a join, and in it a cell for each matched group.
struct Table {
  Tally* cells;
  int rowLength;  // padded() to whole vectors
};

// Needs both lengths to be padded().
void transpose(const Tally* from, int rows, int rowLength, Tally* to);

std::uint64_t dotProduct(const Tally* a, const Tally* b, int size);

}  // namespace nq::count
