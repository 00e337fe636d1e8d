#pragma once

#include <bit>
#include <cstdint>

#include "count/board_lines.hpp"

namespace reference {

// Bit i stands for line i.
inline std::uint64_t lines(nq::count::LineSet evenLines, nq::count::LineSet oddLines) {
  std::uint64_t all = 0;
  for (int i = 0; i < 16; ++i) all |= std::uint64_t{(evenLines >> i & 1U) | (oddLines >> i & 1U) << 1} << 2 * i;
  return all;
}

// By plain backtracking, the ways to put queens on squares of one colour, one in each of the rows and columns.
inline unsigned placementsOfColour(int colour, std::uint64_t rows, std::uint64_t columns, std::uint64_t diagonals = 0,
                                   std::uint64_t antidiagonals = 0) {
  if (rows == 0) return 1;
  const int row = std::countr_zero(rows);
  unsigned ways = 0;
  for (std::uint64_t rest = columns & 0x5555555555555555U << (row + colour) % 2; rest != 0; rest &= rest - 1) {
    const int column = std::countr_zero(rest);
    const std::uint64_t diagonal = std::uint64_t{1} << (31 + column - row);
    const std::uint64_t antidiagonal = std::uint64_t{1} << (column + row);
    if ((diagonals & diagonal) != 0 || (antidiagonals & antidiagonal) != 0) continue;
    ways += placementsOfColour(colour, rows & (rows - 1), columns ^ std::uint64_t{1} << column, diagonals | diagonal,
                               antidiagonals | antidiagonal);
  }
  return ways;
}

}  // namespace reference
